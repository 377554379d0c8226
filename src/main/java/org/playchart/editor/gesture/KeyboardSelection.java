package org.playchart.editor.gesture;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.editor.EditorSession;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.project.Note;

/** Moves the selection from the keyboard. */
public final class KeyboardSelection {
    private KeyboardSelection() {}

    /** Selects the next (1) or previous (-1) thing in reading order: each state, then the arrows that leave it. */
    public static void step(EditorSession session, int direction) {
        EditorState editor = session.current();
        List<Selection> stops = Stream.concat(
                        editor.state(session.scope()).subtree().stream()
                                .filter(state ->
                                        session.diagram().shownAs(state.id()).equals(state.id()))
                                .flatMap(state -> Stream.concat(
                                        Stream.of(Selection.ofState(state.id()))
                                                .filter(unused -> !editor.isRoot(state.id())),
                                        Generated.drawnTransitions(state).stream()
                                                .map(arrow -> Selection.ofTransition(arrow.id())))),
                        editor.layout().notes().stream()
                                .filter(note -> session.showsNote(note.id()))
                                .map(note -> Selection.ofNote(note.id())))
                .toList();
        if (!stops.isEmpty()) {
            int at = stops.indexOf(editor.selection());
            session.select(stops.get(Math.floorMod(at < 0 ? Math.min(0, direction) : at + direction, stops.size())));
        }
    }

    public static void selectAll(EditorSession session) {
        session.select(Selection.of(
                session.current().state(session.scope()).children().stream()
                        .map(State::id)
                        .toList(),
                session.current().layout().notes().stream()
                        .map(Note::id)
                        .filter(session::showsNote)
                        .toList()));
    }
}
