package org.playchart.editor.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.PickedItem;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.PlacementText;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.geometry.Point;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/** Edits of several picks at once. An actor that moves away from its row gets a placement of its own. */
record SelectionEdits(SceneId scene, DrawnScene drawn) {
    /** An edited project, and where the picks are in it. */
    record Outcome(EditorState editor, List<PickedItem> selection) {
        void apply(EditorSession session, StageFocus focus) {
            session.edit(unused -> editor);
            focus.select(selection);
        }
    }

    Outcome moved(EditorState before, List<PickedItem> picks, Function<PickedItem, Point> steps) {
        EditorState editor = before;
        List<PickedItem> selection = new ArrayList<>();
        for (PickedItem pick : picks) {
            Point step = steps.apply(pick);
            if (step.equals(Point.ORIGIN) || !isMovable(before, pick)) {
                selection.add(pick);
                continue;
            }
            SceneItem item = pick.item();
            if (!pick.isWhole()) {
                item = new SceneItem(
                        SceneSection.PLACE,
                        StageEdits.scene(editor, scene).place().size());
                editor = StageEdits.append(removed(editor, List.of(pick)), scene, copy(before, pick));
            }
            editor = new SceneItemEdits(scene, item).moved(editor, step);
            selection.add(PickedItem.whole(item));
        }
        return new Outcome(editor, selection);
    }

    EditorState removed(EditorState before, List<PickedItem> picks) {
        EditorState editor = before;
        // From the end, so that the places of the others hold.
        for (PickedItem pick : picks.stream()
                .sorted(Comparator.comparingInt(each -> -each.item().index()))
                .toList()) {
            editor = pick.isWhole()
                    ? StageEdits.remove(editor, scene, pick.item())
                    : new SceneItemEdits(scene, pick.item())
                            .changePlacement(editor, row -> RowMembers.without(row, pick.member()));
        }
        return editor;
    }

    /** A scene with nothing but the picks, in the order that they have here. */
    Scene copy(EditorState editor, List<PickedItem> picks) {
        return picks.stream()
                .sorted(Comparator.comparingInt(pick -> pick.item().index()))
                .map(pick -> copy(editor, pick))
                .reduce(Scene.EMPTY, Scene::plus);
    }

    /** An item that is not drawn may have a mistake, and is left alone. */
    boolean isMovable(EditorState editor, PickedItem pick) {
        return !drawn.pieces(pick).isEmpty() && new SceneItemEdits(scene, pick.item()).isMovable(editor);
    }

    private Scene copy(EditorState editor, PickedItem pick) {
        if (pick.isWhole()) {
            return StageEdits.only(StageEdits.scene(editor, scene), pick.item());
        }
        PlacementText row =
                new SceneItemEdits(scene, pick.item()).placement(editor).orElseThrow();
        boolean inWorld = StageEdits.game(editor).name().equals(scene.kind());
        return Scene.EMPTY.withPlace(drawn.pieces(pick).stream()
                .map(piece -> RowMembers.alone(row, piece, inWorld).text())
                .toList());
    }
}
