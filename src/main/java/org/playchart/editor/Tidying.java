package org.playchart.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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
    private final List<Runnable> watchers = new ArrayList<>();

    /** Stands for the layout that is awaited. One that was cancelled may still arrive, and is dropped. */
    private @Nullable Object awaited;

    Tidying(Session session, View view, Executor background, Executor foreground) {
        this.session = session;
        this.view = view;
        this.background = background;
        this.foreground = foreground;
    }

    public boolean isWorking() {
        return awaited != null;
    }

    /** Hears when work begins and ends. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Leaves the chart as it is. */
    public void cancel() {
        await(null);
        // The window has to hear that laying out is possible again.
        session.preview(null);
    }

    /** {@code done} hears whether the layout was applied: it is not if the project changed in the meantime. */
    public void tidy(String state, Consumer<Boolean> done) {
        Draft before = session.draft();
        Object ticket = new Object();
        await(ticket);
        background.execute(() -> {
            try {
                Layout layout = AutoLayout.ofShown(before.chart().withRoot(before.state(state)), before.layout());
                ifAwaited(ticket, () -> done.accept(apply(before, state, layout)));
            } finally {
                ifAwaited(ticket, this::cancel);
            }
        });
    }

    private void ifAwaited(Object ticket, Runnable work) {
        foreground.execute(() -> {
            if (ticket.equals(awaited)) {
                work.run();
            }
        });
    }

    private void await(@Nullable Object ticket) {
        awaited = ticket;
        watchers.forEach(Runnable::run);
    }

    private boolean apply(Draft before, String state, Layout layout) {
        if (!session.draft().project().equals(before.project())
                || !session.draft().chart().equals(before.chart())) {
            cancel();
            return false;
        }
        await(null);
        session.edit(draft -> PlaceEdits.layOutInside(draft, state, layout));
        if (before.isRoot(state)) {
            view.fitChart();
        }
        return true;
    }
}
