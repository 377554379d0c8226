package org.playchart.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Problem;
import org.playchart.chart.StateKind;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;

/** Finds states, other than final ones and goals, that play can never leave. */
final class DeadEndCheck {
    static final String RULE = "dead-end";

    private final CompiledChart chart;
    private final ReachableStates reachable;
    private final OverlayAnalysis overlays;
    private final Set<CompiledState> listening;
    /** For each parallel state, the regions with a transition that leaves it. */
    private final Map<CompiledState, Set<CompiledState>> exits = new HashMap<>();

    private DeadEndCheck(CompiledChart chart, ReachableStates reachable, OverlayAnalysis overlays) {
        this.chart = chart;
        this.reachable = reachable;
        this.overlays = overlays;
        listening = chart.states().stream()
                .filter(state ->
                        reachable.transitions(state).stream().anyMatch(transition -> transition.domain() != null))
                .collect(Collectors.toSet());
        listening.forEach(state -> reachable.transitions(state).forEach(this::noteExits));
    }

    static Stream<Problem> in(CompiledChart chart, ReachableStates reachable, OverlayAnalysis overlays) {
        return chart.states().stream()
                .filter(new DeadEndCheck(chart, reachable, overlays)::isStuck)
                .map(state -> Problem.warning(
                        RULE,
                        state.place(),
                        state.isOverlay()
                                ? "Nothing closes this overlay. Draw a Back arrow from it, or an arrow to another state"
                                : "Nothing leads out of this state. Draw an arrow from it, or make it a final state"));
    }

    private void noteExits(CompiledTransition transition) {
        CompiledState domain = Objects.requireNonNullElse(overlays.exitsInside(transition), transition.source());
        for (CompiledState state = transition.source(); !state.equals(domain); state = state.parent()) {
            if (state.isRegion()) {
                exits.computeIfAbsent(state.parent(), parallel -> new HashSet<>())
                        .add(state);
            }
        }
    }

    private boolean isStuck(CompiledState leaf) {
        // A region, or a chart's only state, has nowhere else to go.
        boolean alone = leaf.isRegion()
                || (leaf.parent().isRoot()
                        && !leaf.isOverlay()
                        && leaf.parent().children().size() <= 1);
        if (alone
                || leaf.definition().details().goal()
                || !(leaf.isLeaf() ? leaf.kind() == StateKind.PLAIN : isNeverClosed(leaf))
                || !reachable.includes(leaf)
                || reachable.transitions(leaf).stream()
                        .anyMatch(transition -> (transition.definition().back()
                                        || !List.of(leaf).containsAll(transition.targets()))
                                && leadsOut(transition, leaf))) {
            return false;
        }
        List<CompiledState> frozen = new ArrayList<>();
        for (CompiledState state = leaf; !state.isRoot(); state = state.parent()) {
            Optional.ofNullable(state.freezes()).ifPresent(frozen::add);
            CompiledState outer = state.parent();
            Set<CompiledState> leaving = exits.getOrDefault(outer, Set.of());
            boolean byOtherRegion = leaving.size() > (leaving.contains(state) ? 1 : 0)
                    && frozen.stream().noneMatch(still -> still.contains(outer));
            boolean byOuter = listening.contains(outer)
                    && reachable.transitions(outer).stream().anyMatch(transition -> leadsOut(transition, leaf));
            if ((byOtherRegion || byOuter) && !OverlayAnalysis.liesOver(leaf, outer)) {
                return false;
            }
        }
        return true;
    }

    /** Whether it is an overlay in which play goes round, with no ending, no dead end and no arrow to the outside. */
    private boolean isNeverClosed(CompiledState state) {
        return state.isOverlay()
                && chart.states().stream()
                        .skip(state.index() + 1L)
                        .takeWhile(state::contains)
                        .noneMatch(inner -> inner.kind() == StateKind.FINAL
                                || inner.definition().details().goal()
                                || isStuck(inner)
                                || reachable.transitions(inner).stream()
                                        .map(overlays::exitsInside)
                                        .anyMatch(outer -> outer != null && !state.contains(outer)));
    }

    /** Out of an overlay, it is no help to open another that can only go back. */
    private boolean leadsOut(CompiledTransition transition, CompiledState leaf) {
        return leaf.overlay() == null
                ? transition.domain() != null
                : overlays.exitsInside(transition) != null && !leaf.equals(transition.opens());
    }
}
