package org.playchart.diagram.paint;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.DiagramPart;
import org.playchart.diagram.HitTarget;
import org.playchart.diagram.routing.Arrow;
import org.playchart.diagram.shape.NoteShape;
import org.playchart.diagram.shape.StateShape;
import org.playchart.diagram.view.DiagramView;
import org.playchart.diagram.view.NameTag;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Draws the visible part of a diagram. */
public final class DiagramPainter {
    private static final double GRID = 24;

    private DiagramPainter() {}

    /** {@code visible} is in the diagram's coordinates, and {@code zoom} is the pixels that one of its units takes. */
    public static void background(DrawingSurface surface, Palette palette, Box visible, double zoom) {
        surface.fill(visible, 0, palette.background());
        paintGrid(surface, palette, visible, zoom);
    }

    public static void paint(DiagramView view, DrawingSurface surface, Palette palette, DiagramHighlights highlights) {
        DetailPainter bright =
                new DetailPainter(surface, palette, view.settings().zoom());
        DetailPainter dimmed = bright.dimmed();
        DiagramPart part = view.part();
        MarkPainter marks = new MarkPainter(bright, view, highlights.marks());
        Function<String, DetailPainter> forState = id -> highlights.dimsState(id) ? dimmed : bright;
        Function<String, DetailPainter> forTransition = id -> highlights.dimsTransition(id) ? dimmed : bright;
        Function<StateShape, StatePainter> states =
                shape -> new StatePainter(forState.apply(shape.state().id()), highlights, view);
        Function<Arrow, ArrowPainter> arrows = arrow -> new ArrowPainter(
                (arrow.request().isTransition() ? forTransition : forState)
                        .apply(arrow.request().id()),
                highlights,
                part.order());
        Function<NameTag, TagPainter> tags = tag -> new TagPainter(
                (tag.style() == NameTag.Style.TRIGGER ? forTransition : forState).apply(tag.id()), highlights);
        // What stands out is painted last, so that no other line crosses it.
        List<Arrow> ordered = part.arrows().stream()
                .sorted(Comparator.comparing(view.settings()::standsOut))
                .toList();
        for (StateShape shape : part.shapes()) {
            StatePainter state = states.apply(shape);
            state.paintGround(shape);
            marks.paintTint(shape);
            state.paintTexts(shape);
        }

        marks.paintBands();
        view.faintArrows().forEach(arrow -> arrows.apply(arrow).paintFaint(arrow));
        view.merged()
                .forEach(merged -> new ArrowPainter(
                                merged.transitions().stream().allMatch(highlights::dimsTransition) ? dimmed : bright,
                                highlights,
                                part.order())
                        .paintMerged(merged));
        ordered.forEach(arrow -> arrows.apply(arrow).paintLine(arrow));
        part.notes()
                .forEach(note ->
                        paintNote(note, highlights.editing().focus().isPresent() ? dimmed : bright, highlights));
        ordered.forEach(arrow -> arrows.apply(arrow).paintLabel(arrow));
        ordered.forEach(arrow -> arrows.apply(arrow).paintBadges(arrow));
        part.shapes().forEach(shape -> states.apply(shape).paintBadges(shape));
        view.stubs().forEach(stub -> new TagPainter(forTransition.apply(stub.transition()), highlights).paint(stub));
        view.tags().forEach(tag -> tags.apply(tag).paintLeader(tag));
        view.tags().forEach(tag -> tags.apply(tag).paint(tag, view.closed().contains(tag.id())));
        marks.paint();
    }

    private static void paintNote(NoteShape note, DetailPainter details, DiagramHighlights highlights) {
        Palette palette = details.palette();
        Colour paper = Colour.of(0xf5c842);
        details.surface().fill(note.box(), 4, palette.state().mixed(paper, 0.2));
        boolean picked = highlights.editing().notes().contains(note.id())
                || highlights.editing().hovered().equals(new HitTarget.OnNote(note.id()));
        details.surface()
                .stroke(
                        note.box(),
                        4,
                        picked
                                ? Pen.solid(palette.accent(), 2)
                                : Pen.solid(palette.state().mixed(paper, 0.5), 1));
        details.write(note.text(), note.box().grown(-NoteShape.MARGIN), false);
    }

    /** The dots thin out as the view zooms out, so their number on the screen stays about the same. */
    private static void paintGrid(DrawingSurface surface, Palette palette, Box visible, double zoom) {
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
