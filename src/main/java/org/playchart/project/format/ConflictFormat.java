package org.playchart.project.format;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.playchart.json.JsonField;
import org.playchart.json.JsonObject;
import org.playchart.project.Conflict;

/** The conflicts that a merge has left in the file. */
final class ConflictFormat {
    private static final Map<String, Conflict.Cause> CAUSES = new TreeMap<>(
            Arrays.stream(Conflict.Cause.values()).collect(Collectors.toMap(ConflictFormat::word, cause -> cause)));

    private ConflictFormat() {}

    static Conflict read(JsonField field) {
        field.object("a conflict", "about", "detail", "cause", "parts");
        Conflict.Cause cause = field.get("cause").oneOf(CAUSES);
        List<Conflict.Part> parts = field.get("parts").list(ConflictFormat::part);
        if (parts.size() < (cause == Conflict.Cause.RIVALS ? 2 : 1)) {
            throw field.invalid("This conflict lacks one of its \"parts\"");
        }
        return new Conflict(
                cause, field.get("about").text(), field.get("detail").text(""), parts);
    }

    static JsonObject write(Conflict conflict) {
        return new JsonObject()
                .put("about", conflict.about())
                .text("detail", conflict.detail())
                .put("cause", word(conflict.cause()))
                .list("parts", conflict.parts(), ConflictFormat::part);
    }

    private static Conflict.Part part(JsonField field) {
        field.object("a part of a conflict", "at", "mine", "theirs");
        return new Conflict.Part(
                field.get("at").list(JsonField::text),
                field.get("mine").value(),
                field.get("theirs").value());
    }

    private static JsonObject part(Conflict.Part part) {
        JsonObject entries = new JsonObject().texts("at", part.at());
        Optional.ofNullable(part.mine()).ifPresent(value -> entries.put("mine", inOrder(value)));
        Optional.ofNullable(part.theirs()).ifPresent(value -> entries.put("theirs", inOrder(value)));
        return entries;
    }

    /** The keys of a plain map would be printed sorted. */
    private static Object inOrder(Object value) {
        if (value instanceof Map<?, ?> entries) {
            JsonObject object = new JsonObject();
            entries.forEach((key, inner) -> object.put(key.toString(), inOrder(inner)));
            return object;
        }
        return value instanceof List<?> items
                ? items.stream().map(ConflictFormat::inOrder).toList()
                : value;
    }

    private static String word(Conflict.Cause cause) {
        return cause.name().toLowerCase(Locale.ROOT);
    }
}
