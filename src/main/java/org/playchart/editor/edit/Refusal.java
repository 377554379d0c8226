package org.playchart.editor.edit;

import java.util.Objects;

/** Thrown by an edit that would do harm. Its message tells the designer why nothing was changed. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String reason) {
        super(reason, null, false, false);
    }

    public String reason() {
        return Objects.requireNonNull(getMessage());
    }
}
