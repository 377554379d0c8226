package org.playchart.stage.world;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.playchart.engine.Snapshot;
import org.playchart.geometry.Point;
import org.playchart.language.Value;
import org.playchart.stage.animation.Motion;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.body.Side;

/**
 * The state of a world between two ticks, without the main chart, as plain data. Rules and placements have no ids, so
 * they go by their index in {@code kinds}, whose texts let a changed stage find each again.
 *
 * @param createdCount how many actors there have ever been
 * @param actors oldest first, beginning with the game
 */
public record WorldState(
        long createdCount, List<KindState> kinds, List<ActorState> actors, ControlsState controls, CameraState camera) {
    /** Scenes are keyed by their state's id, and the base scene by the empty text. */
    public record KindState(String id, String name, Map<String, SavedSceneTexts> scenes) {}

    public record SavedSceneTexts(List<String> places, List<String> rules) {}

    /** A scene of an actor. */
    public record Address(long actor, String scene) {}

    /**
     * One actor.
     *
     * @param home the scene that it lives in; none for the game
     * @param placement the line of that scene that placed it, or -1 if it was spawned
     * @param index which of that line's actors it is, if they stay gone; otherwise 0
     * @param origin that line, or the rule that spawned it, in words
     * @param props by their ids
     * @param shape half its body's width and height, and its radius
     */
    public record ActorState(
            long id,
            int kind,
            Optional<Address> home,
            int placement,
            int index,
            String origin,
            boolean attached,
            Map<String, Value> props,
            Point startPosition,
            Optional<Checkpoint> checkpoint,
            Point at,
            Point velocity,
            double angle,
            BodyShape shape,
            List<String> blocked,
            long age,
            boolean arrived,
            PoseState pose,
            long randomState,
            Optional<Snapshot> chart,
            List<SceneState> scenes) {}

    /**
     * One open scene.
     *
     * @param missedKeys the keys that went up (true) or down while an overlay froze it
     * @param nextWaypoints for each move along a path, the point that it is heading for
     * @param deadlines of the rules on {@code every}
     * @param trueConditions the rules on {@code when} that hold, and those on touching tiles
     * @param waitingLines the placements whose conditions are false
     */
    public record SceneState(
            String scene,
            long clock,
            MenuCursor menuCursor,
            Map<String, Boolean> missedKeys,
            Map<Integer, Integer> nextWaypoints,
            Map<Integer, Long> deadlines,
            List<Integer> trueConditions,
            List<SavedContact> contacts,
            List<Integer> waitingLines) {}

    /** Where an actor goes back to, and the id of the room that this is in, or the empty text. */
    public record Checkpoint(String room, Point at) {}

    /** The page of a scene's menu, its current choice, and the first in view. They hold while the state with this id is its innermost. */
    public record MenuCursor(String state, int page, int row, int top) {
        public static final MenuCursor NONE = new MenuCursor("", 0, 0, 0);
    }

    public record SavedContact(int rule, long with) {}

    /** The fields of a {@link Pose}; {@code clip} is an id, or empty. */
    public record PoseState(
            Side facing,
            boolean sideView,
            Point recoil,
            long graceMillis,
            long pressMillis,
            Motion motion,
            String clip,
            long clipMillis) {
        public static final PoseState INITIAL = new PoseState(Side.DOWN, false, Point.ORIGIN, 0, 0, Motion.IDLE, "", 0);
    }

    /** {@code down} and {@code latestPointer} are the player's latest; {@code held} and {@code pointer} what the last tick saw. */
    public record ControlsState(
            List<PendingInput> waiting, List<String> down, List<String> held, Point latestPointer, Point pointer) {}

    /** A press or release of a key or, with no key, a click. */
    public record PendingInput(String key, boolean press, Point pointer) {}

    public record CameraState(List<Address> followed, Optional<Address> level, Point corner, Point area) {}
}
