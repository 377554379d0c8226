package org.playchart.play.save;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.playchart.json.JsonField;
import org.playchart.json.JsonObject;
import org.playchart.stage.animation.Motion;
import org.playchart.stage.body.Side;
import org.playchart.stage.world.WorldState.PoseState;

/** An actor's pose in a saved game. That of a new actor is left out. */
final class PoseFormat {
    private PoseFormat() {}

    static JsonObject write(PoseState pose) {
        return pose.equals(PoseState.INITIAL)
                ? new JsonObject()
                : new JsonObject()
                        .put("facing", pose.facing().word())
                        .put("sideView", pose.sideView())
                        .put("recoil", WorldFormat.write(pose.recoil()))
                        .put("grace", pose.graceMillis())
                        .put("press", pose.pressMillis())
                        .put("motion", pose.motion().word())
                        .put("clip", pose.clip())
                        .put("clipTime", pose.clipMillis());
    }

    static PoseState read(JsonField pose) {
        return !pose.isPresent()
                ? PoseState.INITIAL
                : new PoseState(
                        pose.required("facing").oneOf(byWord(Side.values(), Side::word)),
                        pose.required("sideView").flag(),
                        WorldFormat.point(pose.required("recoil")),
                        SnapshotFormat.whole(pose.get("grace")),
                        SnapshotFormat.whole(pose.get("press")),
                        pose.required("motion").oneOf(byWord(Motion.values(), Motion::word)),
                        pose.get("clip").text(),
                        SnapshotFormat.whole(pose.get("clipTime")));
    }

    private static <T> Map<String, T> byWord(T[] values, Function<T, String> word) {
        return new TreeMap<>(Arrays.stream(values).collect(Collectors.toMap(word, value -> value)));
    }
}
