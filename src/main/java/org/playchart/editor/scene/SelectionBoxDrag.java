package org.playchart.editor.scene;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.editor.StageFocus;
import org.playchart.editor.model.PickedItem;
import org.playchart.geometry.Box;

/** Selects what a dragged rectangle touches; with Shift, as well as what was selected. */
final class SelectionBoxDrag implements StageDrag {
    private final StageFocus focus;
    private final DrawnScene drawn;
    private final Box start;
    private final List<PickedItem> kept;
    private final List<PickedItem> clicked;
    private List<StageMark> marks = List.of();

    /** {@code clicked} is the backdrop under the mouse, if any. */
    SelectionBoxDrag(StageFocus focus, DrawnScene drawn, StageInput press, List<PickedItem> clicked) {
        this.focus = focus;
        this.drawn = drawn;
        this.clicked = clicked;
        start = Box.around(press.at(), 0, 0);
        kept = press.shift() ? focus.selection() : List.of();
    }

    @Override
    public void move(StageInput input) {
        Box box = start.union(Box.around(input.at(), 0, 0));
        marks = List.of(new StageMark.Area(box));
        select(drawn.picksIn(box));
    }

    @Override
    public void drop(StageInput input) {
        move(input);
    }

    @Override
    public void click(StageInput input) {
        select(clicked.stream());
    }

    @Override
    public List<StageMark> marks() {
        return marks;
    }

    private void select(Stream<PickedItem> added) {
        List<PickedItem> selection = drawn.merged(Stream.concat(kept.stream(), added));
        if (!selection.equals(focus.selection())) {
            focus.select(selection);
        }
    }
}
