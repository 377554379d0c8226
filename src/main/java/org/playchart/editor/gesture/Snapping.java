package org.playchart.editor.gesture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Pulls a moving box into line with the edges and middles of its neighbours, or else onto the grid. */
public record Snapping(List<Box> neighbours, double reach) {
    private static final double GRID = 4;

    /** The step that brings the box into line. */
    public Point correction(Box box) {
        return new Point(correction(box, Snapping::across), correction(box, Snapping::down));
    }

    /** A line through each neighbour that the box is in line with. */
    public List<Box> guides(Box box) {
        List<Box> guides = new ArrayList<>();
        for (Box neighbour : neighbours) {
            Box both = box.union(neighbour);
            shared(across(box), across(neighbour)).ifPresent(x -> guides.add(new Box(x, both.y(), 0, both.height())));
            shared(down(box), down(neighbour)).ifPresent(y -> guides.add(new Box(both.x(), y, both.width(), 0)));
        }
        return guides;
    }

    private double correction(Box box, Function<Box, double[]> lines) {
        double[] own = lines.apply(box);
        return neighbours.stream()
                .map(lines)
                .flatMap(others -> IntStream.range(0, own.length).mapToObj(line -> others[line] - own[line]))
                .filter(step -> Math.abs(step) <= reach)
                .min(Comparator.comparingDouble(Math::abs))
                .orElse(Math.rint(own[1] / GRID) * GRID - own[1]);
    }

    private static OptionalDouble shared(double[] own, double[] others) {
        return IntStream.range(0, own.length)
                .filter(line -> Math.abs(own[line] - others[line]) < 1)
                .mapToDouble(line -> others[line])
                .findFirst();
    }

    private static double[] across(Box box) {
        return new double[] {box.centre().x(), box.x(), box.right()};
    }

    private static double[] down(Box box) {
        return new double[] {box.centre().y(), box.y(), box.bottom()};
    }
}
