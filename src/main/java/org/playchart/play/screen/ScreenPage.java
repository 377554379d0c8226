package org.playchart.play.screen;

import java.util.List;
import java.util.Optional;
import org.playchart.engine.choice.Choice;

/**
 * As much of a layer's text and menu as fits at once, placed from the top left corner of its column.
 *
 * @param rows the menu's, and last the one that turns the page if there are several
 */
record ScreenPage(List<Line> lines, List<Row> rows, double height) {
    /** {@code y} is its middle. */
    record Line(String text, GameCanvas.TextStyle style, Tone tone, double y) {
        double height() {
            return style.size() * 1.4;
        }

        Line at(double top) {
            return new Line(text, style, tone, top + height() / 2);
        }
    }

    enum Tone {
        BRIGHT,
        FAINT,
        NOTE,
        REASON,
        /** A reason at the right end of its choice's line. */
        REASON_BESIDE
    }

    /** The row with no choice turns the page. Its lines are placed from its own top. */
    record Row(Optional<Choice> choice, String key, List<Line> lines, double top, double height) {
        boolean isBlocked() {
            return choice.filter(Choice::isBlocked).isPresent();
        }

        Row placed(String key, double top) {
            return new Row(choice, key, lines, top, height);
        }
    }
}
