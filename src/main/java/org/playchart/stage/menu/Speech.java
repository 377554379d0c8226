package org.playchart.stage.menu;

import org.playchart.geometry.Point;

/**
 * Divides the words of a dialogue box into pages. It goes by an estimate of their width, and their number by the
 * project's own language, so that no font or translation changes what a recorded key does.
 */
final class Speech {
    /** The width of a letter and the height of a line, as shares of the type's size. */
    private static final double LETTER = 0.52;

    private static final double LINE = 1.35;

    /** Words that overflow by less than this factor are set smaller, and stay on one page. */
    private static final double OVERFLOW = 1.5;

    /** How far from its share a page may end, in pages, so as not to end within a sentence, or within a word. */
    private static final double FOR_SENTENCE = 0.2;

    private static final double FOR_WORD = 0.3;

    private final String text;
    private final double linesPerPage;

    /** How many lines the text fills before each index. */
    private final double[] lines;

    /** {@code room} is the width and the height that a page has. */
    Speech(String text, Point room, double size) {
        this.text = text;
        double type = Math.max(1, size);
        double letters = Math.max(1, room.x() / (LETTER * type));
        linesPerPage = Math.max(1, Math.floor(room.y() / (LINE * type)));
        lines = new double[text.length() + 1];
        for (int i = 0; i < text.length(); i++) {
            char sign = text.charAt(i);
            lines[i + 1] = sign == '\n' ? Math.floor(lines[i]) + 1 : lines[i] + (isWide(sign) ? 2 : 1) / letters;
        }
    }

    int pageCount() {
        double filled = lines[text.length()] / linesPerPage;
        return filled <= OVERFLOW ? 1 : (int) Math.ceil(filled);
    }

    /** One of so many parts of about equal length, from 0. */
    String page(int index, int count) {
        int start = start(index, count);
        return count == 1
                ? text
                : text.substring(start, Math.max(start, start(index + 1, count)))
                        .strip();
    }

    private int start(int page, int count) {
        if (page == 0 || page == count) {
            return page == 0 ? 0 : text.length();
        }
        int best = text.length();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1; i < text.length(); i++) {
            double cost = Math.abs(lines[i] / lines[text.length()] * count - page) + costOfBreakAt(i);
            if (cost < least && !Character.isLowSurrogate(text.charAt(i))) {
                least = cost;
                best = i;
            }
        }
        return best;
    }

    private double costOfBreakAt(int index) {
        char before = text.charAt(index - 1);
        boolean space = Character.isWhitespace(text.charAt(index));
        return before == '\n' || "。！？".indexOf(before) >= 0 || (space && ".!?…”".indexOf(before) >= 0)
                ? 0
                : space ? FOR_SENTENCE : FOR_WORD;
    }

    /** Chinese, Japanese and Korean. */
    private static boolean isWide(char sign) {
        return (sign >= 0x2e80 && sign <= 0xd7a3) || (sign >= 0xff00 && sign <= 0xff60);
    }
}
