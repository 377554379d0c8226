package org.playchart.editor.scene;

import java.util.List;
import java.util.Optional;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.FreeSpace;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.rooms.RoomHolder;
import org.playchart.editor.rooms.RoomMap;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Scene;
import org.playchart.stage.tiles.TileLayer;

/** The states whose scenes are one click from that on the canvas: the state that holds it, and all that one holds. */
public record NearbyRooms(EditorState editor, SceneId scene) {
    /** The scene's state if that has rooms of its own, and otherwise its parent. */
    public State holder() {
        State state = scene.state().isEmpty() ? editor.chart().root() : editor.state(scene.state());
        return editor.isRoot(state.id()) || state.children().stream().anyMatch(child -> !child.overlay())
                ? state
                : editor.state(editor.parentOf(state.id()));
    }

    /** None for a kind with no chart. */
    public List<State> rooms() {
        return StageEdits.kind(editor, scene.kind()).chart().isEmpty()
                ? List.of()
                : holder().children().stream()
                        .filter(state -> state.kind().holdsStates() || state.kind() == StateKind.FINAL)
                        .toList();
    }

    public SceneId sceneOf(State state) {
        return new SceneId(scene.kind(), editor.isRoot(state.id()) ? "" : state.id());
    }

    /** The room so many places before or after this one, going round. */
    public Optional<SceneId> neighbour(int step) {
        List<SceneId> scenes = rooms().stream().map(this::sceneOf).toList();
        int index = scenes.contains(scene) ? scenes.indexOf(scene) : step > 0 ? -1 : 0;
        return scenes.isEmpty()
                ? Optional.empty()
                : Optional.of(scenes.get(Math.floorMod(index + step, scenes.size())));
    }

    public boolean canAdd() {
        return !StageEdits.kind(editor, scene.kind()).chart().isEmpty()
                && holder().kind() == StateKind.PLAIN
                && holder().link().isEmpty();
    }

    /** With one more room, which is selected. It starts with this room's tiles. A game's second room brings a state to hold both. */
    public EditorState added() {
        NearbyRooms ready = readyForMore();
        return RoomMap.kept(ready.editor, ready.withSibling(), ready.holder().id());
    }

    /** With a copy of this room and all in it, which is selected. */
    public EditorState duplicated() {
        EditorState ready = readyForMore().editor;
        return RoomMap.kept(
                ready,
                ChartPaster.duplicate(ready.select(Selection.ofState(scene.state()))),
                ready.parentOf(scene.state()));
    }

    /** Without this room. The one before it is selected, or else the state that held it. */
    public EditorState deleted() {
        EditorState deleted = StateEdits.deleteSelection(editor.select(Selection.ofState(scene.state())));
        return deleted.select(Selection.ofState(neighbour(-1)
                .map(SceneId::state)
                .filter(deleted.outline()::hasState)
                .orElse(editor.parentOf(scene.state()))));
    }

    private NearbyRooms readyForMore() {
        boolean second = !scene.state().isEmpty()
                && scene.kind().equals(StageEdits.game(editor).name())
                && RoomHolder.isWholeGame(editor, scene.state());
        return second ? new NearbyRooms(RoomHolder.around(editor, scene.state()), scene) : this;
    }

    private EditorState withSibling() {
        State holder = holder();
        boolean inRoom = !sceneOf(holder).equals(scene);
        Box beside = inRoom
                ? editor.box(scene.state())
                : editor.bounds(holder.children().stream().map(State::id).toList())
                        .orElse(new Box(0, 120, 0, 48));
        // The map finds its place. Until then it must not widen the holder, which would push other states away.
        Point centre = RoomMap.isOnGrid(editor, holder.id())
                ? new Point(beside.centre().x(), beside.bottom() + 48)
                : new Point(
                        beside.right() + 1.5 * StateEdits.NEW_WIDTH,
                        beside.centre().y());
        EditorState added = StateEdits.add(editor, StateKind.PLAIN, holder.id(), centre);
        String id = added.selection().states().get(0);
        EditorState named = RenameEdits.newState(added, id, FreshNames.stateName("Room", editor.outline()));
        return StageEdits.append(
                FreeSpace.cleared(named, id).select(Selection.ofState(id)),
                new SceneId(scene.kind(), id),
                Scene.EMPTY.withTiles(inRoom ? tilesToCopy() : List.of()));
    }

    /** An overlay, such as a sign's text, is no room, so the last room stands in for it. */
    private List<TileLayer> tilesToCopy() {
        SceneId model = editor.state(scene.state()).overlay()
                ? rooms().stream()
                        .filter(room -> !room.overlay())
                        .reduce((earlier, later) -> later)
                        .map(this::sceneOf)
                        .orElse(scene)
                : scene;
        return StageEdits.scene(editor, model).tiles();
    }
}
