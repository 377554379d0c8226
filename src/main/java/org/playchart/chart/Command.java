package org.playchart.chart;

import java.util.List;

/** A call out to the game. */
public record Command(String name, List<Parameter> parameters) {
    public Command {
        parameters = List.copyOf(parameters);
    }
}
