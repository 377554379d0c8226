package org.playchart.importer.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.playchart.chart.StateKind;

/**
 * In XState and Godot, an event that one region takes never reaches the states round it. Here it still does, by way of
 * the other regions, unless both transitions move. Where that would matter, the parallel state gets a transition that
 * takes the event and does nothing.
 */
public final class RegionPriority {
    private static final String ANY = "any";

    /** The events of a state's transitions: of them all, and of those with no target. */
    private record Handled(Set<String> all, Set<String> staying) {
        boolean clashes(String event, boolean innerStays) {
            Set<String> rivals = innerStays ? all : staying;
            return rivals.contains(event) || rivals.contains(ANY) || (event.equals(ANY) && !rivals.isEmpty());
        }
    }

    private final ImportedChart chart;
    private final Map<ImportedState, Handled> handled = new HashMap<>();
    private final Map<ImportedState, List<ImportedTransition>> blockers = new LinkedHashMap<>();

    private RegionPriority(ImportedChart chart) {
        this.chart = chart;
    }

    public static void apply(ImportedChart chart) {
        RegionPriority priority = new RegionPriority(chart);
        for (ImportedState state : chart.states()) {
            state.transitions.forEach(transition ->
                    priority.events(state, transition).forEach(event -> priority.block(state, transition, event)));
        }
        priority.blockers.forEach((parallel, added) -> parallel.transitions.addAll(0, added));
    }

    private void block(ImportedState source, ImportedTransition inner, String event) {
        List<ImportedState> ancestors = source.ancestors();
        boolean clashes = false;
        for (int i = ancestors.size() - 1; i >= 0; i--) {
            ImportedState outer = ancestors.get(i);
            clashes |= handled.computeIfAbsent(outer, this::handledBy).clashes(event, inner.targets.isEmpty());
            if (clashes && outer.kind == StateKind.PARALLEL) {
                ImportedTransition blocker = inner.on(event);
                blocker.targets.clear();
                blocker.actions.clear();
                blocker.internal = false;
                blocker.addCondition(chart.isActive(source));
                blockers.computeIfAbsent(outer, unused -> new ArrayList<>()).add(blocker);
                chart.warn(
                        inner.line,
                        "When " + source.name + " takes " + event + ", no outer state may, so " + outer.name
                                + " has an arrow that stops it there",
                        source);
            }
        }
    }

    private Handled handledBy(ImportedState state) {
        Handled own = new Handled(new HashSet<>(), new HashSet<>());
        for (ImportedTransition transition : state.transitions) {
            own.all.addAll(events(state, transition));
            own.staying.addAll(transition.targets.isEmpty() ? events(state, transition) : List.of());
        }
        return own;
    }

    private List<String> events(ImportedState source, ImportedTransition transition) {
        return transition.events().stream()
                .map(event -> event.equals("done") ? "done(" + chart.nameInLabels(source) + ")" : event)
                .toList();
    }
}
