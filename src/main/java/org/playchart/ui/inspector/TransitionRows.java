package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Generated;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.ui.controls.Widgets;

/** A state's transitions, in the order that they are tried. */
final class TransitionRows {
    private TransitionRows() {}

    static void add(InspectorForm form, EditorState start, String state) {
        List<Transition> transitions = Generated.drawnTransitions(start.state(state));
        String title = start.isRoot(state) ? "Arrows from any state" : "Arrows out";
        Button add = Widgets.iconButton(
                Feather.PLUS,
                "Add an action that stays in this state",
                () -> form.edit(editor -> TransitionEdits.add(editor, state, List.of())));
        Widgets.show(add, start.state(state).kind() != StateKind.CHOICE);
        form.section(title + (transitions.size() > 1 ? ", tried in this order" : ""), add);
        for (int i = 0; i < transitions.size(); i++) {
            String id = transitions.get(i).id();
            Hyperlink link = new Hyperlink();
            link.setMnemonicParsing(false);
            link.setOnAction(event -> form.edit(editor -> editor.select(Selection.ofTransition(id))));
            form.onRead(editor -> link.setText(summary(editor.outline().transition(id), editor.outline())));
            HBox row = Widgets.row(Widgets.label(i + 1 + ".", Styles.TEXT_MUTED), InspectorForm.stretched(link));
            if (transitions.size() > 1) {
                addOrderButtons(row, form, id, i, transitions.size());
            }
            form.add(row);
        }
    }

    static void addOrderButtons(HBox row, InspectorForm form, String id, int index, int count) {
        row.getChildren()
                .addAll(
                        moveButton(form, id, Feather.ARROW_UP, "Try earlier", -1, index > 0),
                        moveButton(form, id, Feather.ARROW_DOWN, "Try later", 1, index < count - 1));
    }

    private static Button moveButton(
            InspectorForm form, String id, Ikon icon, String name, int step, boolean possible) {
        Button button =
                Widgets.iconButton(icon, name, () -> form.edit(editor -> TransitionEdits.reorder(editor, id, step)));
        button.setDisable(!possible);
        return button;
    }

    private static String summary(Transition transition, ChartOutline outline) {
        String targets = transition.back()
                ? "Back"
                : transition.targets().stream()
                        .filter(outline::hasState)
                        .map(id -> outline.state(id).name())
                        .collect(Collectors.joining(", "));
        return transition.label().replaceAll("\\s+", " ") + (targets.isEmpty() ? "" : "  →  " + targets);
    }
}
