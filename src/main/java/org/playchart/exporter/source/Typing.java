package org.playchart.exporter.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.playchart.exporter.program.Code;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Primitive;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;

/** Works out the shape of each formula in one function. */
public final class Typing {
    private final Glossary glossary;
    private final Map<Symbol, Shape> locals = new LinkedHashMap<>();

    Typing(Glossary glossary, Routine routine) {
        this.glossary = glossary;
        routine.arguments().forEach(argument -> locals.put(argument.name(), argument.shape()));
        routine.body().visit(piece -> {
            if (piece instanceof Instruction.Let let) {
                locals.put(let.name(), let.shape());
            } else if (piece instanceof Instruction.Each each) {
                locals.put(each.name(), each.shape());
            }
        });
    }

    Set<Symbol> locals() {
        return locals.keySet();
    }

    public Shape of(Formula formula) {
        if (formula instanceof Symbol symbol) {
            Shape local = locals.get(symbol);
            return local != null
                    ? local
                    : ((Definition.Storage) glossary.definition(symbol).orElseThrow()).shape();
        } else if (formula instanceof Formula.Operation operation) {
            return of(operation.primitive(), operation.parts());
        } else if (formula instanceof Formula.Call call) {
            return isCallback(call) ? Shape.Basic.NOTHING : callee(call).result();
        } else if (formula instanceof Formula.Part part) {
            return ((Definition.Bundle)
                            glossary.definition(typeOf(part.owner())).orElseThrow())
                    .fields().stream()
                            .filter(field -> field.name().equals(part.field()))
                            .findFirst()
                            .orElseThrow()
                            .shape();
        } else if (formula instanceof Formula.Member member) {
            return new Shape.Named(member.type());
        } else if (formula instanceof Formula.Members members) {
            return new Shape.Sequence(new Shape.Named(members.type()));
        } else if (formula instanceof Formula.Fresh fresh) {
            return fresh.shape();
        } else if (formula instanceof Formula.Absent absent) {
            return absent.shape();
        } else if (formula instanceof Formula.Word) {
            return Shape.Basic.BOOL;
        }
        return formula instanceof Formula.Text
                ? Shape.Basic.TEXT
                : formula instanceof Formula.Whole ? Shape.Basic.INDEX : Shape.Basic.NUMBER;
    }

    /** The enum, record, interface or program that a value belongs to. */
    public Symbol typeOf(Formula formula) {
        Shape shape = of(formula);
        return (shape instanceof Shape.Maybe maybe ? maybe.present() : (Shape.Named) shape).name();
    }

    public boolean isEnum(Shape shape) {
        Shape present = shape instanceof Shape.Maybe maybe ? maybe.present() : shape;
        return present instanceof Shape.Named named
                && glossary.definition(named.name()).orElse(null) instanceof Definition.Choices;
    }

    /** Whether it calls an object of the game's. */
    public boolean isCallback(Formula.Call call) {
        Formula owner = call.owner();
        return owner != null && glossary.definition(typeOf(owner)).orElse(null) instanceof Definition.Callbacks;
    }

    public Routine callee(Formula.Call call) {
        return (call.owner() == null ? glossary : glossary.chart()).routine(call.function());
    }

    /** What a field of this shape holds if it is given no value. */
    public Formula zero(Shape shape) {
        if (shape instanceof Shape.Maybe maybe) {
            return new Formula.Absent(maybe);
        } else if (shape instanceof Shape.Named named) {
            return new Formula.Member(
                    named.name(),
                    glossary.choices(named.name()).options().get(0).name());
        }
        return switch ((Shape.Basic) shape) {
            case BOOL -> Code.FALSE;
            case NUMBER -> Code.number(0);
            case WHOLE, INDEX -> Code.ZERO;
            case TEXT -> Code.text("");
            case DATA, NOTHING -> Code.fresh(shape);
        };
    }

    private Shape of(Primitive primitive, List<Formula> parts) {
        return switch (primitive) {
            case OR, AND, NOT, EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, IS_FINITE, SAME_TEXT, HAS_TEXT ->
                Shape.Basic.BOOL;
            case PLUS, MINUS, TIMES, NEGATE -> of(parts.get(0));
            case CHOOSE -> parts.get(2) instanceof Formula.Absent absent ? absent.shape() : of(parts.get(1));
            case DIVIDE, MIN, MAX, ABS, FLOOR, CEIL, TO_NUMBER, NUMBER_AT -> Shape.Basic.NUMBER;
            case TO_WHOLE -> Shape.Basic.WHOLE;
            case TEXT_LENGTH, ORDINAL, SIZE -> Shape.Basic.INDEX;
            case JOIN, TEXT_TAIL, REPLACE, DIGITS, EXACT, LABEL, TEXT_AT -> Shape.Basic.TEXT;
            case BYTES -> new Shape.Sequence(Shape.Basic.INDEX);
            case PRESENT -> new Shape.Named(typeOf(parts.get(0)));
            case PARENT -> new Shape.Maybe(new Shape.Named(typeOf(parts.get(0))));
            case CELL -> ((Shape.Cells) of(parts.get(0))).element();
            case ENTRY -> ((Shape.Table) of(parts.get(0))).element();
            case ITEM -> ((Shape.Sequence) of(parts.get(0))).element();
            case COPY, APPEND, INSERT, REMOVE, CLEAR, PUT, PRINT, COMPLAIN -> Shape.Basic.NOTHING;
        };
    }
}
