package org.playchart.editor.playback;

/** Something that a run did or refused, for the designer to read. */
public record Notice(Tone tone, String text) {
    public enum Tone {
        PLAIN,
        REFUSED,
        FAULT
    }
}
