package org.playchart.editor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.PickedItem;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.stage.KindEdits;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.editor.stage.ScenePreviewer;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.view.ScenePreview;

/** Whether the stage editor is shown, and what it works on. Its scene is that of the selected state. */
public final class StageFocus {
    private final EditorSession session;
    private final List<Runnable> watchers = new ArrayList<>();
    private boolean shown;
    private String kind = "";
    private @Nullable SceneId pickedIn;
    private List<PickedItem> picked = List.of();
    private boolean snapsToTiles = true;
    private List<?> previewKey = List.of();
    private Optional<ScenePreview> preview = Optional.empty();

    StageFocus(EditorSession session) {
        this.session = session;
    }

    /** Called on every change of the focus or the session. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
        session.watch(watcher);
    }

    public boolean isShown() {
        return shown;
    }

    public void show(boolean stage) {
        boolean opening = stage && !shown;
        shown = stage;
        if (opening && session.current().selection().isEmpty()) {
            scene().flatMap(this::inPlaceOfEmpty).ifPresent(this::open);
        }
        notifyWatchers();
    }

    /** Where nothing shows at all times: the first scene with tiles, or else the first with anything. */
    private Optional<SceneId> inPlaceOfEmpty(SceneId base) {
        EditorState editor = session.current();
        return editor.outline().states().stream()
                .skip(1)
                .map(state -> new SceneId(base.kind(), state.id()))
                .filter(scene -> StageEdits.scene(editor, base).equals(Scene.EMPTY)
                        && !StageEdits.scene(editor, scene).equals(Scene.EMPTY))
                .min(Comparator.comparing(
                        scene -> StageEdits.scene(editor, scene).tiles().isEmpty()));
    }

    /** The scene of the kind last chosen, if that runs the chart on the canvas. Empty if no actor runs that chart. */
    public Optional<SceneId> scene() {
        EditorState editor = session.current();
        String state = editor.selection()
                .onlyState()
                .or(() -> editor.selection()
                        .onlyTransition()
                        .map(id -> editor.outline().source(id).id()))
                .filter(id -> !editor.isRoot(id))
                .orElse("");
        return StageEdits.stage(editor.project())
                .kind(kind)
                .filter(chosen -> chosen.chart().equals(editor.chart().id())
                        || (chosen.chart().isEmpty() && state.isEmpty() && shown))
                .or(() -> StageEdits.runner(editor))
                .map(actor -> new SceneId(actor.name(), state));
    }

    public List<PickedItem> selection() {
        return scene().filter(scene -> scene.equals(pickedIn))
                .map(scene -> StageEdits.scene(session.current(), scene))
                .map(scene -> Lists.without(
                        picked,
                        pick -> pick.item().index()
                                >= pick.item().section().of(scene).size()))
                .orElse(List.of());
    }

    /** The selected item, if there is just one, or the selected actors are all of one row. */
    public Optional<SceneItem> item() {
        List<SceneItem> items =
                selection().stream().map(PickedItem::item).distinct().limit(2).toList();
        return items.size() == 1 ? Optional.of(items.get(0)) : Optional.empty();
    }

    public boolean snapsToTiles() {
        return snapsToTiles;
    }

    public void snapToTiles(boolean on) {
        snapsToTiles = on;
        notifyWatchers();
    }

    /** The scene as the canvas shows it, in the middle of a drag too. */
    public Optional<ScenePreview> preview() {
        List<?> wanted = List.of(
                session.shown().project().charts(),
                session.shown().project().enums(),
                session.shown().project().stage(),
                scene());
        if (!wanted.equals(previewKey)) {
            previewKey = wanted;
            preview = scene().flatMap(scene -> ScenePreviewer.of(session.shown().project(), scene));
        }
        return preview;
    }

    /** Shows a scene, with the chart that it belongs to. */
    public void open(SceneId scene) {
        StageEdits.stage(session.current().project()).kind(scene.kind()).ifPresent(actor -> {
            kind = actor.name();
            shown = true;
            session.edit(editor -> (actor.chart().isEmpty() ? editor : ChartEdits.show(editor, actor.chart()))
                    .select(Selection.ofState(scene.state())));
            notifyWatchers();
        });
    }

    /** The edit that renames a kind, which stays in focus under its new name. */
    public EditorState renameKind(EditorState editor, String old, String typed) {
        EditorState renamed = KindEdits.rename(editor, old, typed);
        kind = RenameEdits.word(typed);
        return renamed;
    }

    public void pick(Optional<SceneItem> item) {
        select(item.map(PickedItem::whole).stream().toList());
    }

    public void select(List<PickedItem> selection) {
        pickedIn = scene().orElse(null);
        picked = List.copyOf(selection);
        notifyWatchers();
    }

    /** Adds the items to the scene, and selects them. */
    public void add(Scene items) {
        add(items, UnaryOperator.identity());
    }

    /** The same, with a further edit in the same undo step. */
    public void add(Scene items, UnaryOperator<EditorState> further) {
        scene().ifPresent(scene -> {
            Scene before = StageEdits.scene(session.current(), scene);
            session.edit(editor -> further.apply(StageEdits.append(editor, scene, items)));
            select(Arrays.stream(SceneSection.values())
                    .flatMap(section -> IntStream.range(0, section.of(items).size())
                            .mapToObj(index -> PickedItem.whole(
                                    new SceneItem(section, section.of(before).size() + index))))
                    .toList());
        });
    }

    /** Changes the picked item. */
    public void edit(BiFunction<EditorState, SceneItemEdits, EditorState> edit) {
        itemEdits().ifPresent(item -> session.edit(editor -> edit.apply(editor, item)));
    }

    public Optional<SceneItemEdits> itemEdits() {
        return item().flatMap(item -> scene().map(scene -> new SceneItemEdits(scene, item)));
    }

    public void delete() {
        Optional<SceneItemEdits> deleted = itemEdits();
        pick(Optional.empty());
        deleted.ifPresent(item -> session.edit(editor -> StageEdits.remove(editor, item.scene(), item.item())));
    }

    /** Also for the canvas's tools, when their settings change. */
    public void notifyWatchers() {
        List.copyOf(watchers).forEach(Runnable::run);
    }
}
