package org.playchart.editor.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.playchart.editor.stage.PlacementText;
import org.playchart.language.LabelException;
import org.playchart.language.Numbers;
import org.playchart.language.Quotes;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.evaluation.ConstantEvaluator;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.stage.LeftOutActors;
import org.playchart.stage.view.ScenePreview;

/** Takes single actors out of a placement of several. */
final class RowMembers {
    private RowMembers() {}

    static PlacementText without(PlacementText row, int member) {
        String given = row.value(LeftOutActors.VALUE);
        SortedSet<Integer> members =
                given.isEmpty() ? new TreeSet<>() : LeftOutActors.parse(ExpressionParser.parse(given));
        members.add(member);
        return row.with(LeftOutActors.VALUE, Quotes.quote(LeftOutActors.text(members)));
    }

    /** A placement of just that actor. {@code inWorld} gives it the position at which it is drawn, as plain numbers. */
    static PlacementText alone(PlacementText row, ScenePreview.DrawnItem actor, boolean inWorld) {
        Map<String, Integer> counters = Map.of(
                "index",
                actor.index(),
                "column",
                actor.index() % actor.columns(),
                "row",
                actor.index() / actor.columns());
        PlacementText alone = row.withCount("").with(LeftOutActors.VALUE, "");
        for (Map.Entry<String, String> value : alone.values().entrySet()) {
            alone = alone.with(value.getKey(), filledIn(value.getValue(), counters));
        }
        return inWorld
                ? alone.with("x", Numbers.format(actor.at().x()))
                        .with("y", Numbers.format(actor.at().y()))
                : alone;
    }

    /** With numbers for the counters, and worked out if nothing else is left in it. */
    private static String filledIn(String formula, Map<String, Integer> counters) {
        List<Span> uses = ExpressionParser.parse(formula)
                .subtree()
                .filter(part -> part instanceof Expr.Name name && counters.containsKey(name.name()))
                .map(Expr::span)
                .sorted(Comparator.comparingInt(span -> -span.start()))
                .toList();
        StringBuilder text = new StringBuilder(formula);
        uses.forEach(use -> text.replace(use.start(), use.end(), String.valueOf(counters.get(use.text()))));
        try {
            return uses.isEmpty()
                    ? formula
                    : Numbers.format(
                            ConstantEvaluator.value(text.toString(), Type.NUM).number());
        } catch (LabelException notANumber) {
            return text.toString();
        }
    }
}
