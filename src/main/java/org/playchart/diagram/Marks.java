package org.playchart.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.chart.Problem.Severity;

/**
 * What to emphasise in a picture, by id.
 *
 * @param dropTarget the state that a drag would end in, or empty
 * @param taken transitions just taken, each fading from 1 to 0
 * @param timers transitions that wait for a timer, each filling from 0 to 1
 */
public record Marks(
        Set<String> selectedStates,
        Set<String> selectedTransitions,
        Hit hovered,
        String dropTarget,
        Set<String> active,
        Set<String> frozen,
        Map<String, Double> taken,
        Map<String, Double> timers,
        Map<String, Severity> stateProblems,
        Map<String, Severity> transitionProblems) {
    public static final Marks NONE =
            new Marks(Set.of(), Set.of(), Hit.NOTHING, "", Set.of(), Set.of(), Map.of(), Map.of(), Map.of(), Map.of());

    public Marks withSelection(Set<String> states, Set<String> transitions) {
        return new Marks(
                states,
                transitions,
                hovered,
                dropTarget,
                active,
                frozen,
                taken,
                timers,
                stateProblems,
                transitionProblems);
    }

    public Marks withPointer(Hit hovered, String dropTarget) {
        return new Marks(
                selectedStates,
                selectedTransitions,
                hovered,
                dropTarget,
                active,
                frozen,
                taken,
                timers,
                stateProblems,
                transitionProblems);
    }

    public Marks withPlay(
            Set<String> active, Set<String> frozen, Map<String, Double> taken, Map<String, Double> timers) {
        return new Marks(
                selectedStates,
                selectedTransitions,
                hovered,
                dropTarget,
                active,
                frozen,
                taken,
                timers,
                stateProblems,
                transitionProblems);
    }
    /** Marks the place of each problem; an error outranks a warning. */
    public Marks withProblems(List<Problem> problems) {
        Map<String, Severity> states = new HashMap<>();
        Map<String, Severity> transitions = new HashMap<>();
        for (Problem problem : problems) {
            Place place = problem.place();
            boolean onState = place.transition().isEmpty();
            (onState ? states : transitions)
                    .merge(
                            onState ? place.state() : place.transition(),
                            problem.severity(),
                            (old, fresh) -> old == Severity.ERROR ? old : fresh);
        }
        return new Marks(
                selectedStates,
                selectedTransitions,
                hovered,
                dropTarget,
                active,
                frozen,
                taken,
                timers,
                Map.copyOf(states),
                Map.copyOf(transitions));
    }

    boolean hoversTransition(String id) {
        return (hovered instanceof Hit.OnArrow arrow && arrow.transition().equals(id))
                || hovered.equals(new Hit.OnText(id));
    }
}
