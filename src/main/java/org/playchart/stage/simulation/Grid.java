package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.playchart.geometry.Point;

/** Finds the bodies that an actor touches without looking at the far ones. */
final class Grid {
    /** Bodies that a solid has just parted still touch. */
    private static final double TOUCHING = 1e-6;

    private static final double CELL = 48;
    private static final int MAX_CELLS = 256;

    private record Cell(KindPlan kind, int column, int row) {}

    private final Crowd crowd;
    private final Map<Cell, List<Actor>> cells = new HashMap<>();
    /** For each kind asked about so far, its actors that are too large to list cell by cell. */
    private final Map<KindPlan, List<Actor>> giants = new HashMap<>();

    Grid(Crowd crowd) {
        this.crowd = crowd;
    }

    /** Those of the given kinds that act in this tick, oldest first. */
    Set<Actor> touching(Actor actor, List<KindPlan> group) {
        Set<Actor> found = new TreeSet<>(Actor.OLDEST_FIRST);
        for (KindPlan kind : group) {
            candidates(actor, kind)
                    .filter(other -> !other.equals(actor) && actor.gapTo(other) <= TOUCHING && other.acts())
                    .forEach(found::add);
        }
        return found;
    }

    /** Notes where an actor is now. Its old cells may keep it, as every candidate is measured afresh. */
    void note(Actor actor) {
        List<Actor> large = giants.get(actor.kind);
        if (large != null) {
            List<Cell> covered = covered(actor, actor.kind);
            covered.forEach(cell ->
                    cells.computeIfAbsent(cell, each -> new ArrayList<>()).add(actor));
            if (covered.isEmpty()) {
                large.add(actor);
            }
        }
    }

    private Stream<Actor> candidates(Actor actor, KindPlan kind) {
        if (giants.putIfAbsent(kind, new ArrayList<>()) == null) {
            crowd.of(List.of(kind)).forEach(this::note);
        }
        List<Cell> covered = covered(actor, kind);
        if (covered.isEmpty()) {
            return crowd.of(List.of(kind));
        }
        return Stream.concat(
                giants.getOrDefault(kind, List.of()).stream(),
                covered.stream().flatMap(cell -> cells.getOrDefault(cell, List.of()).stream()));
    }

    /** None if they would be too many. */
    private static List<Cell> covered(Actor actor, KindPlan kind) {
        Point reach = actor.hull.reach().plus(new Point(TOUCHING, TOUCHING));
        int left = index(actor.at.x() - reach.x());
        int top = index(actor.at.y() - reach.y());
        double columns = (double) index(actor.at.x() + reach.x()) - left + 1;
        double rows = (double) index(actor.at.y() + reach.y()) - top + 1;
        List<Cell> covered = new ArrayList<>();
        for (int column = 0; column < columns && columns * rows <= MAX_CELLS; column++) {
            for (int row = 0; row < rows; row++) {
                covered.add(new Cell(kind, left + column, top + row));
            }
        }
        return covered;
    }

    private static int index(double coordinate) {
        return (int) Math.floor(coordinate / CELL);
    }
}
