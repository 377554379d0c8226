package org.playchart.diagram.shape;

import java.util.ArrayList;
import java.util.List;
import org.playchart.chart.ChartLink;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.chart.StateDetails;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.diagram.text.LabelText;
import org.playchart.diagram.text.PlacedText;
import org.playchart.diagram.text.TextBlock;
import org.playchart.diagram.text.TextRole;
import org.playchart.diagram.text.TextRun;
import org.playchart.geometry.Box;

/** A state's name and the texts below it, measured from its top left corner. */
public record StateHeader(TextBlock title, List<PlacedText> body, double width, double height) {
    static final double MARGIN = 12;
    static final double TITLE_HEIGHT = 32;
    /** The room that an icon takes before a line or after a title. */
    static final double ICON_WIDTH = 17;

    private static final double LEAF_WIDTH = 190;
    private static final double CONTAINER_WIDTH = 380;
    private static final double CAPTION_WIDTH = 640;
    /** A state does not know the name of what it freezes, so that line has a fixed width. */
    private static final double FREEZES_WIDTH = 96;

    /** Nor does it know the name of the chart that it runs. */
    private static final double RUNS_WIDTH = 128;

    /** {@code frozen} is the name of the state that this one freezes. */
    public static StateHeader of(State state, String frozen) {
        return of(state, frozen, state.children().isEmpty() ? LEAF_WIDTH : CONTAINER_WIDTH);
    }

    static StateHeader caption(State root) {
        return of(root, "", CAPTION_WIDTH);
    }

    private static StateHeader of(State state, String frozen, double wrap) {
        TextBlock title = TextBlock.of(List.of(TextBlock.fitted(
                List.of(new TextRun(
                        TextBlock.clipped(state.name()).replaceAll("\\p{Cntrl}", " "),
                        ShapeSizes.isSymbol(state) ? TextRole.KEYWORD : TextRole.TITLE)),
                wrap + 60)));
        List<PlacedText> body = new ArrayList<>();
        StateDetails details = state.details();
        state.link().ifPresent(link -> addLink(body, link, wrap));
        add(body, TextBlock.paragraphs(new TextRun(details.note(), TextRole.NOTE), wrap, 4), "");
        if (!details.says().isBlank()) {
            add(
                    body,
                    TextBlock.wrapped(
                            List.of(new TextRun("“" + details.says().strip() + "”", TextRole.PLAIN)), wrap, 3),
                    "");
        }
        if (!state.freezes().isEmpty()) {
            add(
                    body,
                    new TextBlock(
                            List.of(List.of(new TextRun("freezes " + TextBlock.clipped(frozen), TextRole.FREEZE))),
                            FREEZES_WIDTH),
                    "");
        }
        add(body, TextBlock.wrapped(variables(state), wrap, 4), "");
        add(body, actions("entry", details.entry(), wrap), "");
        add(body, actions("exit", details.exit(), wrap), "");
        for (Transition transition : state.transitions()) {
            if (transition.stays() && !Generated.is(transition.id())) {
                add(body, TextBlock.wrapped(LabelText.runs(transition.label()), wrap, 4), transition.id());
            }
        }
        double width = title.width()
                + (state.kind() == StateKind.PARALLEL || state.link().isPresent() ? ICON_WIDTH + 4 : 0);
        for (PlacedText placed : body) {
            width = Math.max(width, placed.box().width());
        }
        return new StateHeader(
                title,
                List.copyOf(body),
                width + 2 * MARGIN,
                body.isEmpty() ? TITLE_HEIGHT : body.get(body.size() - 1).box().bottom() + 8);
    }

    private static void addLink(List<PlacedText> body, ChartLink link, double wrap) {
        TextRun chart = new TextRun(TextBlock.clipped(link.chart()).replaceAll("\\p{Cntrl}", " "), TextRole.LINK);
        add(body, new TextBlock(List.of(List.of(new TextRun("runs ", TextRole.KEYWORD), chart)), RUNS_WIDTH), "");
        List<TextRun> runs = new ArrayList<>();
        link.bindings().forEach((input, text) -> runs.add(new TextRun(input + " = " + text + ",", TextRole.KEYWORD)));
        link.renames().forEach((name, outer) -> runs.add(new TextRun(name + " is " + outer + ",", TextRole.KEYWORD)));
        if (!runs.isEmpty()) {
            String last = runs.remove(runs.size() - 1).text();
            runs.add(new TextRun(last.substring(0, last.length() - 1), TextRole.KEYWORD));
        }
        add(body, TextBlock.wrapped(runs, wrap, 4), "");
    }

    private static List<TextRun> variables(State state) {
        List<TextRun> runs = new ArrayList<>();
        List<Variable> declared = Generated.declaredVariables(state);
        for (Variable variable : declared) {
            String value = variable.initial().isBlank() ? ": " + variable.type() : " = " + variable.initial();
            runs.add(new TextRun(
                    variable.name() + value + (runs.size() + 1 < declared.size() ? "," : ""), TextRole.KEYWORD));
        }
        return runs;
    }

    private static TextBlock actions(String keyword, String actions, double wrap) {
        if (actions.isBlank()) {
            return TextBlock.NONE;
        }
        TextBlock text =
                TextBlock.wrapped(List.of(LabelText.actions(keyword + " / " + TextBlock.clipped(actions))), wrap, 4);
        List<List<TextRun>> lines = new ArrayList<>(text.lines());
        lines.set(
                0,
                List.of(
                        new TextRun(keyword, TextRole.KEYWORD),
                        new TextRun(lines.get(0).get(0).text().substring(keyword.length()), TextRole.ACTION)));
        return TextBlock.of(lines);
    }

    private static void add(List<PlacedText> body, TextBlock text, String transition) {
        if (!text.isEmpty()) {
            double top = body.isEmpty()
                    ? TITLE_HEIGHT - 2
                    : body.get(body.size() - 1).box().bottom() + 3;
            body.add(new PlacedText(text, new Box(MARGIN, top, text.width(), text.height()), transition));
        }
    }
}
