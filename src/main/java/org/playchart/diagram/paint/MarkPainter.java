package org.playchart.diagram.paint;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.routing.Arrow;
import org.playchart.diagram.shape.StateShape;
import org.playchart.diagram.text.FontFace;
import org.playchart.diagram.text.PlacedText;
import org.playchart.diagram.view.DetailLevel;
import org.playchart.diagram.view.DiagramView;
import org.playchart.diagram.view.MergedArrow;
import org.playchart.diagram.view.NameTag;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.geometry.Polylines;

/** Draws the marks of a comparison, a merge or a playtest over a diagram. */
record MarkPainter(DetailPainter details, DiagramView view, DiagramMarks marks) {
    private static final double RADIUS = 10;
    private static final double TAB_TEXT_SIZE = 10;
    private static final double OVERLAY_TAB_WIDTH = 60;

    /** A state that is lower than this on the screen would vanish behind a tab. */
    private static final double MIN_PIXELS_FOR_TAB = 14;

    /** Below the labels, which must stay legible. */
    void paintBands() {
        Stream.concat(view.part().arrows().stream(), view.faintArrows().stream())
                .forEach(arrow -> markOf(arrow).ifPresent(mark -> paintBand(arrow, mark)));
        for (MergedArrow merged : view.merged()) {
            merged.transitions().stream()
                    .map(marks.transitions()::get)
                    .filter(Objects::nonNull)
                    .max(Comparator.comparingDouble(DiagramMarks.Mark::strength))
                    .ifPresent(mark -> paintBand(merged.arrow(), mark));
        }
        DetailPainter red = details.tinted(
                colour -> colour.mixed(details.palette().error(), 0.85).faded(0.8));
        marks.removed().shapes().forEach(this::paintRemoved);
        if (!details.showsDetail()) {
            marks.removed().arrows().forEach(arrow -> paintBand(arrow, DiagramMarks.Mark.REMOVED));
        }
        marks.removed()
                .arrows()
                .forEach(arrow -> new ArrowPainter(
                                red, DiagramHighlights.NONE, view.part().order())
                        .paintDashed(arrow));
    }

    void paint() {
        Map<String, Box> names = new HashMap<>();
        view.tags().stream()
                .filter(tag -> tag.style() == NameTag.Style.CALLOUT)
                .forEach(tag -> names.put(tag.id(), tag.box()));
        names.forEach((id, name) -> Optional.ofNullable(marks.states().get(id))
                .ifPresent(mark -> paintOver(name, 4 / details.zoom(), mark, 1)));
        if (details.showsDetail()) {
            view.part().arrows().stream()
                    .filter(arrow -> !arrow.label().text().isEmpty())
                    .forEach(arrow -> markOf(arrow).ifPresent(mark -> paintOver(arrow.labelBox(), 7, mark, 1)));
            marks.removed().arrows().forEach(this::paintRemovedLabel);
        }
        marks.removed().shapes().forEach(shape -> paintTab(shape.box(), DiagramMarks.Mark.REMOVED));
        for (StateShape shape : view.part().shapes()) {
            String id = shape.state().id();
            Box box = names.getOrDefault(id, shape.box());
            DiagramMarks.Mark mark = marks.states().get(id);
            if (mark != null && !shape.isRoot() && !view.faint().contains(id)) {
                // An overlay has a tab of its own on the left.
                double indent = shape.state().overlay() && details.showsDetail()
                        ? Math.min(OVERLAY_TAB_WIDTH, box.width() / 2)
                        : 0;
                paintTab(new Box(box.x() + indent, box.y(), box.width() - indent, box.height()), mark);
            }
            Integer stopped = marks.stops().get(id);
            if (stopped != null) {
                paintStop(box, stopped);
            }
        }
    }

    private Optional<DiagramMarks.Mark> markOf(Arrow arrow) {
        return Optional.ofNullable(marks.transitions().get(arrow.request().id()))
                .filter(mark -> arrow.request().isTransition());
    }

    private void paintBand(Arrow arrow, DiagramMarks.Mark mark) {
        if (mark.tone() != DiagramMarks.Tone.UNREACHED) {
            Pen pen = Pen.solid(colourOf(mark).faded(0.5), details.thickness(2 + 4 * mark.strength()));
            arrow.routes().forEach(route -> details.surface().stroke(Polylines.rounded(route), pen));
        }
    }

    /** Below the state's texts and badges. */
    void paintTint(StateShape shape) {
        DiagramMarks.Mark mark = marks.states().get(shape.state().id());
        boolean holdsOthers = !shape.state().children().isEmpty();
        if (mark != null && shape.isRoot()) {
            if (details.showsDetail()) {
                paintOver(shape.extent().grown(4), 6, mark, 0.5);
            }
        } else if (mark != null) {
            paintOver(shape.box(), shape.isSymbol() ? shape.box().height() / 2 : RADIUS, mark, holdsOthers ? 0.1 : 1);
        }
        for (PlacedText text : details.showsDetail() ? shape.body() : List.<PlacedText>of()) {
            DiagramMarks.Mark inner = marks.transitions().get(text.transition());
            if (inner != null && inner.tone() != DiagramMarks.Tone.UNREACHED) {
                details.surface().fill(text.box().grown(1), 4, colourOf(inner).faded(0.25 * inner.strength()));
            }
        }
    }

    private void paintOver(Box box, double radius, DiagramMarks.Mark mark, double cover) {
        double corner = Math.min(radius, Math.min(box.width(), box.height()) / 2);
        if (mark.tone() != DiagramMarks.Tone.UNREACHED) {
            details.surface().fill(box, corner, colourOf(mark).faded((0.05 + 0.17 * mark.strength()) * cover));
            details.surface()
                    .stroke(
                            box,
                            corner,
                            Pen.solid(colourOf(mark).faded(0.35 + 0.65 * mark.strength()), details.thickness(1.8)));
        }
    }

    private void paintRemoved(StateShape shape) {
        Palette palette = details.palette();
        double corner = Math.min(RADIUS, shape.box().height() / 2);
        details.surface()
                .fill(
                        shape.box(),
                        corner,
                        palette.background().mixed(palette.error(), 0.1).faded(0.85));
        details.surface()
                .stroke(shape.box(), corner, new Pen(palette.error(), details.thickness(1.6), details.showsDetail()));
        DetailPainter faded =
                details.tinted(colour -> colour.mixed(palette.error(), 0.6).faded(0.85));
        if (details.showsDetail()) {
            shape.texts().forEach(text -> faded.write(text.text(), text.box(), false));
        } else if (shape.state().children().isEmpty()) {
            double size = DetailLevel.MIN_TEXT_PIXELS / details.zoom();
            if (FontFace.SEMI_BOLD.width(shape.state().name(), size)
                    <= shape.box().width()) {
                faded.centred(shape.state().name(), shape.box().centre(), FontFace.SEMI_BOLD, size, palette.text());
            }
        }
    }

    private void paintRemovedLabel(Arrow arrow) {
        PlacedText label = arrow.label();
        if (!label.text().isEmpty()) {
            Palette palette = details.palette();
            details.surface().fill(label.box(), 7, palette.background().mixed(palette.error(), 0.1));
            details.surface().stroke(label.box(), 7, new Pen(palette.error(), 1.2, true));
            details.tinted(colour -> colour.mixed(palette.error(), 0.6))
                    .write(
                            label.text(),
                            Box.around(
                                    label.box().centre(),
                                    label.text().width(),
                                    label.text().height()),
                            true);
        }
    }

    private void paintTab(Box box, DiagramMarks.Mark mark) {
        if (box.height() * details.zoom() >= MIN_PIXELS_FOR_TAB) {
            String text = tabWidth(mark.text()) <= box.width() - RADIUS ? mark.text() : mark.brief();
            double x = Math.max(box.centre().x(), box.right() - RADIUS - tabWidth(text) / 2);
            paintTab(new Point(x, box.y() - 0.25 * tabTextSize()), text, colourOf(mark));
        }
    }

    private void paintStop(Box box, int stopped) {
        String whole = stopped + " stopped";
        String text = details.showsDetail() || tabWidth(whole) <= 1.3 * box.width() ? whole : String.valueOf(stopped);
        // On the left, clear of the tab of a state below.
        paintTab(
                new Point(
                        Math.min(box.centre().x(), box.x() + tabWidth(text) / 2), box.bottom() + 0.25 * tabTextSize()),
                text,
                details.palette().guard());
    }

    private void paintTab(Point centre, String text, Colour colour) {
        double size = tabTextSize();
        details.surface().fill(Box.around(centre, tabWidth(text), 1.45 * size), 0.4 * size, colour);
        details.centred(
                text, centre, FontFace.SEMI_BOLD, size, details.palette().background());
    }

    private double tabTextSize() {
        return Math.max(TAB_TEXT_SIZE, DetailLevel.MIN_TEXT_PIXELS / details.zoom());
    }

    private double tabWidth(String text) {
        return FontFace.SEMI_BOLD.width(text, tabTextSize()) + 0.9 * tabTextSize();
    }

    private Colour colourOf(DiagramMarks.Mark mark) {
        return details.palette().of(mark.tone());
    }
}
