package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and builds plain JSON values, and the paths that lead to them. A missing value is null. */
public final class Nodes {
    private Nodes() {}

    /** The value itself if it is a map, and else a new empty one. */
    @SuppressWarnings("unchecked")
    public static Map<String, Object> map(@Nullable Object value) {
        return value instanceof Map ? (Map<String, Object>) value : new LinkedHashMap<>();
    }

    @SuppressWarnings("unchecked")
    public static List<Object> list(@Nullable Object value) {
        return value instanceof List ? (List<Object>) value : List.of();
    }

    public static String text(@Nullable Object value) {
        return value == null ? "" : value.toString();
    }

    public static List<String> texts(@Nullable Object value) {
        return list(value).stream().map(Object::toString).toList();
    }

    /** One of a list of numbers, or 0. */
    public static int whole(@Nullable Object numbers, int index) {
        return index < list(numbers).size() && list(numbers).get(index) instanceof Number number
                ? number.intValue()
                : 0;
    }

    public static Object copy(Object value) {
        if (value instanceof Map) {
            Map<String, Object> copy = new LinkedHashMap<>(map(value));
            copy.replaceAll((key, inner) -> copy(inner));
            return copy;
        }
        return value instanceof List<?> items ? items.stream().map(Nodes::copy).toList() : value;
    }

    /** Null removes the key. */
    public static void set(Map<String, Object> node, String key, @Nullable Object value) {
        node.compute(key, (unused, old) -> value);
    }

    public static List<String> within(List<String> path, String... steps) {
        List<String> longer = new ArrayList<>(path.size() + steps.length);
        longer.addAll(path);
        Collections.addAll(longer, steps);
        return longer;
    }

    /** Without its last steps. */
    public static List<String> above(List<String> path, int steps) {
        return path.subList(0, Math.max(0, path.size() - steps));
    }

    /** The last step, or with {@code back} one before it. Empty if there is none. */
    public static String step(List<String> path, int back) {
        return back < path.size() ? path.get(path.size() - 1 - back) : "";
    }
}
