package org.playchart.exporter.page;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.playchart.compiler.CompiledEvent;
import org.playchart.json.JsonObject;
import org.playchart.language.text.Captions;
import org.playchart.stage.compiler.CompiledStage;
import org.playchart.stage.world.CompiledKind;

/** The keys that a game uses, for the page's touch controls, gamepad and help. */
final class GameKeys {
    /** The arrow that each letter stands in for. */
    private static final Map<String, String> ARROWS = Map.of("W", "Up", "A", "Left", "S", "Down", "D", "Right");

    /** Each key with what it does, if an event names that. */
    private final Map<String, String> captions = new LinkedHashMap<>();

    /** Those that do something which no other of them does. */
    private final Set<String> needed = new HashSet<>();

    private GameKeys() {}

    static List<JsonObject> of(CompiledStage stage) {
        GameKeys keys = new GameKeys();
        stage.definition.kinds().forEach(keys::addRead);
        for (CompiledKind kind : stage.definition.kinds()) {
            kind.keys.forEach(keys::addSenders);
            kind.linkedKeys.forEach(linked -> keys.addSenders(linked.event(), linked.keys()));
        }
        return keys.captions.entrySet().stream()
                .map(key -> new JsonObject()
                        .put("name", key.getKey())
                        .put("caption", key.getValue())
                        .flag("needed", keys.needed.contains(key.getKey())))
                .toList();
    }

    private void addRead(CompiledKind kind) {
        for (String key : kind.keysRead) {
            captions.put(key, "");
            if (!kind.keysRead.contains(ARROWS.getOrDefault(key, ""))) {
                needed.add(key);
            }
        }
    }

    /** Any one of the keys sends the event. */
    private void addSenders(CompiledEvent event, List<String> keys) {
        String caption = Captions.ofEvent(event.name());
        keys.forEach(key -> captions.merge(
                key, caption, (old, added) -> old.isEmpty() || old.equals(added) ? added : old + ", " + added));
        if (!keys.isEmpty() && keys.stream().noneMatch(needed::contains)) {
            needed.add(keys.get(0));
        }
    }
}
