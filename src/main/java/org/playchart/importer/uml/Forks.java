package org.playchart.importer.uml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.playchart.chart.Kind;
import org.playchart.importer.draft.Link;
import org.playchart.importer.draft.Shape;
import org.playchart.importer.draft.Sketch;
import org.playchart.importer.draft.Wording;
import org.playchart.language.Quotes;
import org.playchart.project.FileProblem;

/** Turns forks and joins into regions, which is how a chart does several things at once. */
final class Forks {
    private final Sketch sketch;
    private final List<Shape> forks = new ArrayList<>();
    private final Set<Shape> joins = new LinkedHashSet<>();

    Forks(Sketch sketch) {
        this.sketch = sketch;
    }

    void add(Shape bar, boolean fork) {
        bar.kind = Kind.CHOICE;
        (fork ? forks : joins).add(bar);
    }

    /** The last first, as an inner fork is mostly drawn after the outer. */
    void resolve() throws FileProblem {
        Set<Shape> bars = Set.copyOf(joins);
        for (int i = forks.size() - 1; i >= 0; i--) {
            split(forks.get(i), bars);
        }
        joins.forEach(this::await);
    }

    private void split(Shape fork, Set<Shape> bars) throws FileProblem {
        List<Shape> starts = fork.links.stream()
                .flatMap(link -> link.targets.stream())
                .distinct()
                .toList();
        if (starts.size() < 2 || fork.kind != Kind.CHOICE) {
            return;
        }
        List<Set<Shape>> branches =
                starts.stream().map(start -> branch(start, fork, bars)).toList();
        boolean regions =
                starts.stream().skip(1).allMatch(start -> starts.get(0).isApartFrom(start));
        if (!regions
                && (branches.stream().anyMatch(Set::isEmpty)
                        || branches.stream().mapToInt(Set::size).sum()
                                != branches.stream()
                                        .flatMap(Set::stream)
                                        .distinct()
                                        .count())) {
            sketch.remark(
                    fork.line,
                    "The branches of the fork " + fork.name
                            + " run into each other, so it became a choice between them",
                    fork);
            return;
        }
        fork.links.stream()
                .filter(link -> !(link.trigger + link.guard).isEmpty())
                .forEach(link -> sketch.remark(
                        link.line,
                        "A fork starts all its branches at once, so " + Wording.excerpt(link.trigger + " " + link.guard)
                                + " was left out",
                        fork));
        List<String> actions =
                fork.links.stream().flatMap(link -> link.actions.stream()).toList();
        fork.links.clear();
        if (regions) {
            fork.links.add(new Link(fork.line, "", starts));
            fork.links.get(0).actions.addAll(actions);
            return;
        }
        fork.kind = Kind.PARALLEL;
        actions.forEach(text -> fork.entry.add(new Shape.Text(fork.line, text)));
        for (Set<Shape> branch : branches) {
            gather(branch, fork, bars);
        }
        sketch.remark(
                fork.line, "The fork " + fork.name + " became a parallel state, with a region for each branch", fork);
    }

    /** The states beside the fork that follow from one of its arrows, up to a join or an end. */
    private static Set<Shape> branch(Shape start, Shape fork, Set<Shape> bars) {
        Set<Shape> branch = new LinkedHashSet<>();
        for (Deque<Shape> next = new ArrayDeque<>(List.of(start)); !next.isEmpty(); ) {
            Shape shape = next.remove();
            boolean ends = shape.kind == Kind.FINAL
                    || shape.equals(fork)
                    || (bars.contains(shape) && branch.stream().noneMatch(inner -> waitsFor(inner, shape)));
            if (!ends && shape.parent().equals(fork.parent()) && branch.add(shape)) {
                shape.links.forEach(link -> next.addAll(link.targets));
            }
        }
        return branch;
    }

    private static boolean waitsFor(Shape fork, Shape join) {
        return fork.kind == Kind.PARALLEL && fork.links.stream().anyMatch(link -> link.targets.contains(join));
    }

    private void gather(Set<Shape> branch, Shape fork, Set<Shape> bars) throws FileProblem {
        Shape region = sketch.add("Branch " + (fork.children.size() + 1), fork, fork.line);
        Shape end = null;
        for (Shape shape : branch) {
            sketch.move(shape, region, fork.line);
            for (Link link : shape.links) {
                Shape join = link.targets.stream()
                        .filter(target -> bars.contains(target) && !branch.contains(target))
                        .findFirst()
                        .orElse(null);
                if (join != null) {
                    end = end == null ? sketch.add("Done", region, link.line) : end;
                    end.kind = Kind.FINAL;
                    link.targets.set(0, end);
                    joins.remove(join);
                    fork.links.addAll(
                            waitsFor(fork, join) ? List.of() : List.of(new Link(link.line, "done", List.of(join))));
                }
            }
        }
        region.initial.add(branch.iterator().next());
    }

    /** Between regions that the diagram has drawn itself, each arrow waits for the other sources. */
    private void await(Shape join) {
        List<Shape> sources = sketch.shapes().stream()
                .filter(shape -> shape.links.stream().anyMatch(link -> link.targets.contains(join)))
                .toList();
        for (Shape source : sources) {
            String others = sources.stream()
                    .filter(source::isApartFrom)
                    .map(other -> "in(" + sketch.spelled(other) + ")")
                    .collect(Collectors.joining(" && "));
            source.links.stream()
                    .filter(link -> link.targets.contains(join) && !others.isEmpty())
                    .forEach(link -> link.guard = link.guard.isEmpty() ? others : "(" + link.guard + ") && " + others);
        }
    }
}
