package org.playchart.stage.simulation;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Point;
import org.playchart.language.Numbers;
import org.playchart.language.Value;
import org.playchart.machine.Node;
import org.playchart.machine.Procedure;

/** A scene of one actor while its state is active, with its actors, timers and contacts. */
final class OpenScene {

    final Actor actor;
    /** None for the base scene of an actor with no chart. */
    final @Nullable Node state;

    final ScenePlan plan;
    final Set<Actor> actors = new LinkedHashSet<>();
    final SceneMemory memory = new SceneMemory();
    /** How many owners its actor has. */
    final int depth;

    private boolean open = true;
    private boolean frozen;

    OpenScene(Actor actor, @Nullable Node state, ScenePlan plan) {
        this.actor = actor;
        this.state = state;
        this.plan = plan;
        depth = actor.home == null ? 0 : actor.home.depth + 1;
        frozen = isStopped();
    }

    /** What a saved state calls the scene of this state. */
    static String key(@Nullable Node state) {
        return state == null || state.isRoot() ? "" : state.id();
    }

    WorldState.Address address() {
        return new WorldState.Address(actor.id, key(state));
    }

    void begin() {
        catchUp(Set.of());
        react(new Rule.Start());
    }

    /** Carries out the placements but for those that are done, and starts the timers that are not running. */
    void catchUp(Set<Integer> done) {
        for (int line = 0; open && line < plan.places().size(); line++) {
            if (!done.contains(line)) {
                plan.places().get(line).perform(actor.cue, this, line);
            }
        }
        for (Rule rule : plan.rules()) {
            if (rule.occasion instanceof Rule.Every every && !memory.deadlines.containsKey(rule)) {
                arm(rule, every, memory.clock);
            }
        }
    }

    void end() {
        open = false;
        List.copyOf(actors).forEach(Actor::destroy);
    }

    boolean isFrozen() {
        return frozen;
    }

    /** Follows a freeze or a thaw, with all that lives in it. */
    void reviewFrost() {
        if (frozen != isStopped()) {
            frozen = !frozen;
            actors.forEach(Actor::reviewFrost);
        }
    }

    private boolean isStopped() {
        return actor.isFrozen() || (state != null && actor.chart().isFrozen(state));
    }

    boolean isOpen() {
        return open;
    }

    boolean isRunning() {
        return open && !isFrozen();
    }

    /** This scene if it is the game's, or else the game's scene that it lies in. */
    OpenScene ofGame() {
        return actor.home == null ? this : actor.home.ofGame();
    }

    void react(Rule.Occasion occasion) {
        for (Rule rule : plan.rules()) {
            if (rule.occasion.equals(occasion)) {
                rule.attempt(actor.cue, this);
            }
        }
    }

    /** A click, for the rules that wait for one on an actor of some kind: the newest under the pointer. */
    void clickOn(Point pointer, Set<Actor> present) {
        for (Rule rule : plan.rules()) {
            if (rule.occasion instanceof Rule.ClickOn click) {
                actor.world
                        .crowd
                        .of(click.kinds())
                        .filter(other -> present.contains(other) && other.covers(pointer))
                        .reduce((older, newer) -> newer)
                        .ifPresent(other -> rule.attempt(new Cue(actor, other, Map.of(), false), this));
            }
        }
    }

    void answer(Procedure command, List<Value> arguments) {
        for (Rule rule : plan.rules()) {
            if (rule.occasion instanceof Rule.Call call && call.command().equals(command)) {
                Map<String, Value> named = new HashMap<>();
                for (int i = 0; i < arguments.size(); i++) {
                    named.put(command.formals().get(i).name(), arguments.get(i));
                }
                rule.attempt(new Cue(actor, null, named, false), this);
            }
        }
    }

    /** Forgets the contacts that have ended. One with a frozen actor waits for it. Tells whether any is left. */
    boolean keepContacts(Set<Actor> touched) {
        if (!memory.contacts.isEmpty() && isRunning()) {
            memory.contacts.removeIf(contact -> !touched.contains(contact.with())
                    && !(contact.with().alive && contact.with().isFrozen()));
        }
        return !memory.contacts.isEmpty();
    }

    void touch(Actor other) {
        actor.inContact = true;
        Cue cue = new Cue(actor, other, Map.of(), false);
        for (Rule rule : plan.rules()) {
            if (rule.occasion instanceof Rule.Touch touch
                    && touch.kinds().contains(other.kind)
                    && became(rule.allows(cue), memory.contacts, new SceneMemory.Contact(rule, other))) {
                rule.perform(cue, this);
            }
        }
    }

    /** Lets time pass, and runs the rules on {@code when} and {@code every} that are due. */
    void watch(long millis) {
        memory.clock += millis;
        for (Rule rule : plan.rules()) {
            if (rule.occasion instanceof Rule.When when
                    && became(when.condition().holds(actor.cue) && rule.allows(actor.cue), memory.holding, rule)) {
                rule.perform(actor.cue, this);
            }
            while (rule.occasion instanceof Rule.Every every && deadline(rule) <= memory.clock) {
                arm(rule, every, deadline(rule));
                rule.attempt(actor.cue, this);
            }
        }
    }

    private long deadline(Rule rule) {
        return Objects.requireNonNull(memory.deadlines.get(rule));
    }

    private void arm(Rule rule, Rule.Every every, long from) {
        memory.deadlines.put(
                rule, from + Math.max(1, Numbers.millis(every.delay().number(actor.cue))));
    }

    /** Whether something holds that did not last time. */
    private static <T> boolean became(boolean holds, Set<T> held, T what) {
        if (!holds) {
            held.remove(what);
        }
        return holds && held.add(what);
    }
}
