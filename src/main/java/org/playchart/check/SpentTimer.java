package org.playchart.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.machine.Cause;
import org.playchart.machine.Edge;
import org.playchart.machine.Machine;
import org.playchart.machine.Node;

/** An {@code after} whose guard is read once, on a state that has no other way out. */
public final class SpentTimer {
    public static final String RULE = "spent-timer";

    private SpentTimer() {}

    static Stream<Problem> in(Machine machine, Reach reach) {
        Map<Node, List<Edge>> exits = new HashMap<>();
        for (Node state : machine.states()) {
            for (Edge edge : reach.arrows(state)) {
                Optional.ofNullable(edge.domain())
                        .ifPresent(domain -> exits.computeIfAbsent(domain, outer -> new ArrayList<>())
                                .add(edge));
            }
        }
        return machine.timers().stream()
                .filter(timer -> mayBeSpent(timer)
                        && timer.domain() != null
                        && reach.arrows(timer.source()).contains(timer))
                .filter(timer ->
                        !hasOpposite(timer) && waysOut(timer.source(), exits).allMatch(SpentTimer::mayBeSpent))
                .map(timer -> Problem.warning(
                        RULE,
                        Place.of(timer.transition(), machine.outline()),
                        "The condition is read once, when the time is up. If it is false then, play stays in "
                                + timer.source().name() + " for good"));
    }

    private static boolean mayBeSpent(Edge edge) {
        return edge.cause() instanceof Cause.Timer timer && !timer.repeats() && !Guards.alwaysHolds(edge);
    }

    /** Whether another timer for the same moment fires just when this one does not. */
    private static boolean hasOpposite(Edge timer) {
        return timer.source().timers().stream()
                .anyMatch(other -> other.trigger().equals(timer.trigger())
                        && (Guards.opposes(timer, other) || Guards.opposes(other, timer)));
    }

    /** The arrows that can leave the state, wherever they start. */
    private static Stream<Edge> waysOut(Node state, Map<Node, List<Edge>> byDomain) {
        return Stream.iterate(state, inner -> !inner.isRoot(), Node::parent)
                .flatMap(inner -> byDomain.getOrDefault(inner.parent(), List.of()).stream()
                        .filter(edge -> edge.source().goesWith(state)));
    }
}
