package org.playchart.project.format;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.json.JsonField;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.Music;
import org.playchart.stage.PartAttribute;
import org.playchart.stage.PartType;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;
import org.playchart.stage.animation.Clip;

/** Reads the stage. It refuses what the records cannot hold, and leaves other mistakes to the compiler. */
final class StageReader {

    private StageReader() {}

    static Stage stage(JsonField field) {
        field.object("a stage", "size", "background", "placedOrder", "tiles", "kinds");
        List<Double> size = field.get("size").numbers(2, "[width, height]");
        if (size.stream().anyMatch(side -> side < 1 || side > Stage.MAX_SIZE)) {
            throw field.get("size").invalid("The field's width and height must be from 1 to " + Stage.MAX_SIZE);
        }
        return new Stage(
                size.get(0),
                size.get(1),
                field.get("background").text("#000"),
                UniqueIdReader.list(field.get("kinds"), StageReader::kind),
                UniqueIdReader.list(field.get("tiles"), TileFormat::tile),
                field.get("placedOrder").flag());
    }

    private static ActorKind kind(JsonField field, UniqueIdReader ids) {
        field.object(
                "a kind of actor",
                "id",
                "name",
                "chart",
                "tags",
                "props",
                "clips",
                "body",
                "keys",
                "inputs",
                "show",
                "move",
                "place",
                "rules",
                "tiles",
                "music",
                "while");
        return new ActorKind(
                ids.of(field),
                field.get("name").text(),
                field.get("chart").text(""),
                field.get("tags").list(JsonField::text),
                UniqueIdReader.list(field.get("props"), StageReader::prop),
                UniqueIdReader.list(field.get("clips"), StageReader::clip),
                field.get("body").isPresent() ? part(field.get("body"), BodyType.values()) : null,
                field.get("keys").map(keys -> keys.list(JsonField::text)),
                field.get("inputs").map(JsonField::expression),
                scene(field),
                field.get("while")
                        .map(scene ->
                                scene(scene.object("a scene", "show", "move", "place", "rules", "tiles", "music"))));
    }

    private static Clip clip(JsonField field, UniqueIdReader ids) {
        field.object(
                "a clip",
                Stream.concat(Stream.of("id", "name", "speed", "loop"), Clip.VARIANTS.stream())
                        .toArray(String[]::new));
        double speed = field.get("speed").isPresent() ? field.get("speed").number() : Clip.DEFAULT_SPEED;
        if (!Clip.isSpeed(speed)) {
            throw field.get("speed").invalid("A clip's speed is from 0.1 to 60 frames per second");
        }
        Clip clip = new Clip(
                ids.of(field),
                field.get("name").text(),
                speed,
                !field.get("loop").isPresent() || field.get("loop").flag(),
                Map.of());
        for (String variant : Clip.VARIANTS) {
            clip = clip.withFrames(variant, field.get(variant).expression());
        }
        return clip;
    }

    private static ActorKind.Prop prop(JsonField field, UniqueIdReader ids) {
        field.object("a prop", "id", "name", "type", "initial");
        return new ActorKind.Prop(
                ids.of(field),
                field.get("name").text(),
                field.get("type").text(),
                field.get("initial").expression());
    }

    private static Scene scene(JsonField field) {
        return new Scene(
                field.get("show").list(look -> part(look, LookType.values())),
                field.get("move").list(move -> part(move, MoveType.values())),
                field.get("place").list(JsonField::text),
                field.get("rules").list(JsonField::text),
                TileFormat.layers(field.get("tiles")),
                field.get("music").optional().map(StageReader::music).orElse(Music.NONE));
    }

    private static Music music(JsonField field) {
        field.object("music", "file", "volume");
        return new Music(field.get("file").text(""), field.get("volume").expression());
    }

    private static <F extends PartType> ActorPart<F> part(JsonField field, F[] forms) {
        Map<String, String> texts = field.map(JsonField::expression);
        F form = field.get("type")
                .oneOf(new TreeMap<>(Arrays.stream(forms).collect(Collectors.toMap(PartType::word, each -> each))));
        field.object(
                "\"" + form.word() + "\"",
                Stream.concat(Stream.of("type"), form.attributes().stream().map(PartAttribute::name))
                        .toArray(String[]::new));
        texts.remove("type");
        return new ActorPart<>(form, texts);
    }
}
