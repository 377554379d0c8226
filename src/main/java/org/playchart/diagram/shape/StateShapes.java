package org.playchart.diagram.shape;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.diagram.text.PlacedText;
import org.playchart.diagram.text.TextBlock;
import org.playchart.geometry.Box;
import org.playchart.geometry.BoxTree;
import org.playchart.geometry.Point;
import org.playchart.project.Layout;

/** The shapes of all states of a chart. The root's is the "any state" pill, with the chart's caption above. */
public final class StateShapes {
    private final ChartOutline outline;
    private final Layout layout;
    private final Map<String, String> captions;
    private final Map<String, Integer> orders;
    private final StateShape[] all;

    /** The order of each shape's parent. */
    private final int[] parents;

    private final Set<String> changed = new HashSet<>();
    private final BoxTree<String> index;
    private final Box content;
    private int count = 1;
    private boolean renumbered;

    /** The key of the caption that is a linked chart's name. */
    public static String captionKey(String chart) {
        return "runs " + chart;
    }

    /** Takes over the shapes that have not changed from those of an earlier version of the chart. */
    public StateShapes(
            ChartOutline outline, Layout layout, Map<String, String> captions, @Nullable StateShapes earlier) {
        this.captions = captions;
        this.outline = outline;
        this.layout = layout;
        all = new StateShape[outline.states().size()];
        parents = new int[all.length];
        orders = earlier != null && earlier.hasSameStates(outline) ? earlier.orders : orders(outline);
        State root = outline.chart().root();
        placeChildren(root, 0, Point.ORIGIN, 1, earlier);
        Box area = root.children().stream()
                .map(child -> of(child.id()).box())
                .reduce(Box::union)
                .orElse(new Box(0, 0, 0, 0));
        index = earlier == null ? new BoxTree<>(area.grown(400)) : earlier.index.copy(area);
        if (earlier != null && !earlier.hasSameStates(outline)) {
            earlier.orders.keySet().stream()
                    .filter(id -> !orders.containsKey(id))
                    .forEach(changed::add);
        }
        for (String id : changed) {
            if (earlier != null) {
                earlier.find(id).ifPresent(old -> index.remove(old.extent(), id));
            }
            find(id).ifPresent(shape -> index.add(shape.extent(), id));
        }
        content = index.bounds().orElse(area);
        all[0] = root(root);
        if (earlier == null || !earlier.all[0].equals(all[0])) {
            changed.add(root.id());
        }
    }

    /** In document order, the root first. */
    public List<StateShape> all() {
        return Collections.unmodifiableList(Arrays.asList(all));
    }

    public Optional<StateShape> find(String state) {
        Integer order = orders.get(state);
        return order == null ? Optional.empty() : Optional.ofNullable(all[order]);
    }

    public StateShape of(String state) {
        return all[Objects.requireNonNull(orders.get(state), state)];
    }

    /** Those of the states that exist. */
    public List<StateShape> of(List<String> states) {
        return states.stream().filter(orders::containsKey).map(this::of).toList();
    }

    /** The root is its own parent. */
    public StateShape parent(StateShape shape) {
        return all[parents[shape.order()]];
    }

    /** Those that touch an area, in document order. */
    public List<StateShape> within(Box area) {
        return Stream.concat(
                        Stream.of(all[0]).filter(root -> root.extent().overlaps(area)),
                        index.overlapping(area).map(this::of))
                .sorted(Comparator.comparingInt(StateShape::order))
                .toList();
    }

    /** The box round all states. */
    public Box content() {
        return content;
    }

    /** The states that have been added, removed, changed or moved since the earlier version. */
    public Set<String> changed() {
        return changed;
    }

    /** Whether any of the others has a new place in document order. */
    public boolean isRenumbered() {
        return renumbered;
    }

    private boolean hasSameStates(ChartOutline other) {
        List<State> states = other.states();
        return outline.equals(other)
                || (states.size() == all.length
                        && IntStream.range(0, all.length)
                                .allMatch(i ->
                                        all[i].state().id().equals(states.get(i).id())));
    }

    private static Map<String, Integer> orders(ChartOutline outline) {
        Map<String, Integer> orders = new HashMap<>(2 * outline.states().size());
        outline.states().forEach(state -> orders.put(state.id(), orders.size()));
        return orders;
    }

    /** {@code earlier} is null if there is nothing to take over, as in a state that has a new parent. */
    private void placeChildren(State parent, int parentOrder, Point corner, int depth, @Nullable StateShapes earlier) {
        double spare = ShapeSizes.PADDING;
        for (State child : parent.children()) {
            Box box = layout.boxes().get(child.id());
            if (box == null) {
                box = ShapeSizes.minimum(child).at(new Point(spare, StateHeader.TITLE_HEIGHT + ShapeSizes.PADDING));
                spare = box.right() + 2 * ShapeSizes.PADDING;
            }
            box = box.moved(corner);
            int order = count++;
            parents[order] = parentOrder;
            StateShape old = earlier == null ? null : earlier.child(parent.id(), child.id(), order);
            placeChildren(child, order, box.corner(), depth + 1, old == null ? null : earlier);
            boolean region = parent.kind() == StateKind.PARALLEL && child.kind().holdsStates() && !child.overlay();
            if (old != null && stillFits(old, child, box, region)) {
                renumbered |= old.order() != order;
                all[order] = old.order() == order
                        ? old
                        : new StateShape(
                                child, box, old.title(), old.body(), order, count - 1, depth, region, old.collapsed());
            } else {
                all[order] = shape(child, box, order, depth, region);
                if (!all[order].equals(old)) {
                    changed.add(child.id());
                }
            }
        }
    }

    /** The shape of a state, if it has this parent. */
    private @Nullable StateShape child(String parent, String state, int likelyOrder) {
        Integer order =
                likelyOrder < all.length && all[likelyOrder].state().id().equals(state)
                        ? Integer.valueOf(likelyOrder)
                        : orders.get(state);
        return order != null && order > 0 && all[parents[order]].state().id().equals(parent) ? all[order] : null;
    }

    /** The text of a state that names another state or a chart can change though the state does not. */
    private boolean stillFits(StateShape old, State state, Box box, boolean region) {
        return old.box().equals(box)
                && old.state().equals(state)
                && old.region() == region
                && old.collapsed() == layout.isCollapsed(state.id())
                && state.link().isEmpty()
                && state.freezes().isEmpty();
    }

    private StateShape shape(State state, Box box, int order, int depth, boolean region) {
        StateHeader header = StateHeader.of(
                state.withLink(state.link()
                        .map(link -> link.withChart(captions.getOrDefault(captionKey(link.chart()), "?")))),
                outline.hasState(state.freezes())
                        ? outline.state(state.freezes()).name()
                        : "?");
        Point corner = box.corner();
        Box title = titleIn(header);
        List<PlacedText> body = header.body();
        if (ShapeSizes.isSymbol(state)) {
            corner = new Point(box.right() - StateHeader.MARGIN - 3, box.y() + 12 - header.height());
        } else {
            double room = Math.max(1, box.width() - 2 * StateHeader.MARGIN);
            double width = Math.min(room, title.width());
            boolean centred = body.isEmpty() && state.children().isEmpty() && !region;
            title = centred
                    ? Box.around(box.at(Point.ORIGIN).centre(), width, TextBlock.LINE_HEIGHT)
                    : new Box(title.x(), title.y(), width, TextBlock.LINE_HEIGHT);
            body = body.stream().map(placed -> within(placed, room)).toList();
        }
        return new StateShape(
                state,
                box,
                new PlacedText(header.title(), title.moved(corner), ""),
                moved(body, corner),
                order,
                count - 1,
                depth,
                region,
                layout.isCollapsed(state.id()));
    }

    private static PlacedText within(PlacedText placed, double room) {
        Box box = placed.box();
        double width =
                Math.max(box.width(), TextBlock.width(placed.text().lines().get(0)));
        return new PlacedText(
                placed.text(), new Box(box.x(), box.y(), Math.min(room, width), box.height()), placed.transition());
    }

    private StateShape root(State root) {
        boolean hasArrows =
                outline.isRootTargeted() || root.transitions().stream().anyMatch(transition -> !transition.stays());
        Box pill = hasArrows
                ? new Box(content.x(), content.y() - 108, 96, 32)
                : new Box(content.x(), content.y() - 8, 0, 0);
        StateHeader header = StateHeader.caption(root);
        Point corner = new Point(content.x() - StateHeader.MARGIN, pill.y() - 14 - header.height());
        PlacedText title = header.body().isEmpty()
                ? new PlacedText(TextBlock.NONE, new Box(pill.x(), pill.y(), 0, 0), "")
                : new PlacedText(header.title(), titleIn(header).moved(corner), "");
        return new StateShape(root, pill, title, moved(header.body(), corner), 0, 0, 0, false, false);
    }

    private static Box titleIn(StateHeader header) {
        return new Box(StateHeader.MARGIN, 9, header.title().width(), TextBlock.LINE_HEIGHT);
    }

    private static List<PlacedText> moved(List<PlacedText> body, Point step) {
        return body.stream().map(placed -> placed.moved(step)).toList();
    }
}
