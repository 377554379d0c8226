package org.playchart.play.timeline;

import java.util.Comparator;

/** A moment of a run: the time in milliseconds, and how many marks of its tape have been carried out. */
public record Position(long time, int marks) implements Comparable<Position> {
    private static final Comparator<Position> ORDER =
            Comparator.comparingLong(Position::time).thenComparingInt(Position::marks);

    @Override
    public int compareTo(Position other) {
        return ORDER.compare(this, other);
    }

    public boolean isBefore(Position other) {
        return compareTo(other) < 0;
    }
}
