package org.playchart.play.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.playchart.engine.choice.Choice;
import org.playchart.language.LineBreaks;
import org.playchart.play.screen.GameCanvas.TextStyle;
import org.playchart.play.screen.ScreenPage.Line;
import org.playchart.play.screen.ScreenPage.Row;
import org.playchart.play.screen.ScreenPage.Tone;
import org.playchart.stage.Drawable;

/** Fits a layer's text and menu into a column: first by smaller type, and then on several pages. */
record PageLayout(GameCanvas canvas, double width, double height) {
    /** Where a row's words begin, after its number. */
    static final double ROW_INDENT = 34;

    static final double ROW_GAP = 3;
    private static final int MAX_ROWS = 9;
    private static final int MAX_LINES = 1000;
    private static final double MENU_GAP = 10;
    private static final int[] TYPE_SIZES = {17, 16, 15, 14};

    List<ScreenPage> pages(ScreenContent.Layer layer, List<Choice> choices) {
        List<ScreenPage> pages = List.of();
        for (int size : TYPE_SIZES) {
            List<ScreenPage> smaller = pages(layer, choices, size);
            if (pages.isEmpty() || smaller.size() < pages.size()) {
                pages = smaller;
            }
            if (pages.size() == 1) {
                break;
            }
        }
        return pages;
    }

    private List<ScreenPage> pages(ScreenContent.Layer layer, List<Choice> choices, int size) {
        List<Line> heading = new ArrayList<>(lines(layer.path(), style(false, 11), Tone.FAINT, width, 1));
        // A state that says nothing has only its name to show.
        heading.addAll(lines(
                layer.title(), style(true, layer.says().isEmpty() ? 2 * size - 4 : size + 3), Tone.BRIGHT, width, 2));
        List<Line> text = new ArrayList<>();
        layer.says().forEach(words -> paragraphs(text, words, style(false, size), Tone.BRIGHT));
        layer.notes().forEach(words -> paragraphs(text, words, style(false, size - 2), Tone.NOTE));
        // Pause and the like are smaller than the answers to what is said.
        boolean answers = choices.stream().anyMatch(choice -> !choice.general());
        List<Row> rows = choices.stream()
                .map(choice -> row(
                        Optional.of(choice),
                        choice.caption(),
                        choice.reason(),
                        answers && choice.general() ? 12 : size - 2))
                .toList();
        double room = height - heightOf(heading) - MENU_GAP;
        double menu = rows.stream().mapToDouble(row -> row.height() + ROW_GAP).sum();
        if (heightOf(text) + menu <= room && rows.size() <= MAX_ROWS) {
            return List.of(page(heading, text, rows));
        }
        room -= row(Optional.empty(), "More", "", size - 2).height();
        // The end of the text stays in view with the menu, as that is what the choices answer.
        int last = text.size() - fitting(reversed(text), Line::height, room - Math.min(menu, 0.6 * room), 0);
        List<List<Line>> texts = split(text.subList(0, last), Line::height, room, MAX_LINES);
        List<Line> ending = text.subList(last, text.size());
        List<List<Row>> menus = rows.isEmpty()
                ? List.of(rows)
                : split(rows, row -> row.height() + ROW_GAP, room - heightOf(ending), MAX_ROWS);
        int count = texts.size() + menus.size();
        List<ScreenPage> pages = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            List<Row> shown = new ArrayList<>(i < texts.size() ? List.of() : menus.get(i - texts.size()));
            String turn = i < texts.size() ? "Read on" : i < count - 1 ? "More choices" : "Back to the top";
            shown.add(row(Optional.empty(), turn + "  (" + (i + 1) + " of " + count + ")", "", size - 2));
            pages.add(page(heading, i < texts.size() ? texts.get(i) : ending, shown));
        }
        return pages;
    }

    private static ScreenPage page(List<Line> heading, List<Line> text, List<Row> rows) {
        List<Line> lines =
                stacked(Stream.concat(heading.stream(), text.stream()).toList(), 0);
        double y = heightOf(lines) + (rows.isEmpty() ? 0 : MENU_GAP);
        List<Row> placed = new ArrayList<>();
        for (Row row : rows) {
            placed.add(row.placed(String.valueOf(row.choice().isPresent() ? placed.size() + 1 : 0), y));
            y += row.height() + ROW_GAP;
        }
        return new ScreenPage(lines, placed, y);
    }

    private Row row(Optional<Choice> choice, String caption, String reason, int size) {
        double room = width - ROW_INDENT - 8;
        Tone tone = choice.isEmpty() ? Tone.NOTE : reason.isEmpty() ? Tone.BRIGHT : Tone.FAINT;
        List<Line> lines = new ArrayList<>(lines(caption.isBlank() ? "…" : caption, style(false, size), tone, room, 5));
        // Beside its choice, a reason that comes or goes does not move the rows below.
        boolean beside =
                canvas.textWidth(caption, style(false, size)) + 16 + canvas.textWidth(reason, style(false, 11)) <= room;
        lines.addAll(lines(beside ? "" : reason, style(false, 11), Tone.REASON, room, 2));
        double padding = size - 10;
        List<Line> placed = stacked(lines, padding);
        if (beside) {
            placed.add(new Line(
                    reason, style(false, 11), Tone.REASON_BESIDE, placed.get(0).y()));
        }
        return new Row(choice, "", placed, 0, heightOf(lines) + 2 * padding);
    }

    private void paragraphs(List<Line> text, String words, TextStyle style, Tone tone) {
        for (String paragraph : words.split(LineBreaks.ONE + "\\s*" + LineBreaks.ONE, -1)) {
            text.add(new Line("", style(false, 4), tone, 0));
            text.addAll(lines(paragraph, style, tone, width, MAX_LINES));
        }
    }

    private List<Line> lines(String text, TextStyle style, Tone tone, double room, int most) {
        return TextFitter.of(canvas, style).wrap(text, room, most).stream()
                .map(line -> new Line(line, style, tone, 0))
                .toList();
    }

    private static List<Line> stacked(List<Line> lines, double top) {
        List<Line> placed = new ArrayList<>();
        double y = top;
        for (Line line : lines) {
            placed.add(line.at(y));
            y += line.height();
        }
        return placed;
    }

    private static <T> List<List<T>> split(List<T> items, ToDoubleFunction<T> heights, double room, int most) {
        List<List<T>> parts = new ArrayList<>();
        for (int from = 0; from < items.size(); ) {
            int to = from + Math.min(most, fitting(items.subList(from, items.size()), heights, room, 1));
            parts.add(items.subList(from, to));
            from = to;
        }
        return parts;
    }

    /** How many of the first items fit. */
    private static <T> int fitting(List<T> items, ToDoubleFunction<T> heights, double room, int least) {
        int count = 0;
        for (double left = room; count < items.size() && heights.applyAsDouble(items.get(count)) <= left; count++) {
            left -= heights.applyAsDouble(items.get(count));
        }
        return Math.max(least, count);
    }

    private static List<Line> reversed(List<Line> lines) {
        List<Line> copy = new ArrayList<>(lines);
        Collections.reverse(copy);
        return copy;
    }

    private static double heightOf(List<Line> lines) {
        return lines.stream().mapToDouble(Line::height).sum();
    }

    static TextStyle style(boolean bold, double size) {
        return new TextStyle(Drawable.Typeface.SANS, bold, size);
    }
}
