package org.playchart.diagram.paint;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Problem.Severity;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.HitTarget;
import org.playchart.diagram.shape.StateShape;
import org.playchart.diagram.text.FontFace;
import org.playchart.diagram.text.PlacedText;
import org.playchart.diagram.text.TextBlock;
import org.playchart.diagram.view.DiagramView;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Draws states, with their text and marks. */
final class StatePainter {
    private static final double RADIUS = 10;
    /** A state that is lower than this on the screen would vanish behind an enlarged badge. */
    private static final double MIN_PIXELS_FOR_BADGE = 24;
    /** One that is lower than this is a plain block, which is much quicker to paint. */
    private static final double MIN_PIXELS_FOR_BORDER = 10;

    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{6}");
    private final DetailPainter details;
    private final DrawingSurface surface;
    private final Palette palette;
    private final DiagramHighlights highlights;
    private final DiagramView view;

    StatePainter(DetailPainter details, DiagramHighlights highlights, DiagramView view) {
        this.view = view;
        this.details = details;
        this.surface = details.surface();
        this.palette = details.palette();
        this.highlights = highlights;
    }

    void paintGround(StateShape shape) {
        if (view.faint().contains(shape.state().id())) {
            paintFaint(shape);
        } else if (!shape.isRoot()) {
            paintBox(shape);
        } else if (shape.box().width() > 0) {
            surface.fill(shape.box(), radius(shape), palette.container());
            surface.stroke(shape.box(), radius(shape), new Pen(palette.arrow(), details.thickness(1), true));
            details.centred("any state", shape.box().centre(), FontFace.ITALIC, 12, palette.muted());
        }
    }

    void paintTexts(StateShape shape) {
        if (shape.state().overlay() && details.showsDetail()) {
            paintOverlayTab(shape);
        }
        if (details.showsDetail()) {
            if (view.tags().stream()
                    .noneMatch(tag -> tag.id().equals(shape.state().id()))) {
                details.write(shape.title().text(), shape.title().box(), false);
            }
            shape.body().forEach(placed -> paintText(shape, placed));
        }
    }
    /** Drawn after the arrows, so that none hides them. */
    void paintBadges(StateShape shape) {

        Box box = shape.isRoot() ? shape.title().box().grown(8) : shape.box();
        // A selected state has a handle on its corner.
        double inset = highlights.selectedStates().contains(shape.state().id()) && !shape.isSymbol()
                ? 7 / details.zoom() + Math.max(10, 9 / details.zoom())
                : 3;
        Point corner = new Point(box.right() - inset, shape.isSymbol() ? box.bottom() - 3 : box.y() + 3);
        Severity problem = highlights.problems().states().get(shape.state().id());
        if (problem != null) {
            (box.height() * details.zoom() >= MIN_PIXELS_FOR_BADGE ? details.legibleAt(corner) : details)
                    .problemBadge(corner, problem);
        }
        if (highlights.breakpoints().states().contains(shape.state().id())) {
            details.breakpoint(
                    new Point(box.x(), shape.isSymbol() ? box.centre().y() : box.y() + 18));
        }
        if (shape.state().details().goal() && !shape.isRoot()) {
            details.goalBadge(goalBadgeAt(box));
        }
        if (highlights.stage().scenes().contains(shape.state().id()) && details.showsDetail()) {
            details.sceneBadge(new Point(box.right() - 16, box.bottom()));
        }
        String inside = highlights.play().inside().get(shape.state().id());
        if (inside != null && !shape.isRoot() && details.showsDetail()) {
            details.innerStateBadge(
                    box, inside, highlights.isFrozen(shape.state().id()) ? palette.frozen() : palette.active());
        }
        Integer count = highlights.stage().counts().get(shape.state().id());
        if (count != null && !shape.isRoot()) {
            Point at = new Point(box.x() + 4, box.y());
            details.legibleAt(at).countBadge(at, count);
        }
        if (highlights.isFrozen(shape.state().id()) && !shape.isRoot()) {
            details.frozenBadge(problem == null ? corner : corner.minus(new Point(20, 0)));
        }
    }

    private static Point goalBadgeAt(Box box) {
        return new Point(box.x() + 16, box.bottom());
    }

    private void paintFaint(StateShape shape) {
        String id = shape.state().id();
        Colour colour = highlights.editing().dropTarget().equals(id)
                        || highlights.selectedStates().contains(id)
                ? palette.accent().faded(0.6)
                : palette.arrow().faded(shape.state().children().isEmpty() ? 0.2 : 0.08);
        surface.fill(
                shape.box(), shape.box().height() * details.zoom() < MIN_PIXELS_FOR_BORDER ? 0 : radius(shape), colour);
    }

    private void paintBox(StateShape shape) {
        State state = shape.state();
        boolean leaf = state.children().isEmpty();
        boolean active = highlights.play().active().contains(state.id());
        Colour glow = highlights.isFrozen(state.id()) ? palette.frozen() : palette.active();
        Colour fill = leaf && !shape.region()
                ? palette.state()
                : shape.depth() % 2 == 1
                        ? palette.container()
                        : palette.container().mixed(palette.background(), 0.7);
        Pen pen = new Pen(
                shape.isSymbol() || shape.region() ? palette.border().mixed(palette.arrow(), 0.5) : palette.border(),
                1.2,
                shape.region());
        if (view.closed().contains(state.id())) {
            fill = palette.closed();
            pen = new Pen(palette.border().mixed(palette.accent(), 0.35), 1.8, false);
        }
        if (state.overlay()) {
            fill = palette.state()
                    .mixed(palette.action(), state.details().colour().isEmpty() ? (leaf ? 0.1 : 0.04) : 0);
            pen = Pen.solid(palette.border().mixed(palette.action(), 0.7), 1.4);
            // A deep shadow lifts the card off its parent.
            for (int ring = 0; ring < 4; ring++) {
                surface.fill(
                        shape.box().moved(new Point(4, 6)).grown(1.5 * ring - 1),
                        RADIUS + ring,
                        palette.action().mixed(Colour.of(0), 0.45).faded(0.11));
            }
        }
        if (COLOUR.matcher(state.details().colour()).matches()) {
            Colour tint = Colour.of(Integer.parseInt(state.details().colour().substring(1), 16));
            fill = fill.mixed(tint, leaf ? 0.15 : 0.06);
            pen = new Pen(pen.colour().mixed(tint, 0.6), pen.width(), pen.dashed());
        }
        if (highlights.editing().wouldFreeze().contains(state.id())) {
            fill = fill.mixed(palette.frozen(), leaf ? 0.14 : 0.05);
            pen = new Pen(pen.colour().mixed(palette.frozen(), 0.6), pen.width(), pen.dashed());
        }
        if (highlights.problems().lostStates().contains(state.id())) {
            fill = fill.mixed(palette.error(), leaf ? 0.14 : 0.04);
            pen = new Pen(palette.error(), Math.max(pen.width(), details.thickness(1.6)), true);
        }
        if (highlights.problems().hidingLost().contains(state.id())) {
            // Outside the border, which is green if the state is active.
            double gap = details.thickness(4);
            surface.stroke(
                    shape.box().grown(gap), RADIUS + gap, new Pen(palette.error(), details.thickness(1.6), true));
        }
        Optional<Boolean> uncovered = highlights
                .uncovered()
                .map(ids -> ids.states().contains(state.id()))
                .filter(unused -> !state.kind().isHistory());
        if (uncovered.isPresent()) {
            Colour coverage = uncovered.get() ? palette.error() : palette.active();
            fill = fill.mixed(coverage, leaf ? 0.1 : 0.02);
            pen = new Pen(
                    coverage.mixed(palette.border(), uncovered.get() ? 0 : 0.4), 1.6, uncovered.get() || pen.dashed());
        }
        if (shape.collapsed()) {
            // A second box behind it shows that it is collapsed.
            Box behind = shape.box().moved(new Point(5, 5));
            surface.fill(behind, RADIUS, palette.container());
            surface.stroke(behind, RADIUS, pen);
        }
        if (active) {
            fill = fill.mixed(glow, leaf ? 0.17 : 0.025);
            pen = new Pen(leaf ? glow : pen.colour().mixed(glow, 0.7), leaf ? 2.4 : 1.6, pen.dashed());
            if (leaf) {
                paintGlow(shape, glow);
            }
        } else if (leaf && details.showsDetail() && state.kind() != StateKind.CHOICE) {
            surface.fill(
                    shape.box().grown(0.5).moved(new Point(0, 2)),
                    radius(shape),
                    Colour.of(0).faded(0.07));
        }
        boolean dropping = highlights.editing().dropTarget().equals(state.id());
        if (leaf && !active && !shape.isSymbol() && shape.box().height() * details.zoom() < MIN_PIXELS_FOR_BORDER) {
            surface.fill(shape.box(), 0, fill.mixed(pen.colour(), 0.7));
        } else {
            fill(shape, 0, dropping ? fill.mixed(palette.accent(), 0.12) : fill);
            stroke(shape, 0, pen);
        }
        if (dropping || highlights.selectedStates().contains(state.id())) {
            stroke(shape, active ? 3 : 0, new Pen(palette.accent(), 2.2, false));
        } else if (highlights.editing().hovered() instanceof HitTarget.OnState hit
                && hit.state().equals(state.id())) {
            stroke(shape, 0, Pen.solid(palette.accent().faded(0.65), 1.5));
        }
        paintKindSymbol(shape, pen.colour());
    }
    /** A halo that keeps its size on the screen, and a ring that spreads from a state that was just entered. */
    private void paintGlow(StateShape shape, Colour glow) {
        double unit = Math.max(1, 0.6 / details.zoom());
        int rings = highlights.isFrozen(shape.state().id()) ? 3 : 7;
        for (int ring = rings; ring >= 1; ring--) {
            fill(shape, 2.2 * ring * unit, glow.faded(0.02 + 0.09 * (1 - (double) ring / rings)));
        }
        ChartOutline outline = view.part().outline();
        highlights.play().taken().forEach((id, brightness) -> {
            double age = (1 - brightness) * 2;
            if (age > 0
                    && age < 1
                    && outline.hasTransition(id)
                    && outline.transition(id).targets().stream()
                            .anyMatch(target -> outline.isWithin(shape.state().id(), target))) {
                stroke(shape, (3 + 22 * Math.sqrt(age)) * unit, Pen.solid(glow.faded(0.8 * (1 - age)), 2));
            }
        });
    }

    /** During play it gives the place in the stack. It is no badge, as it must not hide an arrow's head. */
    private void paintOverlayTab(StateShape shape) {
        String id = shape.state().id();
        List<String> stack = highlights.play().overlays();
        int level = stack.indexOf(id) + 1;
        details.tab(
                shape.box(),
                highlights.stage().counts().containsKey(id) ? 24 : 7,
                Stream.concat(
                                view.part().arrows().stream()
                                        .filter(arrow -> arrow.extent().overlaps(shape.box()))
                                        .flatMap(arrow -> arrow.segments().stream()),
                                Stream.of(Box.around(goalBadgeAt(shape.box()), 12, 12))
                                        .filter(badge -> shape.state().details().goal()))
                        .toList(),
                level == 0 ? "overlay" : stack.size() == 1 ? "open" : level + " of " + stack.size(),
                level == 0 ? palette.action() : highlights.isFrozen(id) ? palette.frozen() : palette.active());
    }

    /** What tells the kinds apart. */
    private void paintKindSymbol(StateShape shape, Colour border) {
        Point centre = shape.box().centre();
        if (!details.showsDetail() && shape.state().kind() != StateKind.FINAL) {
            return;
        }
        switch (shape.state().kind()) {
            case PLAIN ->
                shape.state()
                        .link()
                        .ifPresent(link -> details.linkSymbol(new Point(
                                shape.box().right() - 21,
                                shape.title().box().centre().y())));
            case FINAL -> stroke(shape, -4, Pen.solid(border.mixed(palette.text(), 0.25), 1.2));
            case CHOICE -> details.centred("?", centre, FontFace.SEMI_BOLD, 13, palette.guard());
            case SHALLOW_HISTORY -> details.centred("H", centre, FontFace.SEMI_BOLD, 13, palette.text());
            case DEEP_HISTORY -> details.centred("H*", centre, FontFace.SEMI_BOLD, 13, palette.text());
            case PARALLEL -> {
                Box title = shape.title().box();
                Box icon = new Box(title.right() + 7, title.y() + 3, 13, 10);
                surface.stroke(icon, 2, Pen.solid(palette.muted(), 1.2));
                surface.stroke(
                        List.of(
                                new Point(icon.centre().x(), icon.y()),
                                new Point(icon.centre().x(), icon.bottom())),
                        Pen.solid(palette.muted(), 1.2));
            }
        }
    }

    private void paintText(StateShape shape, PlacedText placed) {
        Box box = placed.box();
        if (!shape.isRoot() && !shape.isSymbol()) {
            box = new Box(
                    box.x(),
                    box.y(),
                    box.width(),
                    Math.min(box.height(), shape.box().bottom() - 3 - box.y()));
        }
        if (box.height() < TextBlock.LINE_HEIGHT) {
            return;
        }
        String id = placed.transition();
        if (!id.isEmpty()) {
            Box band = new Box(box.x() - 4, box.y() - 1, box.width() + 8, box.height() + 2);
            highlights
                    .uncovered()
                    .ifPresent(ids -> surface.fill(
                            band,
                            4,
                            (ids.transitions().contains(id) ? palette.error() : palette.active()).faded(0.16)));
            if (highlights.play().taken().containsKey(id)) {
                surface.fill(
                        band,
                        4,
                        palette.active().faded(0.18 * highlights.play().taken().getOrDefault(id, 0.0)));
            }
            if (highlights.play().timers().containsKey(id)) {
                surface.fill(
                        new Box(
                                box.x(),
                                band.bottom() - 1,
                                box.width()
                                        * Math.min(1, highlights.play().timers().getOrDefault(id, 0.0)),
                                2),
                        0,
                        palette.active());
            }
            if (highlights.selectedTransitions().contains(id)) {
                surface.stroke(band, 4, Pen.solid(palette.accent(), 1.6));
            } else if (highlights.hoversTransition(id)
                    || (highlights.focusesOn(id) && highlights.selectedStates().isEmpty())) {
                surface.fill(band, 4, palette.accent().faded(0.15));
            }
            view.part()
                    .order()
                    .shownNumber(id, highlights)
                    .ifPresent(number -> details.orderBadge(
                            new Point(band.x() - 7, band.y() + 1 + TextBlock.LINE_HEIGHT / 2), number));
            if (highlights.breakpoints().transitions().contains(id)) {
                details.breakpoint(new Point(band.right() + 2, box.y() + TextBlock.LINE_HEIGHT / 2));
            }
            Severity problem = highlights.problems().transitions().get(id);
            if (problem != null) {
                details.problemBadge(new Point(band.x() - 7, box.y() + TextBlock.LINE_HEIGHT / 2), problem);
            }
        }
        details.write(placed.text(), box, false);
    }

    private void fill(StateShape shape, double margin, Colour colour) {
        if (shape.state().kind() == StateKind.CHOICE) {
            surface.fill(diamond(shape.box().grown(margin)), colour);
        } else {
            surface.fill(shape.box().grown(margin), radius(shape) + margin, colour);
        }
    }

    private void stroke(StateShape shape, double margin, Pen pen) {
        Pen visible = new Pen(pen.colour(), details.thickness(pen.width()), pen.dashed() && details.showsDetail());
        if (shape.state().kind() == StateKind.CHOICE) {
            surface.stroke(diamond(shape.box().grown(margin)), visible);
        } else {
            surface.stroke(shape.box().grown(margin), Math.max(0, radius(shape) + margin), visible);
        }
    }

    private static double radius(StateShape shape) {
        double round = Math.min(shape.box().width(), shape.box().height()) / 2;
        return shape.isSymbol() || shape.isRoot() ? round : Math.min(round, RADIUS);
    }

    private static List<Point> diamond(Box box) {
        Point centre = box.centre();
        Point top = new Point(centre.x(), box.y());
        return List.of(
                top,
                new Point(box.right(), centre.y()),
                new Point(centre.x(), box.bottom()),
                new Point(box.x(), centre.y()),
                top);
    }
}
