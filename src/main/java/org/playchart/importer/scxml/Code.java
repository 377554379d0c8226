package org.playchart.importer.scxml;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.language.Operator;

/** An expression in the label language; {@code precedence} is that of its outermost operator. */
record Code(String text, Sort sort, int precedence) {
    static final int CONDITIONAL = 0;
    static final int TIGHTEST = 7;

    static Code atom(String text, Sort sort) {
        return new Code(text, sort, TIGHTEST);
    }

    static Code call(String function, Sort sort, Code... arguments) {
        return atom(Stream.of(arguments).map(Code::text).collect(Collectors.joining(", ", function + "(", ")")), sort);
    }

    Code with(Operator operator, Code right, Sort result) {
        return new Code(
                within(operator.precedence()) + " " + operator.sign() + " " + right.within(operator.precedence() + 1),
                result,
                operator.precedence());
    }
    /** In brackets, unless it binds at least so tightly. */
    String within(int wanted) {
        return precedence < wanted ? "(" + text + ")" : text;
    }
}
