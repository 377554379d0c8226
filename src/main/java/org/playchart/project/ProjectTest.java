package org.playchart.project;

import java.util.List;

/** A script kept with the project, line by line. */
public record ProjectTest(String name, List<String> script) {
    public ProjectTest {
        script = List.copyOf(script);
    }
}
