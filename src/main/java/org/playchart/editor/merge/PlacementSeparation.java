package org.playchart.editor.merge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Wording;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.Door;
import org.playchart.editor.rooms.PlacementEnding;
import org.playchart.editor.rooms.RoomPlan;
import org.playchart.editor.rooms.StageUpkeep;
import org.playchart.editor.stage.PlacementText;
import org.playchart.geometry.Point;
import org.playchart.language.Numbers;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;

/** Moves apart two actors that the sides have put on one spot, as the editor offers both the same free one. */
record PlacementSeparation(Versions versions, ProjectTree merged, MergeLog log) {
    /** The project must be that of the merged tree. */
    Project of(Project project) {
        Project separated = project;
        for (List<String> scene : merged.scenes()) {
            List<String> lines = Nodes.texts(merged.field(scene, "place"));
            Map<String, Long> room = new HashMap<>();
            versions.sides()
                    .forEach(side -> Nodes.list(side.field(scene, "place")).stream()
                            .collect(Collectors.groupingBy(line -> space(line, project), Collectors.counting()))
                            .forEach((spot, count) -> room.merge(spot, count, Math::max)));
            for (int index = 0; index < lines.size(); index++) {
                String spot = DoorLine.spot(lines.get(index));
                String space = space(lines.get(index), project);
                if (room.containsKey(space)
                        && room.merge(space, -1L, Long::sum) < 0
                        && !spot.isEmpty()
                        && !spot.endsWith(" at , ")) {
                    Optional<Project> moved = moved(separated, scene, index);
                    separated = moved.orElse(separated);
                    log.remark(wording -> Wording.capitalised(wording.subject(scene)) + ": " + Wording.oneLine(spot)
                            + " met an actor of the other side"
                            + (moved.isPresent() ? ", and has moved aside" : ". Move one of the two"));
                }
            }
        }
        return separated;
    }

    /** Actors with bodies are in each other's way whatever their kinds. Others may well share a spot. */
    private static String space(Object line, Project project) {
        return PlacementText.of(line.toString())
                .filter(placed -> StageEdits.stage(project)
                        .kind(placed.kind())
                        .map(ActorKind::body)
                        .isPresent())
                .flatMap(placed -> Door.positionOf(line.toString()))
                .map(Point::toString)
                .orElseGet(() -> DoorLine.spot(line));
    }

    /** Nothing unless it has a plain position in a room of the game, and there is space. */
    private Optional<Project> moved(Project project, List<String> scene, int index) {
        EditorState editor = EditorState.of(project);
        ActorKind game = StageEdits.game(editor);
        SceneId id = new SceneId(game.name(), scene.size() > 3 ? Nodes.step(scene, 0) : "");
        String room = id.state().isEmpty() ? editor.chart().id() : id.state();
        if (!game.id().equals(scene.get(2)) || !editor.outline().hasState(room)) {
            return Optional.empty();
        }
        List<String> lines = game.scene(id.state()).place();
        String line = lines.get(index);
        boolean isDoor = !PlacementEnding.of(line).door().isEmpty();
        RoomPlan plan = new RoomPlan(editor, room);
        // In a crowded room, a door beside a coin is better than one that another hides.
        List<String> doors = Lists.without(
                lines, other -> isDoor && PlacementEnding.of(other).door().isEmpty());
        return Door.positionOf(line)
                .flatMap(at ->
                        plan.aside(at, isDoor, positions(lines)).or(() -> plan.aside(at, isDoor, positions(doors))))
                .flatMap(at -> PlacementText.of(line)
                        .map(placed -> placed.with("x", Numbers.format(at.x())).with("y", Numbers.format(at.y()))))
                .map(placed -> StageEdits.changeScene(
                        editor, id, old -> old.withPlace(Lists.changed(lines, index, unused -> placed.text()))))
                // The spot at which a door's other end arrives follows it.
                .map(edited -> StageUpkeep.after(editor, edited).project());
    }

    private static List<Point> positions(List<String> lines) {
        return lines.stream().flatMap(line -> Door.positionOf(line).stream()).toList();
    }
}
