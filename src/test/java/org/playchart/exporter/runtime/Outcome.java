package org.playchart.exporter.runtime;

import java.util.ArrayList;
import java.util.List;

/** The lines that a script printed, and whether its expectations held. */
public record Outcome(List<String> lines, boolean passed) {
    /** Reads what a batch printed: each replay's lines, and then {@code passed} or {@code failed}. */
    static List<Outcome> of(String printed) {
        List<Outcome> outcomes = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (String line : printed.lines().toList()) {
            if (line.startsWith("{")) {
                lines.add(line);
            } else if (line.equals("passed") || line.equals("failed")) {
                outcomes.add(new Outcome(List.copyOf(lines), line.equals("passed")));
                lines.clear();
            }
        }
        return outcomes;
    }
}
