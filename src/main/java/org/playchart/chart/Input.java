package org.playchart.chart;

import org.jspecify.annotations.Nullable;

/** A value that the game sets. With a range it is a tuning value, which the designer sets with a slider. */
public record Input(
        String id,
        String name,
        String type,
        String initial,
        @Nullable Range range) {
    public record Range(double min, double max) {}

    public static Input named(String name, String type, String initial) {
        return new Input(name, name, type, initial, null);
    }
}
