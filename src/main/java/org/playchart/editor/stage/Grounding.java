package org.playchart.editor.stage;

import java.util.List;
import java.util.Optional;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.Door;
import org.playchart.editor.rooms.RoomPlan;
import org.playchart.geometry.Point;
import org.playchart.language.Numbers;
import org.playchart.stage.ActorKind;
import org.playchart.stage.BodyType;

/** In a game that is seen from the side, puts what a preset has placed on the ground. */
final class Grounding {
    private Grounding() {}

    /** Moves the last placement of each room that has gained one to the nearest foothold that is not taken. */
    static EditorState ofNew(EditorState before, EditorState added) {
        if (PresetKit.player(added).filter(ActorKind::hasGravity).isEmpty()) {
            return added;
        }
        ActorKind game = StageEdits.game(added);
        EditorState grounded = added;
        for (String room : game.scenes().keySet()) {
            List<String> lines = game.scene(room).place();
            if (added.outline().hasState(room)
                    && lines.size()
                            > StageEdits.game(before).scene(room).place().size()) {
                List<String> moved = Lists.changed(lines, lines.size() - 1, line -> standing(added, room, line));
                grounded = StageEdits.changeScene(
                        grounded, new SceneId(game.name(), room), scene -> scene.withPlace(moved));
            }
        }
        return grounded;
    }

    private static String standing(EditorState editor, String room, String line) {
        RoomPlan plan = new RoomPlan(editor, room);
        PlacementText placed = PlacementText.of(line).orElseThrow();
        List<String> lines = StageEdits.game(editor).scene(room).place();
        List<Point> taken = lines.subList(0, lines.size() - 1).stream()
                .flatMap(other -> Door.positionOf(other).stream())
                .toList();
        double drop =
                (plan.step() - height(StageEdits.kind(editor, placed.kind())).orElse(plan.step())) / 2;
        return Door.positionOf(line).stream()
                .flatMap(plan::footholds)
                .filter(spot -> taken.stream().allMatch(other -> other.distanceTo(spot) >= plan.step()))
                .findFirst()
                .map(spot -> placed.with("x", Numbers.format(spot.x()))
                        .with("y", Numbers.format(spot.y() + drop))
                        .text())
                .orElse(line);
    }

    private static Optional<Double> height(ActorKind kind) {
        return Optional.ofNullable(kind.body())
                .filter(body -> body.type() == BodyType.BOX)
                .map(body -> body.text("height"))
                .filter(height -> height.matches("\\d{1,6}"))
                .map(Double::valueOf);
    }
}
