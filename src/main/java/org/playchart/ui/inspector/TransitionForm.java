package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.layout.HBox;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.OverlayEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.rooms.Door;
import org.playchart.editor.stage.ArrowCaptions;
import org.playchart.editor.stage.CauseEdits;
import org.playchart.editor.stage.TransitionCause;
import org.playchart.ui.controls.Widgets;

/** The form of a transition. */
final class TransitionForm {
    private TransitionForm() {}

    static void fill(InspectorForm form, EditorState start, String id) {
        Function<EditorState, Transition> transition =
                editor -> editor.outline().transition(id);
        ChartOutline outline = start.outline();
        Optional<Door> door = Door.firing(start, id);
        if (door.isPresent()) {
            new DoorRows(form).addTo(start, door.get(), id);
        } else if (outline.source(id).kind() != StateKind.CHOICE) {
            new TriggerRows(form, new CauseEdits(id)).add(start);
        }
        if (!EnumSet.of(TransitionCause.CauseCategory.TIME, TransitionCause.CauseCategory.CONDITION)
                .contains(new CauseEdits(id).read(start).category())) {
            form.row("Event", form.codeWithSuggestions("Event", "An event, or every(1s)", EditableText.trigger(id)));
        }
        form.row("Only if", form.codeWithSuggestions("Only if", "A condition: lives > 0", EditableText.guard(id)));
        form.row("Then", form.codeWithSuggestions("Then", "Actions: score += 10", EditableText.actions(id)));
        form.row(
                "From",
                form.stateChoice(
                        state ->
                                TransitionEdits.canLeave(state) && !state.kind().isHistory(),
                        "Any state",
                        "",
                        editor -> editor.outline().source(id).id(),
                        (editor, source) -> TransitionEdits.setSource(editor, id, source)));
        boolean back = transition.apply(start).back();
        if (back || OverlayEdits.canGoBack(start, outline.source(id).id())) {
            form.row(
                    "Back",
                    Widgets.row(form.checkBox(
                            "Closes the overlay",
                            editor -> transition.apply(editor).back(),
                            (editor, ticked) -> OverlayEdits.setBack(editor, id, ticked))));
        }
        int heads = Math.max(back ? 0 : 1, transition.apply(start).targets().size());
        for (int i = 0; i < heads; i++) {
            int head = i;
            form.row(
                    i == 0 ? "To" : "and",
                    form.stateChoice(
                            state -> !start.isRoot(state.id()),
                            "The whole chart",
                            heads > 1 ? "Remove this target" : "Nowhere: it acts and stays",
                            editor -> transition.apply(editor).targets().stream()
                                    .skip(head)
                                    .findFirst()
                                    .orElse(""),
                            (editor, target) -> target.isEmpty()
                                    ? TransitionEdits.dropTarget(editor, id, head)
                                    : TransitionEdits.retarget(editor, id, head, target)));
        }
        if (ArrowCaptions.of(start).getOrDefault(id, "").endsWith(ArrowCaptions.RESTARTS)) {
            form.add(Widgets.paragraph(
                    ArrowCaptions.RESTARTS + " This arrow restarts a scene: its actors are placed again.",
                    Styles.TEXT_MUTED,
                    Styles.TEXT_SMALL));
        }
        State source = outline.source(id);
        List<String> targets = transition.apply(start).targets();
        if (!start.isRoot(source.id())
                && !targets.isEmpty()
                && targets.stream()
                        .allMatch(target -> !target.equals(source.id()) && outline.isWithin(target, source.id()))) {
            form.add(form.checkBox(
                    "Stay in " + source.name() + " on the way",
                    editor -> transition.apply(editor).internal(),
                    (editor, internal) -> editor.changeTransition(id, old -> old.withInternal(internal))));
        }
        int count = Generated.drawnTransitions(source).size();
        if (count > 1) {
            int index = source.transitions().indexOf(transition.apply(start));
            HBox order = Widgets.row(Widgets.label("Tried " + (index + 1) + " of " + count));
            TransitionRows.addOrderButtons(order, form, id, index, count);
            form.row("Order", order);
        }
    }
}
