package org.playchart.project.format;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.json.JsonField;
import org.playchart.stage.AttachedPositions;

/** Rewrites the JSON of an older project as the current format, one version at a time. */
final class ProjectUpgrades {
    private static final List<Consumer<JsonField>> STEPS = List.of(ProjectUpgrades::from1);

    private ProjectUpgrades() {}

    static void upgrade(JsonField file, int version) {
        STEPS.subList(version - 1, STEPS.size()).forEach(step -> step.accept(file));
    }

    /** Enums, their values, commands, parameters, kinds, props and tests had no ids, so their names could repeat. */
    private static void from1(JsonField file) {
        giveIds(file.get("enums")).forEach(type -> giveIds(type.get("values")));
        for (JsonField chart : file.get("charts").items()) {
            chart.get("events").items().forEach(event -> giveIds(event.get("parameters")));
            giveIds(chart.get("commands")).forEach(command -> giveIds(command.get("parameters")));
        }
        giveIds(file.get("stage").get("kinds")).forEach(kind -> giveIds(kind.get("props")));
        giveIds(file.get("tests"));
        if (file.get("stage").is(Map.class)) {
            file.get("stage").get("placedOrder").replace(true);
        }
        for (JsonField kind : file.get("stage").get("kinds").items()) {
            List<JsonField> scenes = Stream.concat(
                            Stream.of(kind), kind.get("while").map(scene -> scene).values().stream())
                    .toList();
            scenes.forEach(ProjectUpgrades::keepRidersInPlace);
            scenes.stream()
                    .flatMap(scene -> scene.get("place").items().stream())
                    .forEach(line -> line.replace(AttachedPositions.fromFormat1(line.text())));
        }
    }

    /** A solid that moved sideways slid away from under its rider. */
    private static void keepRidersInPlace(JsonField scene) {
        for (JsonField move : scene.get("move").items()) {
            JsonField type = move.get("type");
            if (type.is(String.class)
                    && type.text().equals("solid")
                    && !move.get("carry").isPresent()) {
                move.get("carry").replace("false");
            }
        }
    }

    /** Numbers the items whose names cannot be their ids, and gives all the items. */
    private static List<JsonField> giveIds(JsonField list) {
        Set<String> names = list.items().stream().map(ProjectUpgrades::name).collect(Collectors.toSet());
        Set<String> taken = new HashSet<>(Set.of(""));
        for (JsonField item : list.items()) {
            if (!item.get("id").isPresent() && !taken.add(name(item))) {
                String id = name(item) + " " + item.key();
                while (names.contains(id)) {
                    id += "'";
                }
                if (item.is(String.class)) {
                    item.replace(Map.of("id", id, "name", item));
                } else if (item.is(Map.class)) {
                    item.get("id").replace(id);
                }
            }
        }
        return list.items();
    }

    /** An enum's value is its name alone. Whatever else is there, the reader will refuse. */
    private static String name(JsonField item) {
        JsonField name = item.is(String.class) ? item : item.get("name");
        return name.is(String.class) ? name.text() : "";
    }
}
