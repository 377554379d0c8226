package org.playchart.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.chart.Problem.Severity;

/**
 * What to emphasise in a picture, by id.
 *
 * @param stops the breakpoints
 * @param missed what the tests do not cover, while their coverage is shown
 */
public record Marks(Editing editing, Play play, Problems problems, Staged staged, Spots stops, Optional<Spots> missed) {
    public static final Marks NONE = new Marks(
            Editing.NONE,
            Play.NONE,
            Problems.NONE,
            new Staged(Set.of(), Map.of()),
            new Spots(Set.of(), Set.of()),
            Optional.empty());

    public record Spots(Set<String> states, Set<String> transitions) {}

    /** The states that have a scene, and how many actors are in each state. */
    public record Staged(Set<String> scenes, Map<String, Integer> counts) {}

    /**
     * What the designer has picked or points at.
     *
     * @param dropTarget the state that a drag would end in, or empty
     * @param stopped the states that the selected one would freeze
     */
    public record Editing(
            Set<String> states,
            Set<String> transitions,
            Set<String> notes,
            Hit hovered,
            String dropTarget,
            Set<String> stopped) {
        public static final Editing NONE = new Editing(Set.of(), Set.of(), Set.of(), Hit.NOTHING, "", Set.of());
    }

    /**
     * What is lit during play.
     *
     * @param taken transitions just taken, each fading from 1 to 0
     * @param timers transitions that wait for a timer, each filling from 0 to 1
     */
    public record Play(Set<String> active, Set<String> frozen, Map<String, Double> taken, Map<String, Double> timers) {
        public static final Play NONE = new Play(Set.of(), Set.of(), Map.of(), Map.of());
    }

    public record Problems(Map<String, Severity> states, Map<String, Severity> transitions) {
        public static final Problems NONE = new Problems(Map.of(), Map.of());

        /** An error outranks a warning, and a collapsed state shows what is wrong inside it. */
        public static Problems of(List<Problem> problems, Diagram diagram) {
            Map<String, Severity> states = new HashMap<>();
            Map<String, Severity> transitions = new HashMap<>();
            for (Problem problem : problems) {
                Place place = problem.place();
                String state = diagram.shownAs(place.state());
                boolean onState = place.transition().isEmpty() || !state.equals(place.state());
                (onState ? states : transitions)
                        .merge(
                                onState ? state : place.transition(),
                                problem.severity(),
                                (old, fresh) -> old == Severity.ERROR ? old : fresh);
            }
            return new Problems(Map.copyOf(states), Map.copyOf(transitions));
        }
    }

    Set<String> selectedStates() {
        return editing.states;
    }

    Set<String> selectedTransitions() {
        return editing.transitions;
    }

    boolean isFrozen(String state) {
        return play.frozen.contains(state) || editing.stopped.contains(state);
    }

    boolean hoversTransition(String id) {
        return (editing.hovered instanceof Hit.OnArrow arrow
                        && arrow.transition().equals(id))
                || editing.hovered.equals(new Hit.OnText(id));
    }
}
