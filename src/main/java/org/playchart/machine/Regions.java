package org.playchart.machine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which regions of a parallel state hold an arrow for what, at any depth, so that a step can pass over the rest. Regions
 * are given by their indexes, in order. The arrays are shared, and must not be changed.
 */
public final class Regions {
    /** Stands in the place of the first region that is passed over. */
    public static final int GAP = -1;

    static final Regions NONE = new Regions(List.of(), List.of());

    private final List<Node> all;
    private final Map<Signal, Set<Integer>> naming = new HashMap<>();
    private final Set<Integer> takingAny = new HashSet<>();
    private final int[] eventless;
    private final int[] timed;

    /** Filled as signals come, since with {@code any} the answers for all could be far larger than the chart. */
    private final Map<Signal, int[]> answering = new ConcurrentHashMap<>();

    /** {@code states} are all of the chart's, with their arrows compiled. */
    Regions(List<Node> regions, List<Node> states) {
        all = regions;
        Set<Integer> always = new HashSet<>();
        Set<Integer> timers = new TreeSet<>();
        for (Node region : regions) {
            for (Node state : states.subList(region.index(), region.last + 1)) {
                for (Edge edge : state.edges()) {
                    if (edge.cause() instanceof Cause.Signals waiting) {
                        waiting.signals()
                                .forEach(signal -> naming.computeIfAbsent(signal, unused -> new HashSet<>())
                                        .add(region.index()));
                    } else if (edge.cause() instanceof Cause.Any) {
                        takingAny.add(region.index());
                    } else {
                        (edge.cause() instanceof Cause.Timer ? timers : always).add(region.index());
                    }
                }
            }
        }
        eventless = withGap(always.stream());
        timed = timers.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Those with an arrow for the signal or, given null, with one that needs none; and a {@link #GAP} unless that is all of them. */
    public int[] answering(@Nullable Signal signal) {
        if (signal == null) {
            return eventless;
        }
        int[] regions = answering.get(signal);
        if (regions == null) {
            regions = withGap(Stream.concat(naming.getOrDefault(signal, Set.of()).stream(), takingAny.stream()));
            answering.put(signal, regions);
        }
        return regions;
    }

    /** Those with a timer. */
    public int[] timed() {
        return timed;
    }

    private int[] withGap(Stream<Integer> regions) {
        List<Integer> ordered = new ArrayList<>(regions.distinct().sorted().toList());
        int place = 0;
        while (place < ordered.size() && ordered.get(place) == all.get(place).index()) {
            place++;
        }
        if (place < all.size()) {
            ordered.add(place, GAP);
        }
        return ordered.stream().mapToInt(Integer::intValue).toArray();
    }
}
