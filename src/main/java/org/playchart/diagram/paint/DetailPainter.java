package org.playchart.diagram.paint;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.playchart.chart.Problem.Severity;
import org.playchart.diagram.routing.Arrow;
import org.playchart.diagram.text.FontFace;
import org.playchart.diagram.text.TextBlock;
import org.playchart.diagram.text.TextRole;
import org.playchart.diagram.text.TextRun;
import org.playchart.diagram.view.DetailLevel;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Paints the text and badges that states and arrows share. */
record DetailPainter(DrawingSurface surface, Palette palette, double zoom) {
    /** Allows for rounding in a size that was worked out from the zoom. */
    private static final double MIN_TEXT_SIZE = DetailLevel.MIN_TEXT_PIXELS - 0.001;

    private static final double BADGE_TEXT_SIZE = 9;
    private static final double DIMMING = 0.6;

    boolean showsDetail() {
        return DetailLevel.at(zoom) == DetailLevel.FULL;
    }

    DetailPainter dimmed() {
        return tinted(colour -> colour.mixed(palette.background(), DIMMING));
    }

    DetailPainter tinted(UnaryOperator<Colour> tint) {
        return new DetailPainter(new AlteredSurface(surface, Point.ORIGIN, 1, tint), palette, zoom);
    }

    /** For a badge at this point, which does not shrink below the size at which its text is legible. */
    DetailPainter legibleAt(Point at) {
        return enlarged(at, DetailLevel.MIN_TEXT_PIXELS / BADGE_TEXT_SIZE);
    }

    /** Writes a text about its centre, at no less than the smallest legible size. */
    void writeLegibly(TextBlock text, Point centre) {
        enlarged(centre, DetailLevel.SMALLEST_FULL_ZOOM)
                .write(text, Box.around(centre, text.width(), text.height()), true);
    }

    private DetailPainter enlarged(Point at, double least) {
        return zoom >= least
                ? this
                : new DetailPainter(
                        new AlteredSurface(surface, at, least / zoom, UnaryOperator.identity()), palette, least);
    }
    /** A line's width, increased so that it stays visible when zoomed out. */
    double thickness(double width) {
        return Math.max(width, width * 0.55 / zoom);
    }

    /** Writes the lines that fit in the box, cut to its width. */
    void write(TextBlock text, Box box, boolean centred) {
        double top = box.y();
        for (List<TextRun> whole : text.lines()) {
            if (top + TextBlock.LINE_HEIGHT > box.bottom() + 1) {
                return;
            }
            List<TextRun> line = TextBlock.fitted(whole, box.width());
            double x = centred ? box.centre().x() - TextBlock.width(line) / 2 : box.x();
            for (TextRun run : line) {
                TextRole role = run.role();
                if (role.size * zoom >= MIN_TEXT_SIZE && run.width() <= box.width() + 1) {
                    surface.text(
                            run.text(),
                            new Point(x, top + TextBlock.LINE_HEIGHT / 2 + role.size * 0.36),
                            run.width() + 1,
                            role.face,
                            role.size,
                            palette.of(role));
                }
                x += run.width();
            }
            top += TextBlock.LINE_HEIGHT;
        }
    }

    void centred(String text, Point centre, FontFace face, double size, Colour colour) {
        double width = face.width(text, size);
        if (size * zoom >= MIN_TEXT_SIZE) {
            surface.text(text, centre.plus(new Point(-width / 2, size * 0.36)), width + 1, face, size, colour);
        }
    }

    void disc(Point centre, double diameter, Colour colour) {
        surface.fill(Box.around(centre, diameter, diameter), diameter / 2, colour);
    }

    Colour colourOf(Severity severity) {
        return severity == Severity.ERROR ? palette.error() : palette.warning();
    }

    /** A crossed disc for an error, a triangle for a warning. */
    void problemBadge(Point at, Severity severity) {
        Pen pen = Pen.solid(palette.background(), 1.7);
        if (severity == Severity.ERROR) {
            disc(at, 15, palette.error());
            surface.stroke(List.of(at.plus(new Point(-2.7, -2.7)), at.plus(new Point(2.7, 2.7))), pen);
            surface.stroke(List.of(at.plus(new Point(-2.7, 2.7)), at.plus(new Point(2.7, -2.7))), pen);
        } else {
            surface.fill(
                    List.of(at.plus(new Point(0, -9)), at.plus(new Point(9, 7)), at.plus(new Point(-9, 7))),
                    palette.warning());
            surface.stroke(List.of(at.plus(new Point(0, -3)), at.plus(new Point(0, 1))), pen);
            disc(at.plus(new Point(0, 4.2)), 2, palette.background());
        }
    }

    void breakpoint(Point at) {
        disc(at, thickness(16), palette.background());
        disc(at, thickness(12), palette.error());
    }

    void goalBadge(Point at) {
        disc(at, 18, palette.background());
        surface.stroke(
                List.of(at.plus(new Point(-3.5, -6)), at.plus(new Point(-3.5, 6))), Pen.solid(palette.text(), 1.3));
        surface.fill(
                List.of(at.plus(new Point(-3, -6)), at.plus(new Point(6, -2.5)), at.plus(new Point(-3, 1))),
                palette.active());
    }

    /** Two small states and the line between them, as UML marks a state that runs another chart. */
    void linkSymbol(Point at) {
        Pen pen = Pen.solid(palette.accent(), 1.3);
        Stream.of(-7, 7).forEach(x -> surface.stroke(Box.around(at.plus(new Point(x, 0)), 8, 7), 2.5, pen));
        surface.stroke(List.of(at.plus(new Point(-3, 0)), at.plus(new Point(3, 0))), pen);
    }

    /** On the lower edge of a state that runs a chart or is collapsed: which states are active within. */
    void innerStateBadge(Box state, String names, Colour colour) {
        TextRun text = TextBlock.fitted(
                        List.of(new TextRun(names.replaceAll("\\p{Cntrl}", " "), TextRole.LINK)),
                        Math.max(120, state.width() - 64))
                .get(0);
        Point centre = new Point(state.centre().x(), state.bottom() + 3);
        surface.fill(Box.around(centre, text.width() + 16, 18), 9, colour);
        centred(text.text(), centre, TextRole.LINK.face, TextRole.LINK.size, palette.background());
    }

    void orderBadge(Point at, int number) {
        DetailPainter legible = legibleAt(at);
        legible.disc(at, 14, palette.arrow());
        legible.centred(String.valueOf(number), at, FontFace.BOLD, BADGE_TEXT_SIZE, palette.background());
    }

    /** A disc with an arrow that turns back. */
    void backSign(Point at, Colour colour) {
        disc(at, Arrow.BACK_SIGN_SIZE, colour);
        surface.stroke(
                Stream.of(
                                new Point(-2, -2.5),
                                new Point(2, -2.5),
                                new Point(4.2, -1.4),
                                new Point(5, 0.9),
                                new Point(4.2, 3.2),
                                new Point(2, 4.3),
                                new Point(-1.5, 4.3))
                        .map(at::plus)
                        .toList(),
                Pen.solid(palette.background(), 1.7));
        surface.fill(
                Stream.of(new Point(-6.2, -2.5), new Point(-1.4, -6), new Point(-1.4, 1))
                        .map(at::plus)
                        .toList(),
                palette.background());
    }

    /** A tab on a state's top edge or else its bottom edge, at least {@code indent} from the left, and clear of the arrows if it can be. */
    void tab(Box state, double indent, List<Box> arrows, String text, Colour colour) {
        double size = Math.max(BADGE_TEXT_SIZE, DetailLevel.MIN_TEXT_PIXELS / zoom);
        Box first = new Box(
                state.x() + indent, state.y() - (size + 5) / 2, FontFace.SEMI_BOLD.width(text, size) + 10, size + 5);
        Box box = Stream.of(first, first.moved(new Point(0, state.height())))
                .flatMap(start -> Stream.iterate(
                        start, next -> next.right() <= state.right(), next -> next.moved(new Point(4, 0))))
                .filter(place -> arrows.stream().noneMatch(place.grown(5)::overlaps))
                .findFirst()
                .orElse(first);
        surface.fill(box, 4, colour);
        centred(text, box.centre(), FontFace.SEMI_BOLD, size, palette.background());
    }

    void frozenBadge(Point at) {
        disc(at, 18, palette.background());
        surface.stroke(Box.around(at, 18, 18), 9, Pen.solid(palette.frozen(), 1));
        for (int spoke = 0; spoke < 3; spoke++) {
            Point tip = new Point(Math.sin(spoke * Math.PI / 3), Math.cos(spoke * Math.PI / 3)).times(5);
            surface.stroke(List.of(at.plus(tip), at.minus(tip)), Pen.solid(palette.frozen(), 1.3));
        }
    }

    void sceneBadge(Point at) {
        Box frame = Box.around(at, 16, 12);
        surface.fill(frame, 3, palette.background());
        surface.stroke(frame, 3, Pen.solid(palette.muted(), 1.1));
        surface.fill(
                Stream.of(
                                new Point(-5.5, 3.5),
                                new Point(-2, -1.5),
                                new Point(0.5, 1.5),
                                new Point(2.5, -0.5),
                                new Point(5.5, 3.5))
                        .map(at::plus)
                        .toList(),
                palette.muted());
    }

    void countBadge(Point at, int actors) {
        String text = "×" + actors;
        surface.fill(Box.around(at, FontFace.BOLD.width(text, 12) + 12, 20), 10, palette.active());
        centred(text, at, FontFace.BOLD, 12, palette.background());
    }
}
