package org.playchart.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.playchart.chart.Kind;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.language.Names;
import org.playchart.machine.Cause;
import org.playchart.machine.Edge;
import org.playchart.machine.Machine;
import org.playchart.machine.Node;

/** Cycles of arrows that need no event and no condition, where nothing can break in. */
final class EndlessLoop {
    private static final int MOST_NAMED = 8;
    /** For each state that has any, its first arrow that needs no event. */
    private final Map<Node, Edge> eager = new HashMap<>();
    /** Parallel states in which one region might break another's loop. */
    private final Set<Node> unsure = new HashSet<>();

    private EndlessLoop(Machine machine, Reach reach) {
        Set<Node> leftUnasked = new HashSet<>();
        for (Node state : machine.states()) {
            List<Edge> edges = reach.arrows(state).stream()
                    .filter(edge -> edge.cause() instanceof Cause.Always)
                    .toList();
            edges.forEach(edge -> eager.putIfAbsent(state, edge));
            if (leftUnasked.contains(state.parent()) || edges.stream().anyMatch(edge -> edge.domain() != null)) {
                leftUnasked.add(state);
                doubt(state, state.parent());
            }
            edges.forEach(edge -> doubt(state, Objects.requireNonNullElse(edge.domain(), state)));
            doubt(state, state.freezes() == null ? state : machine.root());
        }
    }

    static List<Problem> in(Machine machine, Reach reach) {
        EndlessLoop loops = new EndlessLoop(machine, reach);
        List<Problem> problems = new ArrayList<>();
        Set<Node> seen = new HashSet<>();
        for (Node start : machine.states()) {
            List<Node> walk = new ArrayList<>();
            Optional<Node> next = Optional.of(start)
                    .filter(state -> state.isLeaf() && !state.kind().isHistory() && reach.includes(state));
            while (next.isPresent() && seen.add(next.get())) {
                walk.add(next.get());
                next = loops.after(next.get());
            }
            next.map(walk::indexOf)
                    .filter(first -> first >= 0)
                    .ifPresent(first -> problems.add(loops.problem(walk.subList(first, walk.size()), machine)));
        }
        return problems;
    }

    private Problem problem(List<Node> cycle, Machine machine) {
        List<Edge> edges =
                cycle.stream().flatMap(leaf -> sureArrow(leaf).stream()).toList();
        List<String> names = edges.stream()
                .map(edge -> edge.source().name())
                .distinct()
                .limit(MOST_NAMED)
                .toList();
        return Problem.error(
                "endless-loop",
                Place.of(edges.get(0).transition(), machine.outline()),
                "Play would go round through " + Names.listed(names, "and")
                        + " for ever, with no time passing. Give an arrow an event, a timer or a condition");
    }

    private void doubt(Node from, Node top) {
        for (Node state = from; !state.equals(top); state = state.parent()) {
            if (state.kind() == Kind.PARALLEL) {
                unsure.add(state);
            }
        }
    }

    private Optional<Node> after(Node leaf) {
        return sureArrow(leaf)
                .flatMap(edge -> edge.targets().isEmpty()
                        ? Optional.of(leaf)
                        : landing(edge.targets().get(0)));
    }

    private Optional<Edge> sureArrow(Node leaf) {
        Edge nearest = eager.get(leaf);
        for (Node state = leaf; !state.isRoot(); state = state.parent()) {
            if (unsure.contains(state.parent())) {
                return Optional.empty();
            }
            nearest = nearest == null ? eager.get(state.parent()) : nearest;
        }
        boolean finished = leaf.kind() == Kind.FINAL && leaf.parent().isRoot();
        return Optional.ofNullable(nearest).filter(edge -> !finished && Guards.alwaysHolds(edge));
    }
    /** A leaf that entering the state is sure to make active. */
    private static Optional<Node> landing(Node state) {
        if (state.kind().isHistory()) {
            return Optional.empty();
        }
        return state.isLeaf()
                ? Optional.of(state)
                : landing((state.isCompound() ? state.initialTargets() : state.children()).get(0));
    }
}
