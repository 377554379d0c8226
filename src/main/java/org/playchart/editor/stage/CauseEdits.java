package org.playchart.editor.stage;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Event;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.links.LinkedScenes;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.references.Grammar;
import org.playchart.editor.references.NameReference;
import org.playchart.language.Names;
import org.playchart.language.Operator;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.RuleSyntax;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.language.syntax.StageFunction;
import org.playchart.language.syntax.Trigger;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;

/** Reads and writes the {@link TransitionCause} of one transition of the chart on the canvas. */
public record CauseEdits(String transition) {
    public TransitionCause read(EditorState editor) {
        Label label = label(editor);
        Optional<String> delay = label.parts().argument();
        if (label.triggers().size() == 1
                && label.triggers().get(0) instanceof Trigger.Timer timer
                && !timer.repeats()
                && delay.isPresent()) {
            return TransitionCause.of(TransitionCause.CauseCategory.TIME, delay.get());
        }
        if (label.parts().trigger().isBlank() && !label.parts().condition().isBlank()) {
            return TransitionCause.of(
                    TransitionCause.CauseCategory.CONDITION,
                    EditableText.guard(transition).line(editor));
        }
        return event(editor)
                .flatMap(event -> StageEdits.runner(editor)
                        .flatMap(runner -> Stream.concat(
                                        runner.keys().getOrDefault(event.id(), List.of()).stream()
                                                .map(key -> TransitionCause.of(TransitionCause.CauseCategory.KEY, key)),
                                        ofRules(editor, runner, event))
                                .findFirst()))
                .orElse(TransitionCause.of(TransitionCause.CauseCategory.EVENT, ""));
    }

    /** Switches to another category of cause, with default details. */
    public EditorState choose(EditorState editor, TransitionCause.CauseCategory category) {
        if (read(editor).category() == category) {
            return editor;
        }
        Proposals proposals = new Proposals(editor, transition);
        if (StageEdits.kinds(editor).stream().skip(1).allMatch(kind -> kind.body() == null)
                && (category == TransitionCause.CauseCategory.TOUCH
                        || category == TransitionCause.CauseCategory.NONE_LEFT)) {
            throw new EditRefusal("There are no actors yet. Put a game in a state, or add some on the stage");
        }
        EditorState written = write(
                editor,
                switch (category) {
                    case KEY -> TransitionCause.of(category, proposals.key());
                    case TOUCH -> proposals.touch();
                    case NONE_LEFT -> proposals.noneLeft();
                    case TIME -> TransitionCause.of(category, "2s");
                    case CONDITION ->
                        TransitionCause.of(
                                category,
                                EditableText.guard(transition).line(editor).isEmpty()
                                        ? proposals.condition()
                                        : EditableText.guard(transition).line(editor));
                    case EVENT -> TransitionCause.of(category, "");
                });
        return category == TransitionCause.CauseCategory.CONDITION ? withNewGame(written) : written;
    }

    /**
     * For a transition to a loss. An arrow from there to the first room would restart that room alone, with the
     * condition still true, so it is led to the state whose variable the condition reads.
     */
    EditorState withNewGame(EditorState editor) {
        List<String> read = NameReference.in(label(editor).parts().condition(), Grammar.EXPRESSION).stream()
                .map(NameReference::name)
                .toList();
        State source = editor.outline().source(transition);
        State game = Stream.concat(Stream.of(source), editor.outline().ancestors(source.id()).stream())
                .filter(owner -> !editor.isRoot(owner.id())
                        && !owner.initialTargets().isEmpty()
                        && owner.variables().stream().anyMatch(variable -> read.contains(variable.name())))
                .findFirst()
                .orElse(null);
        EditorState afresh = editor;
        for (String target : editor.outline().transition(transition).targets()) {
            if (game != null
                    && editor.outline().hasState(target)
                    && Proposals.LOSING.matcher(editor.state(target).name()).find()) {
                for (Transition again : editor.state(target).transitions()) {
                    afresh = again.targets().equals(game.initialTargets())
                            ? TransitionEdits.retarget(afresh, again.id(), 0, game.id())
                            : afresh;
                }
            }
        }
        return afresh;
    }

    public EditorState write(EditorState before, TransitionCause when) {
        TransitionCause old = read(before);
        if (when.equals(old)) {
            return before;
        }
        if ((when.category() == TransitionCause.CauseCategory.TIME
                        || when.category() == TransitionCause.CauseCategory.CONDITION)
                && event(before).isPresent()
                && (label(before).triggers().size() > 1
                        || !label(before).events().get(0).parameters().isEmpty())) {
            throw new EditRefusal("This arrow reads its event's parameters. Remove those from its label first");
        }
        EditorState cleared = cleared(before, old);
        if (when.category() == TransitionCause.CauseCategory.TIME) {
            return EditableText.trigger(transition).write().apply(cleared, "after(" + when.first() + ")");
        }
        if (when.category() == TransitionCause.CauseCategory.CONDITION) {
            return EditableText.trigger(transition)
                    .write()
                    .apply(EditableText.guard(transition).write().apply(cleared, when.first()), "");
        }
        EditorState named = withEvent(cleared);
        if (when.category() == TransitionCause.CauseCategory.EVENT) {
            return named;
        }
        EditorState editor = StageEdits.runner(named).isPresent()
                ? named
                : named.project().isOnlyLinked(named.chart())
                        ? LinkedScenes.withHolder(named)
                        : KindEdits.add(named, named.chart().id());
        ActorKind runner = StageEdits.runner(editor).orElseThrow();
        // A label that cannot be read declares no event.
        Event event =
                event(editor).orElseThrow(() -> new EditRefusal("This arrow's label has an error. Fix that first"));
        String name = Names.spelled(event.name());
        if (when.category() == TransitionCause.CauseCategory.KEY) {
            return StageEdits.setKeys(editor, runner.name(), event.id(), List.of(when.first()));
        }
        if (when.category() == TransitionCause.CauseCategory.NONE_LEFT) {
            return addRule(
                    editor,
                    scenesAround(editor, runner).get(0),
                    "when(count(" + when.first() + ") == 0) / send " + name);
        }
        String to = when.first().equals(runner.name())
                ? ""
                : runner.equals(StageEdits.game(editor))
                        ? runner.name() + "."
                        : when.second().equals(runner.name()) ? "other." : "all " + runner.name() + ".";
        return addRule(editor, new SceneId(when.first(), ""), "touch(" + when.second() + ") / send " + to + name);
    }

    /** The one event that the transition waits for. */
    public Optional<Event> event(EditorState editor) {
        List<Trigger.Event> events = label(editor).events();
        return editor.chart().events().stream()
                .filter(event -> events.size() == 1
                        && event.name().equals(events.get(0).name().name()))
                .findFirst();
    }

    private Label label(EditorState editor) {
        return Label.read(editor.outline().transition(transition).label()).tree();
    }

    /** Gives the transition an event if it has none. */
    private EditorState withEvent(EditorState editor) {
        return event(editor).isPresent()
                ? editor
                : withNewEvent(
                        EditableText.trigger(transition).line(editor).isEmpty()
                                ? EditableText.guard(transition).write().apply(editor, "")
                                : editor);
    }

    public EditorState withNewEvent(EditorState editor) {
        return EditableText.trigger(transition)
                .write()
                .apply(
                        editor,
                        FreshNames.name(
                                TransitionEdits.eventFor(
                                        editor,
                                        editor.outline().transition(transition).targets()),
                                "_",
                                editor.chart().events().stream()
                                        .map(Event::name)
                                        .toList()));
    }

    /** Removes the old cause. If other transitions share the event they keep it, and this one gets a new event. */
    private EditorState cleared(EditorState editor, TransitionCause old) {
        Event event = event(editor).orElse(null);
        ActorKind runner = StageEdits.runner(editor).orElse(null);
        if (event == null || runner == null || old.category() == TransitionCause.CauseCategory.EVENT) {
            return editor;
        }
        if (editor.outline().states().stream()
                .flatMap(state -> state.transitions().stream())
                .anyMatch(other -> !other.id().equals(transition)
                        && new CauseEdits(other.id()).event(editor).equals(Optional.of(event)))) {
            return withNewEvent(editor);
        }
        if (old.category() == TransitionCause.CauseCategory.KEY) {
            return StageEdits.setKeys(editor, runner.name(), event.id(), List.of());
        }
        EditorState cleared = editor;
        for (SceneId home : old.category() == TransitionCause.CauseCategory.TOUCH
                ? List.of(new SceneId(old.first(), ""))
                : scenesAround(editor, runner)) {
            cleared = StageEdits.changeScene(
                    cleared,
                    home,
                    scene -> scene.withRules(scene.rules().stream()
                            .flatMap(line ->
                                    withoutCause(line, old, StageEdits.kind(editor, home.kind()), runner, event))
                            .toList()));
        }
        return cleared;
    }

    private static Stream<String> withoutCause(
            String line, TransitionCause cause, ActorKind owner, ActorKind runner, Event event) {
        if (!causeOf(line, owner, runner, event).equals(Optional.of(cause))) {
            return Stream.of(line);
        }
        List<RuleText.EffectText> rest = RuleSyntax.read(line).tree().clauses().stream()
                .filter(clause -> !sends(clause, owner, runner, event))
                .map(RuleText.EffectText::of)
                .toList();
        return rest.isEmpty()
                ? Stream.empty()
                : Stream.of(RuleText.of(line).withEffects(rest).text());
    }

    private Stream<TransitionCause> ofRules(EditorState editor, ActorKind runner, Event event) {
        Stream<TransitionCause> touches = StageEdits.kinds(editor).stream()
                .flatMap(kind ->
                        kind.base().rules().stream().flatMap(rule -> causeOf(rule, kind, runner, event).stream()))
                .filter(when -> when.category() == TransitionCause.CauseCategory.TOUCH);
        return Stream.concat(
                touches,
                scenesAround(editor, runner).stream()
                        .flatMap(scene -> StageEdits.scene(editor, scene).rules().stream())
                        .flatMap(rule -> causeOf(rule, runner, runner, event).stream())
                        .filter(when -> when.category() == TransitionCause.CauseCategory.NONE_LEFT));
    }

    private static Optional<TransitionCause> causeOf(String line, ActorKind owner, ActorKind runner, Event event) {
        RuleSyntax rule = RuleSyntax.read(line).tree();
        if (rule.triggers().size() > 1
                || rule.clauses().stream().noneMatch(clause -> sends(clause, owner, runner, event))) {
            return Optional.empty();
        }
        return Stream.concat(
                        rule.arguments(RuleTrigger.TOUCH)
                                .map(kind -> new TransitionCause(
                                        TransitionCause.CauseCategory.TOUCH,
                                        owner.name(),
                                        kind.span().text())),
                        rule.arguments(RuleTrigger.WHEN).flatMap(condition -> noneLeft(condition).stream()))
                .findFirst();
    }

    static Optional<TransitionCause> noneLeft(Expr condition) {
        return condition instanceof Expr.Binary test
                        && test.operator() == Operator.EQUAL
                        && test.right().span().text().equals("0")
                ? StageFunction.COUNT
                        .argumentIn(test.left())
                        .map(kind -> TransitionCause.of(
                                TransitionCause.CauseCategory.NONE_LEFT,
                                kind.span().text()))
                : Optional.empty();
    }

    /** Whether an effect of the owner's rule can send the event to the runner. */
    private static boolean sends(RuleSyntax.Clause clause, ActorKind owner, ActorKind runner, Event event) {
        return clause.effect() instanceof Effect.Send send
                && send.event().function().name().equals(event.name())
                && reaches(send, owner, runner);
    }

    static boolean reaches(Effect.Send send, ActorKind owner, ActorKind runner) {
        String to = Optional.ofNullable(send.recipient())
                .map(whom -> StageFunction.NEAREST
                        .argumentIn(whom)
                        .orElse(whom)
                        .span()
                        .text())
                .orElse(owner.name());
        return to.equals(runner.name()) || to.equals("other") || runner.tags().contains(to);
    }

    /** The scenes of the transition's source and of the states around that, innermost first. */
    private List<SceneId> scenesAround(EditorState editor, ActorKind runner) {
        State source = editor.outline().source(transition);
        return Stream.concat(Stream.of(source), editor.outline().ancestors(source.id()).stream())
                .map(state -> new SceneId(runner.name(), editor.isRoot(state.id()) ? "" : state.id()))
                .toList();
    }

    private static EditorState addRule(EditorState editor, SceneId scene, String rule) {
        return StageEdits.append(editor, scene, Scene.EMPTY.withRules(List.of(rule)));
    }
}
