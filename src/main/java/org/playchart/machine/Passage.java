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

    public final Link chain;

    /** The innermost state, if it holds others, which are no part of the chain. */
    public final @Nullable Node holder;

    /** Those of all the states, in the order in which they are run. */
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
        this.actions = actions.toArray(Statement[]::new);
        timers = states.stream().flatMap(state -> state.timers().stream()).toArray(Edge[]::new);
    }
}
