package org.playchart.web;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.playchart.json.JsonField;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Reads JSON with the browser's parser. */
public final class BrowserJson {
    private BrowserJson() {}

    /** Damaged JSON reads as {@code null}. */
    public static JsonField parse(String text) {
        return JsonField.of(plain(parsed(text)));
    }

    private static Object plain(JSObject value) {
        return switch (typeOf(value)) {
            case 's' -> text(value);
            case 'b' -> number(value) != 0;
            case 'n' -> boxed(number(value));
            case 'a' -> {
                List<Object> items = new ArrayList<>();
                for (int index = 0; index < length(value); index++) {
                    items.add(plain(item(value, index)));
                }
                yield items;
            }
            case 'o' -> {
                Map<String, Object> entries = new LinkedHashMap<>();
                JSObject pairs = pairs(value);
                for (int index = 0; index < length(pairs); index++) {
                    JSObject pair = item(pairs, index);
                    entries.put(text(item(pair, 0)).substring(1), plain(item(pair, 1)));
                }
                yield entries;
            }
            default -> JsonField.NULL;
        };
    }

    private static Number boxed(double number) {
        return Double.compare(number, (double) (long) number) == 0 ? (Number) (long) number : (Number) number;
    }

    /** Each key gains a first letter, as an object would put those that are numbers in another order. */
    @JSBody(params = "text", script = """
            try {
                return JSON.parse(text.replace(/"([^"\\\\]*(?:\\\\.[^"\\\\]*)*")(\\s*:)?/g,
                    function (all, rest, colon) { return colon ? '"k' + rest + colon : all; }));
            } catch (damage) {
                return null;
            }""")
    private static native JSObject parsed(String text);

    @JSBody(
            params = "value",
            script = "return (value === null ? '-' : Array.isArray(value) ? 'a' : typeof value).charCodeAt(0);")
    private static native int typeOf(JSObject value);

    @JSBody(params = "value", script = "return value;")
    private static native String text(JSObject value);

    @JSBody(params = "value", script = "return +value;")
    private static native double number(JSObject value);

    @JSBody(params = "list", script = "return list.length;")
    private static native int length(JSObject list);

    @JSBody(
            params = {"list", "index"},
            script = "return list[index];")
    private static native JSObject item(JSObject list, int index);

    @JSBody(params = "object", script = "return Object.entries(object);")
    private static native JSObject pairs(JSObject object);
}
