package org.playchart.editor.gesture;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.editor.Session;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Selection;
import org.playchart.project.Note;

/** Moves the selection from the keyboard. */
public final class Stepping {
    private Stepping() {}

    /** Selects the next (1) or previous (-1) thing in reading order: each state, then the arrows that leave it. */
    public static void step(Session session, int direction) {
        Draft draft = session.draft();
        List<Selection> stops = Stream.concat(
                        draft.outline().states().stream()
                                .filter(state ->
                                        session.diagram().shownAs(state.id()).equals(state.id()))
                                .flatMap(state -> Stream.concat(
                                        Stream.of(Selection.ofState(state.id()))
                                                .filter(unused -> !draft.isRoot(state.id())),
                                        state.transitions().stream().map(arrow -> Selection.ofTransition(arrow.id())))),
                        draft.layout().notes().stream().map(note -> Selection.ofNote(note.id())))
                .toList();
        if (!stops.isEmpty()) {
            int at = stops.indexOf(draft.selection());
            session.select(stops.get(Math.floorMod(at < 0 ? Math.min(0, direction) : at + direction, stops.size())));
        }
    }

    public static void selectAll(Session session) {
        session.select(Selection.of(
                session.draft().chart().root().children().stream()
                        .map(State::id)
                        .toList(),
                session.draft().layout().notes().stream().map(Note::id).toList()));
    }
}
