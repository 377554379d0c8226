package org.playchart.editor.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Music;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.Stage;

/** Reading and changing the stage. A project with none gets a default stage at its first stage edit. */
public final class StageEdits {
    /** That of a new stage. */
    public static final String BACKGROUND = "#101626";

    private StageEdits() {}

    public static Stage stage(Project project) {
        return project.stage()
                .filter(stage -> !stage.kinds().isEmpty())
                .orElseGet(() -> new Stage(
                        600,
                        400,
                        BACKGROUND,
                        List.of(ActorKind.named("Game")
                                .withChart(project.mainChart().id()))));
    }

    public static List<ActorKind> kinds(EditorState editor) {
        return stage(editor.project()).kinds();
    }

    public static ActorKind game(EditorState editor) {
        return kinds(editor).get(0);
    }

    public static ActorKind kind(EditorState editor, String name) {
        return stage(editor.project()).kind(name).orElseThrow();
    }

    /** The first kind that runs the chart on the canvas. */
    public static Optional<ActorKind> runner(EditorState editor) {
        return stage(editor.project()).running(editor.chart().id()).stream().findFirst();
    }

    public static Scene scene(EditorState editor, SceneId id) {
        return kind(editor, id.kind()).scene(id.state());
    }

    public static EditorState changeStage(EditorState editor, UnaryOperator<Stage> change) {
        Stage before = stage(editor.project());
        Stage after = change.apply(before);
        return after.equals(before) ? editor : editor.with(editor.project().withStage(after));
    }

    /** It gets a new id, wherever it comes from. */
    public static EditorState addKind(EditorState editor, ActorKind kind) {
        return changeStage(
                editor, stage -> stage.withKinds(Lists.plus(stage.kinds(), kind.withId(FreshNames.id("k")))));
    }

    public static EditorState changeKind(EditorState editor, String name, UnaryOperator<ActorKind> change) {
        return changeStage(
                editor,
                stage -> stage.withKinds(stage.kinds().stream()
                        .map(kind -> kind.name().equals(name) ? change.apply(kind) : kind)
                        .toList()));
    }

    public static EditorState changeScene(EditorState editor, SceneId id, UnaryOperator<Scene> change) {
        return changeKind(editor, id.kind(), kind -> kind.withScene(id.state(), change.apply(kind.scene(id.state()))));
    }

    public static EditorState append(EditorState editor, SceneId id, Scene more) {
        return changeScene(editor, id, scene -> scene.plus(more));
    }

    public static EditorState remove(EditorState editor, SceneId id, SceneItem item) {
        return changeScene(
                editor,
                id,
                scene -> picked(scene, item.section(), indices(scene, item).filter(index -> index != item.index())));
    }

    /** Swaps an item with its neighbour before (-1) or after (1) it, which must exist. */
    public static EditorState reorder(EditorState editor, SceneId id, SceneItem item, int step) {
        int other = item.index() + step;
        return changeScene(
                editor,
                id,
                scene -> picked(
                        scene,
                        item.section(),
                        indices(scene, item)
                                .map(index -> index == item.index() ? other : index == other ? item.index() : index)));
    }

    /** A scene with nothing but that item. */
    public static Scene only(Scene scene, SceneItem item) {
        Scene only = scene.withMusic(Music.NONE).withTiles(List.of());
        for (SceneSection section : SceneSection.values()) {
            only = picked(only, section, section == item.section() ? IntStream.of(item.index()) : IntStream.empty());
        }
        return only;
    }

    /** Removes the kind's keys, inputs and scenes, which belonged to the old chart. */
    public static EditorState setChart(EditorState editor, String kind, String chart) {
        return changeKind(
                editor,
                kind,
                old -> old.chart().equals(chart)
                        ? old
                        : new ActorKind(
                                old.id(),
                                old.name(),
                                chart,
                                old.tags(),
                                old.props(),
                                old.clips(),
                                old.body(),
                                Map.of(),
                                Map.of(),
                                old.base(),
                                Map.of()));
    }

    /** Binds the keys that send an event of the kind's chart. */
    public static EditorState setKeys(EditorState editor, String kind, String event, List<String> keys) {
        return changeKind(editor, kind, old -> {
            Map<String, List<String>> changed = new LinkedHashMap<>(old.keys());
            changed.compute(
                    event,
                    (id, before) ->
                            keys.isEmpty() ? null : keys.stream().distinct().toList());
            return old.withKeys(changed);
        });
    }

    private static IntStream indices(Scene scene, SceneItem item) {
        return IntStream.range(0, item.section().of(scene).size());
    }

    private static Scene picked(Scene scene, SceneSection section, IntStream indices) {
        return switch (section) {
            case SHOW -> scene.withShow(indices.mapToObj(scene.show()::get).toList());
            case MOVE -> scene.withMove(indices.mapToObj(scene.move()::get).toList());
            case PLACE -> scene.withPlace(indices.mapToObj(scene.place()::get).toList());
            case REACT -> scene.withRules(indices.mapToObj(scene.rules()::get).toList());
        };
    }
}
