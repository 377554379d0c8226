package org.playchart.project;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.playchart.geometry.Point;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds an object of the file, leaving out what is empty or false. */
final class Entries {
    private final ObjectNode node = JsonNodeFactory.instance.objectNode();

    ObjectNode node() {
        return node;
    }

    Entries required(String key, String text) {
        node.put(key, text);
        return this;
    }

    Entries text(String key, String text) {
        return text.isEmpty() ? this : required(key, text);
    }

    /** A declaration's name, and its id once a rename has made the two differ. */
    Entries named(String id, String name) {
        return (id.equals(name) ? this : required("id", id)).required("name", name);
    }

    Entries flag(String key, boolean set) {
        if (set) {
            node.put(key, true);
        }
        return this;
    }

    Entries number(String key, double number) {
        node.set(key, number(number));
        return this;
    }

    Entries numbers(String key, double... numbers) {
        ArrayNode array = node.putArray(key);
        Arrays.stream(numbers).forEach(number -> array.add(number(number)));
        return this;
    }

    Entries points(String key, List<Point> points) {
        if (!points.isEmpty()) {
            ArrayNode array = node.putArray(key);
            points.forEach(point -> array.addArray().add(number(point.x())).add(number(point.y())));
        }
        return this;
    }

    Entries texts(String key, List<String> texts) {
        if (!texts.isEmpty()) {
            texts.forEach(node.putArray(key)::add);
        }
        return this;
    }

    Entries object(String key, Entries inner) {
        if (!inner.node.isEmpty()) {
            node.set(key, inner.node);
        }
        return this;
    }

    <T> Entries list(String key, List<T> items, Function<T, Entries> writer) {
        if (!items.isEmpty()) {
            node.putArray(key)
                    .addAll(items.stream().map(item -> writer.apply(item).node).toList());
        }
        return this;
    }

    private static JsonNode number(double number) {
        return number == Math.rint(number) ? LongNode.valueOf((long) number) : DoubleNode.valueOf(number);
    }
}
