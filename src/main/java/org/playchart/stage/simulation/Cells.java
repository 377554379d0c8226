package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.playchart.geometry.Point;

/**
 * Actors by the square cells that they cover. Cells share the chains of a hash table, which only adds candidates.
 * Their bounds lie side by side in arrays, as visiting each candidate's own memory is what makes a large crowd slow.
 */
final class Cells {
    private static final double SIZE = 32;
    private static final int MOST_COVERED = 256;
    private static final double MARGIN = 1e-3;

    private final Collection<Actor> all;
    /** The first link of each chain; 0 ends a chain. */
    private final int[] chains;
    /** Those that are too large to list cell by cell. */
    private final List<Actor> giants = new ArrayList<>();

    private final List<Actor> listed;
    /** Left, top, right and bottom of each listed actor. */
    private double[] bounds;
    /** For each link, the index of its actor and then the next link. */
    private int[] links;

    private int linksEnd = 2;

    Cells(Collection<Actor> all) {
        this.all = all;
        int room = all.size() + 16;
        chains = new int[Integer.highestOneBit(room) * 8];
        listed = new ArrayList<>(2 * room);
        bounds = new double[5 * room];
        links = new int[5 * room];
        all.forEach(this::add);
    }

    void add(Actor actor) {
        int index = listed.size();
        listed.add(actor);
        if (bounds.length < 4 * listed.size()) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        Bounds own = Bounds.of(actor);
        bounds[4 * index] = own.left;
        bounds[4 * index + 1] = own.top;
        bounds[4 * index + 2] = own.right;
        bounds[4 * index + 3] = own.bottom;
        if (!cover(own, chain -> link(chain, index))) {
            giants.add(actor);
        }
    }

    /** Visits all that may touch the actor, some more than once. */
    void near(Actor actor, Consumer<Actor> visitor) {
        Bounds own = Bounds.of(actor);
        boolean small = cover(own, chain -> {
            for (int link = chains[chain]; link != 0; link = links[link + 1]) {
                int at = 4 * links[link];
                if (bounds[at] <= own.right
                        && bounds[at + 1] <= own.bottom
                        && bounds[at + 2] >= own.left
                        && bounds[at + 3] >= own.top) {
                    visitor.accept(listed.get(links[link]));
                }
            }
        });
        (small ? giants : all).forEach(visitor);
    }

    private void link(int chain, int index) {
        if (links.length < linksEnd + 2) {
            links = Arrays.copyOf(links, 2 * links.length);
        }
        links[linksEnd] = index;
        links[linksEnd + 1] = chains[chain];
        chains[chain] = linksEnd;
        linksEnd += 2;
    }

    /** Visits nothing, and says so, if the bounds cover too many cells. */
    private boolean cover(Bounds area, IntConsumer chain) {
        int left = index(area.left);
        int top = index(area.top);
        double columns = (double) index(area.right) - left + 1;
        double rows = (double) index(area.bottom) - top + 1;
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

    private record Bounds(double left, double top, double right, double bottom) {
        static Bounds of(Actor actor) {
            Point reach = actor.hull.reach().plus(new Point(MARGIN, MARGIN));
            return new Bounds(
                    actor.at.x() - reach.x(),
                    actor.at.y() - reach.y(),
                    actor.at.x() + reach.x(),
                    actor.at.y() + reach.y());
        }
    }
}
