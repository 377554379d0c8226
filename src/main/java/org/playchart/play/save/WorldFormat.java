package org.playchart.play.save;

import static org.playchart.play.save.SnapshotFormat.index;
import static org.playchart.play.save.SnapshotFormat.number;
import static org.playchart.play.save.SnapshotFormat.whole;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.playchart.geometry.Point;
import org.playchart.json.JsonField;
import org.playchart.json.JsonObject;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.world.WorldState;
import org.playchart.stage.world.WorldState.ActorState;
import org.playchart.stage.world.WorldState.Address;
import org.playchart.stage.world.WorldState.CameraState;
import org.playchart.stage.world.WorldState.ControlsState;
import org.playchart.stage.world.WorldState.KindState;
import org.playchart.stage.world.WorldState.PendingInput;
import org.playchart.stage.world.WorldState.SavedContact;
import org.playchart.stage.world.WorldState.SavedSceneTexts;
import org.playchart.stage.world.WorldState.SceneState;

/** The stage's part of a saved game. Each record has its writer, and its reader below that. */
final class WorldFormat {
    private WorldFormat() {}

    static JsonObject write(WorldState world) {
        return new JsonObject()
                .put("born", world.createdCount())
                .put("kinds", each(world.kinds(), WorldFormat::write))
                .put("actors", each(world.actors(), WorldFormat::write))
                .put("controls", write(world.controls()))
                .put("camera", write(world.camera()));
    }

    static WorldState read(JsonField world) {
        return new WorldState(
                whole(world.get("born")),
                world.required("kinds").list(WorldFormat::kind),
                world.required("actors").list(WorldFormat::actor),
                controls(world.required("controls")),
                camera(world.required("camera")));
    }

    private static JsonObject write(KindState kind) {
        return new JsonObject()
                .put("id", kind.id())
                .put("name", kind.name())
                .put(
                        "scenes",
                        kind.scenes().entrySet().stream()
                                .collect(Collectors.toMap(
                                        Map.Entry::getKey,
                                        scene -> new JsonObject()
                                                .put("places", scene.getValue().places())
                                                .put("rules", scene.getValue().rules()))));
    }

    private static KindState kind(JsonField kind) {
        return new KindState(
                kind.get("id").text(),
                kind.get("name").text(),
                kind.required("scenes")
                        .map(scene -> new SavedSceneTexts(texts(scene, "places"), texts(scene, "rules"))));
    }

    private static JsonObject write(ActorState actor) {
        BodyShape hull = actor.shape();
        JsonObject written = new JsonObject()
                .put("id", actor.id())
                .put("kind", actor.kind())
                .putOrNull("home", actor.home().map(WorldFormat::write))
                .put("placement", actor.placement())
                .put("origin", actor.origin())
                .put("attached", actor.attached())
                .put("props", SnapshotFormat.write(actor.props()))
                .put("birthplace", write(actor.startPosition()))
                .object(
                        "checkpoint",
                        actor.checkpoint()
                                .map(last -> write(last.at()).put("room", last.room()))
                                .orElseGet(JsonObject::new))
                .put("at", write(actor.at()))
                .put("velocity", write(actor.velocity()))
                .put("angle", actor.angle())
                .put(
                        "hull",
                        new JsonObject()
                                .put("halfWidth", hull.halfWidth())
                                .put("halfHeight", hull.halfHeight())
                                .put("radius", hull.radius()))
                .put("blocked", actor.blocked())
                .put("age", actor.age())
                .put("arrived", actor.arrived())
                .object("pose", PoseFormat.write(actor.pose()))
                .put("dice", actor.randomState())
                .putOrNull("chart", actor.chart().map(SnapshotFormat::write))
                .put("scenes", each(actor.scenes(), WorldFormat::write));
        return actor.index() == 0 ? written : written.put("index", actor.index());
    }

    private static ActorState actor(JsonField actor) {
        JsonField hull = actor.required("hull");
        return new ActorState(
                whole(actor.get("id")),
                index(actor.get("kind")),
                actor.required("home").optional().map(WorldFormat::address),
                index(actor.get("placement")),
                actor.get("index").optional().map(SnapshotFormat::index).orElse(0),
                actor.get("origin").text(),
                actor.required("attached").flag(),
                SnapshotFormat.values(actor.required("props")),
                point(actor.get("birthplace")),
                actor.get("checkpoint")
                        .optional()
                        .map(last -> new WorldState.Checkpoint(last.get("room").text(), point(last))),
                point(actor.get("at")),
                point(actor.get("velocity")),
                number(actor.get("angle")),
                new BodyShape(
                        number(hull.get("halfWidth")), number(hull.get("halfHeight")), number(hull.get("radius"))),
                texts(actor, "blocked"),
                whole(actor.get("age")),
                actor.required("arrived").flag(),
                PoseFormat.read(actor.get("pose")),
                whole(actor.get("dice")),
                actor.required("chart").optional().map(SnapshotFormat::read),
                actor.required("scenes").list(WorldFormat::scene));
    }

    private static JsonObject write(WorldState.MenuCursor cursor) {
        return cursor.equals(WorldState.MenuCursor.NONE)
                ? new JsonObject()
                : new JsonObject()
                        .put("state", cursor.state())
                        .put("page", cursor.page())
                        .put("row", cursor.row())
                        .put("top", cursor.top());
    }

    private static WorldState.MenuCursor menuCursor(JsonField cursor) {
        return new WorldState.MenuCursor(
                cursor.get("state").text(),
                index(cursor.get("page")),
                index(cursor.get("row")),
                index(cursor.get("top")));
    }

    private static JsonObject write(SceneState scene) {
        JsonObject missedKeys = new JsonObject();
        scene.missedKeys().forEach(missedKeys::put);
        return new JsonObject()
                .put("scene", scene.scene())
                .put("clock", scene.clock())
                .object("menu", write(scene.menuCursor()))
                .object("missedKeys", missedKeys)
                .put("legs", scene.nextWaypoints())
                .put("deadlines", scene.deadlines())
                .put("holding", scene.trueConditions())
                .list("waiting", scene.waitingLines(), line -> line)
                .put(
                        "contacts",
                        each(
                                scene.contacts(),
                                contact -> new JsonObject()
                                        .put("rule", contact.rule())
                                        .put("with", contact.with())));
    }

    private static SceneState scene(JsonField scene) {
        return new SceneState(
                scene.get("scene").text(),
                whole(scene.get("clock")),
                scene.get("menu").optional().map(WorldFormat::menuCursor).orElse(WorldState.MenuCursor.NONE),
                scene.get("missedKeys").map(JsonField::flag),
                byIndex(scene.required("legs"), SnapshotFormat::index),
                byIndex(scene.required("deadlines"), SnapshotFormat::whole),
                scene.required("holding").list(SnapshotFormat::index),
                scene.required("contacts")
                        .list(contact -> new SavedContact(index(contact.get("rule")), whole(contact.get("with")))),
                scene.get("waiting").list(SnapshotFormat::index));
    }

    private static JsonObject write(ControlsState controls) {
        return new JsonObject()
                .put(
                        "waiting",
                        each(
                                controls.waiting(),
                                input -> new JsonObject()
                                        .put("key", input.key())
                                        .put("press", input.press())
                                        .put("pointer", write(input.pointer()))))
                .put("down", controls.down())
                .put("held", controls.held())
                .put("pointing", write(controls.latestPointer()))
                .put("pointer", write(controls.pointer()));
    }

    private static ControlsState controls(JsonField controls) {
        return new ControlsState(
                controls.required("waiting")
                        .list(input -> new PendingInput(
                                input.get("key").text(), input.required("press").flag(), point(input.get("pointer")))),
                texts(controls, "down"),
                texts(controls, "held"),
                point(controls.get("pointing")),
                point(controls.get("pointer")));
    }

    private static JsonObject write(CameraState camera) {
        return new JsonObject()
                .put("followed", each(camera.followed(), WorldFormat::write))
                .putOrNull("level", camera.level().map(WorldFormat::write))
                .put("corner", write(camera.corner()))
                .put("area", write(camera.area()));
    }

    private static CameraState camera(JsonField camera) {
        return new CameraState(
                camera.required("followed").list(WorldFormat::address),
                camera.required("level").optional().map(WorldFormat::address),
                point(camera.get("corner")),
                point(camera.get("area")));
    }

    private static JsonObject write(Address address) {
        return new JsonObject().put("actor", address.actor()).put("scene", address.scene());
    }

    private static Address address(JsonField address) {
        return new Address(whole(address.get("actor")), address.get("scene").text());
    }

    static JsonObject write(Point point) {
        return new JsonObject().put("x", point.x()).put("y", point.y());
    }

    static Point point(JsonField point) {
        return new Point(number(point.get("x")), number(point.get("y")));
    }

    private static List<String> texts(JsonField object, String key) {
        return object.required(key).list(JsonField::text);
    }

    private static <T> List<JsonObject> each(List<T> items, Function<T, JsonObject> writer) {
        return items.stream().map(writer).toList();
    }

    private static <T> Map<Integer, T> byIndex(JsonField entries, Function<JsonField, T> reader) {
        return entries.map(entry -> entry).values().stream().collect(Collectors.toMap(WorldFormat::keyAsIndex, reader));
    }

    private static int keyAsIndex(JsonField entry) {
        if (!entry.key().matches("0|[1-9]\\d{0,8}")) {
            throw entry.invalid("Expected a whole number as the key here");
        }
        return Integer.parseInt(entry.key());
    }
}
