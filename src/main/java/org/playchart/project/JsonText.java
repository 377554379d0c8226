package org.playchart.project;

import java.util.Iterator;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Lays JSON out for reading and for diffs: a short item of a list stands on one line. */
final class JsonText {
    private static final int WIDTH = 150;

    private final StringBuilder text = new StringBuilder();

    private JsonText() {}

    static String of(JsonNode root) {
        JsonText json = new JsonText();
        json.append(root, "", false);
        return json.text.append('\n').toString();
    }

    private void append(JsonNode node, String indent, boolean listed) {
        if (node.isValueNode()
                || node.isEmpty()
                || ((listed || node.isArray()) && isFlat(node) && oneLine(node).length() <= WIDTH)) {
            text.append(oneLine(node));
            return;
        }
        String inner = indent + "  ";
        text.append(node.isArray() ? '[' : '{');
        Iterator<String> keys = node.propertyNames().iterator();
        String separator = "\n";
        for (JsonNode value : node) {
            text.append(separator).append(inner).append(keys.hasNext() ? key(keys.next()) : "");
            append(value, inner, node.isArray());
            separator = ",\n";
        }
        text.append('\n').append(indent).append(node.isArray() ? ']' : '}');
    }

    /** Whether it holds no object. */
    private static boolean isFlat(JsonNode node) {
        return node.valueStream().allMatch(value -> !value.isObject() && isFlat(value));
    }

    private static String oneLine(JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().map(JsonText::oneLine).collect(Collectors.joining(", ", "[", "]"));
        }
        return node.isObject()
                ? node.propertyStream()
                        .map(entry -> key(entry.getKey()) + oneLine(entry.getValue()))
                        .collect(Collectors.joining(", ", "{", "}"))
                : node.toString();
    }

    private static String key(String name) {
        return StringNode.valueOf(name) + ": ";
    }
}
