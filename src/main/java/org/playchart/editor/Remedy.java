package org.playchart.editor;

import java.util.List;
import java.util.function.UnaryOperator;
import org.playchart.chart.Kind;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.check.NeverReset;
import org.playchart.check.SpentTimer;
import org.playchart.check.Unused;
import org.playchart.check.Worlds;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Lists;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.staging.Overlaying;
import org.playchart.editor.words.Declaration;
import org.playchart.language.LabelParts;
import org.playchart.project.Project;

/** One plain way to be rid of a warning. */
public record Remedy(String title, UnaryOperator<Draft> edit) {
    private static final String OVERLAY = "Show this over the frozen game";

    /** None if the project no longer has the problem's place. */
    public static List<Remedy> of(Problem problem, Project project) {
        Place place = problem.place();
        Draft draft = Draft.of(project, place.chart(), Selection.NONE);
        if (!draft.chart().id().equals(place.chart())
                || !draft.outline().hasState(place.state())
                || !(place.transition().isEmpty() || draft.outline().hasTransition(place.transition()))) {
            return List.of();
        }
        return inChart(problem, draft).stream()
                .map(remedy -> new Remedy(
                        remedy.title, now -> remedy.edit.apply(Draft.of(now.project(), place.chart(), Selection.NONE))))
                .toList();
    }

    public static Remedy dismissal(Problem problem) {
        return new Remedy(
                "Dismiss",
                draft -> draft.with(
                        draft.project().withDismissed(Lists.plus(draft.project().dismissed(), problem.key()))));
    }

    private static List<Remedy> inChart(Problem problem, Draft draft) {
        Place place = problem.place();
        String arrow = place.transition();
        return switch (problem.rule()) {
            case Unused.EVENT, Unused.VARIABLE ->
                List.of(new Remedy(
                        "Remove it",
                        now -> Declaration.at(place, now.outline())
                                .map(unused -> DeclarationEdits.remove(now, unused))
                                .orElse(now)));
            case Unused.HISTORY -> List.of(deleting(Selection.ofState(place.state())));
            case "never-taken" -> List.of(deleting(Selection.ofTransition(arrow)));
            case "shadowed" ->
                List.of(new Remedy("Try it first", now -> first(now, arrow)), deleting(Selection.ofTransition(arrow)));
            case "dead-end" ->
                draft.state(place.state()).transitions().isEmpty()
                        ? List.of(
                                new Remedy("Make it final", now -> StateEdits.setKind(now, place.state(), Kind.FINAL)))
                        : List.of();
            case SpentTimer.RULE ->
                List.of(new Remedy(
                        "Keep trying", now -> relabelled(now, arrow, label -> label.replaceFirst("after", "every"))));
            case NeverReset.RULE ->
                draft.chart().root().variables().stream()
                        .filter(variable -> place.part().equals("/" + variable.name()))
                        .map(variable -> new Remedy(
                                "Reset it here",
                                now -> relabelled(
                                        now,
                                        arrow,
                                        label -> label
                                                + (LabelParts.of(label)
                                                                .actions()
                                                                .isEmpty()
                                                        ? " / "
                                                        : "; ") + variable.name() + " = "
                                                + (variable.initial().isBlank() ? "0" : variable.initial()))))
                        .toList();
            case Worlds.LOST ->
                Overlaying.trapAt(draft, place.state())
                        .map(trap -> overlays(trap, place.state()))
                        .orElse(List.of());
            default -> List.of();
        };
    }

    private static List<Remedy> overlays(Worlds.Trap trap, String screen) {
        return trap.back().isEmpty()
                ? List.of(new Remedy(OVERLAY, now -> Overlaying.applyToEndings(now, screen)))
                : List.of(
                        new Remedy(OVERLAY + ", then resume", now -> Overlaying.apply(now, screen, true)),
                        new Remedy(OVERLAY + ", then start afresh", now -> Overlaying.apply(now, screen, false)));
    }

    private static Remedy deleting(Selection selection) {
        return new Remedy("Delete it", now -> StateEdits.deleteSelection(now.select(selection)));
    }

    private static Draft first(Draft draft, String arrow) {
        Draft moved = draft;
        while (TransitionEdits.canReorder(moved, arrow, -1)) {
            moved = TransitionEdits.reorder(moved, arrow, -1);
        }
        return moved.select(Selection.ofTransition(arrow));
    }

    private static Draft relabelled(Draft draft, String arrow, UnaryOperator<String> change) {
        return TransitionEdits.setLabel(
                        draft,
                        arrow,
                        change.apply(draft.outline().transition(arrow).label()))
                .select(Selection.ofTransition(arrow));
    }
}
