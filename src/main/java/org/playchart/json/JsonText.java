package org.playchart.json;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/** Prints JSON. The keys of {@link JsonObject} keep their order, and those of a map are sorted. */
public final class JsonText {
    private static final int WIDTH = 150;

    private final StringBuilder text = new StringBuilder();
    private final String space;

    private JsonText(String space) {
        this.space = space;
    }

    /** Laid out for reading and for diffs: a short item of a list stands on one line. */
    public static String indented(JsonObject root) {
        JsonText json = new JsonText(" ");
        json.appendIndented(root, "", false);
        return json.text.append('\n').toString();
    }

    /** On one line, with no spaces. */
    public static String compact(Object value) {
        return new JsonText("").append(value).text.toString();
    }

    private void appendIndented(Object value, String indent, boolean listed) {
        Map<?, ?> entries = entries(value);
        Collection<?> items = items(value);
        if (items.isEmpty() || ((listed || entries == null) && isFlat(value))) {
            int start = text.length();
            if (append(value).text.length() - start <= WIDTH || items.isEmpty()) {
                return;
            }
            text.setLength(start);
        }
        String inner = indent + "  ";
        text.append(entries == null ? '[' : '{');
        Iterator<?> keys = entries == null ? null : entries.keySet().iterator();
        String separator = "\n";
        for (Object item : items) {
            text.append(separator).append(inner);
            appendKey(keys);
            appendIndented(item, inner, entries == null);
            separator = ",\n";
        }
        text.append('\n').append(indent).append(entries == null ? ']' : '}');
    }

    private JsonText append(Object value) {
        Map<?, ?> entries = entries(value);
        if (value instanceof String string) {
            JsonStringEncoder.getInstance().quoteAsString(string, text.append('"'));
            text.append('"');
        } else if (entries == null && !(value instanceof List || value instanceof JsonObject.Lines)) {
            text.append(value.equals(JsonField.NULL) ? "null" : value);
        } else {
            text.append(entries == null ? '[' : '{');
            Iterator<?> keys = entries == null ? null : entries.keySet().iterator();
            String separator = "";
            for (Object item : items(value)) {
                text.append(separator);
                appendKey(keys);
                append(item);
                separator = "," + space;
            }
            text.append(entries == null ? ']' : '}');
        }
        return this;
    }

    private void appendKey(@Nullable Iterator<?> keys) {
        if (keys != null) {
            append(keys.next().toString()).text.append(':').append(space);
        }
    }

    /** Whether it holds no object. */
    private static boolean isFlat(Object value) {
        return !(value instanceof JsonObject.Lines)
                && items(value).stream().allMatch(item -> entries(item) == null && isFlat(item));
    }

    private static Collection<?> items(Object value) {
        if (value instanceof JsonObject.Lines lines) {
            return lines.items();
        }
        Map<?, ?> entries = entries(value);
        return entries != null ? entries.values() : value instanceof List<?> list ? list : List.of();
    }

    private static @Nullable Map<?, ?> entries(Object value) {
        return value instanceof JsonObject object
                ? object.values
                : value instanceof Map<?, ?> map ? new TreeMap<>(map) : null;
    }
}
