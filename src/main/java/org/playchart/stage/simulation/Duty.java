package org.playchart.stage.simulation;

/**
 * Something that the stage does for a chart, and that a real game must do in its place.
 *
 * @param chart the chart's id
 * @param name that of the event, input or command
 * @param words what the stage does, in a designer's words
 */
public record Duty(String chart, Sort sort, String name, String words) {
    public enum Sort {
        SENDS,
        SETS,
        CARRIES_OUT
    }
}
