package org.playchart.stage;

import java.util.Objects;
import org.playchart.chart.Place;

/** A limit was passed, which halts the world. */
public final class StageLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StageLimitException(Place where, String what) {
        super(where.description() + ": " + what, null, false, false);
    }

    public String reason() {
        return Objects.requireNonNull(getMessage());
    }
}
