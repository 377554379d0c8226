package org.playchart.editor.edit;

import java.util.List;
import java.util.function.UnaryOperator;
import org.playchart.chart.Variable;
import org.playchart.compiler.SaveKeys;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.editor.references.Declaration;
import org.playchart.language.Names;

/** Adding and changing variables. */
public final class VariableEdits {
    private VariableEdits() {}

    public static Variable of(EditorState editor, Declaration variable) {
        return editor.state(variable.state()).variables().get(variable.index());
    }

    /** Adds a variable, and selects it. The name gets a number if it is taken anywhere in the chart. */
    public static EditorState add(EditorState editor, String state, String wanted, String type) {
        return add(
                editor,
                state,
                new Variable(
                        FreshNames.id("v"),
                        FreshNames.valueName(wanted, editor.outline()),
                        type,
                        TypeChoices.zero(editor, type)));
    }

    public static EditorState setType(EditorState editor, Declaration variable, String type) {
        return change(
                editor,
                variable,
                old -> new Variable(
                        old.id(), old.name(), type, TypeChoices.converted(editor, old.initial(), old.type(), type)));
    }

    public static EditorState setInitial(EditorState editor, Declaration variable, String initial) {
        return change(editor, variable, old -> new Variable(old.id(), old.name(), old.type(), initial.strip()));
    }

    /** Moves a variable to another state, and selects it there. */
    public static EditorState setOwner(EditorState editor, Declaration variable, String owner) {
        return owner.equals(variable.state())
                ? editor
                : add(
                        DeclarationEdits.remove(editor, variable),
                        owner,
                        movedFrom(variable.state(), of(editor, variable)));
    }

    /** An id derived from a name is unique only in its state, so it is replaced by the variable's key in saves. */
    public static Variable movedFrom(String state, Variable variable) {
        return Names.isWord(variable.id()) ? variable.withId(SaveKeys.variable(state, variable.id())) : variable;
    }

    public static EditorState add(EditorState editor, String state, Variable variable) {
        List<Variable> others = editor.state(state).variables();
        Variable added = variable.withId(FreshNames.name(
                variable.id(), "_", others.stream().map(Variable::id).toList()));
        return editor.changeState(state, owner -> owner.withVariables(Lists.plus(others, added)))
                .select(Selection.of(Declaration.variable(editor.chart(), state, others.size())));
    }

    private static EditorState change(EditorState editor, Declaration variable, UnaryOperator<Variable> change) {
        return editor.changeState(
                variable.state(),
                owner -> owner.withVariables(Lists.changed(owner.variables(), variable.index(), change)));
    }
}
