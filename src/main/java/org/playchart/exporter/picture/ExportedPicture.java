package org.playchart.exporter.picture;

import java.util.List;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.DiagramPart;
import org.playchart.diagram.paint.DiagramPainter;
import org.playchart.diagram.paint.DrawingSurface;
import org.playchart.diagram.paint.Palette;
import org.playchart.diagram.view.DiagramView;
import org.playchart.geometry.Box;

/** A chart, or a part of one, as the canvas draws it at rest. Sticky notes are private, so it has none. */
public record ExportedPicture(DiagramPart part, Palette palette, DiagramMarks marks, PictureCaption caption) {
    /** The longest side of a PNG, which is what any graphics card can paint. */
    public static final int MAX_PIXELS = 4096;

    private static final double MARGIN = 24;
    private static final double MIN_TEXT_ZOOM = 1.0 / 3;

    public ExportedPicture {
        part = part.withoutNotes();
    }

    public ExportedPicture(DiagramPart part, Palette palette) {
        this(part, palette, DiagramMarks.NONE, PictureCaption.NONE);
    }

    public ExportedPicture with(DiagramMarks otherMarks, PictureCaption otherCaption) {
        return new ExportedPicture(part, palette, otherMarks, otherCaption);
    }

    public static ExportedPicture of(Diagram diagram, Palette palette) {
        return new ExportedPicture(diagram.partIn(diagram.bounds()), palette);
    }

    public Box area() {
        return caption.around(drawn()).grown(MARGIN);
    }

    private Box drawn() {
        boolean hasStubs =
                part.arrows().stream().anyMatch(arrow -> arrow.request().route().stubs());
        return marks.removed()
                .extents()
                .reduce(hasStubs ? DiagramView.of(part, 1).bounds() : part.bounds(), Box::union);
    }

    /** Twice the canvas's, for sharp screens, as long as that fits. */
    public double pixelsPerUnit() {
        Box area = area();
        return Math.min(2, MAX_PIXELS / Math.max(area.width(), area.height()));
    }

    /** What a PNG of it falls short in. */
    public List<String> pngWarnings() {
        return pixelsPerUnit() >= 0.75
                ? List.of()
                : List.of("The chart was scaled down to fit " + MAX_PIXELS
                        + " pixels, so its text is small. An SVG keeps it all readable");
    }

    public void paint(DrawingSurface surface, double zoom) {
        surface.fill(area(), 0, palette.background());
        // A picture can be magnified, so it keeps its small text for as long as that has any shape.
        DiagramPainter.paint(
                DiagramView.of(part, zoom < MIN_TEXT_ZOOM ? zoom : Math.max(1, zoom)),
                surface,
                palette,
                DiagramHighlights.NONE.with(marks));
        caption.paint(surface, palette, drawn());
    }
}
