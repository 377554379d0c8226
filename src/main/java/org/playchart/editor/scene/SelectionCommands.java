package org.playchart.editor.scene;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.playchart.editor.CopiedMedia;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.ArrangeEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.PickedItem;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.CopiedDoors;
import org.playchart.editor.stage.PlacementText;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/** What the menus and keys do with the selection on the stage's canvas. Each is one undo step. */
public final class SelectionCommands {
    /** How far a copy stands from its original where there are no tiles. */
    private static final double COPY_STEP = 32;

    private final EditorSession session;
    private final StageFocus focus;
    private Scene copied = Scene.EMPTY;
    private CopiedMedia copiedFiles = CopiedMedia.NONE;
    private CopiedDoors copiedDoors = CopiedDoors.NONE;
    private Set<SceneItem> copiedMovable = Set.of();

    public SelectionCommands(EditorSession session, StageFocus focus) {
        this.session = session;
        this.focus = focus;
    }

    /** How many of the selected items can be moved. */
    public int movableCount() {
        return focus.selection().isEmpty() || !focus.isShown() ? 0 : movable().size();
    }

    public void selectAll() {
        focus.select(new DrawnScene(focus)
                .pieces()
                .filter(piece -> piece.item().section() != SceneSection.REACT)
                .map(piece -> PickedItem.whole(piece.item()))
                .distinct()
                .toList());
    }

    /** The actor at a point, if it is one of a row or a grid. */
    public Optional<PickedItem> memberAt(StageInput input) {
        DrawnScene drawn = new DrawnScene(focus);
        return drawn.pieceAt(input.at(), input.reach()).map(drawn::pickOf).filter(pick -> !pick.isWhole());
    }

    /** By a pixel or, if {@code far}, by a tile, or ten pixels where there are none. */
    public void nudge(Point direction, boolean far) {
        Point step = direction.times(
                far ? SceneGrid.of(session, focus).map(SceneGrid::size).orElse(10.0) : 1);
        move(pick -> step);
    }

    public void align(ArrangeEdits.Alignment line) {
        arrange(line::steps);
    }

    public void distribute(boolean across) {
        arrange(boxes -> ArrangeEdits.spacing(boxes, across));
    }

    public void delete() {
        List<PickedItem> picks = focus.selection();
        if (!picks.isEmpty()) {
            SelectionEdits edits = edits();
            focus.select(List.of());
            session.edit(editor -> edits.removed(editor, picks));
        }
    }

    public void copy() {
        SelectionEdits edits = edits();
        copied = edits.copy(session.current(), focus.selection());
        copiedMovable = movableCopies(edits);
        copiedDoors = CopiedDoors.of(session.current(), edits.scene(), copied);
        copiedFiles = CopiedMedia.of(List.of(copied), session.media());
        focus.notifyWatchers();
    }

    public boolean canPaste() {
        return !copied.equals(Scene.EMPTY) && focus.scene().isPresent();
    }

    public void paste() {
        add(copiedFiles.bringInto(session, copied), copiedMovable, copiedDoors);
    }

    public void duplicate() {
        SelectionEdits edits = edits();
        add(edits.copy(session.current(), focus.selection()), movableCopies(edits), CopiedDoors.NONE);
    }

    /** Where the items that can be moved lie in a copy of the selection. */
    private Set<SceneItem> movableCopies(SelectionEdits edits) {
        Map<SceneSection, Integer> counts = new EnumMap<>(SceneSection.class);
        Set<SceneItem> movable = new HashSet<>();
        focus.selection().stream()
                .sorted(Comparator.comparingInt(pick -> pick.item().index()))
                .forEach(pick -> {
                    int index = counts.merge(pick.item().section(), 1, Integer::sum) - 1;
                    if (edits.isMovable(session.current(), pick)) {
                        movable.add(new SceneItem(pick.item().section(), index));
                    }
                });
        return movable;
    }

    /** The items keep their place, unless they would cover their like or the selection: then they stand beside it. */
    private void add(Scene items, Set<SceneItem> movable, CopiedDoors doors) {
        SceneId scene = focus.scene().orElseThrow();
        Scene there =
                StageEdits.scene(session.current(), scene).plus(edits().copy(session.current(), focus.selection()));
        Point step = new Point(SceneGrid.of(session, focus).map(SceneGrid::size).orElse(COPY_STEP), 0);
        Scene placed = items;
        while (covers(withoutEndings(placed), movable, withoutEndings(there))) {
            Scene unmoved = placed;
            EditorState alone = StageEdits.changeScene(session.current(), scene, old -> unmoved);
            for (SceneItem item : movable) {
                alone = new SceneItemEdits(scene, item).moved(alone, step);
            }
            placed = StageEdits.scene(alone, scene);
            if (placed.equals(unmoved)) {
                break;
            }
        }
        focus.add(placed, editor -> doors.restoredIn(editor, scene));
    }

    /** A copy that stays gone differs from its original in its flag. */
    private static Scene withoutEndings(Scene scene) {
        return scene.withPlace(scene.place().stream()
                .map(line -> PlacementText.of(line)
                        .map(placed -> placed.withEnding("").text())
                        .orElse(line))
                .toList());
    }

    private static boolean covers(Scene items, Set<SceneItem> movable, Scene there) {
        return movable.stream()
                .anyMatch(item -> item.section()
                        .of(there)
                        .contains(item.section().of(items).get(item.index())));
    }

    private void arrange(Function<List<Box>, List<Point>> arrangement) {
        DrawnScene drawn = new DrawnScene(focus);
        List<PickedItem> picks = movable();
        List<Point> steps = arrangement.apply(
                picks.stream().map(pick -> drawn.bounds(pick).orElseThrow()).toList());
        move(pick -> picks.contains(pick) ? steps.get(picks.indexOf(pick)).rounded() : Point.ORIGIN);
    }

    private void move(Function<PickedItem, Point> steps) {
        if (!focus.selection().isEmpty()) {
            edits().moved(session.current(), focus.selection(), steps).apply(session, focus);
        }
    }

    private List<PickedItem> movable() {
        SelectionEdits edits = edits();
        return focus.selection().stream()
                .filter(pick -> edits.isMovable(session.current(), pick))
                .toList();
    }

    private SelectionEdits edits() {
        return new SelectionEdits(focus.scene().orElseThrow(), new DrawnScene(focus));
    }
}
