package org.playchart.check.table;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.State;

/** A table as RFC 4180 has it, for a spreadsheet. */
public final class Csv {
    public static final String TARGET = "csv";

    private Csv() {}

    /** A name that is safe on every system, and not yet among those taken, to which it is added. */
    public static String fileName(Chart chart, Set<String> taken) {
        String words = chart.name().replaceAll("[^\\p{L}\\p{Nd}]+", "-").replaceAll("^-|-$", "");
        String stem = words.isEmpty()
                ? "chart"
                : words.substring(
                        0, words.offsetByCodePoints(0, Math.min(50, words.codePointCount(0, words.length()))));
        String name = stem + "-table.csv";
        for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
            name = stem + "-table-" + number + ".csv";
        }
        return name;
    }

    /** It begins with a byte order mark, without which Excel misreads all but ASCII. */
    public static String of(Table table) {
        StringBuilder text = new StringBuilder("\uFEFF");
        line(Stream.concat(Stream.of("State"), table.columns().stream().map(Table.Column::title)), text);
        for (State state : table.rows()) {
            String path = table.outline().path(state.id());
            line(
                    Stream.concat(
                            Stream.of(path.isEmpty() ? state.name() : path),
                            table.columns().stream().map(column -> cell(table, state, column))),
                    text);
        }
        return text.toString();
    }

    private static String cell(Table table, State state, Table.Column column) {
        return table.cell(state, column).stream()
                .map(reaction -> table.text(reaction, column)
                        + (Table.remark(reaction).isEmpty() ? "" : " (" + Table.remark(reaction) + ")"))
                .collect(Collectors.joining(" | "));
    }

    private static void line(Stream<String> cells, StringBuilder text) {
        text.append(cells.map(Csv::field).collect(Collectors.joining(",", "", "\r\n")));
    }

    /** An apostrophe keeps a spreadsheet from taking it for a formula. Where lists are parted by semicolons, those need quotes too. */
    private static String field(String cell) {
        String text = cell.matches("(?s)(\\s*[=+\\-@＝＋－＠]|[\\t\\r\\n]).*") ? "'" + cell : cell;
        String guarded = text.replaceAll("([;\\t\\r\\n]\\s*)([=+\\-@])", "$1'$2");
        return guarded.matches("(?s).*[\",;\\t\\r\\n].*") ? '"' + guarded.replace("\"", "\"\"") + '"' : guarded;
    }
}
