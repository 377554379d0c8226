package org.playchart.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Selection;
import org.playchart.project.Project;

/** The steps that can be undone and redone. Each is a whole project, which shares most of itself with its neighbours. */
final class History {
    private static final int MOST_STEPS = 1000;

    private record Version(Project project, String chart, Selection selection) {
        Version(Draft draft) {
            this(draft.project(), draft.chart().id(), draft.selection());
        }

        Draft draft() {
            return Draft.of(project, chart, selection);
        }
    }

    private final Deque<Version> past = new ArrayDeque<>();
    private final Deque<Version> future = new ArrayDeque<>();

    void remember(Draft before) {
        past.push(new Version(before));
        future.clear();
        if (past.size() > MOST_STEPS) {
            past.removeLast();
        }
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    Draft undo(Draft now) {
        return step(now, past, future);
    }

    Draft redo(Draft now) {
        return step(now, future, past);
    }

    private static Draft step(Draft now, Deque<Version> from, Deque<Version> to) {
        if (from.isEmpty()) {
            return now;
        }
        to.push(new Version(now));
        return from.pop().draft();
    }
}
