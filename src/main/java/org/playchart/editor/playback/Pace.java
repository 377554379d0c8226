package org.playchart.editor.playback;

import java.util.List;

/** Turns real time into ticks that are due. */
public final class Pace {
    public static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    private static final double TICK_SECONDS = 1.0 / 60;

    /** A slow machine runs slower, and never tries to catch up by more than this. */
    private static final int MOST_TICKS_PER_FRAME = 4;

    private double speed = 1;
    private double owedSeconds;

    public double speed() {
        return speed;
    }

    void use(double times) {
        speed = times;
    }

    int ticksIn(double seconds) {
        owedSeconds = Math.min(
                owedSeconds + seconds * speed, (MOST_TICKS_PER_FRAME * Math.max(1, speed) + 0.5) * TICK_SECONDS);
        int due = (int) (owedSeconds / TICK_SECONDS);
        owedSeconds -= due * TICK_SECONDS;
        return due;
    }

    void reset() {
        owedSeconds = 0;
    }
}
