package org.playchart.api;

/** A project or a save that cannot be used. The message says where, and why. */
public final class ChartException extends Exception {
    private static final long serialVersionUID = 1;

    ChartException(String message) {
        super(message);
    }
}
