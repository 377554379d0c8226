package org.playchart.exporter.page;

import java.util.HashMap;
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
import org.playchart.stage.world.CompiledMenu;

/** The keys that a game uses, for the page's touch controls, gamepad and help. */
final class GameKeys {
    private static final List<String> LETTERS = List.of("W", "A", "S", "D");
    private static final List<String> ARROWS = List.of("Up", "Left", "Down", "Right");

    /** Each key with what it does, if an event names that. */
    private final Map<String, String> captions = new LinkedHashMap<>();

    /** What a key does for which no event has a name. */
    private final Map<String, String> usualCaptions = new HashMap<>();

    /** Those that do something which neither another key nor a tap on a menu does. */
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
                        .put(
                                "caption",
                                key.getValue().isEmpty()
                                        ? keys.usualCaptions.getOrDefault(key.getKey(), "")
                                        : key.getValue())
                        .flag("needed", keys.needed.contains(key.getKey())))
                .toList();
    }

    private void addRead(CompiledKind kind) {
        // W and S alone, beside Up and Down, are a second player's paddle.
        boolean steersBothWays = kind.keysRead.containsAll(List.of("A", "D", "Left", "Right"));
        for (String key : kind.keysRead) {
            if (ARROWS.contains(key) || (steersBothWays && LETTERS.contains(key))) {
                usualCaptions.put(key, "Move");
            }
            captions.put(key, "");
            if (!(steersBothWays && LETTERS.contains(key))) {
                needed.add(key);
            }
        }
        if (kind.hasMenu) {
            for (String key : CompiledMenu.KEYS) {
                captions.put(key, "");
                usualCaptions.putIfAbsent(key, ARROWS.contains(key) ? "Move in a menu" : "Choose");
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
