package org.playchart.editor;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.playchart.diagram.AutoLayout;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.PlaceEdits;
import org.playchart.project.Layout;

/** Lays a chart, or the inside of one state, out afresh, off the window's thread. */
public final class Tidying {
    private final Session session;
    private final View view;
    private final Executor background;
    private final Executor foreground;
    private boolean working;

    Tidying(Session session, View view, Executor background, Executor foreground) {
        this.session = session;
        this.view = view;
        this.background = background;
        this.foreground = foreground;
    }

    public boolean isWorking() {
        return working;
    }

    /** {@code done} hears whether the layout was applied: it is not if the project changed in the meantime. */
    public void tidy(String state, Consumer<Boolean> done) {
        Draft before = session.draft();
        working = true;
        background.execute(() -> {
            try {
                Layout layout = AutoLayout.ofShown(before.chart().withRoot(before.state(state)), before.layout());
                foreground.execute(() -> done.accept(apply(before, state, layout)));
            } finally {
                foreground.execute(() -> working = false);
            }
        });
    }

    private boolean apply(Draft before, String state, Layout layout) {
        working = false;
        if (!session.draft().project().equals(before.project())
                || !session.draft().chart().equals(before.chart())) {
            // The window has to hear that laying out is possible again.
            session.preview(null);
            return false;
        }
        session.edit(draft -> PlaceEdits.layOutInside(draft, state, layout));
        if (before.isRoot(state)) {
            view.fitChart();
        }
        return true;
    }
}
