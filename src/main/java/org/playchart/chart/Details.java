package org.playchart.chart;

/**
 * The texts and marks of a state, each empty when it has none.
 *
 * @param says words for the player, with {@code {expressions}}
 * @param note words for whoever reads the chart
 * @param colour {@code #rrggbb}
 * @param goal whether play must always be able to get here, or to another goal
 * @param always a condition that must hold whenever the state is active
 */
public record Details(String entry, String exit, String says, String note, String colour, boolean goal, String always) {
    public static final Details NONE = new Details("", "", "", "", "", false, "");

    public Details withEntry(String entry) {
        return new Details(entry, exit, says, note, colour, goal, always);
    }

    public Details withExit(String exit) {
        return new Details(entry, exit, says, note, colour, goal, always);
    }

    public Details withSays(String says) {
        return new Details(entry, exit, says, note, colour, goal, always);
    }

    public Details withNote(String note) {
        return new Details(entry, exit, says, note, colour, goal, always);
    }

    public Details withColour(String colour) {
        return new Details(entry, exit, says, note, colour, goal, always);
    }

    public Details withGoal(boolean goal) {
        return new Details(entry, exit, says, note, colour, goal, always);
    }

    public Details withAlways(String always) {
        return new Details(entry, exit, says, note, colour, goal, always);
    }
}
