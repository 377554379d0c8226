package org.playchart.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.playchart.language.Names;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** A value in the file that knows its place, so that whatever is wrong with it can be pointed at. */
final class Field {
    /** Valid JSON that is not what the format wants there. */
    static final class Misfit extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final JsonPointer pointer;

        private Misfit(String message, JsonPointer pointer) {
            super(message, null, false, false);
            this.pointer = pointer;
        }

        JsonPointer pointer() {
            return pointer;
        }

        @Override
        public String getMessage() {
            return Objects.requireNonNull(super.getMessage());
        }
    }

    private final JsonNode node;
    private final @Nullable Field parent;
    private final String key;

    Field(JsonNode root) {
        this(root, null, "");
    }

    private Field(JsonNode node, @Nullable Field parent, String key) {
        this.node = node;
        this.parent = parent;
        this.key = key;
    }

    JsonNode node() {
        return node;
    }

    String key() {
        return key;
    }

    boolean isPresent() {
        return !node.isMissingNode();
    }

    /** Checks that this is an object with no key but the given ones; {@code what} names it, as in "a state". */
    Field object(String what, String... keys) {
        require(node.isObject(), what + " in { }");
        List<String> known = List.of(keys);
        for (String name : node.propertyNames()) {
            if (!known.contains(name)) {
                throw get(name).misfit(Names.unknown(name, "a key of " + what, known));
            }
        }
        return this;
    }

    /** The value of a key, which may be missing. */
    Field get(String name) {
        return new Field(node.path(name), this, name);
    }

    String text() {
        require(node.isString(), "text in quotes");
        return node.stringValue();
    }

    String text(String fallback) {
        return isPresent() ? text() : fallback;
    }

    /** An expression: text, or for convenience a bare number, true or false. Empty if missing. */
    String expression() {
        return node.isNumber() || node.isBoolean() ? node.asString() : text("");
    }

    boolean flag() {
        require(!isPresent() || node.isBoolean(), "true or false");
        return isPresent() && node.booleanValue();
    }

    double number() {
        require(node.isNumber() && Math.abs(node.numberValue().doubleValue()) <= 1e15, "a number");
        return node.numberValue().doubleValue();
    }

    /** A list of exactly so many numbers; {@code shape} shows it, as in "[min, max]". */
    List<Double> numbers(int count, String shape) {
        require(node.isArray() && node.size() == count, shape);
        return list(Field::number);
    }

    /** The items of a list; none if it is missing. */
    <T> List<T> list(Function<Field, T> reader) {
        require(!isPresent() || node.isArray(), "a list in [ ]");
        return IntStream.range(0, node.size())
                .mapToObj(index -> reader.apply(new Field(node.get(index), this, String.valueOf(index))))
                .toList();
    }

    /** The entries of an object whose keys are names or ids, in order; none if it is missing. */
    <T> Map<String, T> map(Function<Field, T> reader) {
        require(!isPresent() || node.isObject(), "entries in { }");
        Map<String, T> entries = new LinkedHashMap<>();
        node.propertyNames().forEach(name -> entries.put(name, reader.apply(get(name))));
        return entries;
    }

    /** What this word means, which must be among those given. */
    <T> T oneOf(Map<String, T> meanings) {
        T meaning = meanings.get(text());
        if (meaning == null) {
            throw misfit(Names.unknown(
                    text(), "one of " + Names.listed(List.copyOf(meanings.keySet()), "or"), meanings.keySet()));
        }
        return meaning;
    }

    Misfit misfit(String message) {
        return new Misfit(message, pointer());
    }

    private void require(boolean fits, String wanted) {
        if (!fits) {
            throw misfit(isPresent() ? "Expected " + wanted + " here" : "\"" + key + "\" is missing here");
        }
    }

    private JsonPointer pointer() {
        if (parent == null) {
            return JsonPointer.empty();
        }
        return isPresent() ? parent.pointer().appendProperty(key) : parent.pointer();
    }
}
