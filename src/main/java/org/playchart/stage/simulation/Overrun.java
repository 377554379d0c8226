package org.playchart.stage.simulation;

import java.util.Objects;
import org.playchart.chart.Place;

/** A limit was passed, which halts the world. */
final class Overrun extends RuntimeException {
    private static final long serialVersionUID = 1;

    Overrun(Place where, String what) {
        super(where.description() + ": " + what, null, false, false);
    }

    String reason() {
        return Objects.requireNonNull(getMessage());
    }
}
