package org.playchart.stage;

/** Sixty ticks a second, worth 16, 17 and 17 ms in turn. */
public final class Ticks {
    private Ticks() {}

    /** When so many ticks are over. */
    public static long millis(long ticks) {
        return ticks * 50 / 3;
    }

    /** How many whole ticks are over at this time. */
    public static long in(long millis) {
        return (3 * millis + 2) / 50;
    }

    /** The end of the next tick. */
    public static long after(long millis) {
        return millis(in(millis) + 1);
    }

    /** The end of the last tick before this time; 0 at the start. */
    public static long before(long millis) {
        return millis(in(Math.max(0, millis - 1)));
    }
}
