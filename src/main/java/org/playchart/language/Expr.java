package org.playchart.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as it was typed, before its names mean anything. */
public sealed interface Expr {
    Span span();

    /** A number, a time in seconds, {@code true}, {@code false}, a colour, or text with no holes. */
    record Literal(Value value, Span span) implements Expr {}

    /** Text with holes: its parts in order. */
    record Template(List<Expr> parts, Span span) implements Expr {}

    /** The hole {@code {value:decimals}}. */
    record Fixed(Expr value, int decimals, Span span) implements Expr {}

    record Name(String name, Span span) implements Expr {}

    record Member(Expr owner, Name member, Span span) implements Expr {}

    record Call(Name function, List<Argument> arguments, Span span) implements Expr {}

    record Not(Expr operand, Span span) implements Expr {}

    record Negate(Expr operand, Span span) implements Expr {}

    record Binary(Operator operator, Expr left, Expr right, Span span) implements Expr {}

    record Conditional(Expr condition, Expr then, Expr otherwise, Span span) implements Expr {}

    /** {@code value} or {@code name = value}. */
    record Argument(@Nullable Name name, Expr value) {}

    /** This expression read as a name, bare or in quotes, as the argument of {@code in} is. */
    default Name asName(String what) {
        if (this instanceof Name name) {
            return name;
        }
        if (this instanceof Literal literal && literal.value().type().isText()) {
            return new Name(literal.value().text(), span());
        }
        throw new LabelException("Expected the name of " + what, span());
    }
}
