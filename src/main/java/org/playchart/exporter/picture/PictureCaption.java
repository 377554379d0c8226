package org.playchart.exporter.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.paint.DrawingSurface;
import org.playchart.diagram.paint.Palette;
import org.playchart.diagram.text.FontFace;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** A title and a list below a picture, such as the changes that it shows. */
public record PictureCaption(String title, List<Line> lines) {
    public static final PictureCaption NONE = new PictureCaption("", List.of());

    private static final int MAX_LINES = 60;
    private static final double MIN_WIDTH = 720;
    private static final double TEXT_SIZE = 13;
    private static final double LEADING = 1.6;

    /** A picture is seen whole first, so the text grows with one that is wider than this. */
    private static final double USUAL_WIDTH = 1400;

    public record Line(DiagramMarks.Tone tone, String text) {}

    /** The box with room for the caption below it. */
    Box around(Box picture) {
        return title.isEmpty()
                ? picture
                : new Box(
                        picture.x(),
                        picture.y(),
                        width(picture),
                        picture.height() + (rows(picture).size() + 2.5) * LEADING * size(picture));
    }

    void paint(DrawingSurface surface, Palette palette, Box picture) {
        if (title.isEmpty()) {
            return;
        }
        double size = size(picture);
        Point start = new Point(picture.x(), picture.bottom() + 2 * LEADING * size);
        surface.text(printable(title), start, width(picture), FontFace.BOLD, 1.2 * size, palette.text());
        for (Row row : rows(picture)) {
            start = start.plus(new Point(0, LEADING * size));
            Box dot = new Box(start.x(), start.y() - 0.7 * size, 0.7 * size, 0.7 * size);
            row.tone.ifPresent(tone -> surface.fill(dot, 0.2 * size, palette.of(tone)));
            surface.text(
                    row.text,
                    start.plus(new Point(1.3 * size, 0)),
                    width(picture) - 1.3 * size,
                    FontFace.REGULAR,
                    size,
                    palette.text());
        }
    }

    private record Row(Optional<DiagramMarks.Tone> tone, String text) {}

    private List<Row> rows(Box picture) {
        List<Row> rows = new ArrayList<>();
        for (Line line : lines.subList(0, Math.min(MAX_LINES, lines.size()))) {
            Row row = new Row(Optional.of(line.tone), "");
            for (String word : printable(line.text).split(" ", -1)) {
                if (!row.text.isEmpty()
                        && FontFace.REGULAR.width(row.text + word, size(picture))
                                > width(picture) - 2 * size(picture)) {
                    rows.add(row);
                    row = new Row(Optional.empty(), "");
                }
                row = new Row(row.tone, row.text + word + " ");
            }
            rows.add(row);
        }
        if (lines.size() > MAX_LINES) {
            rows.add(new Row(Optional.empty(), "and " + (lines.size() - MAX_LINES) + " more"));
        }
        return rows;
    }

    private static String printable(String text) {
        return text.replaceAll("\\p{Cntrl}+", " ");
    }

    private static double width(Box picture) {
        return Math.max(MIN_WIDTH, picture.width());
    }

    private static double size(Box picture) {
        return TEXT_SIZE * Math.max(1, picture.width() / USUAL_WIDTH);
    }
}
