package org.playchart.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.playchart.chart.Kind;
import org.playchart.chart.Outline;
import org.playchart.chart.State;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Layout;

/** Every state of a chart in its place. The root's figure is the "any state" pill, with the chart's caption above. */
final class Figures {
    private final Outline outline;
    private final Layout layout;
    private final Map<String, Figure> byId = new HashMap<>();
    private final List<Figure> all;
    private final Box content;
    private int count = 1;

    Figures(Outline outline, Layout layout) {
        this.outline = outline;
        this.layout = layout;
        State root = outline.chart().root();
        placeChildren(root, Point.ORIGIN, 1);
        content = byId.values().stream().map(Figure::extent).reduce(Box::union).orElse(new Box(0, 0, 0, 0));
        byId.put(root.id(), root(root));
        all = outline.states().stream().map(state -> of(state.id())).toList();
    }
    /** In document order, the root first. */
    List<Figure> all() {
        return all;
    }

    Figure of(String state) {
        return Objects.requireNonNull(byId.get(state), state);
    }
    /** Those of the states that exist. */
    List<Figure> of(List<String> states) {
        return states.stream().filter(byId::containsKey).map(this::of).toList();
    }
    /** The box round all states. */
    Box content() {
        return content;
    }

    private void placeChildren(State parent, Point corner, int depth) {
        double spare = Sizes.PADDING;
        for (State child : parent.children()) {
            Box box = layout.boxes().get(child.id());
            if (box == null) {
                box = Sizes.minimum(child).at(new Point(spare, Heading.TITLE_HEIGHT + Sizes.PADDING));
                spare = box.right() + 2 * Sizes.PADDING;
            }
            box = box.moved(corner);
            int order = count++;
            placeChildren(child, box.corner(), depth + 1);
            byId.put(
                    child.id(),
                    figure(
                            child,
                            box,
                            order,
                            depth,
                            parent.kind() == Kind.PARALLEL && child.kind().holdsStates()));
        }
    }

    private Figure figure(State state, Box box, int order, int depth, boolean region) {
        Heading heading = Heading.of(
                state,
                outline.hasState(state.freezes())
                        ? outline.state(state.freezes()).name()
                        : "?");
        Point corner = box.corner();
        Box title = titleIn(heading);
        List<Passage> passages = heading.passages();
        if (Sizes.isSymbol(state)) {
            corner = new Point(box.right() - Heading.MARGIN - 3, box.y() + 12 - heading.height());
        } else {
            double room = Math.max(1, box.width() - 2 * Heading.MARGIN);
            double width = Math.min(room, title.width());
            boolean centred = passages.isEmpty() && state.children().isEmpty() && !region;
            title = centred
                    ? Box.around(box.at(Point.ORIGIN).centre(), width, Text.LINE)
                    : new Box(title.x(), title.y(), width, Text.LINE);
            passages = passages.stream().map(passage -> within(passage, room)).toList();
        }
        return new Figure(
                state,
                box,
                new Passage(heading.title(), title.moved(corner), ""),
                moved(passages, corner),
                order,
                count - 1,
                depth,
                region,
                layout.isCollapsed(state.id()));
    }

    private static Passage within(Passage passage, double room) {
        Box box = passage.box();
        double width = Math.max(box.width(), Text.width(passage.text().lines().get(0)));
        return new Passage(
                passage.text(), new Box(box.x(), box.y(), Math.min(room, width), box.height()), passage.transition());
    }

    private Figure root(State root) {
        boolean hasArrows = outline.states().stream()
                        .flatMap(state -> state.transitions().stream())
                        .anyMatch(transition -> transition.targets().contains(root.id()))
                || root.transitions().stream()
                        .anyMatch(transition -> !transition.targets().isEmpty());
        Box pill = hasArrows
                ? new Box(content.x(), content.y() - 108, 96, 32)
                : new Box(content.x(), content.y() - 8, 0, 0);
        Heading heading = Heading.caption(root);
        Point corner = new Point(content.x() - Heading.MARGIN, pill.y() - 14 - heading.height());
        Passage title = heading.passages().isEmpty()
                ? new Passage(Text.NONE, new Box(pill.x(), pill.y(), 0, 0), "")
                : new Passage(heading.title(), titleIn(heading).moved(corner), "");
        return new Figure(root, pill, title, moved(heading.passages(), corner), 0, 0, 0, false, false);
    }

    private static Box titleIn(Heading heading) {
        return new Box(Heading.MARGIN, 9, heading.title().width(), Text.LINE);
    }

    private static List<Passage> moved(List<Passage> passages, Point step) {
        return passages.stream().map(passage -> passage.moved(step)).toList();
    }
}
