package org.playchart.chart;

/** A value that belongs to a state, and starts afresh from {@code initial} at each entry. Its id is unique there. */
public record Variable(String id, String name, String type, String initial) {
    public static Variable named(String name, String type, String initial) {
        return new Variable(name, name, type, initial);
    }
}
