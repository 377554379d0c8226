package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.perf.PerformanceTracker;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Counts this window's frames. Pulses would not do: the caret of another test's closed window keeps them coming. */
class IdleTest extends WindowTestBase {
    /** Longer than the slowest thing that the window does again and again, which is to look at its file. */
    private static final int QUIET_MILLIS = 2500;

    private static final int TRIES = 12;

    private final AtomicInteger frames = new AtomicInteger();

    @Test
    void anEditorPaintsNothingUnlessTheGameIsPlaying() {
        interact(() ->
                PerformanceTracker.getSceneTracker(stage.getScene()).setOnRenderedFrameTask(frames::incrementAndGet));
        open("asteroids");
        willPick("asteroids.playchart.json");
        shortcut(KeyCode.S);
        await("the check is over", () -> ask(window.bench().checker()::isCurrent));
        assertComesToRest();

        interact(window.bench().playback()::play);
        frames.set(0);
        await("the game is painted", () -> frames.get() > 10);

        interact(window.bench().playback()::pause);
        assertComesToRest();

        interact(window.bench().playback()::stop);
        assertComesToRest();
    }

    /** What was set off by the last action may take a while to end. */
    private void assertComesToRest() {
        int tries = 0;
        do {
            frames.set(0);
            sleep(QUIET_MILLIS);
        } while (frames.get() > 0 && ++tries < TRIES);
        assertThat(frames).as("frames while nothing happens").hasValue(0);
    }
}
