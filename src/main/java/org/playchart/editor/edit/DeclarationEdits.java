package org.playchart.editor.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.playchart.chart.Chart;
import org.playchart.chart.Command;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.Input;
import org.playchart.chart.Parameter;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.editor.references.Declaration;
import org.playchart.language.LabelException;
import org.playchart.language.Type;
import org.playchart.language.evaluation.ConstantEvaluator;

/** Adding, changing and removing events, inputs, tuning values, commands and enums. What is added is selected. */
public final class DeclarationEdits {
    private DeclarationEdits() {}

    public static EditorState addEvent(EditorState editor, String wanted, List<Parameter> parameters) {
        List<Event> events = editor.chart().events();
        String name = FreshNames.name(
                wanted,
                "_",
                Generated.declaredEvents(editor.chart()).stream()
                        .map(Event::name)
                        .toList());
        Event event = new Event(
                FreshNames.id("e"),
                name,
                parameters.stream().map(ParameterEdits::withNewId).toList(),
                false);
        return selected(
                editor.with(editor.chart().withEvents(Lists.plus(events, event))),
                Declaration.Category.EVENT,
                events.size());
    }

    public static EditorState addInput(EditorState editor, String wanted, String type) {
        List<Input> inputs = editor.chart().inputs();
        String name = FreshNames.valueName(wanted, editor.outline());
        Input input = new Input(FreshNames.id("i"), name, type, TypeChoices.zero(editor, type), null);
        return selected(
                editor.with(editor.chart().withInputs(Lists.plus(inputs, input))),
                Declaration.Category.INPUT,
                inputs.size());
    }

    public static EditorState addTuning(EditorState editor, String wanted, String type) {
        EditorState added = addInput(editor, wanted, type);
        return changeInput(
                added,
                added.selection().declaration().orElseThrow(),
                input -> new Input(input.id(), input.name(), type, "5", new Input.Range(0, 10)));
    }

    public static EditorState addCommand(EditorState editor, String wanted, List<Parameter> parameters) {
        List<Command> commands = editor.chart().commands();
        Command command = new Command(
                FreshNames.id("c"),
                FreshNames.name(wanted, "", commands.stream().map(Command::name).toList()),
                parameters.stream().map(ParameterEdits::withNewId).toList());
        return selected(
                editor.with(editor.chart().withCommands(Lists.plus(commands, command))),
                Declaration.Category.COMMAND,
                commands.size());
    }

    public static EditorState addEmptyEnum(EditorState editor, String wanted) {
        List<Enumeration> enums = editor.project().enums();
        Enumeration added =
                new Enumeration(FreshNames.id("n"), FreshNames.name(wanted, "", TypeChoices.names(editor)), List.of());
        return selected(
                editor.with(editor.project().withEnums(Lists.plus(enums, added))),
                Declaration.Category.ENUM,
                enums.size());
    }

    public static EditorState addEnum(EditorState editor) {
        EditorState added = addEmptyEnum(editor, "Values");
        Declaration type = added.selection().declaration().orElseThrow();
        return addValue(addValue(added, type), type);
    }

    public static EditorState addValue(EditorState editor, Declaration type) {
        return addValue(
                editor,
                type,
                FreshNames.name(
                        "value",
                        "",
                        editor.project().enums().stream()
                                .flatMap(each -> each.values().stream())
                                .toList()));
    }

    public static EditorState addValue(EditorState editor, Declaration type, String value) {
        return changeEnum(
                editor,
                type,
                old -> old.withMembers(Lists.plus(old.members(), new Enumeration.Member(FreshNames.id("m"), value))));
    }

    /** Swaps an enum's value with the one before it. A bag lists its items in this order. */
    public static EditorState moveValueUp(EditorState editor, Declaration value) {
        return changeEnum(editor, value, old -> {
            List<Enumeration.Member> members = new ArrayList<>(old.members());
            Collections.swap(members, value.member(), value.member() - 1);
            return old.withMembers(members);
        });
    }

    public static EditorState changeEvent(EditorState editor, Declaration event, UnaryOperator<Event> change) {
        return editor.with(
                editor.chart().withEvents(Lists.changed(editor.chart().events(), event.index(), change)));
    }

    public static EditorState changeInput(EditorState editor, Declaration input, UnaryOperator<Input> change) {
        return editor.with(
                editor.chart().withInputs(Lists.changed(editor.chart().inputs(), input.index(), change)));
    }

    static EditorState changeCommand(EditorState editor, Declaration command, UnaryOperator<Command> change) {
        return editor.with(
                editor.chart().withCommands(Lists.changed(editor.chart().commands(), command.index(), change)));
    }

    static EditorState changeEnum(EditorState editor, Declaration type, UnaryOperator<Enumeration> change) {
        return editor.with(
                editor.project().withEnums(Lists.changed(editor.project().enums(), type.index(), change)));
    }

    /** Sets one end of a tuning value's range, and moves the other if they would cross. */
    public static EditorState setRange(EditorState editor, Declaration tuning, boolean lowest, String typed) {
        double end = number(typed);
        return changeInput(editor, tuning, old -> {
            Input.Range range = Objects.requireNonNullElse(old.range(), new Input.Range(end, end));
            return new Input(
                    old.id(),
                    old.name(),
                    old.type(),
                    old.initial(),
                    lowest
                            ? new Input.Range(end, Math.max(end, range.max()))
                            : new Input.Range(Math.min(end, range.min()), end));
        });
    }

    /** Its uses stay, and are reported as errors. The stage's keys and bindings for it are removed. */
    public static EditorState remove(EditorState editor, Declaration declaration) {
        int index = declaration.index();
        if (declaration.member() != Declaration.ITSELF) {
            return declaration.category() == Declaration.Category.ENUM
                    ? changeEnum(
                            ReplacementEdits.isShipped(editor.project())
                                    ? ReplacementEdits.noting(
                                            editor, List.of(ReplacementEdits.value(editor, declaration)))
                                    : editor,
                            declaration,
                            old -> old.withMembers(Lists.withoutIndex(old.members(), declaration.member())))
                    : ParameterEdits.remove(editor, declaration);
        }
        Chart chart = editor.chart();
        EditorState removed = switch (declaration.category()) {
            case EVENT -> editor.with(chart.withEvents(Lists.withoutIndex(chart.events(), index)));
            case INPUT -> editor.with(chart.withInputs(Lists.withoutIndex(chart.inputs(), index)));
            case COMMAND -> editor.with(chart.withCommands(Lists.withoutIndex(chart.commands(), index)));
            case ENUM ->
                editor.with(editor.project()
                        .withEnums(Lists.withoutIndex(editor.project().enums(), index)));
            case VARIABLE ->
                editor.changeState(
                        declaration.state(),
                        owner -> owner.withVariables(Lists.withoutIndex(owner.variables(), index)));
        };
        return removed.withoutOrphans()
                .select(editor.selection().declaration().isPresent() ? Selection.NONE : editor.selection());
    }

    private static double number(String typed) {
        try {
            double number = ConstantEvaluator.value(typed, Type.NUM).number();
            if (Math.abs(number) > 1e12) {
                throw new EditRefusal("A range must lie between -1e12 and 1e12");
            }
            return number;
        } catch (LabelException mistake) {
            throw new EditRefusal("A range ends at a number, such as 10 or 2.5");
        }
    }

    private static EditorState selected(EditorState editor, Declaration.Category category, int index) {
        return editor.select(Selection.of(Declaration.of(category, editor.chart(), index)));
    }
}
