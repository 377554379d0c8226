package org.playchart.compiler;

import java.util.List;
import java.util.stream.IntStream;
import org.playchart.language.Operator;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;

/**
 * A bag, as an ordinary whole-number variable for each value of its enum. What labels do with it is expanded into terms
 * and statements on those, so the engine, the search and the exporters need not know of bags.
 */
public record CompiledBag(String name, CompiledState owner, Type items, List<ValueSlot> counts)
        implements CompiledVariable {
    /** What an empty bag prints as, and the word that empties one. */
    public static final String NOTHING = "nothing";

    private static final Term<ChartContext> ZERO = new Term.Constant<>(Value.of(0));
    private static final Term<ChartContext> ONE = new Term.Constant<>(Value.of(1));

    public Term<ChartContext> amount(Term<ChartContext> item) {
        if (item instanceof Term.Constant<ChartContext> constant) {
            return count(constant);
        }
        if (item instanceof Term.Conditional<ChartContext> choice) {
            return new Term.Conditional<>(
                    Type.INT, choice.condition(), amount(choice.then()), amount(choice.otherwise()));
        }
        return sum(items.choices().stream()
                .map(Term.Constant<ChartContext>::new)
                .map(value -> choose(is(item, value), count(value), ZERO))
                .toList());
    }

    public Term<ChartContext> total() {
        return sum(counts);
    }

    public Term<ChartContext> has(Term<ChartContext> item) {
        return isPositive(amount(item));
    }

    /** As a player reads it: {@code Key, Potion x2}, or {@code nothing}. */
    @Override
    public Term<ChartContext> term() {
        return choose(hasAny(0, counts.size()), list(0, counts.size()), literal(NOTHING));
    }

    @Override
    public List<ValueSlot> slots() {
        return counts;
    }

    /** Its key in saves, to which each count's key adds an item. */
    @Override
    public String key() {
        String first = counts.get(0).key();
        return first.substring(
                0, first.length() - SaveKeys.item("", items.ids().get(0)).length());
    }

    /** Adds one with {@code +}. With {@code -}, takes one if there is one. */
    List<Statement> change(Operator operator, Term<ChartContext> item) {
        if (item instanceof Term.Constant<ChartContext> constant) {
            ValueSlot count = count(constant);
            List<Statement> step = List.of(new Statement.Assign(count, binary(operator, Type.INT, count, ONE)));
            return operator == Operator.PLUS ? step : List.of(branch(isPositive(count), step, List.of()));
        }
        // The condition may be random, or read this bag, so it is asked once.
        if (item instanceof Term.Conditional<ChartContext> choice) {
            return List.of(
                    branch(choice.condition(), change(operator, choice.then()), change(operator, choice.otherwise())));
        }
        return items.choices().stream()
                .map(Term.Constant<ChartContext>::new)
                .map(value -> branch(is(item, value), change(operator, value), List.of()))
                .toList();
    }

    List<Statement.Assign> empty() {
        return counts.stream().map(count -> new Statement.Assign(count, ZERO)).toList();
    }

    List<Statement.Assign> copy(CompiledBag other) {
        return IntStream.range(0, counts.size())
                .mapToObj(i -> new Statement.Assign(counts.get(i), other.counts.get(i)))
                .toList();
    }

    private ValueSlot count(Term.Constant<ChartContext> item) {
        return counts.get((int) item.value().number());
    }

    private Term<ChartContext> list(int from, int to) {
        if (to - from == 1) {
            ValueSlot count = counts.get(from);
            // As a value of the enum, and not its name, so that it can be translated.
            Term<ChartContext> item = new Term.Constant<>(new Value(items, from, ""));
            return choose(
                    binary(Operator.GREATER, Type.BOOL, count, ONE),
                    new Term.Join<>(List.of(item, literal(" x"), count)),
                    choose(isPositive(count), new Term.Join<>(List.of(item)), literal("")));
        }
        int middle = (from + to) / 2;
        Term<ChartContext> both = binary(Operator.AND, Type.BOOL, hasAny(from, middle), hasAny(middle, to));
        return new Term.Join<>(List.of(list(from, middle), choose(both, literal(", "), literal("")), list(middle, to)));
    }

    private Term<ChartContext> hasAny(int from, int to) {
        return isPositive(sum(counts.subList(from, to)));
    }

    /** By halves, so that a long enum does not nest deeper than an exported language allows. */
    private static Term<ChartContext> sum(List<? extends Term<ChartContext>> terms) {
        int middle = (terms.size() + 1) / 2;
        return terms.size() == 1
                ? terms.get(0)
                : binary(
                        Operator.PLUS,
                        Type.INT,
                        sum(terms.subList(0, middle)),
                        sum(terms.subList(middle, terms.size())));
    }

    private static Statement branch(Term<ChartContext> condition, List<Statement> then, List<Statement> otherwise) {
        return new Statement.If(condition, FixedList.of(then), FixedList.of(otherwise));
    }

    private static Term<ChartContext> choose(
            Term<ChartContext> condition, Term<ChartContext> then, Term<ChartContext> otherwise) {
        return new Term.Conditional<>(then.type(), condition, then, otherwise);
    }

    private static Term<ChartContext> is(Term<ChartContext> item, Term<ChartContext> value) {
        return binary(Operator.EQUAL, Type.BOOL, item, value);
    }

    private static Term<ChartContext> isPositive(Term<ChartContext> count) {
        return binary(Operator.GREATER, Type.BOOL, count, ZERO);
    }

    private static Term<ChartContext> literal(String text) {
        return new Term.Constant<>(Value.of(text));
    }

    private static Term<ChartContext> binary(
            Operator operator, Type type, Term<ChartContext> left, Term<ChartContext> right) {
        return new Term.Binary<>(operator, type, left, right, Span.whole(""));
    }
}
