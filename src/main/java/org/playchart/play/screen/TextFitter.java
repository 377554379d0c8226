package org.playchart.play.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Cuts and wraps text to a width, given a way to measure it. */
public record TextFitter(ToDoubleFunction<String> measure) {
    private static final int LONGEST_MEASURED = 300;
    private static final String DASHES = "-‐–—\u00ad\u200b";
    private static final String OPENING = "([{“‘（［「『【《〈";
    private static final String CLOSING = ".,:;!?)]}”’…、。，．：；！？）］」』】》〉ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ";

    static TextFitter of(GameCanvas canvas, GameCanvas.TextStyle style) {
        return new TextFitter(text -> canvas.textWidth(text, style));
    }

    /** On one line, ending in … if it is too long. */
    public String cut(String text, double width) {
        String line =
                text.substring(0, Math.min(text.length(), LONGEST_MEASURED)).replace('\n', ' ');
        double needed = measure.applyAsDouble(line);
        return needed <= width
                ? line
                : line.substring(0, Math.max(0, (int) (line.length() * width / needed) - 2)) + "…";
    }

    /** Broken at spaces and line breaks; the last of the lines allowed takes all that is left, and is cut. */
    public List<String> wrap(String text, double width, int maxLines) {
        List<String> lines = new ArrayList<>();
        String rest = text.strip();
        while (!rest.isEmpty() && lines.size() < maxLines) {
            int end = lines.size() == maxLines - 1 ? rest.length() : lineEnd(rest, width);
            lines.add(cut(rest.substring(0, end), width));
            rest = rest.substring(end).stripLeading();
        }
        return lines;
    }

    private int lineEnd(String text, double width) {
        int limit = text.contains("\n") ? text.indexOf('\n') : text.length();
        int end = nextBreak(text, 0, limit);
        while (end < limit) {
            int next = nextBreak(text, end, limit);
            if (measure.applyAsDouble(text.substring(0, next)) > width) {
                break;
            }
            end = next;
        }
        return end;
    }

    /** A browser has no {@code BreakIterator}, and must break where the preview does. */
    private static int nextBreak(String text, int from, int limit) {
        int at = from + 1;
        while (at < limit && !mayBreak(text.charAt(at - 1), text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean mayBreak(char before, char after) {
        if (Character.isWhitespace(after)) {
            return false;
        }
        return Character.isWhitespace(before)
                || (DASHES.indexOf(before) >= 0 && Character.isLetter(after))
                || ((isUnspaced(before) || isUnspaced(after))
                        && CLOSING.indexOf(after) < 0
                        && OPENING.indexOf(before) < 0);
    }

    /** Chinese and Japanese, with their punctuation. */
    private static boolean isUnspaced(char sign) {
        return (sign >= 0x2e80 && sign <= 0x9fff) || (sign >= 0xff00 && sign <= 0xff9f);
    }
}
