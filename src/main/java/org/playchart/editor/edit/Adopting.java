package org.playchart.editor.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.playchart.chart.Chart;
import org.playchart.chart.Command;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Event;
import org.playchart.chart.Input;
import org.playchart.chart.Variable;

/** Gives a chart the declarations of another that it lacks. */
public final class Adopting {
    private Adopting() {}

    /** Variables go to the given state. */
    public static Draft declare(Draft draft, Draft clip, String parent) {
        Chart chart = draft.chart();
        Chart declared = new Chart(
                chart.root(),
                merged(
                        chart.events(),
                        clip.chart().events(),
                        Event::name,
                        Event::id,
                        (event, id) -> new Event(id, event.name(), event.parameters(), event.strict())),
                merged(
                        chart.inputs(),
                        clip.chart().inputs(),
                        Input::name,
                        Input::id,
                        (input, id) -> new Input(id, input.name(), input.type(), input.initial(), input.range())),
                merged(
                        chart.commands(),
                        clip.chart().commands(),
                        Command::name,
                        Command::name,
                        (command, id) -> command));
        // A variable that the chart has out of sight is not declared again: the checker says where it lives.
        Set<String> existing = draft.outline().states().stream()
                .flatMap(state -> state.variables().stream())
                .map(Variable::name)
                .collect(Collectors.toSet());
        List<Variable> variables =
                Lists.without(clip.chart().root().variables(), variable -> existing.contains(variable.name()));
        return draft.with(draft.project()
                        .withChart(declared)
                        .withEnums(merged(
                                draft.project().enums(),
                                clip.project().enums(),
                                Enumeration::name,
                                Enumeration::name,
                                (type, id) -> type)))
                .select(Selection.NONE)
                .changeState(
                        parent,
                        state -> state.withVariables(merged(
                                state.variables(),
                                variables,
                                Variable::name,
                                Variable::id,
                                (variable, id) ->
                                        new Variable(id, variable.name(), variable.type(), variable.initial()))));
    }

    /** With those of the brought whose names are new, each under an id of its own. */
    private static <T> List<T> merged(
            List<T> own,
            List<T> brought,
            Function<T, String> name,
            Function<T, String> id,
            BiFunction<T, String, T> withId) {
        Set<String> names = own.stream().map(name).collect(Collectors.toSet());
        Set<String> ids = own.stream().map(id).collect(Collectors.toSet());
        List<T> merged = new ArrayList<>(own);
        for (T declaration : brought) {
            if (names.add(name.apply(declaration))) {
                String free = Fresh.name(name.apply(declaration), "_", ids);
                ids.add(free);
                merged.add(withId.apply(declaration, free));
            }
        }
        return merged;
    }
}
