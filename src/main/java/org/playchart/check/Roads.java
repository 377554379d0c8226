package org.playchart.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.Kind;
import org.playchart.chart.Outline;
import org.playchart.chart.State;
import org.playchart.chart.Transition;

/** Which states can follow which, supposing that every arrow can be taken. It reads no label, so it works on any chart. */
public final class Roads {
    /** Each state has two places: 2n for entering it afresh, and 2n + 1 for being in it. */
    private final Map<String, Integer> numbers = new HashMap<>();

    private final List<List<Integer>> ahead = new ArrayList<>();
    private final Outline outline;
    private final int[] circuits;

    public Roads(Outline outline) {
        this.outline = outline;
        for (State state : outline.states()) {
            numbers.put(state.id(), numbers.size());
            ahead.addAll(List.of(new ArrayList<>(), new ArrayList<>()));
        }
        outline.states().forEach(this::join);
        circuits = circuits();
    }

    /** Whether the arrow's source can never be active again after it. */
    public boolean isOneWay(Transition arrow) {
        int source = inside(outline.source(arrow.id()).id());
        return !arrow.targets().isEmpty()
                && !outline.source(arrow.id()).id().equals(outline.chart().id())
                && arrow.targets().stream()
                        .allMatch(target -> outline.hasState(target) && circuits[entering(target)] != circuits[source]);
    }

    /** Whether each of two states can follow the other. */
    boolean goRound(String one, String other) {
        return circuits[inside(one)] == circuits[inside(other)];
    }

    private void join(State state) {
        List<Integer> afresh = ahead.get(entering(state.id()));
        afresh.add(inside(state.id()));
        known(
                        state.kind() == Kind.PARALLEL
                                ? state.children().stream().map(State::id).toList()
                                : state.initialTargets())
                .forEach(id -> afresh.add(entering(id)));
        Optional<State> parent = outline.parent(state.id());
        parent.ifPresent(outer -> ahead.get(inside(state.id())).add(inside(outer.id())));
        if (state.kind().isHistory()) {
            parent.ifPresent(outer -> outer.subtree().forEach(inner -> afresh.add(entering(inner.id()))));
        }
        state.transitions().forEach(arrow -> known(arrow.targets()).forEach(target -> lead(state, target)));
    }

    /** With the regions that start beside the target. */
    private void lead(State source, String target) {
        List<Integer> next = ahead.get(inside(source.id()));
        next.add(entering(target));
        String inner = target;
        for (State outer : outline.ancestors(target)) {
            if (outer.kind() == Kind.PARALLEL && !outline.isWithin(source.id(), inner)) {
                String own = inner;
                outer.children().stream()
                        .filter(region -> !region.id().equals(own))
                        .forEach(region -> ahead.get(entering(target)).add(entering(region.id())));
            }
            inner = outer.id();
        }
    }

    /** Numbers the places so that those which lead to each other share a number, in Kosaraju's way. */
    private int[] circuits() {
        List<List<Integer>> behind =
                ahead.stream().<List<Integer>>map(unused -> new ArrayList<>()).toList();
        for (int place = 0; place < ahead.size(); place++) {
            for (int next : ahead.get(place)) {
                behind.get(next).add(place);
            }
        }
        Deque<Integer> finished = new ArrayDeque<>();
        BitSet seen = new BitSet();
        IntStream.range(0, ahead.size()).forEach(place -> walk(place, ahead, seen, finished::push));
        int[] found = new int[ahead.size()];
        seen.clear();
        finished.forEach(start -> walk(start, behind, seen, place -> found[place] = start));
        return found;
    }

    /** Depth first, telling of each new place when all beyond it has been told. */
    private static void walk(int start, List<List<Integer>> roads, BitSet seen, IntConsumer done) {
        Deque<Map.Entry<Integer, Iterator<Integer>>> way = new ArrayDeque<>();
        IntConsumer visit = place -> {
            if (!seen.get(place)) {
                seen.set(place);
                way.push(Map.entry(place, roads.get(place).iterator()));
            }
        };
        for (visit.accept(start); !way.isEmpty(); ) {
            Iterator<Integer> next = way.element().getValue();
            if (next.hasNext()) {
                visit.accept(next.next());
            } else {
                done.accept(way.pop().getKey());
            }
        }
    }

    private Stream<String> known(List<String> ids) {
        return ids.stream().filter(outline::hasState);
    }

    private int entering(String state) {
        return 2 * Objects.requireNonNull(numbers.get(state));
    }

    private int inside(String state) {
        return entering(state) + 1;
    }
}
