package org.playchart.machine;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A chain of states, each the child of the one before, that can be left or entered all at once, because their actions
 * cannot tell the difference. The arrays are shared, and must not be changed.
 */
public final class Passage {
    /** One state of the chain and its parent, by their indexes, and the link around it. */
    public record Link(int state, int parent, @Nullable Link outer) {}

    /** A constant to add to the variable in a slot, and the count after it. */
    public record Count(int slot, double gain, @Nullable Count next) {}

    public final Link chain;

    /** The innermost state, if it holds others, which are no part of the chain. */
    public final @Nullable Node holder;

    /** The states' first actions, for as long as they only count: a count needs no dispatch and no look-ups. */
    public final @Nullable Count counts;

    /** The rest of them, in the order in which they are run. */
    public final Statement[] actions;

    /** Those that entering starts. */
    public final Edge[] timers;

    /** The outermost state comes first. */
    Passage(List<Node> states, Stream<Statement> actions) {
        Link link = null;
        for (Node state : states) {
            link = new Link(state.index(), state.parent().index(), link);
        }
        chain = Objects.requireNonNull(link);
        Node innermost = states.get(states.size() - 1);
        holder = innermost.isLeaf() ? null : innermost;
        List<Statement> all = actions.toList();
        List<Statement.Assign> counting = all.stream()
                .takeWhile(action -> action instanceof Statement.Assign assign && assign.gain() != 0)
                .map(Statement.Assign.class::cast)
                .toList();
        Count count = null;
        for (int i = counting.size() - 1; i >= 0; i--) {
            count = new Count(
                    counting.get(i).variable().index(), counting.get(i).gain(), count);
        }
        counts = count;
        this.actions = all.stream().skip(counting.size()).toArray(Statement[]::new);
        timers = states.stream().flatMap(state -> state.timers().stream()).toArray(Edge[]::new);
    }
}
