package org.playchart.diagram;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Note;

/** A note in its place. */
record Sticky(String id, Box box, Text text) {
    static final double MARGIN = 12;
    private static final double WIDTH = 200;
    private static final int MOST_LINES = 30;

    static Sticky of(Note note) {
        Text text = Text.of(note.text()
                .lines()
                .limit(MOST_LINES)
                .flatMap(line -> line.isBlank()
                        ? Stream.of(List.<Run>of())
                        : Text.wrapped(List.of(new Run(line, Ink.SPEECH)), WIDTH - 2 * MARGIN, MOST_LINES)
                                .lines()
                                .stream())
                .toList());
        return new Sticky(
                note.id(),
                new Box(0, 0, WIDTH, Math.max(2 * Text.LINE, text.height()) + 2 * MARGIN).at(note.at()),
                text);
    }

    Sticky moved(Point step) {
        return new Sticky(id, box.moved(step), text);
    }
}
