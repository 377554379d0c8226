package org.playchart.diagram;

import java.util.ArrayList;
import java.util.List;
import org.playchart.chart.Details;
import org.playchart.chart.Kind;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.geometry.Box;

/** A state's name and the passages below it, measured from its top left corner. */
record Heading(Text title, List<Passage> passages, double width, double height) {
    static final double MARGIN = 12;
    static final double TITLE_HEIGHT = 32;
    /** The room that an icon takes before a line or after a title. */
    static final double ICON = 17;

    private static final double LEAF_WIDTH = 190;
    private static final double CONTAINER_WIDTH = 380;
    private static final double CAPTION_WIDTH = 640;
    /** A state does not know the name of what it freezes, so that line has a fixed width. */
    private static final double FREEZES_WIDTH = 96;

    /** {@code frozen} is the name of the state that this one freezes. */
    static Heading of(State state, String frozen) {
        return of(state, frozen, state.children().isEmpty() ? LEAF_WIDTH : CONTAINER_WIDTH);
    }

    static Heading caption(State root) {
        return of(root, "", CAPTION_WIDTH);
    }

    private static Heading of(State state, String frozen, double wrap) {
        Text title = Text.of(List.of(Text.fitted(
                List.of(new Run(
                        Text.clipped(state.name()).replaceAll("\\p{Cntrl}", " "),
                        Sizes.isSymbol(state) ? Ink.KEYWORD : Ink.TITLE)),
                wrap + 60)));
        List<Passage> passages = new ArrayList<>();
        Details details = state.details();
        add(passages, Text.paragraphs(new Run(details.note(), Ink.NOTE), wrap, 4), "");
        if (!details.says().isBlank()) {
            add(passages, Text.wrapped(List.of(new Run("“" + details.says().strip() + "”", Ink.SPEECH)), wrap, 3), "");
        }
        if (!state.freezes().isEmpty()) {
            add(
                    passages,
                    new Text(List.of(List.of(new Run("freezes " + Text.clipped(frozen), Ink.FROST))), FREEZES_WIDTH),
                    "");
        }
        add(passages, Text.wrapped(variables(state), wrap, 4), "");
        add(passages, actions("entry", details.entry(), wrap), "");
        add(passages, actions("exit", details.exit(), wrap), "");
        for (Transition transition : state.transitions()) {
            if (transition.targets().isEmpty()) {
                add(passages, Text.wrapped(LabelText.runs(transition.label()), wrap, 4), transition.id());
            }
        }
        double width = title.width() + (state.kind() == Kind.PARALLEL ? ICON + 4 : 0);
        for (Passage passage : passages) {
            width = Math.max(width, passage.box().width());
        }
        return new Heading(
                title,
                List.copyOf(passages),
                width + 2 * MARGIN,
                passages.isEmpty()
                        ? TITLE_HEIGHT
                        : passages.get(passages.size() - 1).box().bottom() + 8);
    }

    private static List<Run> variables(State state) {
        List<Run> runs = new ArrayList<>();
        for (Variable variable : state.variables()) {
            String value = variable.initial().isBlank() ? ": " + variable.type() : " = " + variable.initial();
            runs.add(new Run(
                    variable.name()
                            + value
                            + (runs.size() + 1 < state.variables().size() ? "," : ""),
                    Ink.KEYWORD));
        }
        return runs;
    }

    private static Text actions(String keyword, String actions, double wrap) {
        if (actions.isBlank()) {
            return Text.NONE;
        }
        Text text = Text.wrapped(List.of(LabelText.actions(keyword + " / " + Text.clipped(actions))), wrap, 4);
        List<List<Run>> lines = new ArrayList<>(text.lines());
        lines.set(
                0,
                List.of(
                        new Run(keyword, Ink.KEYWORD),
                        new Run(lines.get(0).get(0).text().substring(keyword.length()), Ink.ACTION)));
        return Text.of(lines);
    }

    private static void add(List<Passage> passages, Text text, String transition) {
        if (!text.isEmpty()) {
            double top = passages.isEmpty()
                    ? TITLE_HEIGHT - 2
                    : passages.get(passages.size() - 1).box().bottom() + 3;
            passages.add(new Passage(text, new Box(MARGIN, top, text.width(), text.height()), transition));
        }
    }
}
