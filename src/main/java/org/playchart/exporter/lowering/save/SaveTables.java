package org.playchart.exporter.lowering.save;

import static org.playchart.exporter.program.CodeFactory.integer;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.StateKind;
import org.playchart.compiler.CompiledBag;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledVariable;
import org.playchart.compiler.SaveKeys;
import org.playchart.compiler.ValueSlot;
import org.playchart.compiler.patch.SaveAliases;
import org.playchart.exporter.lowering.runtime.TableColumn;
import org.playchart.exporter.lowering.runtime.ValueTables;
import org.playchart.exporter.lowering.value.ChartNumbers;
import org.playchart.exporter.program.Expression;
import org.playchart.language.EnumType;
import org.playchart.language.Type;

/** What the runtime knows of a chart in order to save it, and to load the saves of its earlier versions. */
public final class SaveTables {
    static final Expression FINAL = integer(1);
    static final Expression COMPOUND = integer(2);
    private static final int PARALLEL = 3;

    static final TableColumn STATE_IDS =
            TableColumn.texts("state ids", "", chart -> chart.states.stream().map(CompiledState::id));
    static final TableColumn STATE_KINDS = TableColumn.indexes(
            "state kinds",
            "0 has no children, 1 is final, 2 has one active child and 3 has regions.",
            chart -> chart.states.stream()
                    .map(state -> state.kind() == StateKind.FINAL
                            ? 1
                            : state.isLeaf() ? 0 : state.isCompound() ? 2 : PARALLEL));
    static final TableColumn HISTORY_IDS = TableColumn.texts(
            "history ids",
            "Empty if no arrow leads to it.",
            chart -> chart.histories.stream().map(history -> chart.chart.isRemembering(history) ? history.id() : ""));
    static final TableColumn DEEP_HISTORIES = TableColumn.flags(
            "deep histories",
            "",
            chart -> chart.histories.stream().map(history -> history.kind() == StateKind.DEEP_HISTORY));
    static final TableColumn TIMER_KEY_STARTS = TableColumn.starts(
            "timer key starts",
            "The keys under which a save may have each timer, the most reliable first.",
            chart -> chart.chart.timers().stream()
                    .map(timer -> chart.chart.keysToLoad(timer).size()));
    static final TableColumn TIMER_KEYS = TableColumn.texts(
            "timer keys",
            "",
            chart -> chart.chart.timers().stream().flatMap(timer -> chart.chart.keysToLoad(timer).stream()));
    static final TableColumn WRITTEN_KEYS = TableColumn.indexes(
            "written keys",
            "How many of each timer's keys a new save has.",
            chart -> chart.chart.timers().stream()
                    .map(timer -> chart.chart.saveKeys(timer).size()));
    static final TableColumn EVENT_IDS =
            TableColumn.texts("event ids", "", chart -> ValueTables.perEvent(chart, "", CompiledEvent::id));
    static final TableColumn PARAMETER_IDS = TableColumn.texts(
            "parameter ids",
            "",
            chart -> chart.events.stream()
                    .flatMap(event ->
                            IntStream.range(0, event.parameters().size()).mapToObj(event::parameterId)));
    static final TableColumn ENUM_NAMES = TableColumn.texts(
            "enum names", "", chart -> chart.chart.enums().stream().map(Type::name));
    public static final TableColumn VALUE_IDS = TableColumn.texts(
            "value ids", "", chart -> chart.chart.enums().stream().flatMap(type -> type.ids().stream()));
    static final TableColumn INPUT_KEYS = TableColumn.texts(
            "input keys", "", chart -> chart.chart.inputs().stream().map(ValueSlot::key));
    static final TableColumn INPUT_NUMBERS = TableColumn.numbers(
            "input numbers",
            "The defaults.",
            chart -> chart.chart.inputs().stream().map(input -> input.initial().number()));
    static final TableColumn INPUT_TEXTS = TableColumn.texts(
            "input texts",
            "",
            chart -> chart.chart.inputs().stream().map(input -> input.initial().text()));
    static final TableColumn TUNING_VALUES = TableColumn.flags(
            "tuning values",
            "Whether each input is one.",
            chart -> chart.chart.inputs().stream().map(Set.copyOf(chart.chart.tuningValues())::contains));
    static final TableColumn VARIABLE_COUNT = TableColumn.count("variable count", "A bag counts as one.", chart ->
            (int) variables(chart).count());
    static final TableColumn VARIABLE_KEYS =
            TableColumn.texts("variable keys", "", chart -> variables(chart).map(CompiledVariable::key));
    static final TableColumn OWNERLESS_KEYS = TableColumn.texts(
            "ownerless keys",
            "The same without their states, by which a variable is found after a move.",
            chart -> chart.states.stream()
                    .flatMap(owner -> owner.declaredVariables().stream()
                            .map(variable -> SaveKeys.ownerless(owner, variable.key()))));
    static final TableColumn VARIABLE_OWNERS = TableColumn.indexes(
            "variable owners",
            "",
            chart -> chart.states.stream()
                    .flatMap(owner -> owner.declaredVariables().stream().map(variable -> chart.of(owner))));
    static final TableColumn VARIABLE_SLOTS = TableColumn.indexes(
            "variable slots",
            "For a bag, that of its first item.",
            chart -> variables(chart).map(variable -> chart.of(variable.slots().get(0))));
    static final TableColumn BAG_ENUMS = TableColumn.indexes(
            "bag enums",
            "The enum that each variable counts, or -1 if it is no bag.",
            chart -> variables(chart)
                    .map(variable -> variable instanceof CompiledBag bag
                            ? chart.chart.enums().indexOf(bag.items())
                            : -1));
    static final TableColumn MOVED_COUNT = TableColumn.count(
            "moved count",
            "The keys that extracting or inlining a chart has changed.",
            chart -> moved(chart).size());
    static final TableColumn OLD_KEYS = TableColumn.texts("old keys", "", chart -> moved(chart).keySet().stream());
    static final TableColumn NEW_KEYS = TableColumn.texts("new keys", "", chart -> moved(chart).values().stream());
    static final TableColumn DELETED_COUNT = TableColumn.count(
            "deleted count",
            "The deleted states that have a replacement.",
            chart -> deleted(chart).size());
    static final TableColumn DELETED_IDS =
            TableColumn.texts("deleted ids", "", chart -> deleted(chart).keySet().stream());
    static final TableColumn DELETED_NAMES = TableColumn.texts(
            "deleted names", "", chart -> deleted(chart).values().stream().map(SaveAliases.Replacement::deleted));
    static final TableColumn REPLACEMENTS = TableColumn.indexes(
            "replacements",
            "",
            chart -> deleted(chart).values().stream().map(replacement -> chart.of(replacement.state())));
    static final TableColumn DELETED_VALUE_COUNT =
            TableColumn.count("deleted value count", "The same for the values of enums.", chart ->
                    (int) deletedValues(chart, (type, value) -> value).count());
    static final TableColumn DELETED_VALUE_ENUMS = TableColumn.indexes(
            "deleted value enums",
            "",
            chart -> deletedValues(chart, (type, value) -> chart.chart.enums().indexOf(type)));
    static final TableColumn DELETED_VALUES =
            TableColumn.texts("deleted values", "", chart -> deletedValues(chart, (type, value) -> value.getKey()));
    static final TableColumn VALUE_REPLACEMENTS = TableColumn.indexes(
            "value replacements",
            "",
            chart -> deletedValues(chart, (type, value) -> type.ids().indexOf(value.getValue())));

    public static final List<TableColumn> ALL = List.of(
            STATE_IDS,
            STATE_KINDS,
            HISTORY_IDS,
            DEEP_HISTORIES,
            TIMER_KEY_STARTS,
            TIMER_KEYS,
            WRITTEN_KEYS,
            EVENT_IDS,
            PARAMETER_IDS,
            ENUM_NAMES,
            VALUE_IDS,
            INPUT_KEYS,
            INPUT_NUMBERS,
            INPUT_TEXTS,
            TUNING_VALUES,
            VARIABLE_COUNT,
            VARIABLE_KEYS,
            OWNERLESS_KEYS,
            VARIABLE_OWNERS,
            VARIABLE_SLOTS,
            BAG_ENUMS,
            MOVED_COUNT,
            OLD_KEYS,
            NEW_KEYS,
            DELETED_COUNT,
            DELETED_IDS,
            DELETED_NAMES,
            REPLACEMENTS,
            DELETED_VALUE_COUNT,
            DELETED_VALUE_ENUMS,
            DELETED_VALUES,
            VALUE_REPLACEMENTS);

    private SaveTables() {}

    static Expression isLeaf(Expression state) {
        return STATE_KINDS.at(state).lessThan(COMPOUND);
    }

    private static Stream<CompiledVariable> variables(ChartNumbers chart) {
        return chart.states.stream().flatMap(owner -> owner.declaredVariables().stream());
    }

    private static Map<String, String> moved(ChartNumbers chart) {
        return new SaveAliases(chart.chart).moved();
    }

    private static Map<String, SaveAliases.Replacement> deleted(ChartNumbers chart) {
        return new SaveAliases(chart.chart).replacements();
    }

    private static <T> Stream<T> deletedValues(
            ChartNumbers chart, BiFunction<Type, Map.Entry<String, String>, T> cell) {
        return chart.chart.enums().stream()
                .flatMap(type ->
                        ((EnumType) type).replacements().entrySet().stream().map(value -> cell.apply(type, value)));
    }
}
