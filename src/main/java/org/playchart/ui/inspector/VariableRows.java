package org.playchart.ui.inspector;

import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.ui.controls.Widgets;

/** A state's variables, a row each. */
final class VariableRows {
    private VariableRows() {}

    static void add(Form form, Draft start, String state) {
        form.section(
                "Variables",
                Widgets.iconButton(
                        Feather.PLUS,
                        "Add a variable, which starts afresh whenever this state is entered",
                        () -> form.edit(draft -> VariableEdits.add(draft, state, "score", "int"))));
        for (int i = 0; i < start.state(state).variables().size(); i++) {
            int index = i;
            Function<Draft, Variable> variable =
                    draft -> draft.state(state).variables().get(index);
            TextField name = form.text(
                    "name",
                    variable.andThen(Variable::name),
                    (draft, typed) -> VariableEdits.rename(draft, state, index, typed));
            ComboBox<String> type = form.choice(
                    VariableEdits::typeNames,
                    word -> word,
                    variable.andThen(Variable::type),
                    (draft, word) -> VariableEdits.setType(draft, state, index, word));
            TextField initial = form.text(
                    "starts as",
                    variable.andThen(Variable::initial),
                    (draft, typed) -> VariableEdits.setInitial(draft, state, index, typed));
            name.setAccessibleText("Variable's name");
            type.setAccessibleText("Variable's type");
            initial.setAccessibleText("Starting value");
            type.setPrefWidth(92);
            form.add(Widgets.row(
                    Form.stretched(name),
                    type,
                    Widgets.label("="),
                    Form.stretched(initial),
                    Widgets.iconButton(
                            Feather.X,
                            "Remove this variable",
                            () -> form.edit(draft -> VariableEdits.remove(draft, state, index)))));
        }
    }
}
