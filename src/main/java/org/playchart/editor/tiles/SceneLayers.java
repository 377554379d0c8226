package org.playchart.editor.tiles;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.geometry.Box;
import org.playchart.stage.ActorKind;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.TileLayer;

/** Edits of one scene's layers of tiles, which go by name. The first is at the back. */
public record SceneLayers(SceneId scene) {
    public List<TileLayer> all(EditorState editor) {
        return StageEdits.scene(editor, scene).tiles();
    }

    public Optional<TileLayer> named(EditorState editor, String name) {
        return all(editor).stream().filter(layer -> layer.name().equals(name)).findFirst();
    }

    /** An empty layer with a free name, whose tiles have the size of this scene's others, or else of another scene's. */
    public TileLayer fresh(EditorState editor) {
        Stage stage = StageEdits.stage(editor.project());
        int size = Stream.concat(
                        all(editor).stream(),
                        scenesWithTiles(editor).stream()
                                .flatMap(other -> StageEdits.scene(editor, other).tiles().stream()))
                .map(TileLayer::size)
                .findFirst()
                .orElseGet(() -> IntStream.of(32, TileLayer.DEFAULT_SIZE, 48, 30, 36)
                        .filter(side -> stage.width() % side == 0 && stage.height() % side == 0)
                        .findFirst()
                        .orElse(32));
        List<String> taken = all(editor).stream().map(TileLayer::name).toList();
        return TileLayer.empty(FreshNames.name(taken.isEmpty() ? "Ground" : "Layer", " ", taken), size);
    }

    /** Replaces the layer of that name, or adds it in front. */
    public EditorState with(EditorState editor, TileLayer layer) {
        return named(editor, layer.name()).isPresent()
                ? change(editor, layer.name(), old -> layer)
                : set(editor, Lists.plus(all(editor), layer));
    }

    public EditorState change(EditorState editor, String name, UnaryOperator<TileLayer> change) {
        return set(
                editor,
                all(editor).stream()
                        .map(layer -> layer.name().equals(name) ? change.apply(layer) : layer)
                        .toList());
    }

    public EditorState rename(EditorState editor, String name, String typed) {
        String wanted = typed.strip();
        if (!wanted.equals(name) && named(editor, wanted).isPresent()) {
            throw new EditRefusal("This scene already has a layer called \"" + wanted + "\"");
        }
        return wanted.isEmpty() ? editor : change(editor, name, layer -> layer.withName(wanted));
    }

    public EditorState resize(EditorState editor, String name, String typed) {
        if (!typed.strip().matches("[1-9]\\d{0,3}") || Integer.parseInt(typed.strip()) > TileLayer.MAX_TILE_SIZE) {
            throw new EditRefusal("A tile's size is a whole number of pixels from 1 to " + TileLayer.MAX_TILE_SIZE);
        }
        return change(editor, name, layer -> layer.withSize(Integer.parseInt(typed.strip())));
    }

    /** Swaps it with the one behind (-1) or in front (1), which must exist. They also swap being over the actors. */
    public EditorState reorder(EditorState editor, String name, int step) {
        List<TileLayer> layers = all(editor);
        int index = layers.indexOf(named(editor, name).orElseThrow());
        TileLayer moved = layers.get(index);
        TileLayer other = layers.get(index + step);
        return set(
                editor,
                Lists.replaced(
                        Lists.replaced(layers, index, other.withLayer(moved.layer())),
                        index + step,
                        moved.withLayer(other.layer())));
    }

    public EditorState remove(EditorState editor, String name) {
        return set(editor, Lists.without(all(editor), layer -> layer.name().equals(name)));
    }

    /** With copies of another scene's layers, in place of any empty ones. */
    public EditorState copyFrom(EditorState editor, SceneId other) {
        return StageEdits.append(
                set(editor, Lists.without(all(editor), layer -> layer.rows().isEmpty())),
                scene,
                Scene.EMPTY.withTiles(StageEdits.scene(editor, other).tiles()));
    }

    public static List<SceneId> scenesWithTiles(EditorState editor) {
        return StageEdits.kinds(editor).stream()
                .flatMap(kind -> Stream.concat(Stream.of(""), kind.scenes().keySet().stream())
                        .filter(state -> !kind.scene(state).tiles().isEmpty())
                        .map(state -> new SceneId(kind.name(), state)))
                .toList();
    }

    /** The hero, if the map reaches past the screen and the view follows nobody. */
    public Optional<ActorKind> heroWithoutCamera(EditorState editor) {
        Stage stage = StageEdits.stage(editor.project());
        Box field = new Box(0, 0, stage.width(), stage.height());
        boolean followed =
                stage.kinds().stream().flatMap(ActorKind::moves).anyMatch(move -> move.type() == MoveType.CAMERA);
        return stage.kinds().stream()
                .skip(1)
                .filter(ActorKind::isHero)
                .findFirst()
                .filter(hero -> !followed
                        && all(editor).stream()
                                .anyMatch(
                                        layer -> !field.grown(layer.size() - 1).contains(layer.bounds())));
    }

    private EditorState set(EditorState editor, List<TileLayer> layers) {
        return StageEdits.changeScene(editor, scene, old -> old.withTiles(layers));
    }
}
