package org.playchart.importer.xstate;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.StateKind;
import org.playchart.importer.model.ImportedChart;
import org.playchart.importer.model.ImportedState;
import org.playchart.importer.model.ImportedTransition;
import org.playchart.importer.model.RegionPriority;
import org.playchart.language.Quotes;
import org.playchart.project.FileProblem;

/** Changes a chart, read as it was written, where XState runs it otherwise than SCXML and Playchart would. */
final class XStateRules {
    /** The state whose end a transition waits for. Names are spelled last, since a new state changes paths. */
    final Map<ImportedTransition, ImportedState> awaited = new LinkedHashMap<>();

    /** The state that must be active for a transition. */
    final Map<ImportedTransition, ImportedState> required = new LinkedHashMap<>();

    private final ImportedChart chart;

    /** For each parallel state that has become a plain one, the state inside it that now holds its regions. */
    private final Map<ImportedState, ImportedState> regionsOf = new HashMap<>();

    XStateRules(ImportedChart chart) {
        this.chart = chart;
    }

    /** What Playchart exported runs as it did before. */
    void apply(boolean version4) throws FileProblem {
        if (!chart.ownExport) {
            keepParallelStatesActive(version4);
        }
        required.forEach((transition, state) -> transition.addCondition(chart.isActive(state)));
        awaited.forEach(this::awaitEnd);
        if (!chart.ownExport) {
            Set<ImportedState> aboveWildcards = chart.states().stream()
                    .filter(XStateRules::hasWildcard)
                    .flatMap(state -> state.ancestors().stream())
                    .collect(Collectors.toSet());
            for (ImportedState state : chart.states()) {
                state.transitions.forEach(transition -> adjust(state, transition));
                raiseTimers(state, aboveWildcards);
            }
            RegionPriority.apply(chart);
            if (chart.root.kind == StateKind.PARALLEL && !finished(chart.root).isEmpty()) {
                chart.warn(
                        chart.root.line,
                        "XState stops the machine when all its regions have finished. Here it goes on taking events",
                        chart.root);
            }
        }
    }

    /** A transition inside a parallel state starts all its regions again, but does not leave that state itself. */
    private void keepParallelStatesActive(boolean version4) throws FileProblem {
        Map<ImportedState, Integer> lines = new LinkedHashMap<>();
        for (ImportedState state : chart.states()) {
            for (ImportedTransition transition : state.transitions) {
                ImportedState domain = domain(state, transition);
                if (domain.kind == StateKind.PARALLEL && !transition.targets.isEmpty()) {
                    lines.putIfAbsent(domain, transition.line);
                    if (version4) {
                        chart.warn(
                                transition.line,
                                "This arrow starts every region of " + domain.name
                                        + " again, as in XState 5. XState 4 may leave the others as they are",
                                state);
                    }
                }
            }
        }
        for (Map.Entry<ImportedState, Integer> each : lines.entrySet()) {
            if (!each.getKey().isRoot() && showsReentry(each.getKey())) {
                separateRegions(each.getKey(), each.getValue());
            }
        }
        for (ImportedState state : chart.states()) {
            state.transitions.stream()
                    .filter(transition -> transition.trigger.equals("done") && hasMovedRegions(state))
                    .forEach(transition -> awaited.put(transition, state));
        }
    }

    private static ImportedState domain(ImportedState source, ImportedTransition transition) {
        return transition.internal
                ? source
                : source.ancestors().stream()
                        .filter(outer -> transition.targets.stream()
                                .allMatch(target -> outer.contains(target) && !outer.equals(target)))
                        .findFirst()
                        .orElse(source);
    }

    private boolean showsReentry(ImportedState parallel) {
        return parallel.parent().kind == StateKind.PARALLEL
                || regionsOf.containsValue(parallel.parent())
                || !parallel.entry.isEmpty()
                || !parallel.exit.isEmpty()
                || parallel.children.stream().anyMatch(child -> child.kind.isHistory())
                || parallel.transitions.stream().anyMatch(transition -> transition.trigger.startsWith("after("));
    }

    private void separateRegions(ImportedState parallel, int line) throws FileProblem {
        ImportedState regions = chart.insert(
                parallel.name + " regions",
                parallel,
                parallel.children.stream()
                        .filter(child -> !child.kind.isHistory())
                        .toList());
        regions.kind = StateKind.PARALLEL;
        parallel.kind = StateKind.PLAIN;
        parallel.initial.clear();
        parallel.initial.add(regions);
        parallel.transitions.stream()
                .filter(transition -> transition.internal)
                .forEach(transition ->
                        transition.targets.replaceAll(target -> target.equals(parallel) ? regions : target));
        regionsOf.put(parallel, regions);
        chart.warn(
                line,
                "In XState this arrow does not leave " + parallel.name
                        + ", so the regions that it starts again were put into " + regions.name,
                parallel);
    }

    private boolean hasMovedRegions(ImportedState state) {
        return regionsOf.containsKey(state)
                || (state.kind == StateKind.PARALLEL && state.children.stream().anyMatch(this::hasMovedRegions));
    }

    /** A state whose regions have moved never finishes itself, so the transition watches the parts that do. */
    private void awaitEnd(ImportedTransition transition, ImportedState state) {
        List<ImportedState> parts = finishingParts(state);
        transition.trigger = parts.stream()
                .map(part -> "done(" + chart.nameInLabels(part) + ")")
                .collect(Collectors.joining(", "));
        if (parts.size() > 1) {
            transition.addCondition(finished(state).isEmpty() ? "false" : finished(state));
        }
    }

    private List<ImportedState> finishingParts(ImportedState state) {
        ImportedState whole = regionsOf.getOrDefault(state, state);
        return hasMovedRegions(whole)
                ? regions(whole)
                        .flatMap(region -> finishingParts(region).stream())
                        .toList()
                : List.of(whole);
    }

    /** The condition that a state has finished; empty if it cannot. */
    private String finished(ImportedState state) {
        ImportedState whole = regionsOf.getOrDefault(state, state);
        if (whole.kind == StateKind.PARALLEL) {
            List<String> parts = regions(whole).map(this::finished).toList();
            return parts.contains("") ? "" : String.join(" && ", parts);
        }
        List<String> ends = whole.children.stream()
                .filter(child -> child.kind == StateKind.FINAL)
                .map(chart::isActive)
                .toList();
        return ends.size() < 2 ? String.join("", ends) : "(" + String.join(" || ", ends) + ")";
    }

    private static Stream<ImportedState> regions(ImportedState parallel) {
        return parallel.children.stream().filter(child -> !child.kind.isHistory());
    }

    private void adjust(ImportedState source, ImportedTransition transition) {
        if (transition.targets.isEmpty()) {
            return;
        }
        ImportedState target = transition.targets.get(0);
        if (transition.internal && transition.trigger.matches("|always") && target.kind.holdsStates()) {
            transition.addCondition("!" + chart.isActive(target));
            transition.trigger = "";
            chart.warn(
                    transition.line,
                    "This arrow is taken only while " + target.name
                            + " is not active. XState also enters that state again at each event",
                    source);
        }
        if (target.kind.isHistory()
                && target.parent().contains(source)
                && !target.parent().equals(source)) {
            chart.warn(
                    transition.line,
                    "This arrow leaves all that is active in " + target.parent().name
                            + ". XState keeps the states that the history leads back to",
                    source);
        }
    }

    /** To XState a timer is an event: a wildcard can take it, and only one of its transitions is taken. */
    private void raiseTimers(ImportedState state, Set<ImportedState> aboveWildcards) {
        Map<String, List<ImportedTransition>> timers = state.transitions.stream()
                .filter(transition -> transition.trigger.startsWith("after("))
                .collect(Collectors.groupingBy(
                        transition -> transition.trigger, LinkedHashMap::new, Collectors.toList()));
        timers.forEach((timer, alternatives) -> {
            boolean mayPass = alternatives.stream().allMatch(transition -> !transition.guard.isEmpty());
            boolean seen = aboveWildcards.contains(state)
                    || (mayPass
                            && (hasWildcard(state) || state.ancestors().stream().anyMatch(XStateRules::hasWildcard)))
                    || state.ancestors().stream()
                            .anyMatch(outer -> outer.kind == StateKind.PARALLEL && aboveWildcards.contains(outer));
            boolean several = alternatives.subList(0, alternatives.size() - 1).stream()
                    .anyMatch(transition -> transition.internal || transition.targets.isEmpty());
            if (seen || several) {
                String event =
                        Quotes.quote(state.id + " " + timer.replace('(', ' ').replace(")", ""));
                ImportedTransition raise = new ImportedTransition(alternatives.get(0).line, timer, List.of());
                raise.actions.add("raise " + event);
                alternatives.forEach(transition -> transition.trigger = event);
                state.transitions.add(0, raise);
                chart.warn(
                        raise.line,
                        "In XState a timer is an event, which "
                                + (seen ? "a wildcard may take" : "only one arrow takes") + ", so this one raises "
                                + event,
                        state);
            }
        });
    }

    private static boolean hasWildcard(ImportedState state) {
        return state.transitions.stream().anyMatch(transition -> transition.trigger.equals("any"));
    }
}
