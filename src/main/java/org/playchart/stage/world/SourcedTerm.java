package org.playchart.stage.world;

import org.playchart.compiler.ChartContext;
import org.playchart.language.Type;
import org.playchart.language.evaluation.Term;
import org.playchart.language.text.Translator;
import org.playchart.stage.rooms.CompiledDoor;

/** A term of the stage that says where its value comes from, so that it can be reasoned about without a world. */
public record SourcedTerm(Term<EvaluationContext> term, Source source) implements Term.Reference<EvaluationContext> {
    public sealed interface Source {}

    /** A term of the chart of the actor that reads it. */
    public record OwnChart(Term<ChartContext> term) implements Source {}

    public record OwnProp(String name) implements Source {}

    /** What the game reads as its own. */
    public record OfGame(Source source) implements Source {}

    /** What the touched or clicked actor reads as its own. */
    public record OfOther(Source source) implements Source {}

    /** Whether the actor is that door. */
    public record IsDoor(CompiledDoor door) implements Source {}

    /** Any number from one to the other. */
    public record Between(double low, double high) implements Source {}

    @Override
    public Type type() {
        return term.type();
    }

    @Override
    public double number(EvaluationContext context) {
        return term.number(context);
    }

    @Override
    public String text(EvaluationContext context) {
        return term.text(context);
    }

    @Override
    public String translated(EvaluationContext context, Translator translator) {
        return term.translated(context, translator);
    }
}
