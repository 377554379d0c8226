package org.playchart.editor.gesture;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.playchart.editor.Session;
import org.playchart.editor.edit.Draft;
import org.playchart.geometry.Point;

/** Drags one end of an arrow to another state. Dropped on nothing, it changes nothing. */
record Repointing(Session session, Point fixedEnd, boolean movesHead, BiFunction<Draft, String, Draft> pointAt)
        implements Drag {
    @Override
    public Feedback moveTo(Point point) {
        return new Feedback(
                movesHead ? List.of(fixedEnd, point) : List.of(point, fixedEnd),
                List.of(),
                List.of(),
                target(point).orElse(""));
    }

    @Override
    public Optional<Typing> drop(Point point) {
        target(point).ifPresent(state -> session.edit(draft -> pointAt.apply(draft, state)));
        return Optional.empty();
    }

    private Optional<String> target(Point point) {
        return session.diagram().stateAt(point, id -> true);
    }
}
