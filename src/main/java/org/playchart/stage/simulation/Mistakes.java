package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.language.LabelException;

/** Collects a stage's problems, so that one mistake does not hide the next. */
final class Mistakes {
    private static final String RULE = "stage";
    private final List<Problem> problems = new ArrayList<>();

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    void error(String where, String message) {
        problems.add(Problem.error(RULE, Place.outside(where), message));
    }

    void warning(String where, String message) {
        problems.add(Problem.warning(RULE, Place.outside(where), message));
    }

    /** The result, or nothing if the text that it comes from has a mistake. */
    <T> Optional<T> attempt(String where, Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (LabelException mistake) {
            error(where, mistake.getMessage());
            return Optional.empty();
        }
    }
}
