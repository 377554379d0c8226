package org.playchart.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.eclipse.elk.core.options.Direction;
import org.playchart.chart.State;
import org.playchart.diagram.Links.Link;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Arranges the children of one state in several ways, and takes the one that best fits a screen. */
final class Level {
    /** Beyond these, layering takes too long and is no easier to read than rows. */
    private static final int MAX_LAYERED_STATES = 120;

    private static final int MAX_LAYERED_LINKS = 240;
    /** Rows ignore where arrows go, so they must be this much smaller to win. */
    private static final double ROWS_HANDICAP = 1.7;

    private final Map<String, Box> sizes;
    /** Each state's size with the room that its loops or its name need; the state stands at the bottom, in the middle. */
    private final Map<String, Box> plots = new LinkedHashMap<>();

    private final List<Link> links;
    private final List<String> first;

    Level(State parent, Map<String, Box> sizes, Links all) {
        this.sizes = sizes;
        first = parent.initialTargets();
        links = all.between(parent.id()).stream()
                .filter(link -> sizes.containsKey(link.from()) && sizes.containsKey(link.to()))
                .toList();
        for (State child : parent.children()) {
            Box size = sizes.get(child.id());
            if (size != null) {
                plots.put(child.id(), plot(child, size, all.loops(child.id())));
            }
        }
    }

    Arrangement arranged(boolean regions) {
        Arrangement best = rows(regions);
        if (!links.isEmpty() && plots.size() <= MAX_LAYERED_STATES && links.size() <= MAX_LAYERED_LINKS) {
            Arrangement across = Layers.of(plots, links, first, Direction.RIGHT);
            Arrangement down = Layers.of(plots, links, first, Direction.DOWN);
            Arrangement layered = down.screen() * 1.1 < across.screen() ? down : across;
            if (layered.screen() < Math.max(800, best.screen() * ROWS_HANDICAP)) {
                best = layered;
            }
        }
        Map<String, Box> boxes = new LinkedHashMap<>();
        for (Map.Entry<String, Box> entry : best.boxes().entrySet()) {
            Box plot = entry.getValue();
            Box size = Objects.requireNonNull(sizes.get(entry.getKey()));
            boxes.put(
                    entry.getKey(),
                    size.at(new Point(
                            plot.centre().x() - size.width() / 2, plot.centre().y() - size.height() / 2)));
        }
        return new Arrangement(boxes, best.width(), best.height());
    }

    private static Box plot(State state, Box size, List<Box> loops) {
        double width = size.width();
        double height = size.height();
        if (Sizes.isSymbol(state)) {
            Heading caption = Heading.of(state, "");
width += 2 * Math.max(0, caption.width() - 44); height += 2 * caption.height() - 48;
        }
        for (int i = 0; i < loops.size(); i++) {
            width = Math.max(width, loops.get(i).width() + (i < 2 ? 0 : size.width() + 48));
            height += i % 2 == 0 ? 2 * (loops.get(i).height() + (i == 0 ? 14 : 6)) : 0;
        }
        return new Box(0, 0, width, height);
    }
    /** In document order; linked rows run to and fro, so that a chain stays unbroken. */
    private Arrangement rows(boolean regions) {
        double crowding = Math.min(6, Math.max(1, (double) links.size() / plots.size()));
        double across = regions
                ? 16
                : links.isEmpty()
                        ? 48
                        : 28
                                + 20 * crowding
                                + links.stream()
                                        .mapToDouble(link -> link.label().width())
                                        .max()
                                        .orElse(0);
        double down = regions
                ? 16
                : links.isEmpty()
                        ? 40
                        : 20
                                + crowding
                                        * (24
                                                + links.stream()
                                                        .mapToDouble(link ->
                                                                link.label().height())
                                                        .average()
                                                        .orElse(0));
        double area = plots.values().stream()
                .mapToDouble(plot -> (plot.width() + across) * (plot.height() + down))
                .sum();
        return DoubleStream.of(0.8, 1, 1.2, 1.5)
                .mapToObj(slack -> rows(slack * Math.sqrt(area * Arrangement.ASPECT), across, down))
                .min(Comparator.comparingDouble(Arrangement::screen))
                .orElseThrow();
    }

    private Arrangement rows(double limit, double across, double down) {
        List<Map<String, Box>> rows = new ArrayList<>();
        double x = Double.POSITIVE_INFINITY;
        double width = 0;
        for (Map.Entry<String, Box> plot : plots.entrySet()) {
            if (x + plot.getValue().width() > limit) {
                rows.add(new LinkedHashMap<>());
                x = 0;
            }
            rows.get(rows.size() - 1).put(plot.getKey(), plot.getValue().at(new Point(x, 0)));
            width = Math.max(width, x + plot.getValue().width());
            x += plot.getValue().width() + across;
        }
        Map<String, Box> boxes = new LinkedHashMap<>();
        double y = 0;
        for (int row = 0; row < rows.size(); row++) {
            double height = rows.get(row).values().stream()
                    .mapToDouble(Box::height)
                    .max()
                    .orElse(0);
            for (Map.Entry<String, Box> plot : rows.get(row).entrySet()) {
                Box box = plot.getValue();
                boxes.put(
                        plot.getKey(),
                        box.at(
                                links.isEmpty()
                                        ? new Point(box.x(), y)
                                        : new Point(
                                                row % 2 == 0 ? box.x() : width - box.right(),
                                                y + (height - box.height()) / 2)));
            }
            y += height + down;
        }
        return new Arrangement(boxes, width, y - down);
    }
}
