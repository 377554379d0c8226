package org.playchart.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Memory;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;

/**
 * What sets a step off, and the transitions chosen for it; with none, nothing happens. It may be read only while a
 * listener is being told of it, when the chart is still as it was before the step.
 *
 * @param signal set for an event
 * @param timer set for a deadline
 */
public record Decision(
        Instance chart,
        Sort sort,
        @Nullable Signal signal,
        List<Value> arguments,
        @Nullable Edge timer,
        List<Edge> chosen) {
    public enum Sort {
        START,
        /** The chart carries on from a snapshot. */
        RESUMPTION,
        EVENT,
        TIMER,
        CONDITION
    }

    /** The chart as the transitions' guards see it. */
    public Memory view() {
        return signal == null ? chart.view() : chart.viewWith(signal, arguments);
    }

    /** The transitions of active states that waited for this and were not chosen, each with the reason. */
    public List<Verdict> passedOver() {
        List<Verdict> verdicts = new ArrayList<>();
        for (Node state : sort == Sort.START || sort == Sort.RESUMPTION ? List.<Node>of() : chart.activeStates()) {
            for (Edge edge : state.edges()) {
                boolean waited =
                        timer == null ? edge.cause().matches(signal) : edge.id().equals(timer.id());
                if (waited && chosen.stream().noneMatch(other -> other.id().equals(edge.id()))) {
                    verdicts.add(new Verdict(edge, reason(edge)));
                }
            }
        }
        return verdicts;
    }

    private String reason(Edge edge) {
        List<Edge> siblings = edge.source().edges();
        for (Edge rival : chosen) {
            // The order tells what the guards said, and asking again a guard that draws would not.
            if (rival.source().equals(edge.source())) {
                return siblings.indexOf(rival) < siblings.indexOf(edge)
                        ? cameFirst(rival)
                        : Verdict.falsehood(Objects.requireNonNull(edge.guard()), view());
            }
        }
        return Verdict.obstacle(edge, chart, view())
                .orElseGet(() -> chosen.stream()
                        .filter(rival -> edge.source().contains(rival.source()))
                        .findFirst()
                        .or(() -> chosen.stream()
                                .filter(rival -> rival.domain() != null)
                                .findFirst())
                        .map(Decision::cameFirst)
                        .orElse("the chart has stopped"));
    }

    private static String cameFirst(Edge rival) {
        return "another arrow came first, " + rival + " (" + rival.transition().label() + ")";
    }
}
