package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Point;

/** Actors by the square cells that they cover. Cells share the chains of a hash table, which only adds candidates. */
final class Cells {
    private static final double SIZE = 32;
    private static final int MOST_COVERED = 256;
    private static final double MARGIN = 1e-3;

    private record Link(Actor actor, @Nullable Link next) {}

    private final Collection<Actor> all;
    private final @Nullable Link[] chains;
    /** Those that are too large to list cell by cell. */
    private final List<Actor> giants = new ArrayList<>();

    Cells(Collection<Actor> all) {
        this.all = all;
        chains = new Link[Integer.highestOneBit(all.size() + 16) * 8];
        all.forEach(this::add);
    }

    void add(Actor actor) {
        if (!cover(actor, chain -> chains[chain] = new Link(actor, chains[chain]))) {
            giants.add(actor);
        }
    }

    /** Visits all that may touch the actor, some more than once. */
    void near(Actor actor, Consumer<Actor> visitor) {
        boolean small = cover(actor, chain -> {
            for (Link link = chains[chain]; link != null; link = link.next) {
                visitor.accept(link.actor);
            }
        });
        (small ? giants : all).forEach(visitor);
    }

    /** Visits nothing, and says so, if the actor covers too many cells. */
    private boolean cover(Actor actor, IntConsumer chain) {
        Point reach = actor.hull.reach();
        int left = index(actor.at.x() - reach.x() - MARGIN);
        int top = index(actor.at.y() - reach.y() - MARGIN);
        double columns = (double) index(actor.at.x() + reach.x() + MARGIN) - left + 1;
        double rows = (double) index(actor.at.y() + reach.y() + MARGIN) - top + 1;
        if (columns * rows > MOST_COVERED) {
            return false;
        }
        for (int column = 0; column < columns; column++) {
            for (int row = 0; row < rows; row++) {
                chain.accept(((top + row) * 40_503 + left + column) & (chains.length - 1));
            }
        }
        return true;
    }

    private static int index(double coordinate) {
        return (int) Math.floor(coordinate / SIZE);
    }
}
