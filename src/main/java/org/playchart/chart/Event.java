package org.playchart.chart;

import java.util.List;

/** Something that the game tells the chart. A strict one is rejected, not ignored, where nothing takes it. */
public record Event(String id, String name, List<Parameter> parameters, boolean strict) {
    public Event {
        parameters = List.copyOf(parameters);
    }

    public static Event named(String name) {
        return new Event(name, name, List.of(), false);
    }

    public Event withParameters(List<Parameter> parameters) {
        return new Event(id, name, parameters, strict);
    }
}
