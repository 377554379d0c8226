package org.playchart.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.chart.Problem.Severity;

/**
 * What to emphasise in a picture, by id.
 *
 * @param breakpoints the breakpoints
 * @param uncovered what the tests do not cover, while their coverage is shown
 */
public record DiagramHighlights(
        EditHighlights editing,
        PlayHighlights play,
        ProblemBadges problems,
        StageBadges stage,
        ElementIds breakpoints,
        Optional<ElementIds> uncovered,
        DiagramMarks marks) {
    public static final DiagramHighlights NONE = new DiagramHighlights(
            EditHighlights.NONE,
            PlayHighlights.NONE,
            ProblemBadges.NONE,
            new StageBadges(Set.of(), Map.of()),
            ElementIds.NONE,
            Optional.empty(),
            DiagramMarks.NONE);

    public record ElementIds(Set<String> states, Set<String> transitions) {
        public static final ElementIds NONE = new ElementIds(Set.of(), Set.of());
    }

    /** The states that have a scene, and how many actors are in each state. */
    public record StageBadges(Set<String> scenes, Map<String, Integer> counts) {}

    /**
     * What the designer has selected or points at.
     *
     * @param dropTarget the state that a drag would end in, or empty
     * @param wouldFreeze the states that the selected one would freeze
     * @param focus what belongs to the selection, if all else is to be dimmed
     */
    public record EditHighlights(
            Set<String> states,
            Set<String> transitions,
            Set<String> notes,
            HitTarget hovered,
            String dropTarget,
            Set<String> wouldFreeze,
            Optional<ElementIds> focus) {
        public static final EditHighlights NONE =
                new EditHighlights(Set.of(), Set.of(), Set.of(), HitTarget.NOTHING, "", Set.of(), Optional.empty());
    }

    /**
     * What is highlighted during play.
     *
     * @param taken transitions just taken, each fading from 1 to 0
     * @param timers transitions that wait for a timer, each filling from 0 to 1
     * @param overlays the open ones, oldest first
     * @param inside for the states that run a chart or are collapsed, the names of the active states within
     * @param current the innermost active states that are not frozen, and the transitions that leave them
     */
    public record PlayHighlights(
            Set<String> active,
            Set<String> frozen,
            Map<String, Double> taken,
            Map<String, Double> timers,
            List<String> overlays,
            Map<String, String> inside,
            ElementIds current) {
        public static final PlayHighlights NONE =
                new PlayHighlights(Set.of(), Set.of(), Map.of(), Map.of(), List.of(), Map.of(), ElementIds.NONE);
    }

    /** {@code lostStates} can no longer be reached after the soft-lock that is shown, and {@code hidingLost} are collapsed or linked states with such states inside. */
    public record ProblemBadges(
            Map<String, Severity> states,
            Map<String, Severity> transitions,
            Set<String> lostStates,
            Set<String> hidingLost) {
        public static final ProblemBadges NONE = new ProblemBadges(Map.of(), Map.of(), Set.of(), Set.of());

        /** An error outranks a warning, and a collapsed state shows what is wrong inside it. */
        public static ProblemBadges of(
                List<Problem> problems, Set<String> lostStates, Set<String> linksToLost, Diagram diagram) {
            Map<String, Severity> states = new HashMap<>();
            Map<String, Severity> transitions = new HashMap<>();
            for (Problem problem : problems) {
                if (problem.place() instanceof Place.InChart place) {
                    String state = diagram.shownAs(place.state());
                    String transition =
                            place instanceof Place.AtTransition at && state.equals(at.state()) ? at.transition() : "";
                    (transition.isEmpty() ? states : transitions)
                            .merge(
                                    transition.isEmpty() ? state : transition,
                                    problem.severity(),
                                    (old, fresh) -> old == Severity.ERROR ? old : fresh);
                }
            }
            Set<String> hiding = Stream.concat(lostStates.stream(), linksToLost.stream())
                    .map(diagram::shownAs)
                    .filter(id -> !lostStates.contains(id))
                    .collect(Collectors.toSet());
            return new ProblemBadges(Map.copyOf(states), Map.copyOf(transitions), lostStates, hiding);
        }
    }

    public DiagramHighlights with(DiagramMarks others) {
        return new DiagramHighlights(editing, play, problems, stage, breakpoints, uncovered, others);
    }

    public Set<String> selectedStates() {
        return editing.states;
    }

    public Set<String> selectedTransitions() {
        return editing.transitions;
    }

    public boolean isFrozen(String state) {
        return play.frozen.contains(state) || editing.wouldFreeze.contains(state);
    }

    public boolean hoversTransition(String id) {
        return (editing.hovered instanceof HitTarget.OnArrow arrow
                        && arrow.transition().equals(id))
                || (editing.hovered instanceof HitTarget.OnStub stub
                        && stub.transition().equals(id))
                || editing.hovered.equals(new HitTarget.OnText(id));
    }

    /** What the game is doing is never dimmed, nor what is marked, unless no tester reached it. */
    public boolean dimsState(String id) {
        DiagramMarks.Mark mark = marks.states().get(id);
        if (mark != null) {
            return mark.tone() == DiagramMarks.Tone.UNREACHED && !play.active.contains(id);
        }
        return editing.focus
                .filter(focus ->
                        !focus.states.contains(id) && !play.active.contains(id) && !id.equals(editing.dropTarget))
                .isPresent();
    }

    public boolean dimsTransition(String id) {
        return editing.focus
                .filter(focus -> !focus.transitions.contains(id)
                        && !play.current.transitions.contains(id)
                        && !play.taken.containsKey(id)
                        && !hoversTransition(id))
                .isPresent();
    }

    public boolean focusesOn(String transition) {
        return editing.focus
                .filter(focus -> focus.transitions.contains(transition))
                .isPresent();
    }
}
