package org.playchart.importer.drawio;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.geometry.Box;
import org.playchart.geometry.BoxTree;
import org.playchart.geometry.Point;
import org.playchart.geometry.Polylines;
import org.playchart.importer.model.ImportedFile;
import org.playchart.importer.xml.XmlElement;
import org.playchart.project.FileProblem;

/** The shapes and arrows of one page, with each arrow's ends found. */
final class Drawing {
    /** How far from a shape the loose end of an arrow may stop. */
    private static final double REACH = 20;

    /** {@code from} or {@code to} is empty for an end that is at no shape. */
    record Connector(
            DrawioCell cell, Optional<DrawioCell> from, Optional<DrawioCell> to, List<Point> bends, boolean hasHead) {}

    /** The cell that holds the layers. */
    final DrawioCell page;

    /** Each comes after the one that holds it. */
    final List<DrawioCell> shapes = new ArrayList<>();

    final List<Connector> connectors = new ArrayList<>();
    final List<DrawioCell> hiddenLayers = new ArrayList<>();
    private final Map<String, DrawioCell> cells = new HashMap<>();

    /** The shape that each cell stands for as the end of an arrow. */
    private final Map<DrawioCell, DrawioCell> ends = new HashMap<>();

    Drawing(DrawioFile.Page source, ImportedFile file) throws FileProblem {
        page = new DrawioCell(source.model(), "", source.lineOf(source.model()));
        List<DrawioCell> all = new ArrayList<>();
        for (XmlElement element : source.model().children("root").stream()
                .flatMap(root -> root.children.stream())
                .toList()) {
            // A cell with a link or data of its own is wrapped in an element that has its id and label.
            for (XmlElement cell : element.is("mxCell") ? List.of(element) : element.children("mxCell")) {
                DrawioCell read = new DrawioCell(
                        cell, element.get(element.is("mxCell") ? "value" : "label"), source.lineOf(element));
                all.add(read);
                if (element.has("id")) {
                    cells.putIfAbsent(element.get("id"), read);
                }
            }
        }
        for (DrawioCell cell : all) {
            cell.parent = cells.getOrDefault(cell.element.get("parent"), page);
            cell.parent.children.add(cell);
        }
        List<DrawioCell> arrows = new ArrayList<>();
        place(page, arrows, 0, file);
        BoxTree<DrawioCell> index =
                BoxTree.of(shapes.stream().filter(shape -> !shape.isText()).toList(), shape -> shape.box);
        arrows.forEach(arrow -> connect(arrow, index));
    }

    private void place(DrawioCell outer, List<DrawioCell> arrows, int depth, ImportedFile file) throws FileProblem {
        if (depth > Chart.MAX_DEPTH + 3) {
            throw file.problem(outer.line, "Shapes are nested deeper than the limit of " + Chart.MAX_DEPTH + " levels");
        }
        List<DrawioCell> inside = List.copyOf(outer.children);
        // Only what is drawn as a shape of its own stays a child.
        outer.children.clear();
        for (DrawioCell cell : inside) {
            if (cell.element.get("visible").equals("0")) {
                hiddenLayers.add(cell);
            } else if (cell.isArrow()) {
                cell.text = Stream.concat(Stream.of(cell), cell.children.stream())
                        .map(label -> label.text)
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining("\n"));
                arrows.add(cell);

            } else if (outer.isShape()
                    && cell.geometry()
                            .anyMatch(geometry -> geometry.get("relative").equals("1"))) {
                // A port on the border of a shape.
                ends.put(cell, outer);

            } else {
                outer.children.add(cell);
                if (cell.isShape()) {
                    cell.geometry()
                            .forEach(geometry -> cell.box = new Box(
                                            0,
                                            0,
                                            Math.abs(DrawioCell.number(geometry, "width")),
                                            Math.abs(DrawioCell.number(geometry, "height")))
                                    .at(cell.point(geometry)));
                    shapes.add(cell);
                    ends.put(cell, cell);
                }
                place(cell, arrows, depth + 1, file);
            }
        }
    }

    private void connect(DrawioCell arrow, BoxTree<DrawioCell> index) {
        Optional<DrawioCell> from = end(arrow, "source", index);
        Optional<DrawioCell> to = end(arrow, "target", index);
        List<Point> bends = arrow.geometry()
                .flatMap(geometry -> geometry.children("Array").stream())
                .flatMap(points -> points.children.stream())
                .map(arrow::point)
                .toList();
        boolean forward = !arrow.style("endArrow").equals("none");
        boolean backward = !arrow.style("startArrow").matches("|none|oval|circle|diamond(Thin)?|dash");
        if (forward || !backward) {
            connectors.add(new Connector(arrow, from, to, bends, forward));
        }
        if (backward) {
            List<Point> reversed = new ArrayList<>(forward ? List.of() : bends);
            Collections.reverse(reversed);
            connectors.add(new Connector(arrow, to, from, reversed, true));
        }
    }

    /** An end that is not attached goes to the nearest shape. One that holds others counts only at its border. */
    private Optional<DrawioCell> end(DrawioCell arrow, String which, BoxTree<DrawioCell> index) {
        DrawioCell attached = cells.get(arrow.element.get(which));
        if (attached != null) {
            return Optional.ofNullable(ends.get(attached));
        }
        return arrow.geometry()
                .flatMap(geometry -> geometry.children("mxPoint").stream())
                .filter(point -> point.get("as").equals(which + "Point"))
                .findFirst()
                .map(arrow::point)
                .flatMap(point -> index.overlapping(Box.around(point, 2 * REACH, 2 * REACH))
                        .filter(shape -> !shape.box.grown(-REACH).contains(point) || !holdsAnother(shape, index))
                        .min(Comparator.<DrawioCell, Boolean>comparing(shape -> holdsAnother(shape, index))
                                .thenComparingDouble(shape -> Polylines.distance(shape.box, point))));
    }

    private static boolean holdsAnother(DrawioCell shape, BoxTree<DrawioCell> index) {
        return index.overlapping(shape.box).anyMatch(other -> !other.equals(shape) && shape.box.contains(other.box));
    }
}
