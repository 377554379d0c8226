package org.playchart.exporter.program;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface Formula extends Piece
        permits Symbol,
                Formula.Literal,
                Formula.Member,
                Formula.Members,
                Formula.Part,
                Formula.Fresh,
                Formula.Call,
                Formula.Operation {
    enum Word implements Literal {
        TRUE,
        FALSE
    }

    sealed interface Literal extends Formula {}

    record Absent(Shape.Maybe shape) implements Literal {}

    record Decimal(double value) implements Literal {}

    record Whole(long value) implements Literal {}

    record Text(String value) implements Literal {}
    /** One member of an enum. */
    record Member(Symbol type, Symbol name) implements Formula {}
    /** All the members of an enum in order, to loop over. */
    record Members(Symbol type) implements Formula {}
    /** A field of a record. */
    record Part(Formula owner, Symbol field) implements Formula {
        @Override
        public List<Formula> parts() {
            return List.of(owner);
        }
    }
    /** A new list, record, data or program; cells, given their number; or a table, given all its values or none. */
    record Fresh(Shape shape, List<Formula> parts) implements Formula {}
    /** A call to one of the program's functions or, given an owner, to one of the owner's. */
    record Call(@Nullable Formula owner, Symbol function, List<Formula> arguments) implements Formula, Instruction {
        @Override
        public List<Formula> parts() {
            return Stream.concat(Stream.of(owner == null ? function : owner), arguments.stream())
                    .toList();
        }
    }

    record Operation(Primitive primitive, List<Formula> parts) implements Formula, Instruction {}

    default Formula is(Formula other) {
        return Primitive.EQUAL.of(this, other);
    }

    default Formula isNot(Formula other) {
        return Primitive.UNEQUAL.of(this, other);
    }

    default Formula below(Formula other) {
        return Primitive.LESS.of(this, other);
    }

    default Formula atMost(Formula other) {
        return Primitive.AT_MOST.of(this, other);
    }

    default Formula above(Formula other) {
        return Primitive.GREATER.of(this, other);
    }

    default Formula atLeast(Formula other) {
        return Primitive.AT_LEAST.of(this, other);
    }

    default Formula plus(Formula other) {
        return Primitive.PLUS.of(this, other);
    }

    default Formula minus(Formula other) {
        return Primitive.MINUS.of(this, other);
    }

    default Formula times(Formula other) {
        return Primitive.TIMES.of(this, other);
    }

    default Formula over(Formula other) {
        return Primitive.DIVIDE.of(this, other);
    }

    default Formula choose(Formula then, Formula otherwise) {
        return Primitive.CHOOSE.of(this, then, otherwise);
    }

    default Formula cell(Formula index) {
        return Primitive.CELL.of(this, index);
    }

    default Formula entry(Formula member) {
        return Primitive.ENTRY.of(this, member);
    }

    default Formula isEmpty() {
        return Primitive.SIZE.of(this).is(Code.ZERO);
    }

    default Formula part(Symbol field) {
        return new Part(this, field);
    }

    default Call ask(Symbol function, Formula... arguments) {
        return new Call(this, function, List.of(arguments));
    }

    default Instruction set(Formula value) {
        return new Instruction.Assign(this, value);
    }

    default Formula and(Formula other) {
        if (equals(Word.TRUE) || equals(Word.FALSE)) {
            return equals(Word.TRUE) ? other : this;
        }
        if (other.equals(Word.FALSE) && !has(Call.class::isInstance)) {
            return other;
        }
        return other.equals(Word.TRUE) ? this : Primitive.AND.of(this, other);
    }

    default Formula or(Formula other) {
        if (equals(Word.TRUE) || equals(Word.FALSE)) {
            return equals(Word.FALSE) ? other : this;
        }
        return other.equals(Word.FALSE) ? this : Primitive.OR.of(this, other);
    }

    default Formula not() {
        if (equals(Word.TRUE) || equals(Word.FALSE)) {
            return equals(Word.TRUE) ? Word.FALSE : Word.TRUE;
        }
        if (this instanceof Operation operation && operation.primitive() == Primitive.EQUAL) {
            return new Operation(Primitive.UNEQUAL, operation.parts());
        }
        return this instanceof Operation operation && operation.primitive() == Primitive.NOT
                ? operation.parts().get(0)
                : Primitive.NOT.of(this);
    }
}
