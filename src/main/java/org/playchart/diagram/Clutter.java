package org.playchart.diagram;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Box;

/** All that is already on the page, and what it costs an arrow or a label to get in its way. Costs are in pixels of detour. */
final class Clutter {
    /** The cost of crossing or covering a state. */
    static final double BLOCKED = 100_000;
    /** The cost of crossing or covering text. */
    static final double ILLEGIBLE = 900;

    private static final double CLEARANCE = 12;
    private static final double WIRE_GAP = 10;
    private static final double CROSSING = 55;

    /** A search is about as much work as weighing this many of the things that it finds. */
    private static final int SEARCH = 20;

    /** Something on the page: a state, text, or a stretch of an arrow. */
    record Thing(Box box, @Nullable Figure figure, boolean wire) {}

    private final BoxTree<Thing> things;
    private long work;

    Clutter(Box area, List<Figure> figures, List<Sticky> notes) {
        things = new BoxTree<>(area.grown(200));
        for (Figure figure : figures) {
            if (figure.box().width() > 0) {
                things.add(figure.box(), new Thing(figure.box(), figure, false));
            }
            if (figure.isRoot()
                    || figure.isSymbol()
                    || !figure.state().children().isEmpty()) {
                figure.texts().forEach(text -> addText(text.box()));
            }
        }
        notes.forEach(note -> addText(note.box()));
    }

    void add(Arrow arrow) {
        arrow.spans().forEach(span -> things.add(span, new Thing(span, null, true)));
        if (!arrow.label().text().isEmpty()) {
            addText(arrow.labelBox());
        }
        if (arrow.wish().role() == Wish.Role.INITIAL) {
            addText(Box.around(arrow.start(), Arrow.DOT, Arrow.DOT));
        }
    }

    /** Whether an arrow would cross and cover no state and no text. */
    boolean leavesRoomFor(Arrow arrow, Journey journey) {
        return arrow.spans().stream()
                        .allMatch(span -> sum(span.grown(3), 1, thing -> isInTheWay(thing, span, journey) ? 1 : 0) == 0)
                && (arrow.label().text().isEmpty() || ofPlate(arrow.labelBox(), journey, ILLEGIBLE) < ILLEGIBLE);
    }

    private static boolean isInTheWay(Thing thing, Box span, Journey journey) {
        return thing.box.grown(-1).overlaps(span) && (thing.figure == null || !journey.passesInside(thing.figure));
    }

    private void addText(Box box) {
        things.add(box, new Thing(box, null, false));
    }

    List<Thing> within(Box area, int limit) {
        List<Thing> found = things.find(area, limit);
        work += SEARCH + found.size();
        return found;
    }

    /** How many things have been weighed so far. Unlike the time taken, it is the same on every machine. */
    long work() {
        return work;
    }

    private double sum(Box area, double limit, ToDoubleFunction<Thing> cost) {
        work += SEARCH;
        return things.sum(area, limit, thing -> {
            work++;
            return cost.applyAsDouble(thing);
        });
    }

    /** The cost of a stretch of an arrow, exact only below the limit. */
    double ofStretch(Box span, Journey journey, double limit) {
        return sum(span.grown(CLEARANCE), limit, thing -> {
            Figure figure = thing.figure;
            if (figure != null) {
                return ofStretch(span, figure, journey);
            }
            if (thing.wire) {
                return ofWires(span, thing.box);
            }
            return thing.box.grown(3).overlaps(span) ? ILLEGIBLE : 0;
        });
    }

    private static double ofStretch(Box span, Figure figure, Journey journey) {
        Box box = figure.box();
        if (journey.passesInside(figure)) {
            if (box.grown(-CLEARANCE).contains(span)) {
                return 0;
            }
            double leaving = box.grown(1).contains(span) ? 0 : journey.staysInside(figure) ? 600 : 8;
            return leaving + 3 * alongBorder(span, box);
        }
        if (box.grown(-1).overlaps(span)) {
            return BLOCKED;
        }
        return (box.grown(3).overlaps(span) && !journey.endsAt(figure) ? 300 : 0) + 2 * alongBorder(span, box);
    }

    private static double alongBorder(Box span, Box box) {
        double distance = isLevel(span)
                ? Math.min(Math.abs(span.y() - box.y()), Math.abs(span.y() - box.bottom()))
                : Math.min(Math.abs(span.x() - box.x()), Math.abs(span.x() - box.right()));
        return distance < CLEARANCE ? Math.max(0, sideBySide(span, box)) * (1.2 - distance / CLEARANCE) : 0;
    }

    private static double ofWires(Box span, Box wire) {
        if (isLevel(span) != isLevel(wire)) {
            return wire.grown(2).overlaps(span) ? CROSSING : 0;
        }
        double distance = isLevel(span) ? Math.abs(span.y() - wire.y()) : Math.abs(span.x() - wire.x());
        double shared = sideBySide(span, wire);
        return distance >= WIRE_GAP || shared <= 0
                ? 0
                : (Math.min(shared, 20) * 12 + 3 * shared) * (1.2 - distance / WIRE_GAP);
    }

    private static double sideBySide(Box span, Box other) {
        return isLevel(span)
                ? Math.min(span.right(), other.right()) - Math.max(span.x(), other.x())
                : Math.min(span.bottom(), other.bottom()) - Math.max(span.y(), other.y());
    }

    static boolean isLevel(Box span) {
        return span.width() > span.height();
    }

    /** The cost of a label or a dot, exact only below the limit. */
    double ofPlate(Box plate, Journey journey, double limit) {
        return sum(plate.grown(3), limit, thing -> {
            Figure figure = thing.figure;
            if (thing.wire) {
                return thing.box.overlaps(plate.grown(1)) ? 260 : 20;
            }
            if (figure != null && journey.passesInside(figure)) {
                return figure.box().grown(-2).contains(plate) ? 0 : 170;
            }
            if (!thing.box.overlaps(plate)) {
                return 15;
            }
            double width = Math.min(plate.right(), thing.box.right()) - Math.max(plate.x(), thing.box.x());
            double height = Math.min(plate.bottom(), thing.box.bottom()) - Math.max(plate.y(), thing.box.y());
            return 4 * ILLEGIBLE + width * height / 2;
        });
    }
}
