package org.playchart.editor.gesture;

import java.util.List;
import java.util.Optional;
import org.playchart.chart.State;
import org.playchart.editor.Session;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Selection;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Note;

/** Selects the states and notes that a rectangle holds whole, on top of what was kept. */
record Marquee(Session session, Point from, Selection kept) implements Drag {
    @Override
    public Feedback moveTo(Point point) {
        session.preview(selecting(point));
        return new Feedback(List.of(), List.of(area(point)), List.of(), "");
    }

    @Override
    public Optional<Typing> drop(Point point) {
        session.select(selecting(point).selection());
        return Optional.empty();
    }

    private Draft selecting(Point point) {
        Draft draft = session.draft();
        Box area = area(point);
        List<String> held = draft.outline().states().stream()
                .skip(1)
                .map(State::id)
                .filter(id -> area.contains(session.diagram().box(id)))
                .toList();
        List<String> notes = draft.layout().notes().stream()
                .map(Note::id)
                .filter(id -> area.contains(session.diagram().noteBox(id)))
                .toList();
        return draft.select(
                kept.toggled(Selection.of(draft.select(Selection.ofStates(held)).outermostSelected(), notes)));
    }

    private Box area(Point point) {
        return Box.around(from, 0, 0).union(Box.around(point, 0, 0));
    }
}
