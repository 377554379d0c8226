package org.playchart.editor.presets;

import java.util.Optional;
import org.playchart.editor.CanvasView;
import org.playchart.editor.EditorSession;
import org.playchart.editor.MediaImport;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.scene.FirstRoom;
import org.playchart.editor.stage.Preset;
import org.playchart.editor.tiles.ReadyTiles;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/** Adds a preset to the open scene, or else to the selected state, and shows what it made. */
public record PresetCommand(EditorSession session, StageFocus focus, CanvasView view) {
    public void apply(Preset preset) {
        if (preset.needsRoom()) {
            FirstRoom.addIfNone(session, focus);
        }
        String state = focus.scene()
                .map(SceneId::state)
                .or(session.current().selection()::onlyState)
                .orElse("");
        Selection before = session.current().selection();
        int firstNew = StageEdits.game(session.current()).scene(state).place().size();
        boolean added = session.edit(editor -> MediaImport.withBundledImages(session, preset.apply(editor, state)));

        boolean placed = preset.standsInRoom() || preset == Preset.WALKER || preset == Preset.LIFT;
        if (added && (placed || preset == Preset.PLATFORMER_HERO)) {
            ReadyTiles.addGroundIfNeeded(session, state);
        }
        Selection made = session.current().selection().equals(before)
                ? Selection.NONE
                : session.current().selection();
        if (made.onlyTransition().isPresent()) {
            // The arrow into a new screen waits for its answer to When?
            focus.show(false);
            view.fitChart();
        } else {
            StageEdits.runner(session.current())
                    .ifPresent(kind ->
                            focus.open(new SceneId(kind.name(), made.onlyState().orElse(state))));
        }
        if (added && placed) {
            int last = StageEdits.game(session.current()).scene(state).place().size() - 1;
            focus.pick(Optional.of(new SceneItem(SceneSection.PLACE, last)));
        } else if (added
                && preset == Preset.PICKUP
                && StageEdits.game(session.current()).scene(state).place().size() > firstNew) {
            focus.pick(Optional.of(new SceneItem(SceneSection.PLACE, firstNew)));
        }
    }
}
