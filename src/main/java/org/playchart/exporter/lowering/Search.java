package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.SKIP;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.either;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Shape.Basic.BOOL;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.playchart.chart.Kind;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;

/** Looks for one event's transitions where several may be taken together: from each active leaf, outward to the nearest enabled one. */
final class Search {
    private static final int MOST_INLINED = 3;
    private static final int MOST_LANES = 16;
    private final Symbol handler;
    private final Map<Node, List<Edge>> sources;
    private final Function<Edge, Formula> enabled;
    private final Needs needs;
    private final Draft draft;
    private final Regions regions;
    /** For each state, its children that are, or hold, a source. */
    private final Map<Node, Set<Node>> ways = new HashMap<>();

    private final List<Instruction> resets = new ArrayList<>();
    private final boolean conflicts;

    Search(
            Symbol handler,
            Map<Node, List<Edge>> sources,
            Function<Edge, Formula> enabled,
            Needs needs,
            Draft draft,
            Regions regions) {
        this.handler = handler;
        this.sources = sources;
        this.enabled = enabled;
        this.needs = needs;
        this.draft = draft;
        this.regions = regions;
        for (Node source : sources.keySet()) {
            Node state = source;
            while (!state.isRoot()
                    && ways.computeIfAbsent(state.parent(), unused -> new LinkedHashSet<>())
                            .add(state)) {
                state = state.parent();
            }
        }
        conflicts = edges().flatMap(edge -> Stream.ofNullable(edge.domain())).anyMatch(needs::holdsParallel);
    }

    /** Whether trying the active states from the inside out, and taking the first transition found, comes to the same. */
    boolean findsOneAtMost() {
        if (ways.entrySet().stream()
                .anyMatch(way ->
                        way.getKey().kind() == Kind.PARALLEL && way.getValue().size() > 1)) {
            return false;
        }
        // Another region may reach an outer transition as well. That one loses if both leave a state.
        List<Edge> outer = edges().filter(edge -> isReachedTwice(edge.source())).toList();
        return outer.isEmpty()
                || (edges().allMatch(edge -> edge.domain() != null)
                        && outer.stream().noneMatch(Needs::mayFault));
    }

    /** The sources by region, if the transitions keep to the regions of one parallel state and each has one at most to take. */
    Optional<Map<Node, Map<Node, List<Edge>>>> lanes() {
        List<Set<Node>> forks = ways.entrySet().stream()
                .filter(way ->
                        way.getKey().kind() == Kind.PARALLEL && way.getValue().size() > 1)
                .map(Map.Entry::getValue)
                .toList();
        if (forks.size() != 1 || forks.get(0).size() > MOST_LANES) {
            return Optional.empty();
        }
        Map<Node, Map<Node, List<Edge>>> lanes = new TreeMap<>(Comparator.comparingInt(Node::index));
        forks.get(0)
                .forEach(region -> lanes.put(
                        region,
                        Handlers.bySource(edges().filter(edge -> region.contains(edge.source())
                                        && (edge.domain() == null || region.contains(edge.domain())))
                                .toList())));
        boolean apart = lanes.values().stream()
                                .flatMap(lane -> lane.values().stream())
                                .mapToLong(List::size)
                                .sum()
                        == edges().count()
                && lanes.values().stream()
                        .allMatch(lane -> new Search(handler, lane, enabled, needs, draft, regions).findsOneAtMost());
        return Optional.of(lanes).filter(unused -> apart);
    }

    Instruction inEveryRegion() {
        regions.makeRoom(sources.size(), conflicts);
        Instruction search = below(needs.machine.root());
        return block(Regions.COUNT.set(ZERO), block(resets), search, give(Regions.TAKE_CHOSEN.call()));
    }

    private Stream<Edge> edges() {
        return sources.values().stream().flatMap(List::stream);
    }

    private boolean isReachedTwice(Node state) {
        return needs.holdsParallel(state) && ways.containsKey(state);
    }

    private Instruction below(Node state) {
        Set<Node> children = ways.get(state);
        if (children == null) {
            return outward(state);
        }
        if (state.isCompound()) {
            return select(
                    Activity.child(state),
                    children.stream()
                            .map(child -> branch(Api.member(child), below(child)))
                            .toList(),
                    outward(state));
        }
        Optional<Node> firstIdle = state.children().stream()
                .filter(region -> !children.contains(region))
                .findFirst();
        return block(Stream.concat(children.stream(), firstIdle.stream())
                .sorted(Comparator.comparingInt(Node::index))
                .map(this::below));
    }

    private Instruction outward(Node state) {
        List<Edge> edges = sources.get(state);
        if (edges == null) {
            return beyond(state);
        }
        if (!ways.containsKey(state) && edges.size() <= MOST_INLINED) {
            Instruction chain = beyond(state);
            for (int i = edges.size() - 1; i >= 0; i--) {
                chain = either(enabled.apply(edges.get(i)), regions.choose(edges.get(i), conflicts), chain);
            }
            return chain;
        }
        Symbol name =
                Symbol.function(handler.words() + " in " + state.name()).keyed(handler.key() + " in " + state.index());
        return draft.once(
                        name,
                        routine -> routine.giving(BOOL)
                                .doing(
                                        askOnce(state),
                                        block(edges.stream()
                                                .map(edge -> when(
                                                        enabled.apply(edge),
                                                        regions.choose(edge, conflicts),
                                                        give(TRUE)))),
                                        beyond(state),
                                        give(FALSE)))
                .call();
    }

    private Instruction beyond(Node state) {
        return state.isRoot() ? SKIP : outward(state.parent());
    }

    private Instruction askOnce(Node state) {
        if (!isReachedTwice(state)) {
            return SKIP;
        }
        Symbol asked = Symbol.field(state.name() + " asked").keyed("asked " + state.index());
        draft.field(asked, BOOL);
        resets.add(asked.set(FALSE));
        return block(when(asked, give(FALSE)), asked.set(TRUE));
    }
}
