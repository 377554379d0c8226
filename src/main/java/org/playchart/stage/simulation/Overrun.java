package org.playchart.stage.simulation;

import java.util.Objects;

/** A limit was passed, which halts the world. */
final class Overrun extends RuntimeException {
    private static final long serialVersionUID = 1;

    Overrun(String where, String what) {
        super(where + ": " + what, null, false, false);
    }

    String reason() {
        return Objects.requireNonNull(getMessage());
    }
}
