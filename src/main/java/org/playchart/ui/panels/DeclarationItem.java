package org.playchart.ui.panels;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.Chart;
import org.playchart.chart.Command;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.Input;
import org.playchart.chart.Parameter;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.Declaration;
import org.playchart.ui.controls.DeclarationCategory;

/** A row of the list of declarations: a heading, if it has no declaration. */
record DeclarationItem(
        DeclarationCategory category,
        Optional<Declaration> declaration,
        String name,
        String detail,
        Ikon icon,
        boolean related) {
    DeclarationItem asRelated() {
        return new DeclarationItem(category, declaration, name, detail, icon, true);
    }

    static DeclarationItem heading(DeclarationCategory category, String title) {
        return new DeclarationItem(category, Optional.empty(), title, "", category.icon(), false);
    }

    /** {@code typed} is in lower case. */
    boolean matches(String typed) {
        return (name + " " + detail).toLowerCase(Locale.ROOT).contains(typed);
    }

    /** Each category's heading, followed by its declarations. */
    static List<DeclarationItem> all(EditorState editor) {
        Chart chart = editor.chart();
        Stream<DeclarationItem> variables = editor.outline().states().stream()
                .flatMap(owner -> IntStream.range(0, owner.variables().size())
                        .filter(index ->
                                !Generated.is(owner.variables().get(index).id()))
                        .mapToObj(index -> entry(
                                editor,
                                Declaration.variable(chart, owner.id(), index),
                                owner.variables().get(index).name(),
                                editor.isRoot(owner.id()) ? "" : "in " + owner.name())));
        Stream<DeclarationItem> headings =
                Arrays.stream(DeclarationCategory.values()).map(category -> heading(category, category.title + "s"));
        return Stream.of(
                        headings,
                        variables,
                        entries(
                                editor,
                                Declaration.Category.EVENT,
                                Generated.declaredEvents(chart),
                                Event::name,
                                event -> names(event.parameters())),
                        entries(editor, Declaration.Category.INPUT, chart.inputs(), Input::name, Input::initial),
                        entries(
                                editor,
                                Declaration.Category.COMMAND,
                                chart.commands(),
                                Command::name,
                                command -> names(command.parameters())),
                        entries(
                                editor,
                                Declaration.Category.ENUM,
                                editor.project().enums(),
                                Enumeration::name,
                                type -> String.join(", ", type.values())))
                .flatMap(entries -> entries)
                .sorted(Comparator.comparing(DeclarationItem::category))
                .toList();
    }

    private static <T> Stream<DeclarationItem> entries(
            EditorState editor,
            Declaration.Category category,
            List<T> items,
            Function<T, String> name,
            Function<T, String> detail) {
        return IntStream.range(0, items.size())
                .mapToObj(index -> entry(
                        editor,
                        Declaration.of(category, editor.chart(), index),
                        name.apply(items.get(index)),
                        detail.apply(items.get(index))));
    }

    private static DeclarationItem entry(EditorState editor, Declaration declaration, String name, String detail) {
        DeclarationCategory category = DeclarationCategory.of(editor, declaration);
        boolean bag = category == DeclarationCategory.VARIABLE
                && VariableEdits.of(editor, declaration).bagOf().isPresent();
        return new DeclarationItem(
                category, Optional.of(declaration), name, detail, bag ? Feather.SHOPPING_BAG : category.icon(), false);
    }

    private static String names(List<Parameter> parameters) {
        return parameters.stream().map(Parameter::name).collect(Collectors.joining(", "));
    }
}
