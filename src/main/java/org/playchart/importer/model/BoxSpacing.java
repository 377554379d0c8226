package org.playchart.importer.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.playchart.geometry.Box;
import org.playchart.geometry.BoxTree;
import org.playchart.geometry.Point;

/**
 * Makes room for boxes that have grown into each other. It widens the gaps between whole rows and columns, so boxes
 * that were in line stay in line.
 */
final class BoxSpacing {
    /** Leaves room for an arrow's head and a short label. */
    private static final double GAP = 48;

    /** How much further than now a box must lie beyond the one whose centre is at {@code after}. */
    private record Need(double after, double distance) {}

    private final Map<Double, List<Need>> across = new TreeMap<>();
    private final Map<Double, List<Need>> down = new TreeMap<>();

    private BoxSpacing() {}

    /** Each grown box must have the centre of the drawn one. Those that were drawn overlapping may still overlap. */
    static List<Box> spaced(List<Box> drawn, List<Box> grown) {
        BoxSpacing spacing = new BoxSpacing();
        List<Integer> all = IntStream.range(0, drawn.size()).boxed().toList();
        BoxTree<Integer> index = BoxTree.of(all, grown::get);
        for (int one : all) {
            spacing.across.putIfAbsent(drawn.get(one).centre().x(), new ArrayList<>());
            spacing.down.putIfAbsent(drawn.get(one).centre().y(), new ArrayList<>());
            index.overlapping(grown.get(one).grown(GAP))
                    .filter(other -> other < one && !drawn.get(one).overlaps(drawn.get(other)))
                    .forEach(other ->
                            spacing.separate(drawn.get(one), drawn.get(other), grown.get(one), grown.get(other)));
        }
        Map<Double, Double> right = offsets(spacing.across);
        Map<Double, Double> lower = offsets(spacing.down);
        return all.stream()
                .map(i -> grown.get(i)
                        .moved(new Point(
                                right.getOrDefault(drawn.get(i).centre().x(), 0.0),
                                lower.getOrDefault(drawn.get(i).centre().y(), 0.0))))
                .toList();
    }

    private void separate(Box one, Box other, Box oneGrown, Box otherGrown) {
        double wider = shortfall(
                one.centre().x() - other.centre().x(),
                one.width() + other.width(),
                oneGrown.width() + otherGrown.width());
        double taller = shortfall(
                one.centre().y() - other.centre().y(),
                one.height() + other.height(),
                oneGrown.height() + otherGrown.height());
        if (wider < taller) {
            need(across, one.centre().x(), other.centre().x(), wider);
        } else if (Double.isFinite(taller)) {
            need(down, one.centre().y(), other.centre().y(), taller);
        }
    }

    /** Along one axis. It is infinite if the two were not drawn apart along it. */
    private static double shortfall(double step, double drawnSizes, double grownSizes) {
        double drawnGap = Math.abs(step) - drawnSizes / 2;
        return drawnGap < 0 ? Double.POSITIVE_INFINITY : Math.min(GAP, drawnGap) + grownSizes / 2 - Math.abs(step);
    }

    private static void need(Map<Double, List<Need>> axis, double one, double other, double distance) {
        axis.computeIfAbsent(Math.max(one, other), unused -> new ArrayList<>())
                .add(new Need(Math.min(one, other), distance));
    }

    private static Map<Double, Double> offsets(Map<Double, List<Need>> axis) {
        Map<Double, Double> offsets = new HashMap<>();
        double offset = 0;
        for (Map.Entry<Double, List<Need>> line : axis.entrySet()) {
            for (Need need : line.getValue()) {
                offset = Math.max(offset, offsets.getOrDefault(need.after, 0.0) + need.distance);
            }
            offsets.put(line.getKey(), offset);
        }
        return offsets;
    }
}
