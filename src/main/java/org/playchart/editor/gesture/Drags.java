package org.playchart.editor.gesture;

import java.util.Optional;
import org.playchart.diagram.Hit;
import org.playchart.editor.Session;
import org.playchart.editor.View;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.geometry.Point;

/** Which drag begins from what was pressed. */
final class Drags {
    private Drags() {}

    static Drag ofHandle(Handle handle, Session session, double tolerance) {
        if (handle instanceof Handle.Corner corner) {
            return Shaping.corner(session, corner);
        } else if (handle instanceof Handle.Bend bend) {
            return Shaping.bend(session, bend);
        } else if (handle instanceof Handle.Connector connector) {
            return new Connecting(session, connector.state(), connector.at(), tolerance);
        } else if (handle instanceof Handle.Head head) {
            return head(session, head.transition(), head.index());
        }
        String transition = ((Handle.Tail) handle).transition();
        return new Repointing(
                session,
                session.diagram().arrow(transition).orElseThrow().end(),
                false,
                (draft, source) -> TransitionEdits.setSource(draft, transition, source));
    }

    static Optional<Drag> ofHit(Hit hit, Point point, Session session, View view, double tolerance) {
        Draft draft = session.draft();
        if (hit instanceof Hit.OnState on) {
            if (on.part() == Hit.Part.BORDER && TransitionEdits.canLeave(draft.state(on.state()))) {
                return Optional.of(new Connecting(session, on.state(), point, tolerance));
            }
            return draft.isRoot(on.state()) ? Optional.empty() : Optional.of(new Moving(session, view, point));
        } else if (hit instanceof Hit.OnText on) {
            session.select(
                    Selection.ofState(draft.outline().source(on.transition()).id()));
            return session.draft().selection().isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Moving(session, view, point));
        } else if (hit instanceof Hit.OnNote) {
            return Optional.of(new Moving(session, view, point));
        } else if (hit instanceof Hit.OnInitial on) {
            return Optional.of(new Repointing(
                    session, point, true, (changed, target) -> StateEdits.pointInitial(changed, on.state(), target)));
        } else if (hit instanceof Hit.OnArrow on) {
            boolean nearHead =
                    session.diagram().arrow(on.transition()).orElseThrow().end().distanceTo(point) <= 4 * tolerance;
            return Optional.of(
                    on.onLabel()
                            ? Shaping.label(session, on.transition(), point)
                            : nearHead
                                    ? head(session, on.transition(), 0)
                                    : Shaping.newBend(session, on.transition(), point));
        }
        return Optional.of(new Marquee(session, point, Selection.NONE));
    }

    private static Drag head(Session session, String transition, int index) {
        return new Repointing(
                session,
                session.diagram().arrow(transition).orElseThrow().start(),
                true,
                (draft, target) -> TransitionEdits.retarget(draft, transition, index, target));
    }
}
