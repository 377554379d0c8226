package org.playchart.check.search.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.StateTerm;
import org.playchart.compiler.analysis.ExpressionIndex;
import org.playchart.language.Operator;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.BuiltInFunction;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.SourcedTerm;

/**
 * Reads the stage's terms as far as the main chart and the placements settle them. Positions and the like stay open.
 *
 * @param self the actors whose terms they are, if that is known
 * @param other those that they touch or click
 */
record StageReading(@Nullable Presence self, @Nullable Presence other) {
    static final StageReading ANY_ACTOR = new StageReading(null, null);

    private static final int MAX_LISTED = 20;

    /** The same as a term of the main chart, if it reads nothing else. */
    Optional<Term<ChartContext>> exact(Term<EvaluationContext> term) {
        if (term instanceof SourcedTerm sourced) {
            return exact(sourced.source(), self != null && self.isGame(), self);
        } else if (term instanceof Term.Constant<EvaluationContext> constant) {
            return Optional.of(new Term.Constant<>(constant.value()));
        }
        List<Term<ChartContext>> parts =
                term.operands().stream().flatMap(part -> exact(part).stream()).toList();
        if (parts.size() < term.operands().size()) {
            return Optional.empty();
        } else if (term instanceof Term.Binary<EvaluationContext> binary) {
            return Optional.of(
                    new Term.Binary<>(binary.operator(), term.type(), parts.get(0), parts.get(1), binary.span()));
        } else if (term instanceof Term.Not<EvaluationContext>) {
            return Optional.of(new Term.Not<>(parts.get(0)));
        } else if (term instanceof Term.Negate<EvaluationContext>) {
            return Optional.of(new Term.Negate<>(parts.get(0)));
        } else if (term instanceof Term.SameText<EvaluationContext>) {
            return Optional.of(new Term.SameText<>(parts.get(0), parts.get(1)));
        } else if (term instanceof Term.Conditional<EvaluationContext>) {
            return Optional.of(new Term.Conditional<>(term.type(), parts.get(0), parts.get(1), parts.get(2)));
        }
        return term instanceof Term.Call<EvaluationContext> call
                        && !call.function().isRandom()
                ? Optional.of(new Term.Call<>(call.function(), term.type(), parts))
                : Optional.empty();
    }

    /** The condition, with each part that stays open taken as {@code supposed}. */
    Term<ChartContext> supposing(Term<EvaluationContext> condition, boolean supposed) {
        if (condition instanceof Term.Not<EvaluationContext> not) {
            return new Term.Not<>(supposing(not.operand(), !supposed));
        }
        return condition instanceof Term.Binary<EvaluationContext> binary
                        && (binary.operator() == Operator.AND || binary.operator() == Operator.OR)
                ? new Term.Binary<>(
                        binary.operator(),
                        Type.BOOL,
                        supposing(binary.left(), supposed),
                        supposing(binary.right(), supposed),
                        binary.span())
                : exact(condition).orElse(new Term.Constant<>(Value.of(supposed)));
    }

    GivenValues argument(Term<EvaluationContext> term) {
        return exact(term)
                .filter(exact -> ExpressionIndex.constant(exact).isEmpty())
                .map(GivenValues::of)
                .orElseGet(() -> values(term));
    }

    GivenValues values(Term<EvaluationContext> term) {
        Optional<Value> constant = exact(term).flatMap(ExpressionIndex::constant);
        if (constant.isPresent()) {
            return GivenValues.only(constant.get());
        } else if (term instanceof Term.Conditional<EvaluationContext> choice) {
            return values(choice.then()).or(values(choice.otherwise()));
        } else if (term instanceof SourcedTerm sourced && sourced.source() instanceof SourcedTerm.Between range) {
            return between(term.type(), range.low(), range.high());
        } else if (term instanceof Term.Call<EvaluationContext> call && call.function() == BuiltInFunction.ROLL) {
            GivenValues ends =
                    values(call.operands().get(0)).or(values(call.operands().get(1)));
            return between(Type.INT, ends.low(), ends.high());
        }
        return GivenValues.ANY;
    }

    private static GivenValues between(Type type, double low, double high) {
        return new GivenValues(
                type.equals(Type.INT) && high - low < MAX_LISTED
                        ? LongStream.rangeClosed((long) low, (long) high)
                                .mapToObj(number -> Value.of((double) number))
                                .toList()
                        : List.of(),
                low,
                high);
    }

    private Optional<Term<ChartContext>> exact(SourcedTerm.Source source, boolean ofGame, @Nullable Presence reader) {
        if (source instanceof SourcedTerm.OfGame game) {
            return exact(game.source(), true, null);
        } else if (source instanceof SourcedTerm.OfOther touched) {
            return exact(touched.source(), false, other);
        } else if (source instanceof SourcedTerm.IsDoor wanted && reader != null) {
            return Optional.of(new Term.Constant<>(Value.of(reader.placement() != null
                    && reader.placement().options().door().equals(Optional.of(wanted.door())))));
        } else if (source instanceof SourcedTerm.OwnChart own) {
            return Optional.of(own.term())
                    .filter(term -> ofGame && ExpressionIndex.parts(term).noneMatch(StateTerm.Time.class::isInstance));
        } else if (source instanceof SourcedTerm.OwnProp prop && reader != null) {
            Term<EvaluationContext> placed = reader.placement() == null
                    ? null
                    : reader.placement().values().get(prop.name());
            return (placed == null
                            ? Optional.ofNullable(reader.kind().props.get(prop.name()))
                            : ANY_ACTOR.exact(placed).flatMap(ExpressionIndex::constant))
                    .map(Term.Constant::new);
        }
        return Optional.empty();
    }
}
