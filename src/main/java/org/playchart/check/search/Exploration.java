package org.playchart.check.search;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.playchart.machine.Node;

/** One pass over a chart's situations, nearest first. */
final class Exploration {
    /** A situation with more ways out than this is left open. */
    private static final int MOST_MOVES = 50_000;

    private static final int LEAST_SAMPLED = 20_000;

    /** A move: the situation that it is made from, its choices, and the situation that it leads to. */
    record Move(int from, List<Integer> choices, int to) {}

    final Mover mover;
    final Situations situations = new Situations();
    final Links links = new Links();

    /** Those that may lead to more than was found. */
    final BitSet open = new BitSet();

    final BitSet first = new BitSet();
    final BitSet goals = new BitSet();
    final BitSet finished = new BitSet();
    final BitSet halted = new BitSet();
    /** Those from which one move changes the active states. */
    final BitSet changing = new BitSet();

    final Set<Node> entered = new HashSet<>();
    /** The first move that did each of these things; transitions go by id. */
    final Map<String, Move> taken = new LinkedHashMap<>();

    final Map<String, Move> faults = new LinkedHashMap<>();
    final Map<String, Move> halts = new LinkedHashMap<>();
    final Map<Node, Move> broken = new LinkedHashMap<>();

    /** Whether a finer way of passing time could find more. */
    boolean mistimed;

    private final Budget budget;
    private final int most;
    private long moves;
    private boolean crowded;

    /** It stops at about {@code most} situations. */
    Exploration(Mover mover, Budget budget, int most) {
        this.mover = mover;
        this.budget = budget;
        this.most = most;
    }

    Exploration fromStart() {
        Choices choices = mover.fate.choices;
        choices.follow();
        boolean more = true;
        for (int tried = 0; more && tried < MOST_MOVES && !isSpent(); tried++) {
            mover.start();
            first.set(note(Situations.NONE));
            crowded |= mover.fate.guessed || mover.mistimed;
            more = choices.next();
        }
        crowded |= more;
        return until(() -> false);
    }

    /** From the situation that the mover's last move led to, which gets the number 0. */
    Exploration fromHere(BooleanSupplier enough) {
        mover.fate.choices.follow();
        situations.add(mover.key, Situations.NONE, mover.fate.choices);
        return until(enough);
    }

    boolean isComplete() {
        return links.count() == situations.count();
    }

    boolean isExhaustive() {
        return isComplete() && open.isEmpty() && !crowded;
    }

    /** The choices of each move up to this one, and its own. */
    List<int[]> way(Move move) {
        List<int[]> way = situations.way(move.from);
        way.add(move.choices.stream().mapToInt(Integer::intValue).toArray());
        return way;
    }

    void load(int situation) {
        Bytes.Reader key = situations.key(situation);
        key.next();
        mover.packer.unpack(key);
    }

    private Exploration until(BooleanSupplier enough) {
        while (!isComplete() && !isSpent() && !enough.getAsBoolean()) {
            expand(links.count());
            budget.count();
        }
        return this;
    }

    /** Once values have been sampled there can be no proof, and a tenth of the budget will do. */
    private boolean isSpent() {
        int allowed = mover.fate.sampled.isEmpty() ? most : Math.min(most, Math.max(LEAST_SAMPLED, most / 10));
        return budget.isCancelled()
                || situations.count() > allowed
                || moves > (long) Budget.MOVES_EACH * allowed + MOST_MOVES
                || situations.weight() + links.weight() + mover.packer.weight() > Budget.MOST_BYTES;
    }

    private void expand(int situation) {
        Set<Integer> next = new HashSet<>();
        if (!finished.get(situation) && !halted.get(situation)) {
            Choices choices = mover.fate.choices;
            load(situation);
            mover.prepare();
            choices.follow();
            boolean more = true;
            for (int tried = 0; more && tried < MOST_MOVES && !budget.isCancelled(); tried++) {
                if (tried > 0) {
                    load(situation);
                }
                mover.move();
                next.add(note(situation));
                changing.set(situation, changing.get(situation) || mover.changedStates);
                open.set(situation, open.get(situation) || mover.fate.guessed || mover.mistimed);
                more = choices.next();
            }
            open.set(situation, open.get(situation) || more);
            next.remove(situation);
            linger(situation, next);
        }
        links.add(next);
    }

    /** A long wait is one step of a script, so all the moments on its way are as near as the first. */
    private void linger(int situation, Set<Integer> next) {
        int newest = situations.count() - 1;
        for (int at = situation; !mover.fate.timing.jumps() && !isSpent(); ) {
            load(at);
            mover.prepare();
            mover.fate.choices.follow(0);
            mover.move();
            int later = mover.isQuiet() ? note(at) : at;
            if (later == at
                    || (later <= newest && !(at == situation && next.contains(later) && later >= links.count()))) {
                return;
            }
            at = later;
        }
    }

    private int note(int from) {
        moves++;
        int to = situations.add(mover.key, from, mover.fate.choices);
        Supplier<Move> move = () ->
                new Move(from, Arrays.stream(mover.fate.choices.made()).boxed().toList(), to);
        mistimed |= mover.mistimed;
        entered.addAll(mover.entered);
        mover.taken.forEach(edge -> taken.computeIfAbsent(edge.id(), id -> move.get()));
        mover.faults.forEach(fault -> faults.computeIfAbsent(fault, message -> move.get()));
        mover.broken.forEach(state -> broken.computeIfAbsent(state, claimant -> move.get()));
        mover.chart.halt().ifPresent(reason -> {
            halts.computeIfAbsent(reason, message -> move.get());
            halted.set(to);
        });
        goals.set(to, mover.reachedGoal);
        finished.set(to, mover.chart.isFinished());
        return to;
    }
}
