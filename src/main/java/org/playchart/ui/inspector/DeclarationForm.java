package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.Input;
import org.playchart.chart.Parameter;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.ParameterEdits;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.TypeChoices;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.references.Usages;
import org.playchart.language.Numbers;
import org.playchart.ui.controls.DeclarationCategory;
import org.playchart.ui.controls.Widgets;

/** The form of an event, a variable, an input, a tuning value, a command or an enum. */
record DeclarationForm(InspectorForm form, Declaration subject) {
    static String title(EditorState editor, Declaration declaration) {
        return DeclarationCategory.of(editor, declaration).title;
    }

    /** All that decides which rows the form has. */
    static int memberCount(EditorState editor, Declaration declaration) {
        return switch (declaration.category()) {
            case EVENT, COMMAND -> ParameterEdits.of(editor, declaration).size();
            case ENUM ->
                editor.project().enums().get(declaration.index()).values().size();
            case VARIABLE -> VariableEdits.of(editor, declaration).bagOf().isPresent() ? 0 : 1;
            case INPUT -> 0;
        };
    }

    void fill(EditorState start) {
        DeclarationCategory category = DeclarationCategory.of(start, subject);
        form.add(Widgets.paragraph(category.explanation, Styles.TEXT_MUTED, Styles.TEXT_SMALL));
        form.row(
                "Name",
                Widgets.row(
                        InspectorForm.stretched(nameField(
                                "Name",
                                subject,
                                editor -> subject.name(editor.project(), editor.outline())
                                        .orElse(""))),
                        removeButton("Delete", subject, Feather.TRASH_2)));
        switch (subject.category()) {
            case EVENT -> {
                form.add(form.checkBox(
                        "Strict: sending it at the wrong time is an error",
                        editor -> editor.chart().events().get(subject.index()).strict(),
                        (editor, strict) -> DeclarationEdits.changeEvent(
                                editor,
                                subject,
                                event -> new Event(event.id(), event.name(), event.parameters(), strict))));
                parameters(start);
            }
            case COMMAND -> parameters(start);
            case VARIABLE -> variable(start);
            case INPUT -> input(category == DeclarationCategory.TUNING);
            case ENUM -> {
                values(start);
                ReplacementRows.add(
                        form,
                        start,
                        false,
                        start.project().enums().get(subject.index()).id());
            }
        }
        UsageRows.add(form, editor -> Usages.of(editor.project(), subject), true);
    }

    private void variable(EditorState start) {
        form.row(
                "Type",
                form.choice(
                        TypeChoices::ofVariable,
                        TypeChoices::shown,
                        editor -> VariableEdits.of(editor, subject).type(),
                        (editor, type) -> VariableEdits.setType(editor, subject, type)));
        if (VariableEdits.of(start, subject).bagOf().isPresent()) {
            form.add(Widgets.paragraph(
                    "A bag starts empty. += adds an item and -= takes one. has(bag, item) and amount(bag, item) read it.",
                    Styles.TEXT_MUTED,
                    Styles.TEXT_SMALL));
        } else {
            form.row("Starts as", form.code("", EditableText.startingValue(subject)));
        }
        ComboBox<String> owner = form.stateChoice(
                state -> state.kind().holdsStates(),
                "The whole chart",
                "",
                editor -> subject.state(),
                (editor, state) -> VariableEdits.setOwner(editor, subject, state));
        owner.setTooltip(Widgets.tooltip("It is reset whenever this state is entered, and exists only inside it"));
        form.row("Belongs to", owner);
        form.add(Widgets.paragraph(
                start.isRoot(subject.state())
                        ? "It lasts from one game to the next, as a best score should, unless an action resets it. To have a new game reset it, pick the state that a new game enters."
                        : "It starts afresh each time that state is entered. To keep it from one game to the next, pick the whole chart.",
                Styles.TEXT_MUTED,
                Styles.TEXT_SMALL));
    }

    private void input(boolean tuning) {
        Function<EditorState, Input> input = editor -> editor.chart().inputs().get(subject.index());
        form.row(
                "Type",
                form.choice(
                        editor -> tuning ? List.of("int", "num") : TypeChoices.names(editor),
                        TypeChoices::shown,
                        input.andThen(Input::type),
                        (editor, type) -> DeclarationEdits.changeInput(
                                editor,
                                subject,
                                old -> new Input(
                                        old.id(),
                                        old.name(),
                                        type,
                                        TypeChoices.converted(editor, old.initial(), old.type(), type),
                                        old.range()))));
        form.row(
                tuning ? "Value" : "Starts as",
                form.text(
                        "",
                        input.andThen(Input::initial),
                        (editor, text) -> DeclarationEdits.changeInput(
                                editor,
                                subject,
                                old -> new Input(old.id(), old.name(), old.type(), text.strip(), old.range()))));
        if (tuning) {
            form.row("Lowest", rangeField(input, true));
            form.row("Highest", rangeField(input, false));
        }
    }

    private TextField rangeField(Function<EditorState, Input> input, boolean lowest) {
        return form.text(
                "",
                editor -> Optional.ofNullable(input.apply(editor).range())
                        .map(range -> Numbers.format(lowest ? range.min() : range.max()))
                        .orElse(""),
                (editor, text) -> DeclarationEdits.setRange(editor, subject, lowest, text));
    }

    private void parameters(EditorState start) {
        form.section(
                "Parameters",
                Widgets.iconButton(
                        Feather.PLUS,
                        "Add a parameter",
                        () -> form.edit(editor -> ParameterEdits.add(editor, subject, "quantity"))));
        for (int i = 0; i < memberCount(start, subject); i++) {
            Declaration member = subject.member(i);
            Function<EditorState, Parameter> parameter =
                    editor -> ParameterEdits.of(editor, subject).get(member.member());
            valueRow(
                    member,
                    parameter.andThen(Parameter::name),
                    form.choice(
                            TypeChoices::names,
                            TypeChoices::shown,
                            parameter.andThen(Parameter::type),
                            (editor, type) -> ParameterEdits.change(
                                    editor,
                                    member,
                                    old -> new Parameter(
                                            old.id(),
                                            old.name(),
                                            type,
                                            TypeChoices.converted(editor, old.defaultValue(), old.type(), type)))),
                    form.text(
                            "default",
                            parameter.andThen(Parameter::defaultValue),
                            (editor, text) -> ParameterEdits.change(
                                    editor,
                                    member,
                                    old -> new Parameter(old.id(), old.name(), old.type(), text.strip()))));
        }
    }

    /** A state's variables, a row each. */
    static void variables(InspectorForm form, EditorState start, String state) {
        form.section(
                "Variables",
                Widgets.iconButton(
                        Feather.PLUS,
                        "Add a variable, which is reset whenever this state is entered",
                        () -> form.edit(editor ->
                                VariableEdits.add(editor, state, "score", "int").select(editor.selection()))));
        for (int i = 0; i < Generated.declaredVariables(start.state(state)).size(); i++) {
            Declaration variable = Declaration.variable(start.chart(), state, i);
            TextField initial = form.code("starts as", EditableText.startingValue(variable));
            form.onRead(editor -> {
                boolean bag = VariableEdits.of(editor, variable).bagOf().isPresent();
                initial.setDisable(bag);
                initial.setPromptText(bag ? "starts empty" : "starts as");
            });
            new DeclarationForm(form, variable)
                    .valueRow(
                            variable,
                            editor -> VariableEdits.of(editor, variable).name(),
                            form.choice(
                                    TypeChoices::ofVariable,
                                    TypeChoices::shown,
                                    editor -> VariableEdits.of(editor, variable).type(),
                                    (editor, type) -> VariableEdits.setType(editor, variable, type)),
                            initial);
        }
    }

    private void valueRow(
            Declaration value, Function<EditorState, String> name, ComboBox<String> type, TextField initial) {
        type.setAccessibleText("Type");
        type.setPrefWidth(132);
        initial.setAccessibleText("Value");
        form.add(Widgets.row(
                InspectorForm.stretched(nameField("Name", value, name)),
                type,
                InspectorForm.stretched(initial),
                removeButton("Remove", value, Feather.X)));
    }

    private void values(EditorState start) {
        form.section(
                "Values",
                Widgets.iconButton(
                        Feather.PLUS,
                        "Add a value",
                        () -> form.edit(editor -> DeclarationEdits.addValue(editor, subject))));
        for (int i = 0; i < memberCount(start, subject); i++) {
            Declaration value = subject.member(i);
            Button up = Widgets.iconButton(
                    Feather.ARROW_UP,
                    "Move up",
                    () -> form.edit(editor -> DeclarationEdits.moveValueUp(editor, value)));
            up.setDisable(i == 0);
            form.add(Widgets.row(
                    InspectorForm.stretched(nameField(
                            "Value",
                            value,
                            editor -> editor.project()
                                    .enums()
                                    .get(subject.index())
                                    .values()
                                    .get(value.member()))),
                    up,
                    removeButton("Remove", value, Feather.X)));
        }
    }

    private TextField nameField(String what, Declaration named, Function<EditorState, String> read) {
        TextField field = form.text("", read, (editor, typed) -> RenameEdits.declaration(editor, named, typed));
        field.setAccessibleText(what);
        return field;
    }

    private Button removeButton(String name, Declaration removed, Ikon icon) {
        return Widgets.iconButton(icon, name, () -> form.edit(editor -> DeclarationEdits.remove(editor, removed)));
    }
}
