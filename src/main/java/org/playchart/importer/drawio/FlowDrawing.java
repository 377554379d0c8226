package org.playchart.importer.drawio;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.geometry.BoxTree;
import org.playchart.importer.flow.Flowchart;
import org.playchart.importer.model.ForeignText;
import org.playchart.importer.model.ImportedChart;
import org.playchart.importer.model.ImportedFile;
import org.playchart.importer.model.ImportedState;
import org.playchart.project.FileProblem;

/** Reads a page as a flowchart. A shape is inside another if draw.io says so, or if it is drawn within it. */
final class FlowDrawing {
    /** How far a shape may stick out of one that holds it. */
    private static final double OVERHANG = 4;

    private final Drawing drawing;
    private final ImportedChart chart;
    private final Flowchart flow;
    private final Set<DrawioCell> connected = new HashSet<>();
    private final Map<DrawioCell, List<DrawioCell>> boxesIn = new HashMap<>();
    private final Map<DrawioCell, List<DrawioCell>> textsIn = new HashMap<>();
    private final Map<DrawioCell, ImportedState> states = new HashMap<>();
    private final List<Drawing.Connector> unattached = new ArrayList<>();

    private FlowDrawing(Drawing drawing, ImportedChart chart) {
        this.drawing = drawing;
        this.chart = chart;
        flow = new Flowchart(chart);
    }

    static void read(Drawing drawing, ImportedFile file, String name) throws FileProblem {
        ImportedChart chart = file.addChart(name);
        FlowDrawing reader = new FlowDrawing(drawing, chart);
        reader.nest();
        reader.addInside(drawing.page, chart.root, drawing.page);
        if (chart.root.children.isEmpty()) {
            file.discard(chart);
            return;
        }
        for (Drawing.Connector connector : drawing.connectors) {
            reader.connect(connector);
        }
        reader.flow.finish();
        reader.unattached.forEach(reader::report);
    }

    private void nest() throws FileProblem {
        for (Drawing.Connector connector : drawing.connectors) {
            List<DrawioCell> ends = Stream.of(connector.from(), connector.to())
                    .flatMap(Optional::stream)
                    .toList();
            if (ends.stream().noneMatch(DrawioCell::isNote) && (connector.hasHead() || ends.size() == 2)) {
                connected.addAll(ends);
            }
        }
        BoxTree<DrawioCell> index = BoxTree.of(
                drawing.shapes.stream().filter(shape -> !isLoose(shape)).toList(), shape -> shape.box);
        for (DrawioCell shape : drawing.shapes.stream()
                .sorted(Comparator.<DrawioCell>comparingDouble(each -> each.box.y())
                        .thenComparingDouble(each -> each.box.x()))
                .toList()) {
            DrawioCell owner = owner(shape);
            List<DrawioCell> round = index.overlapping(shape.box)
                    .filter(other -> owner(other).equals(owner)
                            && area(other) > area(shape)
                            && other.box.grown(OVERHANG).contains(shape.box))
                    .toList();
            if (round.size() > Chart.MAX_DEPTH) {
                throw chart.problem(
                        shape.line, "Shapes are nested deeper than the limit of " + Chart.MAX_DEPTH + " levels");
            }
            DrawioCell outer = round.stream()
                    .min(Comparator.comparingDouble(FlowDrawing::area))
                    .orElse(owner);
            if (!isLoose(shape) || !shape.text.isEmpty()) {
                (isLoose(shape) ? textsIn : boxesIn)
                        .computeIfAbsent(outer, unused -> new ArrayList<>())
                        .add(shape);
            }
        }
    }

    private boolean isLoose(DrawioCell shape) {
        return (shape.isNote() && shape.children.isEmpty()) || (shape.isText() && !connected.contains(shape));
    }

    private DrawioCell owner(DrawioCell shape) {
        return shape.parent != null && shape.parent.isShape() ? shape.parent : drawing.page;
    }

    private static double area(DrawioCell shape) {
        return shape.box.width() * shape.box.height();
    }

    /** {@code frame} is the cell that {@code parent} was made from. */
    private void addInside(DrawioCell outer, ImportedState parent, DrawioCell frame) throws FileProblem {
        for (DrawioCell text : textsIn.getOrDefault(outer, List.of())) {
            if (parent.hidesItsInside() || !boxesIn.containsKey(frame)) {
                chart.addNote(parent, text.text);
            } else {
                parent.looseTexts.add(new ImportedState.LooseText(text.text, text.boxIn(frame)));
            }
        }
        List<DrawioCell> boxes = boxesIn.getOrDefault(outer, List.of());
        for (DrawioCell box : boxes) {
            takeTitle(box);
            int inside = boxesIn.getOrDefault(box, List.of()).size();
            // A frame round everything, a group of one, or a mere decoration.
            boolean adds = !box.text.isEmpty() || connected.contains(box) || (inside > 1 && boxes.size() > 1);
            if (adds) {
                addState(box, parent, frame);
            } else {
                addInside(box, parent, frame);
            }
        }
    }

    /** A shape with no label of its own is named by the highest text in it. */
    private void takeTitle(DrawioCell box) {
        List<DrawioCell> texts = textsIn.getOrDefault(box, List.of());
        if (box.text.isEmpty() && !texts.isEmpty() && texts.get(0).isText()) {
            box.text = texts.remove(0).text;
        }
    }

    private void addState(DrawioCell box, ImportedState parent, DrawioCell frame) throws FileProblem {
        ImportedState state = chart.add(ForeignText.toName(box.text, "state"), parent, box.line);
        state.box = box.boxIn(frame);
        state.collapsed = box.isCollapsed();
        state.details = state.details.withColour(box.colour());
        states.put(box, state);
        flow.describe(state, shape(box), box.text);
        addInside(box, state, box);
    }

    private static Flowchart.Shape shape(DrawioCell box) {
        if (box.hasShape("rhombus|.*\\.(decision|gateway2?)")) {
            return Flowchart.Shape.DECISION;
        }
        return box.hasShape("ellipse|doubleEllipse|(start|end)State|.*\\.(terminator|start_\\d|event)")
                ? Flowchart.Shape.ROUND
                : Flowchart.Shape.BOX;
    }

    private void connect(Drawing.Connector connector) {
        DrawioCell cell = connector.cell();
        ImportedState from = connector.from().map(states::get).orElse(null);
        ImportedState to = connector.to().map(states::get).orElse(null);
        if (from != null && to != null) {
            flow.connect(from, to, cell.text, cell.line).bends.addAll(connector.bends());
            if (!connector.hasHead()) {
                chart.warn(cell.line, "This line has no arrowhead, so it leads the way that it was drawn", from);
            }
        } else if (connector.hasHead()
                && Stream.of(connector.from(), connector.to())
                        .flatMap(Optional::stream)
                        .noneMatch(DrawioCell::isNote)) {
            unattached.add(connector);
            if (to != null && connector.from().isEmpty()) {
                flow.pointAt(to);
            }
        }
    }

    /** Says what became of an arrow that lacks an end, once the starts are chosen. */
    private void report(Drawing.Connector connector) {
        DrawioCell cell = connector.cell();
        ImportedState from = connector.from().map(states::get).orElse(null);
        ImportedState to = connector.to().map(states::get).orElse(null);
        if (to != null && to.parent().initial.contains(to)) {
            chart.warn(cell.line, "This arrow comes from no shape, so it marks " + to.name + " as the start", to);
        } else {
            chart.warn(
                    cell.line,
                    "An end of the arrow " + (cell.text.isEmpty() ? "" : ForeignText.excerpt(cell.text) + " ")
                            + (from == null ? "" : "from " + from.name + " ")
                            + "is at no shape, so it was left out",
                    from == null ? chart.root : from);
        }
    }
}
