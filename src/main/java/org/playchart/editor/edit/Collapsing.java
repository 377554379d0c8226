package org.playchart.editor.edit;

import java.util.HashMap;
import java.util.Map;
import org.playchart.diagram.Folding;
import org.playchart.diagram.Sizes;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Hiding and showing the insides of states. */
public final class Collapsing {
    private Collapsing() {}

    public static Draft toggle(Draft draft, String id) {
        return draft.layout().isCollapsed(id) ? expand(draft, id) : collapse(draft, id);
    }

    /** Opens a state and all those around it, each to the size that it had. Neighbours give way. */
    public static Draft expand(Draft draft, String id) {
        Draft outside = draft.outline()
                .parent(id)
                .map(parent -> expand(draft, parent.id()))
                .orElse(draft);
        Map<String, Point> collapsed = new HashMap<>(outside.layout().collapsed());
        Point size = collapsed.remove(id);
        return size == null
                ? outside
                : Fitting.grow(outside.with(outside.layout().withCollapsed(collapsed)), id, size);
    }

    private static Draft collapse(Draft draft, String id) {
        if (draft.isRoot(id) || draft.state(id).children().isEmpty()) {
            return draft;
        }
        Box open = draft.localBox(id);
        Box least = Sizes.minimum(Folding.closed(draft.state(id)));
        Map<String, Point> collapsed = new HashMap<>(draft.layout().collapsed());
        collapsed.put(id, new Point(open.width(), open.height()));
        return draft.with(draft.layout()
                .withCollapsed(collapsed)
                .with(Map.of(
                        id,
                        new Box(open.x(), open.y(), Math.max(StateEdits.NEW_WIDTH, least.width()), least.height()))));
    }
}
