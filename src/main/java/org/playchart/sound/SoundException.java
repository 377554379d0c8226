package org.playchart.sound;

import java.util.Objects;

/** Says why a file cannot be played as a sound. */
public final class SoundException extends Exception {
    private static final long serialVersionUID = 1;

    public SoundException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
