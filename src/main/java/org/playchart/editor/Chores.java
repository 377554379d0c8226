package org.playchart.editor;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Slow work is given to {@code background}, and its results come back through {@code foreground}. */
public record Chores(Executor background, Executor foreground) {
    /** Does all work at once, on the caller's thread. */
    public static final Chores AT_ONCE = new Chores(Runnable::run, Runnable::run);

    public <T> void run(Supplier<T> work, Consumer<T> done) {
        background.execute(() -> {
            T result = work.get();
            foreground.execute(() -> done.accept(result));
        });
    }
}
