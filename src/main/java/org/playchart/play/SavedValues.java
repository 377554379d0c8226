package org.playchart.play;

import java.util.List;
import org.playchart.language.Type;
import org.playchart.language.Value;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;

/** Values in a saved game: JSON's own, and for an enum {@code {"is": "angry", "of": ["calm", "angry"]}}. */
final class SavedValues {
    private SavedValues() {}

    static final class Writer extends ValueSerializer<Value> {
        @Override
        public void serialize(Value value, JsonGenerator json, SerializationContext context) {
            Type type = value.type();
            if (type.isEnum()) {
                json.writeStartObject().writeStringProperty("is", value.shown()).writeArrayPropertyStart("of");
                type.values().forEach(json::writeString);
                json.writeEndArray().writeEndObject();
            } else if (type.isText()) {
                json.writeString(value.text());
            } else if (type.isNumber()) {
                json.writeNumber(value.number());
            } else {
                json.writeBoolean(value.number() != 0);
            }
        }
    }

    static final class Reader extends ValueDeserializer<Value> {
        @Override
        public Value deserialize(JsonParser json, DeserializationContext context) {
            JsonNode node = context.readTree(json);
            if (node.isBoolean()) {
                return Value.of(node.booleanValue());
            } else if (node.isNumber()) {
                return Value.of(node.numberValue().doubleValue());
            } else if (node.isString()) {
                return Value.of(node.stringValue());
            }
            List<String> values =
                    node.path("of").valueStream().map(name -> name.asString("")).toList();
            int place = values.indexOf(node.path("is").asString(""));
            return place < 0
                    ? context.reportInputMismatch(this, "This is no value")
                    : new Value(new Type("enum", values), place, "");
        }
    }
}
