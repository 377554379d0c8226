package org.playchart.json;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.playchart.geometry.Point;

/** Builds a JSON object. All but {@code put} leave out what is empty or false. */
public final class JsonObject {
    /** A number or a boolean that is printed just as it is spelt here. */
    public record Verbatim(String spelling) {
        @Override
        public String toString() {
            return spelling;
        }
    }

    /** A list that is printed with one item to a line, however short. */
    record Lines(List<String> items) {}

    final Map<String, Object> values = new LinkedHashMap<>();

    /** A text, a number, a boolean, another object, or a list or a map of these. */
    public JsonObject put(String key, Object value) {
        values.put(key, value);
        return this;
    }

    /** The same, or else {@code null}. */
    public JsonObject putOrNull(String key, Optional<?> value) {
        return put(key, value.isPresent() ? value.get() : JsonField.NULL);
    }

    public JsonObject text(String key, String text) {
        return text.isEmpty() ? this : put(key, text);
    }

    /** A name, and its id where the two differ. */
    public JsonObject named(String id, String name) {
        return (id.equals(name) ? this : put("id", id)).put("name", name);
    }

    public JsonObject flag(String key, boolean set) {
        return set ? put(key, true) : this;
    }

    public JsonObject numbers(String key, double... numbers) {
        return put(key, shortest(numbers));
    }

    public JsonObject points(String key, List<Point> points) {
        return list(key, points, point -> shortest(point.x(), point.y()));
    }

    public JsonObject texts(String key, List<String> texts) {
        return list(key, texts, text -> text);
    }

    public JsonObject lines(String key, List<String> lines) {
        return lines.isEmpty() ? this : put(key, new Lines(lines));
    }

    public JsonObject number(String key, double number) {
        return put(key, shortest(number).get(0));
    }

    public JsonObject object(String key, JsonObject inner) {
        return inner.values.isEmpty() ? this : put(key, inner);
    }

    public <T> JsonObject list(String key, List<T> items, Function<T, Object> writer) {
        return items.isEmpty() ? this : put(key, items.stream().map(writer).toList());
    }

    private static List<Number> shortest(double... numbers) {
        return Arrays.stream(numbers)
                .mapToObj(number -> number == Math.rint(number) ? (Number) (long) number : (Number) number)
                .toList();
    }
}
