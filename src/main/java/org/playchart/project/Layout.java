package org.playchart.project;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.playchart.geometry.Box;

/**
 * Where one chart's states stand, by id. Each box is in whole pixels from its parent's top left corner, so moving a
 * state changes one box. The root has none.
 */
public record Layout(Map<String, Box> boxes) {
    public static final Layout EMPTY = new Layout(Map.of());

    public Layout {
        boxes = Map.copyOf(boxes);
    }

    public Optional<Box> box(String state) {
        return Optional.ofNullable(boxes.get(state));
    }

    /** With the given boxes added or replaced, rounded to whole pixels. */
    public Layout with(Map<String, Box> changes) {
        Map<String, Box> changed = new HashMap<>(boxes);
        changes.forEach((state, box) ->
                changed.put(state, new Box(whole(box.x()), whole(box.y()), whole(box.width()), whole(box.height()))));
        return new Layout(changed);
    }

    public Layout without(Collection<String> states) {
        Map<String, Box> changed = new HashMap<>(boxes);
        states.forEach(changed::remove);
        return new Layout(changed);
    }

    private static double whole(double pixels) {
        return (double) Math.round(pixels);
    }
}
