package org.playchart.ui.canvas;

import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.paint.DiagramPainter;
import org.playchart.diagram.paint.Palette;
import org.playchart.diagram.view.DiagramView;
import org.playchart.diagram.view.ViewSettings;
import org.playchart.editor.CanvasView;
import org.playchart.editor.Viewport;
import org.playchart.editor.gesture.DragFeedback;
import org.playchart.geometry.Box;
import org.playchart.ui.paint.CanvasSurface;

/** Paints the chart. With many shapes in view it caches them as an image, which a pan only has to move. */
final class ChartRenderer {

    /** The image extends beyond each side of the view by this fraction of it. */
    private static final double CACHE_MARGIN = 0.4;
    /** How many pixels enlarged names and stubs may reach beyond the diagram. */
    private static final double NAME_REACH = 120;

    private record RenderInputs(
            Diagram diagram, ViewSettings settings, Palette palette, DiagramHighlights highlights) {}

    private record CachedImage(RenderInputs inputs, Box area, Image image) {}

    private @Nullable RenderInputs last;
    private @Nullable CachedImage cached;
    private boolean crowded;

    /** Whether so much is in view that a mere hover is not worth painting it all again. */
    boolean isCrowded() {
        return crowded;
    }

    void paint(
            GraphicsContext graphics,
            CanvasView view,
            Diagram diagram,
            DragFeedback feedback,
            Palette palette,
            DiagramHighlights highlights) {
        Viewport viewport = view.viewport();
        RenderInputs inputs = new RenderInputs(diagram, view.settings().withoutWindow(), palette, highlights);
        boolean useCache = crowded && inputs.equals(last) && feedback.picture().isEmpty();
        last = inputs;
        graphics.save();
        Viewports.transform(graphics, viewport);
        DiagramPainter.background(new CanvasSurface(graphics), palette, view.visible(), viewport.zoom());
        if (!useCache) {
            DiagramView shown = feedback.picture()
                    .map(picture -> DiagramView.of(picture.apply(view.surroundings()), view.settings()))
                    .orElseGet(view::shown);
            crowded = shown.isWorthCaching();
            cached = null;
            DiagramPainter.paint(shown, new CanvasSurface(graphics), palette, highlights);
        }
        graphics.restore();
        if (useCache) {
            view.visible()
                    .intersection(paintedArea(inputs))
                    .ifPresent(needed -> drawCached(graphics, view, inputs, needed));
        }
    }

    private void drawCached(GraphicsContext graphics, CanvasView view, RenderInputs inputs, Box needed) {
        if (cached == null || !cached.area.grown(1).contains(needed)) {
            Box visible = view.visible();
            Box area = Box.around(
                            visible.centre(),
                            visible.width() * (1 + 2 * CACHE_MARGIN),
                            visible.height() * (1 + 2 * CACHE_MARGIN))
                    .intersection(paintedArea(inputs))
                    .orElse(needed);
            cached = render(
                    inputs, area, graphics.getCanvas().getScene().getWindow().getOutputScaleX());
        }
        Box place = view.viewport().toScreen(cached.area);
        graphics.drawImage(
                cached.image,
                Math.rint(place.x()),
                Math.rint(place.y()),
                Math.ceil(place.width()),
                Math.ceil(place.height()));
    }

    private static CachedImage render(RenderInputs inputs, Box area, double scale) {
        Canvas canvas = new Canvas(
                Math.ceil(area.width() * inputs.settings.zoom()) * scale,
                Math.ceil(area.height() * inputs.settings.zoom()) * scale);
        Viewports.transform(canvas.getGraphicsContext2D(), new Viewport(area.corner(), inputs.settings.zoom() * scale));
        DiagramPainter.paint(
                DiagramView.of(inputs.diagram.partIn(area), inputs.settings),
                new CanvasSurface(canvas.getGraphicsContext2D()),
                inputs.palette,
                inputs.highlights);
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        return new CachedImage(inputs, area, canvas.snapshot(clear, null));
    }

    private static Box paintedArea(RenderInputs inputs) {
        return inputs.highlights
                .marks()
                .removed()
                .extents()
                .reduce(inputs.diagram.bounds(), Box::union)
                .grown(24 + NAME_REACH / inputs.settings.zoom());
    }
}
