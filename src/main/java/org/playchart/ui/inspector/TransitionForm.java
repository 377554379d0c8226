package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.Outline;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.ui.controls.Widgets;

/** The form of a transition. */
final class TransitionForm {
    private TransitionForm() {}

    static void fill(Form form, Draft start, String id) {
        Function<Draft, Transition> transition = draft -> draft.outline().transition(id);
        Outline outline = start.outline();
        form.row(
                "Label",
                form.text(
                        "EVENT [condition] / actions",
                        transition.andThen(Transition::label),
                        (draft, label) -> TransitionEdits.setLabel(draft, id, label)));
        form.row(
                "From",
                form.choice(
                        draft -> ids(
                                draft,
                                state -> TransitionEdits.canLeave(state)
                                        && !state.kind().isHistory()),
                        state -> name(outline, state),
                        draft -> draft.outline().source(id).id(),
                        (draft, source) -> TransitionEdits.setSource(draft, id, source)));
        int heads = Math.max(1, transition.apply(start).targets().size());
        for (int i = 0; i < heads; i++) {
            int head = i;
            form.row(
                    i == 0 ? "To" : "and",
                    form.choice(
                            draft -> Stream.concat(
                                            Stream.of(""), ids(draft, state -> !draft.isRoot(state.id())).stream())
                                    .toList(),
                            state -> state.isEmpty()
                                    ? (heads > 1 ? "Remove this target" : "Nowhere: it acts and stays")
                                    : name(outline, state),
                            draft -> transition.apply(draft).targets().stream()
                                    .skip(head)
                                    .findFirst()
                                    .orElse(""),
                            (draft, target) -> target.isEmpty()
                                    ? TransitionEdits.dropTarget(draft, id, head)
                                    : TransitionEdits.retarget(draft, id, head, target)));
        }
        State source = outline.source(id);
        List<String> targets = transition.apply(start).targets();
        if (!start.isRoot(source.id())
                && !targets.isEmpty()
                && targets.stream()
                        .allMatch(target -> !target.equals(source.id()) && outline.isWithin(target, source.id()))) {
            form.add(form.flag(
                    "Stay in " + source.name() + " on the way",
                    draft -> transition.apply(draft).internal(),
                    (draft, internal) -> draft.changeTransition(id, arrow -> arrow.withInternal(internal))));
        }
        int place = source.transitions().indexOf(transition.apply(start));
        if (source.transitions().size() > 1) {
            form.row(
                    "Order",
                    Widgets.row(
                            Widgets.label("Tried " + (place + 1) + " of "
                                    + source.transitions().size()),
                            TransitionRows.mover(form, id, Feather.ARROW_UP, "Try earlier", -1, place > 0),
                            TransitionRows.mover(
                                    form,
                                    id,
                                    Feather.ARROW_DOWN,
                                    "Try later",
                                    1,
                                    place < source.transitions().size() - 1)));
        }
        form.add(Widgets.paragraph(
                "A label says when, if and what:\nSTART\nafter(2s)\nHIT [lives > 1] / lives -= 1",
                Styles.TEXT_MUTED,
                Styles.TEXT_SMALL));
    }

    private static List<String> ids(Draft draft, Predicate<State> wanted) {
        return draft.outline().states().stream().filter(wanted).map(State::id).toList();
    }

    private static String name(Outline outline, String state) {
        if (!outline.hasState(state)) {
            return "A state that is gone";
        }
        return outline.parent(state).isEmpty()
                ? "Any state"
                : outline.path(state).replace("/", " › ");
    }
}
