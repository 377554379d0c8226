package org.playchart.check.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.playchart.engine.Instance;
import org.playchart.engine.Probe;
import org.playchart.language.Numbers;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;

/**
 * How the search lets time pass. With a grain of 0 it jumps from deadline to deadline, which misses nothing while the
 * moment of an event cannot change their order. Otherwise every delay is a multiple of the grain, and two moments are
 * alike if their clocks show the same whole grains and the parts left over stand in the same order: the regions of timed
 * automata (Alur and Dill, 1994). The search then stops once in each.
 */
final class Timing {
    /** Below this, there is no room to order the parts, and each millisecond is visited. */
    private static final long FINEST = 16;

    private static final int MOST_DELAYS = 2000;

    private final Probe probe;
    private final Dependence dependence;
    private final long grain;
    private final Map<Node, Long> horizons = new HashMap<>();
    /** The greatest time that divides all those met so far. */
    private long divisor;

    Timing(Probe probe, Dependence dependence, long grain) {
        this.probe = probe;
        this.dependence = dependence;
        this.grain = grain;
        for (Node state : dependence.clocks) {
            List<Long> marks = Objects.requireNonNull(dependence.whole(state)).constants.stream()
                    .map(mark -> Numbers.millis(mark.number()))
                    .toList();
            marks.forEach(this::meet);
            horizons.put(state, marks.stream().reduce(0L, Math::max));
        }
    }

    boolean jumps() {
        return grain == 0;
    }

    /** The grain for a search that follows this one. */
    long neededGrain() {
        return divisor == 0 ? 1000 : divisor < FINEST ? 1 : divisor;
    }

    /** Whether a state's clock is only ever compared with constants, and so is followed exactly. */
    boolean followsClocks() {
        return !jumps()
                && dependence.clocks.stream()
                        .map(dependence::own)
                        .allMatch(use -> use != null
                                && use.copies.isEmpty()
                                && !use.opaque
                                && !use.delay
                                && use.rivals.isEmpty());
    }

    /** The states' clocks come first. */
    List<Clock> survey(List<Node> active) {
        Instance chart = probe.chart();
        List<Clock> clocks = new ArrayList<>(0);
        for (Node state : dependence.clocks) {
            long horizon = horizons.getOrDefault(state, 0L);
            long millis = probe.clock(state);
            clocks.add(
                    millis > horizon
                            ? new Clock(state, horizon + Math.max(1, grain), Clock.Motion.DONE)
                            : new Clock(state, millis, chart.isActive(state) ? motion(state) : Clock.Motion.DONE));
        }
        for (Node state : active) {
            for (Edge timer : state.timers()) {
                chart.deadline(timer)
                        .ifPresent(
                                deadline -> clocks.add(new Clock(timer, deadline - probe.clock(state), motion(state))));
            }
        }
        probe.delayed()
                .forEach(letter -> clocks.add(new Clock(letter, letter.due() - chart.time(), Clock.Motion.RUNNING)));
        return clocks;
    }

    /** The clocks of the moment that stands for all those like this one. */
    List<Clock> typical(List<Clock> clocks) {
        if (grain <= 1) {
            return clocks;
        }
        List<Clock> typical = new ArrayList<>();
        for (Clock clock : clocks) {
            List<Long> phases =
                    clock.motion() == Clock.Motion.DONE ? List.of(clock.phase(grain)) : phases(clocks, clock.motion());
            long step = grain / (phases.size() + 1);
            typical.add(
                    clock.phase(grain) == 0 || step < 2
                            ? clock
                            : clock.withPhase(step * (phases.indexOf(clock.phase(grain)) + 1), grain));
        }
        return typical;
    }

    /** How long to wait for the next stop; 0 if waiting changes nothing. */
    long wait(List<Clock> clocks) {
        List<Clock> running = clocks.stream()
                .filter(clock -> clock.motion() == Clock.Motion.RUNNING)
                .toList();
        if (jumps() || running.isEmpty()) {
            return running.stream()
                    .filter(clock -> !clock.countsUp())
                    .mapToLong(Clock::millis)
                    .min()
                    .orElse(0);
        }
        long next = phases(running, Clock.Motion.RUNNING).stream().findFirst().orElse(grain);
        return running.stream().anyMatch(clock -> clock.phase(grain) == 0) ? Math.max(1, next / 2) : next;
    }

    /** One delay for each different place among the running clocks that a timer could take. */
    Candidates delays(Candidates.Range range) {
        long low = Numbers.millis(range.low());
        long high = Numbers.millis(range.high());
        boolean bounded = Double.isFinite(range.high());
        meet(low);
        meet(bounded ? high : 0);
        if (jumps() || !bounded || (high - low) / grain > MOST_DELAYS) {
            // What waits no time comes before all else, so it is a case of its own.
            return new Candidates(
                    LongStream.of(Numbers.millis(range.usual().number()), low, bounded ? high : low + 1000)
                            .distinct()
                            .mapToObj(Timing::seconds)
                            .toList(),
                    jumps());
        }
        List<Long> ends = new ArrayList<>(phases(survey(probe.chart().activeStates()), Clock.Motion.RUNNING));
        ends.add(0, 0L);
        ends.add(grain);
        return new Candidates(
                LongStream.rangeClosed(low / grain, high / grain)
                        .flatMap(whole -> IntStream.range(1, ends.size())
                                .boxed()
                                .flatMapToLong(i -> LongStream.of(ends.get(i - 1), (ends.get(i - 1) + ends.get(i)) / 2))
                                .map(part -> whole * grain + part))
                        .filter(millis -> low <= millis && millis <= high)
                        .distinct()
                        .mapToObj(Timing::seconds)
                        .toList(),
                low % grain == 0 && high % grain == 0);
    }

    /**
     * Whether this way of passing time may have missed something in a move.
     *
     * @param anyTime whether the move could as well have been made a little later
     * @param ranged whether it chose a delay
     * @param restarted tells of a timer or a state whether the move started it
     */
    boolean misses(
            List<Clock> before, List<Clock> after, boolean anyTime, boolean ranged, Predicate<Object> restarted) {
        boolean started = false;
        boolean offGrain = false;
        Set<List<Clock.Motion>> changes = new HashSet<>();
        for (Clock clock : after) {
            Clock old = restarted.test(clock.subject())
                    ? null
                    : before.stream()
                            .filter(each -> each.subject().equals(clock.subject()))
                            .findFirst()
                            .orElse(null);
            if (old == null && clock.motion() != Clock.Motion.DONE) {
                started = true;
                meet(ranged ? 0 : clock.millis());
                offGrain |= !ranged && !jumps() && clock.phase(grain) != 0;
            } else if (old != null && (jumps() || clock.phase(grain) != 0)) {
                changes.add(List.of(old.motion(), clock.motion()));
            }
        }
        boolean kept = changes.contains(List.of(Clock.Motion.RUNNING, Clock.Motion.RUNNING));
        boolean thawed = changes.contains(List.of(Clock.Motion.FROZEN, Clock.Motion.RUNNING));
        boolean froze = changes.contains(List.of(Clock.Motion.RUNNING, Clock.Motion.FROZEN));
        // Clocks that have run apart stand in no known order when they come together again.
        boolean mixed =
                (thawed && kept) || (froze && changes.contains(List.of(Clock.Motion.FROZEN, Clock.Motion.FROZEN)));
        return jumps()
                ? mixed
                        || (anyTime && kept && (started || froze))
                        || (thawed && started)
                        || (ranged && after.size() > 1)
                : grain > 1 && (mixed || offGrain || 2 * (after.size() + 1L) > grain);
    }

    private static Value seconds(long millis) {
        return new Value(Type.NUM, millis / 1000.0, "");
    }

    private Clock.Motion motion(Node state) {
        return probe.chart().isFrozen(state) ? Clock.Motion.FROZEN : Clock.Motion.RUNNING;
    }

    /** All but 0, in order. */
    private List<Long> phases(List<Clock> clocks, Clock.Motion motion) {
        return clocks.stream()
                .filter(clock -> clock.motion() == motion)
                .map(clock -> clock.phase(grain))
                .filter(phase -> phase != 0)
                .distinct()
                .sorted()
                .toList();
    }

    private void meet(long millis) {
        for (long rest = millis; rest != 0; ) {
            long next = divisor % rest;
            divisor = rest;
            rest = next;
        }
    }
}
