package org.playchart.play.save;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.playchart.engine.Snapshot;
import org.playchart.json.JsonField;
import org.playchart.stage.AttachedPositions;

/** Rewrites the JSON of an older saved game as the current format, one version at a time. */
final class SaveUpgrades {
    private static final List<Consumer<JsonField>> STEPS = List.of(SaveUpgrades::from1);

    private SaveUpgrades() {}

    static void upgrade(JsonField file, int version) {
        STEPS.subList(version - 1, STEPS.size()).forEach(step -> step.accept(file));
    }

    /** Kinds, props and enum values had no ids, so their names are their ids. Arguments were stored by position. */
    private static void from1(JsonField file) {
        numberArguments(file.get("chart"));
        file.get("stage")
                .get("kinds")
                .items()
                .forEach(kind -> kind.get("id").replace(kind.get("name").text()));
        file.get("stage").get("kinds").items().stream()
                .flatMap(kind -> kind.get("scenes").map(scene -> scene.get("places")).values().stream())
                .flatMap(places -> places.items().stream())
                .forEach(line -> line.replace(AttachedPositions.fromFormat1(line.text())));
        file.get("stage").get("actors").items().forEach(actor -> numberArguments(actor.get("chart")));
    }

    private static void numberArguments(JsonField chart) {
        for (JsonField pending : chart.get("pending").items()) {
            Map<String, JsonField> arguments = new HashMap<>();
            for (JsonField argument : pending.required("arguments").items()) {
                arguments.put(Snapshot.Pending.keyOfPlace(arguments.size()), argument);
            }
            pending.get("arguments").replace(arguments);
        }
    }
}
