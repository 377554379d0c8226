package org.playchart.chart;

/**
 * The texts of a state, each empty when it has none.
 *
 * @param says words for the player, with {@code {expressions}}
 * @param note words for whoever reads the chart
 * @param colour {@code #rrggbb}
 */
public record Details(String entry, String exit, String says, String note, String colour) {
    public static final Details NONE = new Details("", "", "", "", "");

    public Details withEntry(String entry) {
        return new Details(entry, exit, says, note, colour);
    }

    public Details withExit(String exit) {
        return new Details(entry, exit, says, note, colour);
    }

    public Details withSays(String says) {
        return new Details(entry, exit, says, note, colour);
    }

    public Details withNote(String note) {
        return new Details(entry, exit, says, note, colour);
    }

    public Details withColour(String colour) {
        return new Details(entry, exit, says, note, colour);
    }
}
