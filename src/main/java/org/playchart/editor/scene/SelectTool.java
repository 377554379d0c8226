package org.playchart.editor.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.gesture.DrawableBounds;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.PickedItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.view.ScenePreview;

/** Selects, moves and reshapes. A click on a row selects all of it, and another click just that actor. */
final class SelectTool implements StageTool {
    private final EditorSession session;
    private final StageFocus focus;
    private final ItemGrips itemGrips;
    private final DoorGrips doorGrips;
    private final List<GripSource> sources;

    SelectTool(EditorSession session, StageFocus focus) {
        this.session = session;
        this.focus = focus;
        itemGrips = new ItemGrips(session, focus);
        doorGrips = new DoorGrips(session, focus);
        sources = List.of(itemGrips, doorGrips);
    }

    List<Grip> grips() {
        return sources.stream().flatMap(source -> source.grips().stream()).toList();
    }

    @Override
    public StageDrag press(StageInput input) {
        return grips().stream()
                .filter(grip -> grip.at().distanceTo(input.at()) <= input.reach())
                .min(Comparator.comparingDouble(grip -> grip.at().distanceTo(input.at())))
                .map(grip -> grip.drag().apply(input))
                .or(() -> new DrawnScene(focus).pieceAt(input.at(), 0).isPresent()
                        ? Optional.empty()
                        : doorGrips.pressOnCaption(input))
                .orElseGet(() -> pressOnScene(input));
    }

    private StageDrag pressOnScene(StageInput input) {
        DrawnScene drawn = new DrawnScene(focus);
        ScenePreview.DrawnItem piece = drawn.pieceAt(input.at(), input.reach()).orElse(null);
        if (piece == null || (drawn.isBackdrop(piece) && !isSelected(drawn.pickOf(piece)))) {
            return new SelectionBoxDrag(
                    focus,
                    drawn,
                    input,
                    Stream.ofNullable(piece)
                            .map(hit -> PickedItem.whole(hit.item()))
                            .toList());
        }
        PickedItem one = drawn.pickOf(piece);
        if (input.shift()) {
            toggle(drawn, one);
            return StageDrag.NONE;
        }
        List<PickedItem> afterClick = List.of(isSelected(one) && focus.item().isPresent() ? one : widened(one));
        selectAt(input);
        return new SelectionMoveDrag(session, focus, drawn, piece, input, afterClick);
    }

    void selectAt(StageInput input) {
        DrawnScene drawn = new DrawnScene(focus);
        Optional<PickedItem> hit = drawn.pieceAt(input.at(), input.reach()).map(drawn::pickOf);
        if (hit.filter(this::isSelected).isEmpty()) {
            focus.select(hit.map(this::widened).stream().toList());
        }
    }

    private void toggle(DrawnScene drawn, PickedItem one) {
        PickedItem pick = widened(one);
        focus.select(
                focus.selection().contains(pick)
                        ? Lists.without(focus.selection(), pick::equals)
                        : drawn.merged(Lists.plus(focus.selection(), pick).stream()));
    }

    /** Its whole row, unless single actors of that are being picked. */
    private PickedItem widened(PickedItem one) {
        return focus.selection().stream().anyMatch(pick -> pick.item().equals(one.item()) && !pick.isWhole())
                ? one
                : PickedItem.whole(one.item());
    }

    private boolean isSelected(PickedItem one) {
        return focus.selection().contains(one) || focus.selection().contains(PickedItem.whole(one.item()));
    }

    @Override
    public boolean confirm(Optional<StageInput> click) {
        return click.filter(itemGrips::removePointAt).isPresent();
    }

    @Override
    public List<StageMark> marks(Optional<StageInput> mouse) {
        DrawnScene drawn = new DrawnScene(focus);
        Set<PickedItem> selected = Set.copyOf(focus.selection());
        List<StageMark> marks = new ArrayList<>();
        drawn.pieces()
                .filter(piece ->
                        selected.contains(drawn.pickOf(piece)) || selected.contains(PickedItem.whole(piece.item())))
                .forEach(piece -> marks.add(new StageMark.Selected(DrawableBounds.of(piece))));
        sources.forEach(source -> marks.addAll(source.marks()));
        grips().forEach(grip -> marks.add(new StageMark.Knob(grip.at(), grip.round())));
        return marks;
    }

    @Override
    public String hint() {
        List<PickedItem> selection = focus.selection();
        return selection.size() == 1
                        && selection.get(0).item().section() == SceneSection.PLACE
                        && new DrawnScene(focus).pieces(selection.get(0)).size() > 1
                ? "Click one of them again to move or delete it alone."
                : doorGrips.hint().orElse("");
    }
}
