package org.playchart.editor.gesture;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.playchart.chart.Kind;
import org.playchart.editor.Session;
import org.playchart.editor.View;
import org.playchart.editor.edit.Collapsing;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.NoteEdits;
import org.playchart.editor.edit.Room;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Makes states and arrows, and says what to ask the designer for next. Pointer and keyboard both come here. */
public final class Drawing {
    static final Box NEW_STATE = new Box(0, 0, StateEdits.NEW_WIDTH, 48);

    private static final double ROOM_FOR_A_LABEL = 150;

    private Drawing() {}

    public static Optional<Typing> addState(Session session, Kind kind, String parent, Point centre) {
        return editAndName(session, draft -> StateEdits.add(draft, kind, parent, clearOfOthers(draft, parent, centre)));
    }

    /** Adds a state beside the selected one, or else where there is room near the middle of the view. */
    public static Optional<Typing> addInView(Session session, View view, Kind kind) {
        Draft draft = session.draft();
        Optional<String> selected = draft.selection().onlyState();
        boolean inside = kind.isHistory()
                && selected.filter(id -> !draft.shownState(id).children().isEmpty())
                        .isPresent();
        String parent = selected.map(id -> inside ? id : draft.parentOf(id))
                .orElse(draft.chart().id());
        Point wanted =
                selected.map(id -> draft.box(id).centre()).orElse(view.visible().centre());
        return addState(
                session,
                kind,
                parent,
                Room.near(draft, parent, Box.around(wanted, NEW_STATE.width(), NEW_STATE.height()), List.of())
                        .centre());
    }

    /** Adds a state inside another, where there is room. */
    public static Optional<Typing> addInside(Session session, String parent) {
        Draft draft = Collapsing.expand(session.draft(), parent);
        return addState(
                session,
                Kind.PLAIN,
                parent,
                Room.near(draft, parent, NEW_STATE.at(draft.cornerOf(parent)), List.of())
                        .centre());
    }

    /** Adds a state to the right of another, with an arrow to it. */
    public static Optional<Typing> addAfter(Session session, String source) {
        Draft draft = session.draft();
        Box from = draft.box(source);
        Box wanted = NEW_STATE.at(
                new Point(from.right() + ROOM_FOR_A_LABEL, from.centre().y() - NEW_STATE.height() / 2));
        return addNextState(
                session,
                source,
                draft.parentOf(source),
                Room.near(draft, draft.parentOf(source), wanted, List.of()).centre());
    }

    public static Optional<Typing> addNote(Session session, Point centre) {
        Box place = Room.near(session.draft(), session.draft().chart().id(), Box.around(centre, 200, 60), List.of());
        return editAndName(session, draft -> NoteEdits.add(draft, "Note", place.corner()));
    }

    /** Makes an edit that selects a new state, and asks for its name. */
    public static Optional<Typing> editAndName(Session session, UnaryOperator<Draft> edit) {
        return session.edit(edit) ? Typing.ofSelection(session.draft().selection(), true) : Optional.empty();
    }

    public static Optional<Typing> addArrow(Session session, String source, List<String> targets) {
        boolean added = session.edit(draft -> TransitionEdits.add(draft, source, targets));
        return added
                ? session.draft()
                        .selection()
                        .onlyTransition()
                        .filter(id -> session.draft().outline().source(id).id().equals(source))
                        .map(id -> new Typing.TransitionLabel(id, true))
                : Optional.empty();
    }

    public static Optional<Typing> addNextState(Session session, String source, String parent, Point centre) {
        if (!session.edit(draft -> StateEdits.add(draft, Kind.PLAIN, parent, clearOfOthers(draft, parent, centre)))) {
            return Optional.empty();
        }
        String next = session.draft().selection().onlyState().orElseThrow();
        session.amend(draft -> TransitionEdits.add(draft, source, List.of(next)));
        Optional<String> arrow = session.draft().selection().onlyTransition();
        session.select(Selection.ofState(next));
        return Optional.of(
                arrow.<Typing>map(id -> new Typing.NextStateName(next, id)).orElse(new Typing.StateName(next, true)));
    }

    /** The innermost state at a point that already holds others, or else the root. */
    public static String floorAt(Session session, Point point) {
        Draft draft = session.draft();
        return session.diagram()
                .stateAt(point, id -> !draft.shownState(id).children().isEmpty() && StateEdits.canHold(draft, id, 1))
                .orElse(draft.chart().id());
    }

    /** The innermost state at a point that can hold another, or else the root. */
    public static String holderAt(Session session, Point point) {
        Draft draft = session.draft();
        return session.diagram()
                .stateAt(point, id -> StateEdits.canHold(draft, id, 1))
                .orElse(draft.chart().id());
    }

    /** The place itself, unless a new state there would lie on another. */
    private static Point clearOfOthers(Draft draft, String parent, Point centre) {
        Box wanted = Box.around(centre, NEW_STATE.width(), NEW_STATE.height());
        return draft.state(parent).children().stream()
                        .anyMatch(other -> draft.box(other.id()).overlaps(wanted))
                ? Room.near(draft, parent, wanted, List.of()).centre()
                : centre;
    }
}
