package org.playchart.editor.rooms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.geometry.Point;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Numbers;
import org.playchart.language.Type;
import org.playchart.language.evaluation.ConstantEvaluator;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.PlacementOptions;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/**
 * A line of a room's scene that is a door.
 *
 * @param spot where the traveller arrives, in the room that its arrow leads to
 */
public record Door(SceneId scene, int index, String line, String traveller, String event, Optional<Point> spot) {
    /** Those of the chart on the canvas. */
    public static List<Door> all(EditorState editor) {
        return StageEdits.runner(editor).stream()
                .flatMap(kind -> kind.scenes().keySet().stream()
                        .filter(editor.outline()::hasState)
                        .flatMap(state -> IntStream.range(
                                        0, kind.scene(state).place().size())
                                .boxed()
                                .flatMap(index -> of(
                                        new SceneId(kind.name(), state),
                                        index,
                                        kind.scene(state).place().get(index))
                                        .stream())))
                .toList();
    }

    static Optional<Door> at(EditorState editor, SceneId scene, int index) {
        List<String> lines = StageEdits.scene(editor, scene).place();
        return index < lines.size() && editor.outline().hasState(scene.state())
                ? of(scene, index, lines.get(index))
                : Optional.empty();
    }

    /** The first that fires the transition. */
    public static Optional<Door> firing(EditorState editor, String transition) {
        return all(editor).stream()
                .filter(door -> door.arrow(editor)
                        .filter(arrow -> arrow.id().equals(transition))
                        .isPresent())
                .findFirst();
    }

    /** Those that have a spot in the room. */
    public static List<Door> arrivingIn(EditorState editor, String room) {
        return all(editor).stream()
                .filter(door -> door.spot.isPresent() && door.target(editor).equals(Optional.of(room)))
                .toList();
    }

    private static Optional<Door> of(SceneId scene, int index, String line) {
        PlacementOptions.Door door = line.contains("takes")
                ? PlacementSyntax.read(line).tree().options().door()
                : null;
        return door == null
                ? Optional.empty()
                : Optional.of(new Door(
                        scene,
                        index,
                        line,
                        door.traveller().name(),
                        door.event().name(),
                        door.spot().size() == 2
                                ? point(
                                        door.spot().get(0).span().text(),
                                        door.spot().get(1).span().text())
                                : Optional.empty()));
    }

    /** Empty unless both are constant. */
    public static Optional<Point> point(String x, String y) {
        try {
            return Optional.of(new Point(
                    ConstantEvaluator.value(x, Type.NUM).number(),
                    ConstantEvaluator.value(y, Type.NUM).number()));
        } catch (LabelException computed) {
            return Optional.empty();
        }
    }

    static String clause(String traveller, String event, Optional<Point> spot) {
        return "takes " + traveller + " by " + Names.spelled(event)
                + spot.map(at -> " to (" + Numbers.format(at.x()) + ", " + Numbers.format(at.y()) + ")")
                        .orElse("");
    }

    public String room() {
        return scene.state();
    }

    public SceneItem item() {
        return new SceneItem(SceneSection.PLACE, index);
    }

    public Optional<Point> position() {
        return positionOf(line);
    }

    /** Empty if a formula gives it. */
    public static Optional<Point> positionOf(String line) {
        Map<String, String> values = values(line);
        return point(values.getOrDefault("x", ""), values.getOrDefault("y", ""));
    }

    static Map<String, String> values(String line) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Expr.Argument argument : PlacementSyntax.read(line).tree().kind().arguments()) {
            Optional.ofNullable(argument.name())
                    .ifPresent(name -> values.put(name.name(), argument.typed().text()));
        }
        return values;
    }

    /** The first transition for its event: of its room, or else of a state around or inside that. */
    public Optional<Transition> arrow(EditorState editor) {
        State room = editor.state(room());
        return Stream.of(List.of(room), editor.outline().ancestors(room()), room.subtree())
                .flatMap(List::stream)
                .flatMap(state -> state.transitions().stream())
                .filter(transition -> eventsOf(transition).contains(event))
                .findFirst();
    }

    /** The id of the state that it leads to. */
    public Optional<String> target(EditorState editor) {
        return arrow(editor)
                .flatMap(arrow -> arrow.targets().stream().findFirst())
                .filter(editor.outline()::hasState);
    }

    /** Such as {@code Door on the right}. */
    public String description(EditorState editor) {
        return PlacementSyntax.read(line).tree().kindName()
                + position().map(at -> new RoomPlan(editor, room()).side(at)).orElse("");
    }

    /** Empty for no spot. */
    public EditorState withSpot(EditorState editor, Optional<Point> other) {
        return withClause(editor, clause(traveller, event, other));
    }

    EditorState withEvent(EditorState editor, String other) {
        return withClause(editor, clause(traveller, other, spot));
    }

    /** Its actors stay, and lead nowhere. */
    public EditorState unlinked(EditorState editor) {
        return withClause(editor, "");
    }

    private EditorState withClause(EditorState editor, String clause) {
        return withClause(editor, scene, index, clause);
    }

    static EditorState withClause(EditorState editor, SceneId scene, int index, String clause) {
        return StageEdits.changeScene(
                editor,
                scene,
                old -> old.withPlace(Lists.changed(
                        old.place(), index, text -> PlacementEnding.changed(text, ending -> ending.withDoor(clause)))));
    }

    static List<String> eventsOf(Transition transition) {
        return Label.read(transition.label()).tree().events().stream()
                .map(event -> event.name().name())
                .toList();
    }
}
