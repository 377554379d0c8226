package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** JavaFX paints only in a pulse, and runs one only when something in a window has changed or is animated. */
class IdleTest extends WindowTestBase {
    /** Longer than the slowest thing that the window does again and again, which is to look at its file. */
    private static final int QUIET_MILLIS = 2500;

    private static final int TRIES = 12;

    private final AtomicInteger pulses = new AtomicInteger();

    @Test
    void anEditorPaintsNothingUnlessTheGameIsPlaying() {
        interact(() -> stage.getScene().addPreLayoutPulseListener(pulses::incrementAndGet));
        open("asteroids");
        willPick("asteroids.playchart.json");
        shortcut(KeyCode.S);
        await("the check is over", () -> ask(window.bench().checker()::isCurrent));
        assertComesToRest();

        interact(window.bench().playback()::play);
        pulses.set(0);
        await("the game is painted", () -> pulses.get() > 10);

        interact(window.bench().playback()::pause);
        assertComesToRest();

        interact(window.bench().playback()::stop);
        assertComesToRest();
    }

    /** What was set off by the last action may take a while to end. */
    private void assertComesToRest() {
        int tries = 0;
        do {
            pulses.set(0);
            sleep(QUIET_MILLIS);
        } while (pulses.get() > 0 && ++tries < TRIES);
        assertThat(pulses).as("pulses while nothing happens").hasValue(0);
    }
}
