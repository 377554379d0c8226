package org.playchart.stage.world;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledCommand;
import org.playchart.compiler.CompiledState;
import org.playchart.geometry.Point;
import org.playchart.language.Numbers;
import org.playchart.language.Value;

/** A scene of one actor while its state is active, with its actors, timers and contacts. */
public final class OpenScene {

    /** For a stable sort of scenes that are in the order they opened: by the game's overlays, then by actor, then by its own. */
    public static final Comparator<OpenScene> BACK_TO_FRONT = Comparator.comparingInt(
                    (OpenScene scene) -> scene.gameScene().overlayRank())
            .thenComparingLong(scene -> scene.actor.id)
            .thenComparingInt(OpenScene::overlayRank);

    public final Actor actor;
    /** None for the base scene of an actor with no chart. */
    final @Nullable CompiledState state;

    public final CompiledScene compiled;
    public final Set<Actor> actors = new LinkedHashSet<>();
    public final SceneMemory memory = new SceneMemory();
    /** How many owners its actor has. */
    final int depth;

    private boolean open = true;
    private boolean frozen;

    OpenScene(Actor actor, @Nullable CompiledState state, CompiledScene compiled) {
        this.actor = actor;
        this.state = state;
        this.compiled = compiled;
        depth = actor.home == null ? 0 : actor.home.depth + 1;
        frozen = isStopped();
    }

    /** The key of this state's scene in a save. */
    static String key(@Nullable CompiledState state) {
        return state == null || state.isRoot() ? "" : state.id();
    }

    WorldState.Address address() {
        return new WorldState.Address(actor.id, key(state));
    }

    void begin() {
        placeAndStartTimers(Set.of());
        react(new CompiledRule.Start());
    }

    /** Carries out the placements but for those that are done, and starts the timers that are not running. */
    void placeAndStartTimers(Set<Integer> done) {
        for (int line = 0; open && line < compiled.placements().size(); line++) {
            if (!done.contains(line)) {
                memory.waitingLines.add(line);
                followCondition(line);
            }
        }
        for (CompiledRule rule : compiled.rules()) {
            if (rule.trigger instanceof CompiledRule.Every every && !memory.deadlines.containsKey(rule)) {
                startTimer(rule, every, memory.clock);
            }
        }
    }

    /** Places the line's actors if they are wanted now, or removes them if they no longer are. */
    private void followCondition(int line) {
        CompiledPlacement placement = compiled.placements().get(line);
        if (placement.isWanted(actor.context)) {
            if (memory.waitingLines.remove(line)) {
                placement.perform(actor.context, this, line);
            }
        } else if (memory.waitingLines.add(line)) {
            actors.stream().filter(placed -> placed.placementIndex == line).forEach(actor.world.effects::destroyLater);
        }
    }

    void end() {
        open = false;
        List.copyOf(actors).forEach(Actor::destroy);
    }

    boolean isFrozen() {
        return frozen;
    }

    /** Freezes or unfreezes it to match its state, with all its actors. */
    void updateFrozen() {
        if (frozen != isStopped()) {
            frozen = !frozen;
            actors.forEach(Actor::updateFrozen);
            if (!frozen && !memory.missedKeys.isEmpty()) {
                actor.world.effects.add(actor, this::releaseMissedKeys);
            }
        }
    }

    /** Notes a key that goes down or up while an overlay freezes it, if a rule waits for that key's release. */
    public void noteMissed(CompiledRule.RuleCause input) {
        String key = input instanceof CompiledRule.Press press
                ? press.key()
                : input instanceof CompiledRule.Release up ? up.key() : "";
        CompiledRule.Release release = new CompiledRule.Release(key);
        if (frozen
                && compiled.rules().stream().anyMatch(rule -> rule.trigger.equals(release))
                && memory.missedKeys.remove(key) == null) {
            memory.missedKeys.put(key, input.equals(release));
        }
    }

    /** A key that was let go under the overlay must not stay down for the rules. */
    private void releaseMissedKeys() {
        if (isRunning()) {
            memory.missedKeys.forEach((key, released) -> {
                if (released) {
                    react(new CompiledRule.Release(key));
                }
            });
            memory.missedKeys.clear();
        }
    }

    private boolean isStopped() {
        return actor.isFrozen() || (state != null && actor.chart().isFrozen(state));
    }

    /** None for the base scene. */
    public Optional<CompiledState> state() {
        return Optional.ofNullable(state).filter(own -> !own.isRoot());
    }

    /** Its state's place in the chart, which is after that of any state around it. */
    public int stateIndex() {
        return state == null ? 0 : state.index();
    }

    /** The overlay of its actor's chart that it is shown in. */
    public @Nullable CompiledState overlay() {
        return state == null ? null : state.overlay();
    }

    private int overlayRank() {
        return overlay() == null ? -1 : actor.chart().overlays().indexOf(overlay());
    }

    boolean isOpen() {
        return open;
    }

    public boolean isRunning() {
        return open && !isFrozen();
    }

    /** This scene if it is the game's, or else the game's scene that it lies in. */
    public OpenScene gameScene() {
        return actor.home == null ? this : actor.home.gameScene();
    }

    public void react(CompiledRule.RuleCause trigger) {
        for (CompiledRule rule : compiled.rules()) {
            if (rule.trigger.equals(trigger)) {
                rule.attempt(actor.context, this);
            }
        }
    }

    /** A click, for the rules that wait for one on an actor of some kind: the newest under the pointer. */
    public void clickOn(Point pointer, Set<Actor> present) {
        for (CompiledRule rule : compiled.rules()) {
            if (rule.trigger instanceof CompiledRule.ClickOn click) {
                actor.world
                        .actors
                        .of(click.kinds())
                        .filter(other -> present.contains(other) && other.covers(pointer))
                        .reduce((older, newer) -> newer)
                        .ifPresent(other -> rule.attempt(new EvaluationContext(actor, other, Map.of(), false), this));
            }
        }
    }

    void handleCommand(CompiledCommand command, List<Value> arguments) {
        for (CompiledRule rule : compiled.rules()) {
            if (rule.trigger instanceof CompiledRule.Call call && call.command().equals(command)) {
                Map<String, Value> named = new HashMap<>();
                for (int i = 0; i < arguments.size(); i++) {
                    named.put(command.formals().get(i).name(), arguments.get(i));
                }
                rule.attempt(new EvaluationContext(actor, null, named, false), this);
            }
        }
    }

    /** Drops the contacts that have ended, except those with a frozen or a new actor. Returns whether any is left. */
    public boolean keepContacts(Set<Actor> touched) {
        if (!memory.contacts.isEmpty() && isRunning()) {
            memory.contacts.removeIf(contact -> !touched.contains(contact.with())
                    && !(contact.with().alive && !contact.with().isActive()));
        }
        return !memory.contacts.isEmpty();
    }

    /** The wanted rules will fire on the other actor only at the next touch. */
    void assumeContact(Actor other, Predicate<CompiledRule> wanted) {
        for (CompiledRule rule : compiled.rules()) {
            if (rule.trigger instanceof CompiledRule.Touch touch
                    && touch.kinds().contains(other.kind)
                    && wanted.test(rule)) {
                memory.contacts.add(new SceneMemory.Contact(rule, other));
                actor.inContact = true;
            }
        }
    }

    /** The same for the tiles that its actor is on. */
    void assumeTileContact(Predicate<CompiledRule> wanted) {
        for (CompiledRule rule : compiled.rules()) {
            if (rule.trigger instanceof CompiledRule.Touch touch
                    && !touch.targets().tiles().isEmpty()
                    && wanted.test(rule)
                    && touch.targets().touchesTile(actor)) {
                memory.trueConditions.add(rule);
            }
        }
    }

    public void touch(Actor other) {
        actor.inContact = true;
        EvaluationContext context = new EvaluationContext(actor, other, Map.of(), false);
        for (CompiledRule rule : compiled.rules()) {
            if (rule.trigger instanceof CompiledRule.Touch touch
                    && touch.kinds().contains(other.kind)
                    && became(rule.allows(context), memory.contacts, new SceneMemory.Contact(rule, other))) {
                rule.perform(context, this);
            }
        }
    }

    /** Runs the rules that wait for tiles which it has begun to touch. Tiles side by side are one touch. */
    public void touchTiles() {
        for (CompiledRule rule : compiled.rules()) {
            if (rule.trigger instanceof CompiledRule.Touch touch
                    && !touch.targets().tiles().isEmpty()
                    && became(
                            touch.targets().touchesTile(actor) && rule.allows(actor.context),
                            memory.trueConditions,
                            rule)) {
                rule.perform(actor.context, this);
            }
        }
    }

    /** Lets time pass, and runs the rules on {@code when} and {@code every} that are due. */
    public void runPolledRules(long millis) {
        memory.clock += millis;
        for (int line = 0; line < compiled.placements().size(); line++) {
            if (compiled.placements().get(line).options().condition().isPresent()) {
                followCondition(line);
            }
        }
        for (CompiledRule rule : compiled.rules()) {
            if (rule.trigger instanceof CompiledRule.When when
                    && became(
                            when.condition().holds(actor.context) && rule.allows(actor.context),
                            memory.trueConditions,
                            rule)) {
                rule.perform(actor.context, this);
            }
            while (rule.trigger instanceof CompiledRule.Every every && deadline(rule) <= memory.clock) {
                startTimer(rule, every, deadline(rule));
                rule.attempt(actor.context, this);
            }
        }
    }

    private long deadline(CompiledRule rule) {
        return Objects.requireNonNull(memory.deadlines.get(rule));
    }

    private void startTimer(CompiledRule rule, CompiledRule.Every every, long from) {
        memory.deadlines.put(
                rule, from + Math.max(1, Numbers.millis(every.delay().number(actor.context))));
    }

    /** Whether something holds that did not last time. */
    private static <T> boolean became(boolean holds, Set<T> held, T what) {
        if (!holds) {
            held.remove(what);
        }
        return holds && held.add(what);
    }
}
