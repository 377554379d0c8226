package org.playchart.importer.uml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.playchart.chart.StateKind;
import org.playchart.importer.model.ForeignText;
import org.playchart.importer.model.ImportedChart;
import org.playchart.importer.model.ImportedState;
import org.playchart.importer.model.ImportedTransition;
import org.playchart.project.FileProblem;

/** Turns forks and joins into regions, which is how a chart does several things at once. */
final class ForkResolver {
    private final ImportedChart chart;
    private final List<ImportedState> forks = new ArrayList<>();
    private final Set<ImportedState> joins = new LinkedHashSet<>();

    ForkResolver(ImportedChart chart) {
        this.chart = chart;
    }

    void add(ImportedState state, boolean fork) {
        state.kind = StateKind.CHOICE;
        (fork ? forks : joins).add(state);
    }

    /** The last first, as an inner fork is mostly drawn after the outer. */
    void resolve() throws FileProblem {
        Set<ImportedState> allJoins = Set.copyOf(joins);
        for (int i = forks.size() - 1; i >= 0; i--) {
            split(forks.get(i), allJoins);
        }
        joins.forEach(this::addJoinConditions);
    }

    private void split(ImportedState fork, Set<ImportedState> allJoins) throws FileProblem {
        List<ImportedState> starts = fork.transitions.stream()
                .flatMap(transition -> transition.targets.stream())
                .distinct()
                .toList();
        if (starts.size() < 2 || fork.kind != StateKind.CHOICE) {
            return;
        }
        Map<ImportedState, List<ImportedState>> sources = sourcesBeside(fork);
        List<Set<ImportedState>> branches = starts.stream()
                .map(start -> trimmed(branch(start, fork, allJoins), start, sources, allJoins))
                .toList();
        boolean regions =
                starts.stream().skip(1).allMatch(start -> starts.get(0).isInOtherRegionThan(start));
        if (!regions
                && (branches.stream().anyMatch(Set::isEmpty)
                        || branches.stream().mapToInt(Set::size).sum()
                                != branches.stream()
                                        .flatMap(Set::stream)
                                        .distinct()
                                        .count())) {
            chart.warn(
                    fork.line,
                    "The branches of the fork " + fork.name
                            + " run into each other, so it became a choice between them",
                    fork);
            return;
        }
        fork.transitions.stream()
                .filter(transition -> !(transition.trigger + transition.guard).isEmpty())
                .forEach(transition -> chart.warn(
                        transition.line,
                        "A fork starts all its branches at once, so "
                                + ForeignText.excerpt(transition.trigger + " " + transition.guard) + " was left out",
                        fork));
        List<String> actions = fork.transitions.stream()
                .flatMap(transition -> transition.actions.stream())
                .toList();
        fork.transitions.clear();
        if (regions) {
            fork.transitions.add(new ImportedTransition(fork.line, "", starts));
            fork.transitions.get(0).actions.addAll(actions);
            return;
        }
        fork.kind = StateKind.PARALLEL;
        actions.forEach(text -> fork.entry.add(new ImportedState.ActionText(fork.line, text)));
        for (Set<ImportedState> branch : branches) {
            moveIntoRegion(branch, fork, allJoins);
        }
        chart.warn(
                fork.line, "The fork " + fork.name + " became a parallel state, with a region for each branch", fork);
    }

    /** The states beside the fork that follow from one of its arrows, up to a join or an end. */
    private static Set<ImportedState> branch(ImportedState start, ImportedState fork, Set<ImportedState> allJoins) {
        Set<ImportedState> branch = new LinkedHashSet<>();
        for (Deque<ImportedState> next = new ArrayDeque<>(List.of(start)); !next.isEmpty(); ) {
            ImportedState state = next.remove();
            boolean ends = state.kind == StateKind.FINAL
                    || state.equals(fork)
                    || (allJoins.contains(state) && branch.stream().noneMatch(inner -> waitsFor(inner, state)));
            if (!ends && state.parent().equals(fork.parent()) && branch.add(state)) {
                state.transitions.forEach(transition -> next.addAll(transition.targets));
            }
        }
        return branch;
    }

    /** The states beside the fork from which, or from inside which, an arrow leads to each state. */
    private Map<ImportedState, List<ImportedState>> sourcesBeside(ImportedState fork) {
        Map<ImportedState, List<ImportedState>> sources = new HashMap<>();
        for (ImportedState state : chart.states()) {
            ImportedState source = state;
            while (!source.isRoot() && !source.parent().equals(fork.parent())) {
                source = source.parent();
            }
            for (ImportedTransition transition : state.transitions) {
                for (ImportedState target : transition.targets) {
                    sources.computeIfAbsent(target, unused -> new ArrayList<>()).add(source);
                }
            }
        }
        return sources;
    }

    /** A state that is also reached from elsewhere, and is not on the way to a join, is a way out of all the branches. */
    private static Set<ImportedState> trimmed(
            Set<ImportedState> branch,
            ImportedState start,
            Map<ImportedState, List<ImportedState>> sources,
            Set<ImportedState> allJoins) {
        Set<ImportedState> needed = new HashSet<>(Set.of(start));
        for (Deque<ImportedState> next = new ArrayDeque<>(allJoins); !next.isEmpty(); ) {
            sources.getOrDefault(next.remove(), List.of()).stream()
                    .filter(source -> branch.contains(source) && needed.add(source))
                    .forEach(next::add);
        }
        for (Deque<ImportedState> next = new ArrayDeque<>(branch); !next.isEmpty(); ) {
            ImportedState state = next.remove();
            ImportedState scope = state.parent();
            boolean first = (scope.initial.isEmpty() ? scope.children : scope.initial)
                    .get(0)
                    .equals(state);
            boolean shared = first || !branch.containsAll(sources.getOrDefault(state, List.of()));
            if (shared && !needed.contains(state) && branch.remove(state)) {
                state.transitions.forEach(transition ->
                        transition.targets.stream().filter(branch::contains).forEach(next::add));
            }
        }
        return branch;
    }

    private static boolean waitsFor(ImportedState fork, ImportedState join) {
        return fork.kind == StateKind.PARALLEL
                && fork.transitions.stream().anyMatch(transition -> transition.targets.contains(join));
    }

    private void moveIntoRegion(Set<ImportedState> branch, ImportedState fork, Set<ImportedState> allJoins)
            throws FileProblem {
        ImportedState region = chart.add("Branch " + (fork.children.size() + 1), fork, fork.line);
        ImportedState end = null;
        for (ImportedState state : branch) {
            chart.move(state, region, fork.line);
            for (ImportedTransition transition : state.transitions) {
                ImportedState join = transition.targets.stream()
                        .filter(target -> allJoins.contains(target) && !branch.contains(target))
                        .findFirst()
                        .orElse(null);
                if (join != null) {
                    end = end == null ? chart.add("Done", region, transition.line) : end;
                    end.kind = StateKind.FINAL;
                    transition.targets.set(0, end);
                    joins.remove(join);
                    fork.transitions.addAll(
                            waitsFor(fork, join)
                                    ? List.of()
                                    : List.of(new ImportedTransition(transition.line, "done", List.of(join))));
                }
            }
        }
        region.initial.add(branch.iterator().next());
    }

    /** Between regions that the diagram has drawn itself, each arrow waits for the other sources. */
    private void addJoinConditions(ImportedState join) {
        List<ImportedState> sources = chart.states().stream()
                .filter(state -> state.transitions.stream().anyMatch(transition -> transition.targets.contains(join)))
                .toList();
        for (ImportedState source : sources) {
            String others = sources.stream()
                    .filter(source::isInOtherRegionThan)
                    .map(chart::isActive)
                    .collect(Collectors.joining(" && "));
            source.transitions.stream()
                    .filter(transition -> transition.targets.contains(join) && !others.isEmpty())
                    .forEach(transition -> transition.addCondition(others));
        }
    }
}
