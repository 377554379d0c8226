package org.playchart.stage;

import java.util.Optional;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Generated;
import org.playchart.language.Operator;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.Label;

/**
 * What a rule does to a variable. A chart changes only by its own transitions, so each such change has a generated
 * event, and a transition that does it.
 */
public record VariableChange(String variable, Operation operation) {
    public static final String ID_PREFIX = Generated.PREFIX + "change:";

    public enum Operation {
        SET("="),
        ADD("+="),
        SUBTRACT("-=");

        public final String sign;

        Operation(String sign) {
            this.sign = sign;
        }
    }

    public static VariableChange of(Effect.Assign assign) {
        Expr.Name owner = assign.owner();
        int start = (owner == null ? assign.target() : owner).span().start();
        Operator update =
                assign.value() instanceof Expr.Binary sum && sum.left().span().start() == start ? sum.operator() : null;
        return new VariableChange(
                assign.target().name(),
                update == Operator.PLUS
                        ? Operation.ADD
                        : update == Operator.MINUS ? Operation.SUBTRACT : Operation.SET);
    }

    /** What the effect sets, adds or subtracts. */
    public static Expr operand(Effect.Assign assign) {
        return of(assign).operation == Operation.SET ? assign.value() : ((Expr.Binary) assign.value()).right();
    }

    /** The part of its transition's label that follows the event, up to the operand. */
    public String action() {
        return " / " + variable + " " + operation.sign + " ";
    }

    /** The name of the event that the chart has for it. */
    public Optional<String> eventIn(ChartOutline chart) {
        return chart.states().stream()
                .flatMap(state -> state.transitions().stream())
                .filter(transition -> transition.id().startsWith(ID_PREFIX)
                        && transition.label().contains(action()))
                .flatMap(transition -> Label.read(transition.label()).tree().events().stream())
                .map(event -> event.name().name())
                .findFirst();
    }
}
