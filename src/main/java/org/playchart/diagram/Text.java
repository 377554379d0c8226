package org.playchart.diagram;
import java.util.regex.MatchResult;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Lines of runs, measured. */
record Text(List<List<Run>> lines, double width) {
    static final double LINE = 16;
    static final Text NONE = new Text(List.of(), 0);
    /** More than any text has room to show. */
    private static final int LONGEST = 600;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Cntrl}]+");

    /** Where the parts of a long name meet. */
private static final Pattern JOINT = Pattern.compile("(?<=[/_.,])(?=\\p{L})|(?<=\\p{Ll})(?=\\p{Lu})");

static Text of(List<List<Run>> lines) {
        return new Text(
                lines, Math.ceil(lines.stream().mapToDouble(Text::width).max().orElse(0)));
    }

    static double width(List<Run> line) {
        double width = 0;
        for (Run run : line) {
            width += run.width();
        }
        return width;
    }

    static String clipped(String text) {
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
    }

    /** The runs with spaces between them. A run that does not fit after the one before starts a new line. */
    static Text wrapped(List<Run> runs, double width, int maxLines) {
        List<List<Run>> lines = new ArrayList<>();
        List<Run> line = new ArrayList<>();
        for (Run run : runs) {
            List<Run> pieces = pieces(run, width);
            for (Run piece : pieces) {
                Run spaced = new Run(" " + piece.text(), piece.ink());
                if (!line.isEmpty() && pieces.size() == 1 && width(line) + spaced.width() <= width) {
                    line.add(spaced);
                } else {
                    line = new ArrayList<>(List.of(piece));
                    lines.add(line);
                }
            }
        }
        return limited(lines, width, maxLines); }

/** Keeps the run's own line breaks. */
static Text paragraphs(Run run, double width, int maxLines) {
 List<List<Run>> lines = new ArrayList<>();
 clipped(run.text()).lines().forEach(line -> pieces(new Run(line, run.ink()), width).forEach(piece -> lines.add(new ArrayList<>(List.of(piece)))));
 return limited(lines, width, maxLines);
}

private static Text limited(List<List<Run>> lines, double width, int maxLines) { if (lines.size() > maxLines) {
            List<Run> last = lines.get(maxLines - 1);
            last.add(new Run(" …", Ink.KEYWORD));
            lines.set(maxLines - 1, fitted(last, width));
        }
        return of(List.copyOf(lines.subList(0, Math.min(lines.size(), maxLines))));
    }

    /** The line, cut short with an ellipsis if it is too wide. */
    static List<Run> fitted(List<Run> line, double width) {
        if (width(line) <= width + 0.5) {
            return line;
        }
        List<Run> kept = new ArrayList<>();
        double room = width;
        for (Run run : line) {
            if (run.width() + run.ink().size > room) {
                kept.add(run.cut(room));
                break;
            }
            kept.add(run);
            room -= run.width();
        }
        return kept;
    }

    /** Breaks between words, and inside a word only if it is wider than a line. */
    private static List<Run> pieces(Run run, double width) {
        String text = SPACES.matcher(clipped(run.text())).replaceAll(" ").strip();
        List<Run> pieces = new ArrayList<>();
        while (!text.isEmpty()) {
            int end = text.length();
            if (new Run(text, run.ink()).width() > width) {
                end = breakIn(
                        text,
                        new Run(text, run.ink())
                                        .cut(width + run.ink().size)
                                        .text()
                                        .length()
                                - 1);
            }
            pieces.add(new Run(text.substring(0, end), run.ink()));
            text = text.substring(end).strip();
        }
        return pieces;
    }

    private static int breakIn(String text, int fitting) {
        int statement = text.lastIndexOf("; ", fitting - 1);
        if (statement > fitting / 3) {
            return statement + 1;
        }
        int space = text.lastIndexOf(' ', fitting);
        return space > 0 ? space : JOINT.matcher(text).results().mapToInt(MatchResult::start).filter(joint -> joint > fitting / 3 && joint <= fitting).max().orElse(Math.max(fitting, text.offsetByCodePoints(0, 1)));
    }

    double height() {
        return lines.size() * LINE;
    }

    boolean isEmpty() {
        return lines.isEmpty();
    }
}
