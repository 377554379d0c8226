package org.playchart.engine.choice;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledTransition;
import org.playchart.language.Operator;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.Label;

/** A part of a guard that must be true, or with {@code wanted} false must be false: as it was typed, and as it runs. */
record Requirement(Expr syntax, Term<ChartContext> term, boolean wanted) {
    /** The parts that must all be met. */
    static List<Requirement> of(CompiledTransition transition) {
        CompiledTransition.Guard guard = transition.guard();
        Expr typed = Label.parse(transition.definition().label()).guard();
        return guard == null || typed == null ? List.of() : new Requirement(typed, guard.condition(), true).all();
    }

    boolean isMet(ChartContext view) {
        return term.holds(view) == wanted;
    }

    List<Requirement> all() {
        return split(wanted ? Operator.AND : Operator.OR);
    }

    /** The parts of which one is enough. */
    List<Requirement> alternatives() {
        return split(wanted ? Operator.OR : Operator.AND);
    }

    /** The variables, inputs, parameters and states that it reads. */
    List<Term<ChartContext>> readings() {
        return readings(term).toList();
    }

    private static Stream<Term<ChartContext>> readings(Term<ChartContext> term) {
        return term instanceof Term.Reference<ChartContext>
                ? Stream.of(term)
                : term.operands().stream().flatMap(Requirement::readings);
    }

    private List<Requirement> split(Operator joint) {
        if (syntax instanceof Expr.Not not) {
            return new Requirement(not.operand(), term.operands().get(0), !wanted)
                    .split(joint == Operator.AND ? Operator.OR : Operator.AND);
        }
        if (syntax instanceof Expr.Binary binary && binary.operator() == joint) {
            return Stream.of(
                            new Requirement(binary.left(), term.operands().get(0), wanted),
                            new Requirement(binary.right(), term.operands().get(1), wanted))
                    .flatMap(side -> side.split(joint).stream())
                    .toList();
        }
        return List.of(this);
    }
}
