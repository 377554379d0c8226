package org.playchart.diagram.paint;

import java.util.List;
import java.util.Optional;
import org.playchart.chart.Problem.Severity;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.HitTarget;
import org.playchart.diagram.TransitionOrder;
import org.playchart.diagram.routing.Arrow;
import org.playchart.diagram.routing.RouteRequest;
import org.playchart.diagram.text.PlacedText;
import org.playchart.diagram.view.MergedArrow;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.geometry.Polylines;

/** Draws arrows and their labels, with their marks. */
final class ArrowPainter {
    private static final double WIDTH = 1.4;
    private static final double HEAD_LENGTH = 8.5;
    /** A head that is shorter than this on the screen cannot be told from its line. */
    private static final double MIN_HEAD_PIXELS = 3;

    private final DetailPainter details;
    private final DrawingSurface surface;
    private final Palette palette;
    private final DiagramHighlights highlights;
    private final TransitionOrder order;

    ArrowPainter(DetailPainter details, DiagramHighlights highlights, TransitionOrder order) {
        this.order = order;
        this.details = details;
        this.surface = details.surface();
        this.palette = details.palette();
        this.highlights = highlights;
    }

    void paintLine(Arrow arrow) {
        if (arrow.request().isTransition()) {
            paintTransition(arrow.request().id(), arrow);
        } else {
            paintInitial(arrow);
        }
    }

    void paintDashed(Arrow arrow) {
        strokeRoutes(arrow, new Pen(palette.arrow(), details.thickness(WIDTH), true));
    }

    void paintFaint(Arrow arrow) {
        surface.stroke(arrow.points(), Pen.solid(palette.arrow().faded(0.22), 0.7 / details.zoom()));
    }

    /** The more arrows it stands for, the thicker it is. */
    void paintMerged(MergedArrow merged) {
        Arrow arrow = merged.arrow();
        Pen pen = Pen.solid(
                highlightColour(arrow.request().id()).orElse(palette.arrow()),
                Math.min(3, 0.9 + 0.8 * Math.log(merged.transitions().size())) / details.zoom());
        strokeRoutes(arrow, pen);
        if (merged.bothWays()) {
            paintHead(Polylines.reversed(arrow.points()), pen);
        }
    }

    private void paintInitial(Arrow arrow) {
        boolean history = arrow.request().role() == RouteRequest.ArrowRole.HISTORY_DEFAULT;
        Colour colour = highlights
                        .editing()
                        .hovered()
                        .equals(new HitTarget.OnInitial(arrow.request().id()))
                ? palette.accent()
                : palette.arrow().mixed(palette.text(), history ? 0 : 0.45);
        strokeRoutes(arrow, new Pen(colour, details.thickness(WIDTH), history));
        if (!history) {
            details.disc(arrow.start(), Arrow.DOT_SIZE, colour);
        }
    }

    private void paintTransition(String id, Arrow arrow) {
        boolean selected = highlights.selectedTransitions().contains(id);
        boolean next = leavesCurrentState(id);
        strokeRoutes(
                arrow,
                Pen.solid(
                        highlightColour(id)
                                .orElse(next ? palette.arrow().mixed(palette.text(), 0.55) : palette.arrow()),
                        details.thickness(selected ? 2.2 : next || highlights.focusesOn(id) ? 1.9 : WIDTH)));
        Double timer = highlights.play().timers().get(id);
        if (timer != null && timer > 0) {
            List<Point> line = Polylines.rounded(arrow.points());
            surface.stroke(
                    Polylines.prefix(line, (Polylines.length(line) - HEAD_LENGTH) * Math.min(1, timer)),
                    Pen.solid(palette.active(), details.thickness(3)));
        }
        Double fade = highlights.play().taken().get(id);
        if (fade != null) {
            arrow.routes()
                    .forEach(route -> surface.stroke(
                            Polylines.rounded(route),
                            Pen.solid(palette.active().faded(0.2 * fade), details.thickness(8))));
            strokeRoutes(arrow, Pen.solid(palette.active().faded(fade), details.thickness(2.6)));
            paintSpark(arrow, (1 - fade) * 3);
        }
    }

    /** A dot that runs along an arrow that was just taken, as {@code progress} goes from 0 to 1. */
    private void paintSpark(Arrow arrow, double progress) {
        if (progress > 0 && progress < 1) {
            List<Point> run = Polylines.prefix(arrow.points(), Polylines.length(arrow.points()) * Math.sqrt(progress));
            Point at = run.get(run.size() - 1);
            details.disc(at, details.thickness(20), palette.active().faded(0.25));
            details.disc(at, details.thickness(9), palette.active());
        }
    }

    private boolean leavesCurrentState(String id) {
        return highlights.play().current().transitions().contains(id);
    }

    void paintLabel(Arrow arrow) {
        PlacedText label = arrow.label();
        if (label.text().isEmpty() || !details.showsDetail()) {
            return;
        }
        String id = label.transition();
        Box box = label.box();
        double fade = Math.max(0, Math.min(1, highlights.play().taken().getOrDefault(id, 0.0)));
        surface.fill(
                box,
                7,
                palette.background()
                        .mixed(palette.state(), leavesCurrentState(id) ? 1 : 0.3)
                        .mixed(palette.active(), 0.22 * fade));
        double timer = Math.min(1, highlights.play().timers().getOrDefault(id, 0.0));
        if (timer > 0) {
            // The label hides part of the line, so it fills too.
            Box filled = new Box(box.x(), box.y(), box.width() * timer, box.height());
            surface.fill(
                    filled, Math.min(7, filled.width() / 2), palette.active().faded(0.22));
        }
        surface.stroke(
                box,
                7,
                highlightColour(id)
                        .map(colour -> Pen.solid(colour, 1.5))
                        .orElse(Pen.solid(
                                palette.border()
                                        .mixed(palette.background(), 0.45)
                                        .mixed(palette.active(), leavesCurrentState(id) ? 0.85 : fade),
                                leavesCurrentState(id) ? 1.4 : 1)));
        details.write(
                label.text(),
                Box.around(box.centre(), label.text().width(), label.text().height()),
                true);
    }

    /** Drawn after all labels, so that none hides them. */
    void paintBadges(Arrow arrow) {
        if (arrow.label().text().isEmpty() || !details.showsDetail()) {
            return;
        }
        String id = arrow.label().transition();
        Box box = arrow.labelBox();
        if (arrow.request().isTransition()) {
            order.shownNumber(id, highlights)
                    .ifPresent(number -> details.orderBadge(new Point(box.x() - 2, box.y() + 1), number));
        }
        if (highlights.breakpoints().transitions().contains(id)) {
            details.breakpoint(new Point(box.x() - 3, box.bottom() - 3));
        }
        Severity problem = highlights.problems().transitions().get(id);
        if (problem != null) {
            details.problemBadge(new Point(box.right() + 2, box.y() - 1), problem);
        }
    }

    private Optional<Colour> highlightColour(String id) {
        return highlights.selectedTransitions().contains(id) || highlights.hoversTransition(id)
                ? Optional.of(palette.accent())
                : highlights
                        .uncovered()
                        .map(ids -> ids.transitions().contains(id)
                                ? palette.error()
                                : palette.active().mixed(palette.arrow(), 0.4))
                        .or(() -> Optional.ofNullable(
                                        highlights.problems().transitions().get(id))
                                .map(details::colourOf))
                        .or(() -> Optional.of(palette.accent().mixed(palette.arrow(), 0.3))
                                .filter(colour -> highlights.focusesOn(id)));
    }

    private void strokeRoutes(Arrow arrow, Pen pen) {
        for (List<Point> route : arrow.routes()) {
            if (!details.showsDetail()) {
                surface.stroke(route, new Pen(pen.colour(), pen.width(), false));
            } else {
                List<Point> line = Polylines.rounded(route);
                surface.stroke(Polylines.prefix(line, Polylines.length(line) - HEAD_LENGTH + 1), pen);
            }
            if (arrow.request().role() == RouteRequest.ArrowRole.BACK) {
                Point end = route.get(route.size() - 1);
                details.backSign(
                        end.minus(Polylines.direction(route.get(route.size() - 2), end)
                                .times(Arrow.BACK_SIGN_SIZE / 2)),
                        pen.colour());
            } else {
                paintHead(route, pen);
            }
        }
    }

    /** Far out, a head keeps its size on the screen, as long as its line is much longer. */
    private void paintHead(List<Point> route, Pen pen) {
        Point end = route.get(route.size() - 1);
        Point direction = Polylines.direction(route.get(route.size() - 2), end);
        double scale = details.showsDetail()
                ? 1
                : Math.max(1, Math.min(0.6 / details.zoom(), Polylines.length(route) / (3 * HEAD_LENGTH)));
        if (HEAD_LENGTH * scale * details.zoom() < MIN_HEAD_PIXELS) {
            return;
        }
        Point base = end.minus(direction.times((HEAD_LENGTH + 0.5) * scale));
        Point wing = new Point(-direction.y(), direction.x()).times(3.4 * scale + pen.width() / 2);
        surface.fill(List.of(end.minus(direction.times(0.5)), base.plus(wing), base.minus(wing)), pen.colour());
    }
}
