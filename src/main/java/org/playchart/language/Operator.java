package org.playchart.language;

import java.util.Arrays;
import java.util.Optional;

/** The operators that take two values, with C's precedence: a higher one binds more tightly. */
public enum Operator {
    OR("||", 1),
    AND("&&", 2),
    EQUAL("==", 3),
    UNEQUAL("!=", 3),
    LESS("<", 4),
    AT_MOST("<=", 4),
    GREATER(">", 4),
    AT_LEAST(">=", 4),
    PLUS("+", 5),
    MINUS("-", 5),
    TIMES("*", 6),
    DIVIDE("/", 6),
    MODULO("%", 6);

    private final String sign;
    private final int precedence;

    Operator(String sign, int precedence) {
        this.sign = sign;
        this.precedence = precedence;
    }

    public String sign() {
        return sign;
    }

    public int precedence() {
        return precedence;
    }

    static Optional<Operator> of(Token token) {
        if (token.is("and") || token.is("or")) {
            return Optional.of(token.is("and") ? AND : OR);
        }
        return Arrays.stream(values())
                .filter(operator -> token.is(operator.sign))
                .findFirst();
    }
}
