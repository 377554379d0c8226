package org.playchart.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.playchart.language.Names;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;

/** A value in a JSON file that knows its place, so that whatever is wrong with it can be pointed at. */
public final class JsonField {
    /** Valid JSON that is not what the format wants there. */
    public static final class Invalid extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final JsonPointer pointer;

        private Invalid(String message, JsonPointer pointer) {
            super(message, null, false, false);
            this.pointer = pointer;
        }

        public JsonPointer pointer() {
            return pointer;
        }

        @Override
        public String getMessage() {
            return Objects.requireNonNull(super.getMessage());
        }
    }

    /** Stands for JSON's {@code null}, which a missing value is not. */
    public static final Object NULL = JsonToken.VALUE_NULL;

    private final @Nullable Object value;
    private final @Nullable JsonField parent;
    private final String key;

    private JsonField(@Nullable Object value, @Nullable JsonField parent, String key) {
        this.value = value;
        this.parent = parent;
        this.key = key;
    }

    /** For a value made of maps, lists, texts, numbers, booleans and {@link #NULL}. */
    public static JsonField of(Object tree) {
        return new JsonField(tree, null, "");
    }

    /** Damage is a {@code JacksonException}. In a page, the browser's parser stands in for this method. */
    public static JsonField parse(byte[] bytes) {
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), bytes)) {
            return read(parser);
        }
    }

    /** Reads the parser's one value. Damage is a {@code JacksonException}. */
    public static JsonField read(JsonParser parser) {
        Object root = parser.nextToken() == null ? null : tree(parser);
        if (parser.nextToken() != null) {
            throw new StreamReadException(parser, "Something follows the end", parser.currentTokenLocation());
        }
        return new JsonField(root, null, "");
    }

    private static Object tree(JsonParser parser) {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, Object> entries = new LinkedHashMap<>();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                parser.nextToken();
                entries.put(name, tree(parser));
            }
            return entries;
        } else if (token == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(tree(parser));
            }
            return items;
        } else if (token.isNumeric()) {
            return parser.getNumberValue();
        }
        return token.isBoolean() ? parser.getBooleanValue() : token == JsonToken.VALUE_NULL ? NULL : parser.getString();
    }

    /** Its name in its object, or its index in its list. */
    public String key() {
        return key;
    }

    /** As maps, lists, texts, numbers and booleans; null if it is missing. */
    public @Nullable Object value() {
        return value;
    }

    public boolean isPresent() {
        return value != null;
    }

    /** Whether it is a {@code String}, a {@code Number}, a {@code Boolean}, a {@code List} or a {@code Map}, as asked. */
    public boolean is(Class<?> type) {
        return type.isInstance(value);
    }

    /** Checks that this is an object with no key but the given ones; {@code what} names it, as in "a state". */
    public JsonField object(String what, String... keys) {
        require(value instanceof Map, what + " in { }");
        List<String> known = List.of(keys);
        for (String name : entries().keySet()) {
            if (!known.contains(name)) {
                throw get(name).invalid(Names.unknown(name, "a key of " + what, known));
            }
        }
        return this;
    }

    /** The value of a key, which may be missing. */
    public JsonField get(String name) {
        return new JsonField(entries().get(name), this, name);
    }

    /** The same, where a list or an object must not be missing. */
    public JsonField required(String name) {
        JsonField field = get(name);
        field.require(field.isPresent(), "");
        return field;
    }

    /** None if it is missing or {@code null}. */
    public Optional<JsonField> optional() {
        return value == null || value.equals(NULL) ? Optional.empty() : Optional.of(this);
    }

    public String text() {
        return as(String.class, "text in quotes");
    }

    public String text(String fallback) {
        return isPresent() ? text() : fallback;
    }

    /** An expression: text, or for convenience a bare number, true or false. Empty if missing. */
    public String expression() {
        return value instanceof Number || value instanceof Boolean ? value.toString() : text("");
    }

    public boolean flag() {
        return isPresent() && as(Boolean.class, "true or false");
    }

    public double number() {
        return number(1e15);
    }

    /** A number that is no further from zero than the limit. */
    public double number(double limit) {
        double number = as(Number.class, "a number").doubleValue();
        require(Math.abs(number) <= limit, "a number");
        return number;
    }

    /** A whole number that is no further from zero than the limit. */
    public long whole(long limit) {
        require(number((double) limit) % 1 == 0, "a whole number");
        return as(Number.class, "a number").longValue();
    }

    /** A list of exactly so many numbers; {@code shape} shows it, as in "[min, max]". */
    public List<Double> numbers(int count, String shape) {
        require(value instanceof List<?> items && items.size() == count, shape);
        return list(JsonField::number);
    }

    /** The items of a list; none if it is missing. */
    public <T> List<T> list(Function<JsonField, T> reader) {
        List<?> items = isPresent() ? as(List.class, "a list in [ ]") : List.of();
        return IntStream.range(0, items.size())
                .mapToObj(index -> reader.apply(new JsonField(items.get(index), this, String.valueOf(index))))
                .toList();
    }

    public List<JsonField> items() {
        return list(item -> item);
    }

    /** The entries of an object whose keys are names or ids, in order; none if it is missing. */
    public <T> Map<String, T> map(Function<JsonField, T> reader) {
        require(!isPresent() || value instanceof Map, "entries in { }");
        Map<String, T> read = new LinkedHashMap<>();
        entries().keySet().forEach(name -> read.put(name, reader.apply(get(name))));
        return read;
    }

    /** What this word means, which must be among those given. */
    public <T> T oneOf(Map<String, T> meanings) {
        T meaning = meanings.get(text());
        if (meaning == null) {
            throw invalid(Names.unknown(
                    text(), "one of " + Names.listed(List.copyOf(meanings.keySet()), "or"), meanings.keySet()));
        }
        return meaning;
    }

    /** Puts a text, or a map of fields and texts, in its place, as an upgrade of the format does. */
    @SuppressWarnings("unchecked")
    public void replace(Object replacement) {
        JsonField outer = Objects.requireNonNull(parent);
        if (outer.value instanceof List<?> items) {
            ((List<Object>) items).set(Integer.parseInt(key), plain(replacement));
        } else {
            outer.require(outer.value instanceof Map, "entries in { }");
            outer.entries().put(key, plain(replacement));
        }
    }

    private static Object plain(Object value) {
        if (value instanceof Map<?, ?> entries) {
            Map<Object, Object> plain = new LinkedHashMap<>();
            entries.forEach((name, inner) -> plain.put(name, plain(inner)));
            return plain;
        }
        return value instanceof JsonField field ? Objects.requireNonNull(field.value) : value;
    }

    public Invalid invalid(String message) {
        return new Invalid(message, pointer());
    }

    @SuppressWarnings("unchecked")
    private Map<String, Object> entries() {
        return value instanceof Map ? (Map<String, Object>) value : Map.of();
    }

    private <T> T as(Class<T> type, String wanted) {
        require(is(type), wanted);
        return type.cast(Objects.requireNonNull(value));
    }

    private void require(boolean fits, String wanted) {
        if (!fits) {
            throw invalid(isPresent() ? "Expected " + wanted + " here" : "\"" + key + "\" is missing here");
        }
    }

    private JsonPointer pointer() {
        if (parent == null) {
            return JsonPointer.empty();
        }
        return isPresent() ? parent.pointer().appendProperty(key) : parent.pointer();
    }
}
