package org.playchart.chart;

import java.util.List;

/** A type with named values, shared by all the charts of a project. */
public record Enumeration(String name, List<String> values) {
    public Enumeration {
        values = List.copyOf(values);
    }
}
