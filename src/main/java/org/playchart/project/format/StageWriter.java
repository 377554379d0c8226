package org.playchart.project.format;

import org.playchart.json.JsonObject;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;
import org.playchart.stage.animation.Clip;

/** Writes the stage's part of the file. */
final class StageWriter {
    private StageWriter() {}

    static JsonObject stage(Stage stage) {
        return new JsonObject()
                .numbers("size", stage.width(), stage.height())
                .put("background", stage.background())
                .flag("placedOrder", stage.placedOrder())
                .list("tiles", stage.tiles(), TileFormat::write)
                .list("kinds", stage.kinds(), StageWriter::kind);
    }

    private static JsonObject kind(ActorKind kind) {
        JsonObject keys = new JsonObject();
        kind.keys().forEach(keys::texts);
        JsonObject inputs = new JsonObject();
        kind.inputs().forEach(inputs::put);
        JsonObject scenes = new JsonObject();
        kind.scenes().forEach((state, scene) -> scenes.object(state, scene(scene, new JsonObject())));
        ActorPart<BodyType> body = kind.body();
        JsonObject head = new JsonObject()
                .named(kind.id(), kind.name())
                .text("chart", kind.chart())
                .texts("tags", kind.tags())
                .list(
                        "props",
                        kind.props(),
                        prop -> new JsonObject()
                                .named(prop.id(), prop.name())
                                .put("type", prop.type())
                                .text("initial", prop.initial()))
                .list("clips", kind.clips(), StageWriter::clip)
                .object("body", body == null ? new JsonObject() : part(body))
                .object("keys", keys)
                .object("inputs", inputs);
        return scene(kind.base(), head).object("while", scenes);
    }

    private static JsonObject scene(Scene scene, JsonObject entries) {
        return entries.list("show", scene.show(), StageWriter::part)
                .list("move", scene.move(), StageWriter::part)
                .texts("place", scene.place())
                .texts("rules", scene.rules())
                .list("tiles", scene.tiles(), TileFormat::write)
                .object(
                        "music",
                        new JsonObject()
                                .text("file", scene.music().file())
                                .text("volume", scene.music().volume()));
    }

    private static JsonObject clip(Clip clip) {
        JsonObject entries = new JsonObject().named(clip.id(), clip.name()).put("speed", clip.speed());
        if (!clip.loop()) {
            entries.put("loop", false);
        }
        Clip.VARIANTS.forEach(variant -> entries.text(variant, clip.frames(variant)));
        return entries;
    }

    private static JsonObject part(ActorPart<?> part) {
        JsonObject entries = new JsonObject().put("type", part.type().word());
        part.type().attributes().stream()
                .filter(attribute -> part.texts().containsKey(attribute.name()))
                .forEach(attribute -> entries.put(attribute.name(), part.text(attribute)));
        return entries;
    }
}
