package org.playchart.diagram;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Draws the visible part of a diagram. */
public final class DiagramPainter {
    private static final double GRID = 24;
    /** How far glows and badges reach beyond a box. */
    private static final double HALO = 16;

    private DiagramPainter() {}

    /** {@code visible} is in the diagram's coordinates, and {@code zoom} is the pixels that one of its units takes. */
    public static void paint(Diagram diagram, Surface surface, Palette palette, Box visible, double zoom, Marks marks) {
        surface.fill(visible, 0, palette.background());
        grid(surface, palette, visible, zoom);
        Brush brush = new Brush(surface, palette, zoom);
        StatePainter states = new StatePainter(brush, marks);
        ArrowPainter arrows = new ArrowPainter(brush, marks);
        Box near = visible.grown(HALO);
        List<Figure> figures = diagram.figures().stream()
                .filter(figure -> figure.extent().overlaps(near))
                .toList();
        Map<String, Arrow> initials = within(diagram.arrows().initials(), near);
        Map<String, Arrow> transitions = within(diagram.arrows().transitions(), near);
        figures.forEach(states::paint);
        initials.forEach((state, arrow) -> arrows.initial(diagram.outline().state(state), arrow));
        transitions.forEach(arrows::transition);
        initials.values().forEach(arrows::label);
        transitions.values().forEach(arrows::label);
        figures.forEach(states::badges);
    }

    private static Map<String, Arrow> within(Map<String, Arrow> arrows, Box area) {
        Map<String, Arrow> within = new LinkedHashMap<>();
        arrows.forEach((id, arrow) -> {
            if (arrow.extent().overlaps(area)) {
                within.put(id, arrow);
            }
        });
        return within;
    }
    /** The dots thin out as the view draws back, so their number on the screen stays about the same. */
    private static void grid(Surface surface, Palette palette, Box visible, double zoom) {
        double step = GRID * Math.pow(2, Math.max(0, Math.ceil(Math.log(0.85 / zoom) / Math.log(2))));
        double size = 1.6 / zoom;
        Point first = new Point(Math.ceil(visible.x() / step) * step, Math.ceil(visible.y() / step) * step);
        for (int column = 0; column * step <= visible.width(); column++) {
            for (int row = 0; row * step <= visible.height(); row++) {
                surface.fill(
                        Box.around(first.plus(new Point(column * step, row * step)), size, size), 0, palette.grid());
            }
        }
    }
}
