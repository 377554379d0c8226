package org.playchart.importer.scxml;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.Kind;
import org.playchart.chart.Outline;
import org.playchart.chart.State;
import org.playchart.diagram.Sizes;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Layout;

/** The boxes that Qt Creator gives states. Each has a position from its parent's, and a rectangle from that position. */
final class Geometry {
    private static final Pattern SIX_NUMBERS = Pattern.compile("(-?\\d{1,7}(\\.\\d*)?;){5}\\d{1,7}(\\.\\d*)?");

    private final Source source;
    private final Outline outline;
    private final Map<String, Box> boxes = new HashMap<>();

    private Geometry(Source source, Chart chart) {
        this.source = source;
        outline = new Outline(chart);
    }

    static Layout of(Source source, Chart chart) {
        Geometry geometry = new Geometry(source, chart);
        geometry.placeInside(source.root, Point.ORIGIN, 0);
        return Layout.EMPTY.with(geometry.boxes);
    }

    static String colour(Source source, Element state) {
        String colour = source.drawing(state, "stateColor").toLowerCase(Locale.ROOT);
        return colour.matches("#\\p{XDigit}{6}") ? colour : "";
    }

    /** Gives the room that the children take. They move down together if their parent's text needs more than Qt's title. */
    private Box placeInside(Element parent, Point corner, double header) {
        Map<String, Box> own = new HashMap<>();
        for (Element child : parent.children) {
            String numbers = source.drawing(child, "geometry");
            if (child.isState() && SIX_NUMBERS.matcher(numbers).matches()) {
                double[] at = Stream.of(numbers.split(";", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                Box rectangle = new Box(at[2], at[3], at[4], at[5]);
                own.put(source.stateOf(child), fitted(child, rectangle).moved(new Point(at[0], at[1]).minus(corner)));
            }
        }
        Box all = own.values().stream().reduce(Box::union).orElse(new Box(0, header, 0, 0));
        Point shift = header == 0 ? Point.ORIGIN : new Point(Math.max(0, 8 - all.x()), Math.max(0, header - all.y()));
        own.forEach((id, box) -> boxes.put(id, box.moved(shift)));
        return new Box(0, 0, all.right() + shift.x() + 8, all.bottom() + shift.y() + 8);
    }

    private Box fitted(Element element, Box rectangle) {
        State state = outline.state(source.stateOf(element));
        Box least = Sizes.minimum(state);
        if (state.kind().isHistory() || state.kind() == Kind.FINAL) {
            return Box.around(rectangle.centre(), least.width(), least.height());
        }
        Box inside = placeInside(element, rectangle.corner(), Sizes.header(state));
        return rectangle.union(least.union(inside).at(rectangle.corner()));
    }
}
