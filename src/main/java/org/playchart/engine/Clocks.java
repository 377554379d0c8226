package org.playchart.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.playchart.machine.Cause;
import org.playchart.machine.Edge;
import org.playchart.machine.Machine;
import org.playchart.machine.Node;

/** The time, each state's clock, and the timers' deadlines on those clocks. */
final class Clocks {
    static final long NEVER = Long.MAX_VALUE;

    long now;

    /** The time up to which the running clocks have been wound, so that time passes at no cost. */
    private long wound;

    private final Node root;
    private final Configuration states;
    private final long[] clocks;
    private final long[] deadlines;
    private final List<Node> scratch = new ArrayList<>();

    Clocks(Machine machine, Configuration states) {
        this.root = machine.root();
        this.states = states;
        clocks = new long[machine.states().size()];
        deadlines = new long[machine.timers().size()];
    }

    long of(Node state) {
        boolean running = wound < now && states.isActive(state) && !states.isFrozen(state);
        return clocks[state.index()] + (running ? now - wound : 0);
    }

    void set(Node state, long millis) {
        clocks[state.index()] = millis;
    }

    /** Starts a timer, counting from what its source's clock shows. */
    void arm(Edge edge, long delay) {
        deadlines[timer(edge).index()] =
                of(edge.source()) + Math.max(timer(edge).repeats() ? 1 : 0, delay);
    }

    void spend(Edge edge) {
        deadlines[timer(edge).index()] = NEVER;
    }

    /** One that has passed is due at once. */
    void setDeadline(Edge edge, long deadline) {
        deadlines[timer(edge).index()] = Math.max(deadline, of(edge.source()));
    }

    /** Empty unless the timer is running, though it may be frozen. */
    OptionalLong deadline(Edge edge) {
        long deadline = deadlines[timer(edge).index()];
        return deadline != NEVER && states.isActive(edge.source())
                ? OptionalLong.of(Math.max(deadline, of(edge.source())))
                : OptionalLong.empty();
    }

    long remaining(Edge edge) {
        long deadline = deadlines[timer(edge).index()];
        return deadline == NEVER ? NEVER : deadline - of(edge.source());
    }

    /** The timer that is due first; ties go by document order. */
    @Nullable
    Edge next() {
        Edge first = null;
        long soonest = NEVER;
        List<Node> active = active();
        for (int i = 0; i < active.size(); i++) {
            List<Edge> timers = active.get(i).timers();
            for (int t = 0; t < timers.size(); t++) {
                if (remaining(timers.get(t)) < soonest && !states.isFrozen(active.get(i))) {
                    first = timers.get(t);
                    soonest = remaining(first);
                }
            }
        }
        return first;
    }

    void rewind() {
        now = 0;
        wound = 0;
    }

    void pass(long millis) {
        now += millis;
    }

    /** Must come before any state is entered or left. */
    void wind() {
        if (wound < now) {
            List<Node> active = active();
            for (int i = 0; i < active.size(); i++) {
                set(active.get(i), of(active.get(i)));
            }
            wound = now;
        }
    }

    static Cause.Timer timer(Edge edge) {
        return (Cause.Timer) edge.cause();
    }

    private List<Node> active() {
        scratch.clear();
        states.collect(root, false, scratch);
        return scratch;
    }
}
