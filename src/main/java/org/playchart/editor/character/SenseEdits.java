package org.playchart.editor.character;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.assist.InputWiring;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.references.Usages;
import org.playchart.editor.stage.CauseEdits;
import org.playchart.editor.stage.Proposals;
import org.playchart.editor.stage.RuleText;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.editor.stage.TransitionCause;
import org.playchart.language.Names;
import org.playchart.language.Numbers;
import org.playchart.language.Operator;
import org.playchart.language.syntax.EffectVerb;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.LabelParts;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.animation.Clip;

/**
 * Reads and writes the sense that fires one transition. That is a condition on inputs, unless an input's age would
 * matter: see {@link #needsEvent}. A rule then sends an event when the sense becomes true.
 */
public record SenseEdits(String transition) {
    private static final Pattern AND = Pattern.compile("\\s+(?:and|&&)\\s+");
    private static final int NEAR_PIXELS = 120;
    private static final int SIGHT_PIXELS = 160;
    private static final int FAR_PIXELS = 240;

    /** {@code rest} is what else the guard asks. {@code scene} and {@code rule} are those that send its event, if any. */
    private record Found(SenseCause cause, String rest, Optional<SceneId> scene, String rule) {}

    /** None if there is no actor to have them. */
    public List<Sense> offered(EditorState editor) {
        return new Proposals(editor, transition).subject().isEmpty()
                ? List.of()
                : Lists.without(List.of(Sense.values()), sense -> sense == Sense.CLIP_ENDS && isGame(editor));
    }

    /** The game senses nothing itself, so its arrows name an actor that does. */
    public static boolean isGame(EditorState editor) {
        return editor.chart().id().equals(editor.project().mainChart().id());
    }

    public Optional<SenseCause> read(EditorState editor) {
        return find(editor).map(Found::cause);
    }

    /** Switches to another sense, with likely details. */
    public EditorState choose(EditorState editor, Sense sense) {
        Optional<SenseCause> old = read(editor);
        if (old.filter(cause -> cause.sense() == sense).isPresent()) {
            return editor;
        }
        Proposals proposals = new Proposals(editor, transition);
        ActorKind actor = proposals.subject().orElseThrow();
        String detail = switch (sense) {
            case NEAR, FAR, SEES, LOSES_SIGHT ->
                Stream.concat(old.stream(), neighbours(editor))
                        .filter(cause -> cause.sense().isOfKind())
                        .map(SenseCause::detail)
                        .findFirst()
                        .orElseGet(() -> proposals.partnerOf(actor));
            case AT_WALL -> "ahead";
            case OFF_SCREEN -> actor.hasGravity() ? "down" : "any";
            case CLIP_ENDS -> likelyClip(editor, actor);
            case ON_GROUND, IN_AIR, ARRIVED -> "";
        };
        return write(editor, new SenseCause(sense, actor.name(), detail, likelyDistance(editor, sense)));
    }

    public EditorState write(EditorState editor, SenseCause cause) {
        if (cause.sense().hasDistance() && Double.isNaN(cause.pixels()) && !Names.isWord(cause.distance())) {
            throw new EditRefusal("A distance is a number of pixels, such as 120, or the name of a tuning value");
        }
        EditorState written = writeAlone(editor, cause);
        // An arrow onward that waits for the same would now be taken in the same step.
        for (Transition next : arrowsOutOf(written, arrow(written).targets()).toList()) {
            SenseEdits onward = new SenseEdits(next.id());
            Optional<SenseCause> same = onward.read(written).filter(cause::equals);
            if (same.isPresent() && isEventless(next) && onward.needsEvent(written, cause)) {
                written = onward.writeAlone(written, cause);
            }
        }
        return written.select(editor.selection());
    }

    /** Leaves the transition with an event that nothing sends, and with the rest of its guard. */
    public EditorState clear(EditorState editor) {
        return find(editor)
                .map(found -> InputWiring.withoutUnused(without(editor, found), guard(editor)))
                .orElse(editor);
    }

    private EditorState without(EditorState editor, Found found) {
        return found.scene
                .map(home -> StageEdits.changeScene(
                        editor, home, scene -> scene.withRules(Lists.without(scene.rules(), found.rule::equals))))
                .orElseGet(() -> EditableText.guard(transition).write().apply(withNewEvent(editor), found.rest));
    }

    private EditorState writeAlone(EditorState before, SenseCause cause) {
        if (Label.read(arrow(before).label()).mistake().isPresent()) {
            throw new EditRefusal("This arrow's label has an error. Fix that first");
        }
        if (Label.read(arrow(before).label()).tree().events().stream()
                .anyMatch(event -> !event.parameters().isEmpty())) {
            throw new EditRefusal("This arrow reads its event's parameters. Remove those from its label first");
        }
        EditorState plain = find(before)
                .map(found -> without(before, found))
                .orElseGet(() -> new CauseEdits(transition)
                        .write(before, TransitionCause.of(TransitionCause.CauseCategory.EVENT, "")));
        return InputWiring.withoutUnused(
                needsEvent(plain, cause) ? withRule(plain, cause) : withInputs(plain, cause), guard(before));
    }

    private EditorState withInputs(EditorState editor, SenseCause cause) {
        String rest = guard(editor);
        return EditableText.trigger(transition)
                .write()
                .apply(
                        InputWiring.write(
                                editor,
                                EditableText.guard(transition),
                                cause.condition()
                                        + (rest.isEmpty() ? "" : " and " + (isLoose(rest) ? "(" + rest + ")" : rest))),
                        "");
    }

    private EditorState withRule(EditorState before, SenseCause cause) {
        EditorState editor = hasOwnEvent(before) ? before : withNewEvent(before);
        String event = Names.spelled(
                new CauseEdits(transition).event(editor).orElseThrow().name());
        SceneId home = home(editor, StageEdits.kind(editor, cause.actor()));
        boolean unplayed = cause.sense() == Sense.CLIP_ENDS && !home.state().isEmpty();
        return StageEdits.append(
                unplayed ? new ClipEdits(home.kind()).play(editor, home.state(), cause.detail()) : editor,
                home,
                Scene.EMPTY.withRules(List.of("when(" + cause.condition() + ") / send "
                        + (isGame(editor) ? StageEdits.game(editor).name() + "." : "") + event)));
    }

    /**
     * An input keeps its value until the next tick. So a condition on it would still hold in a game or a clip that has
     * just begun again, would skip a state that waits for the same, and could lead round a loop for ever.
     */
    private boolean needsEvent(EditorState editor, SenseCause cause) {
        if (isGame(editor) || !InputWiring.isPossible(editor) || cause.sense() == Sense.CLIP_ENDS) {
            return true;
        }
        boolean stale = editor.outline().transitionsInto(source(editor).id()).stream()
                .filter(entry -> !entry.id().equals(transition))
                .anyMatch(entry -> new SenseEdits(entry.id()).read(editor).equals(Optional.of(cause))
                        || (cause.sense() == Sense.ON_GROUND
                                && new CauseEdits(entry.id()).read(editor).category()
                                        == TransitionCause.CauseCategory.KEY));
        return stale || arrow(editor).targets().isEmpty() || canLoop(editor, cause);
    }

    /** Whether arrows with no event can lead back to its source while the sense holds. */
    private boolean canLoop(EditorState editor, SenseCause cause) {
        Set<String> reached = new HashSet<>(arrow(editor).targets());
        boolean grew = true;
        while (grew) {
            grew = reached.addAll(arrowsOutOf(editor, reached)
                    .filter(next -> isEventless(next)
                            && new SenseEdits(next.id())
                                    .read(editor)
                                    .filter(cause::excludes)
                                    .isEmpty())
                    .flatMap(next -> next.targets().stream())
                    .toList());
        }
        String source = source(editor).id();
        return reached.stream()
                .filter(editor.outline()::hasState)
                .anyMatch(id -> editor.outline().isWithin(id, source)
                        || editor.outline().isWithin(source, id));
    }

    private Optional<Found> find(EditorState editor) {
        return isEventless(arrow(editor)) ? inGuard(editor) : inRules(editor);
    }

    /** A sense is the first two terms of the guard, or the first. */
    private Optional<Found> inGuard(EditorState editor) {
        String guard = guard(editor);
        if (isGame(editor) || isLoose(guard)) {
            return Optional.empty();
        }
        return StageEdits.runner(editor).stream()
                .flatMap(runner -> Stream.of(2, 1).flatMap(count -> {
                    List<String> terms = List.of(AND.split(guard, count + 1));
                    String lead = String.join(" and ", terms.subList(0, Math.min(count, terms.size())));
                    String expanded = InputWiring.expanded(editor, lead);
                    return Sense.in(expanded, runner.name())
                            .filter(unused -> !expanded.equals(lead))
                            .map(cause -> new Found(
                                    cause, terms.size() > count ? terms.get(count) : "", Optional.empty(), ""))
                            .stream();
                }))
                .findFirst();
    }

    private Optional<Found> inRules(EditorState editor) {
        String sent = new CauseEdits(transition)
                .event(editor)
                .map(event ->
                        (isGame(editor) ? StageEdits.game(editor).name() + "." : "") + Names.spelled(event.name()))
                .orElse("");
        Stream<ActorKind> actors =
                isGame(editor) ? StageEdits.kinds(editor).stream().skip(1) : StageEdits.runner(editor).stream();
        return actors.map(actor -> home(editor, actor))
                .flatMap(home -> StageEdits.scene(editor, home).rules().stream().flatMap(line -> {
                    RuleText rule = RuleText.of(line);
                    return Sense.in(rule.argument(), home.kind())
                            .filter(unused -> rule.trigger().equals(Optional.of(RuleTrigger.WHEN))
                                    && rule.guard().isEmpty()
                                    && rule.effects().equals(List.of(new RuleText.EffectText(EffectVerb.SEND, sent))))
                            .map(cause -> new Found(cause, guard(editor), Optional.of(home), line))
                            .stream();
                }))
                .findFirst();
    }

    private SceneId home(EditorState editor, ActorKind actor) {
        String source = source(editor).id();
        return new SceneId(actor.name(), isGame(editor) || editor.isRoot(source) ? "" : source);
    }

    /** Whether no other arrow waits for its event, and no rule sends it. */
    private boolean hasOwnEvent(EditorState editor) {
        return new CauseEdits(transition)
                .event(editor)
                .map(event -> Declaration.of(
                        Declaration.Category.EVENT,
                        editor.chart(),
                        editor.chart().events().indexOf(event)))
                .filter(event -> Usages.of(editor.project(), event).stream()
                                .filter(use -> use.site().testLine().isEmpty())
                                .count()
                        == 1)
                .isPresent();
    }

    private EditorState withNewEvent(EditorState editor) {
        return new CauseEdits(transition).withNewEvent(editor);
    }

    /** Far enough from the arrow that leads back, so that the actor does not waver between the two. */
    private String likelyDistance(EditorState editor, Sense sense) {
        double[] others = neighbours(editor)
                .filter(other -> other.sense().hasDistance() && (other.sense() == Sense.FAR) != (sense == Sense.FAR))
                .mapToDouble(SenseCause::pixels)
                .filter(pixels -> !Double.isNaN(pixels))
                .toArray();
        return !sense.hasDistance()
                ? ""
                : Numbers.format(
                        sense == Sense.FAR
                                ? Arrays.stream(others).map(near -> near + 80).reduce(FAR_PIXELS, Math::max)
                                : Arrays.stream(others)
                                        .reduce(sense == Sense.NEAR ? NEAR_PIXELS : SIGHT_PIXELS, Math::min));
    }

    private String likelyClip(EditorState editor, ActorKind actor) {
        String played =
                new ClipEdits(actor.name()).playedIn(editor, home(editor, actor).state());
        return Stream.of(
                        Stream.of(played).filter(name -> !name.isEmpty()),
                        actor.clips().stream()
                                .map(Clip::name)
                                .filter(source(editor).name()::equalsIgnoreCase),
                        new SceneItemDefaults(editor, home(editor, actor)).clips().stream())
                .flatMap(names -> names)
                .findFirst()
                .orElseThrow(
                        () -> new EditRefusal(actor.name() + " has no clips yet. Add one in its scene, under Clips"));
    }

    /** The senses of the arrows that lead straight back. */
    private Stream<SenseCause> neighbours(EditorState editor) {
        return arrowsOutOf(editor, arrow(editor).targets())
                .filter(next -> next.targets().contains(source(editor).id()))
                .flatMap(next -> new SenseEdits(next.id()).read(editor).stream());
    }

    /** The other arrows that may be taken once these states are entered. */
    private Stream<Transition> arrowsOutOf(EditorState editor, Collection<String> states) {
        ChartOutline outline = editor.outline();
        return states.stream()
                .filter(outline::hasState)
                .flatMap(id -> Stream.concat(outline.ancestors(id).stream(), outline.state(id).subtree().stream()))
                .flatMap(state -> state.transitions().stream())
                .filter(other -> !other.id().equals(transition))
                .distinct();
    }

    private static boolean isEventless(Transition arrow) {
        return List.of("", "always")
                .contains(LabelParts.of(arrow.label()).trigger().strip());
    }

    /** Whether it needs brackets to stand beside {@code and}. */
    private static boolean isLoose(String condition) {
        Expr whole = ExpressionParser.read(condition).tree();
        return whole instanceof Expr.Conditional
                || (whole instanceof Expr.Binary binary && binary.operator() == Operator.OR);
    }

    private String guard(EditorState editor) {
        return EditableText.guard(transition).line(editor);
    }

    private Transition arrow(EditorState editor) {
        return editor.outline().transition(transition);
    }

    private State source(EditorState editor) {
        return editor.outline().source(transition);
    }
}
