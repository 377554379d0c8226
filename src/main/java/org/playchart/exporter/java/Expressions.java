package org.playchart.exporter.java;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.playchart.exporter.program.Code;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Primitive;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;

/** Prints the formulas of one method. */
final class Expressions {
    private static final int CONDITIONAL = 0;
    private static final int SUM = 5;
    private static final int UNARY = 7;
    private static final int TIGHTEST = 8;
    private final Spelling spelling;
    private final Set<String> imports;
    private final Map<Symbol, String> locals = new HashMap<>();

    private record Printed(String text, int precedence) {}

    Expressions(Spelling spelling, Set<String> imports, Routine routine) {
        this.spelling = spelling;
        this.imports = imports;
        List<Symbol> used = new ArrayList<>(
                routine.arguments().stream().map(Routine.Argument::name).toList());
        routine.body().visit(piece -> {
            if (piece instanceof Instruction.Let let) {
                used.add(let.name());
            } else if (piece instanceof Instruction.Each each) {
                used.add(each.name());
            }
        });
        new Identifiers(locals).name(used.stream(), "");
    }

    String of(Formula formula) {
        return printed(formula).text();
    }

    String declared(Shape shape, Symbol local) {
        return spelling.of(shape) + " " + of(local);
    }

    String signature(Routine routine, List<Routine.Argument> arguments) {
        return spelling.of(routine.result()) + " " + spelling.of(routine.name())
                + arguments.stream()
                        .map(argument -> declared(argument.shape(), argument.name()))
                        .collect(Collectors.joining(", ", "(", ")"));
    }

    private String of(Formula formula, int precedence) {
        Printed printed = printed(formula);
        return printed.precedence() < precedence ? "(" + printed.text() + ")" : printed.text();
    }

    private Printed printed(Formula formula) {
        if (formula instanceof Formula.Operation operation) {
            return operation(operation.primitive(), operation.parts());
        }
        String text = atom(formula);
        return new Printed(text, text.startsWith("-") ? UNARY : TIGHTEST);
    }

    private String atom(Formula formula) {
        if (formula instanceof Symbol symbol) {
            if (symbol.role() == Symbol.Role.LOCAL) {
                return Escapes.identifier(Objects.requireNonNull(locals.get(symbol), symbol.words()));
            }
            String name = spelling.of(symbol);
            return locals.values().stream().map(Escapes::identifier).anyMatch(name::equals) ? "this." + name : name;
        } else if (formula instanceof Formula.Decimal number) {
            return looksWhole(number) ? Long.toString((long) number.value()) : Double.toString(number.value());
        } else if (formula instanceof Formula.Whole whole) {
            return whole.value() == (int) whole.value()
                    ? Long.toString(whole.value())
                    : String.format(Locale.ROOT, "%,dL", whole.value()).replace(',', '_');
        } else if (formula instanceof Formula.Text text) {
            return Escapes.literal(text.value());
        } else if (formula instanceof Formula.Member member) {
            return spelling.of(member.type()) + "." + spelling.of(member.name());
        } else if (formula instanceof Formula.Members members) {
            return spelling.of(members.type()) + ".all";
        } else if (formula instanceof Formula.Part part) {
            return of(part.owner(), TIGHTEST) + "." + spelling.of(part.field());
        } else if (formula instanceof Formula.Fresh fresh) {
            return fresh(fresh);
        } else if (formula instanceof Formula.Call call) {
            Formula owner = call.owner();
            return (owner == null ? "" : of(owner, TIGHTEST) + ".")
                    + spelling.of(call.function())
                    + listed(call.arguments());
        }
        return switch ((Formula.Word) formula) {
            case TRUE -> "true";
            case FALSE -> "false";
            case ABSENT -> "null";
            case SELF -> "this";
        };
    }

    private String fresh(Formula.Fresh fresh) {
        if (fresh.shape() instanceof Shape.Cells cells) {
            return "new " + spelling.of(cells.element()) + "["
                    + of(fresh.parts().get(0)) + "]";
        }
        if (!(fresh.shape() instanceof Shape.Named named)) {
            return "new ArrayList<>()";
        }
        String body = spelling.definition(named.name()).orElse(null) instanceof Definition.Callbacks callbacks
                ? callbacks.routines().stream()
                        .filter(unused -> !callbacks.optional())
                        .map(routine -> " public "
                                + new Expressions(spelling, imports, routine).signature(routine, routine.arguments())
                                + " {} ")
                        .collect(Collectors.joining("", " {", "}"))
                : "";
        return "new " + spelling.of(named) + listed(fresh.parts()) + body;
    }

    private Printed operation(Primitive primitive, List<Formula> parts) {
        return switch (primitive) {
            case OR -> new Printed(logical(parts.get(0), 1) + " || " + logical(parts.get(1), 1), 1);
            case AND -> new Printed(of(parts.get(0), 2) + " && " + of(parts.get(1), 2), 2);
            case EQUAL -> infix(parts, "==", 3);
            case UNEQUAL -> infix(parts, "!=", 3);
            case LESS -> infix(parts, "<", 4);
            case AT_MOST -> infix(parts, "<=", 4);
            case GREATER -> infix(parts, ">", 4);
            case AT_LEAST -> infix(parts, ">=", 4);
            case PLUS -> arithmetic(parts, "+", SUM);
            case MINUS -> arithmetic(parts, "-", SUM);
            case TIMES -> arithmetic(parts, "*", SUM + 1);
            case DIVIDE -> arithmetic(parts, "/", SUM + 1);
            case NOT -> new Printed("!" + of(parts.get(0), UNARY), UNARY);
            case NEGATE -> new Printed("-" + of(parts.get(0), TIGHTEST), UNARY);
            case TO_WHOLE -> new Printed("(long) " + of(parts.get(0), UNARY), UNARY);
            case TO_NUMBER -> new Printed("(double) " + of(parts.get(0), UNARY), UNARY);
            case CHOOSE ->
                new Printed(of(parts.get(0), 1) + " ? " + of(parts.get(1), 1) + " : " + of(parts.get(2)), CONDITIONAL);
            case JOIN ->
                parts.size() == 1
                        ? printed(parts.get(0))
                        : new Printed(
                                parts.isEmpty()
                                        ? "\"\""
                                        : parts.stream()
                                                .map(part -> of(part, SUM))
                                                .collect(Collectors.joining(" + ")),
                                SUM);
            case MIN -> function("Math.min", parts);
            case MAX -> function("Math.max", parts);
            case ABS -> function("Math.abs", parts);
            case FLOOR -> function("Math.floor", parts);
            case CEIL -> function("Math.ceil", parts);
            case IS_FINITE -> function("Double.isFinite", parts);
            case SAME_TEXT -> method("equals", parts);
            case TEXT_LENGTH -> method("length", parts);
            case TEXT_TAIL -> method("substring", List.of(parts.get(0), Code.ONE));
            case DIGITS -> using("java.math.BigDecimal", "new BigDecimal" + listed(parts) + ".toPlainString()");
            case BYTES -> using("java.nio.charset.StandardCharsets", "bytes" + listed(parts));
            case JSON -> function("json", parts);
            case LABEL -> method("label", parts);
            case PARENT -> method("parent", parts);
            case ORDINAL -> method("ordinal", parts);
            case CELL -> new Printed(of(parts.get(0), TIGHTEST) + "[" + of(parts.get(1)) + "]", TIGHTEST);
            case COPY ->
                new Printed(
                        "System.arraycopy(%1$s, 0, %2$s, 0, %1$s.length)".formatted(of(parts.get(0)), of(parts.get(1))),
                        TIGHTEST);
            case SIZE -> method("size", parts);
            case IS_EMPTY -> method("isEmpty", parts);
            case CONTAINS -> method("contains", parts);
            case ITEM -> method("get", parts);
            case APPEND, INSERT -> method("add", parts);
            case REMOVE -> method("remove", parts);
            case CLEAR -> method("clear", parts);
            case PRINT, COMPLAIN ->
                using(
                        "java.io.PrintStream",
                        "print(System." + (primitive == Primitive.PRINT ? "out, " : "err, ") + of(parts.get(0)) + ")");
            case EXIT -> function("System.exit", parts);
        };
    }

    /** Brackets an "and" inside an "or", as a careful writer would. */
    private String logical(Formula part, int precedence) {
        return of(
                part,
                part instanceof Formula.Operation operation && operation.primitive() == Primitive.AND
                        ? TIGHTEST
                        : precedence);
    }

    private Printed infix(List<Formula> parts, String sign, int precedence) {
        return new Printed(
                of(parts.get(0), precedence) + " " + sign + " " + of(parts.get(1), precedence + 1), precedence);
    }

    /** Between two whole literals, Java would divide and overflow as with integers. */
    private Printed arithmetic(List<Formula> parts, String sign, int precedence) {
        if (!parts.stream().allMatch(Expressions::looksWhole)) {
            return infix(parts, sign, precedence);
        }
        String left = parts.get(0) instanceof Formula.Decimal number
                ? of(number) + ".0"
                : of(Primitive.TO_NUMBER.of(parts.get(0)));
        return new Printed(left + " " + sign + " " + of(parts.get(1), precedence + 1), precedence);
    }

    private static boolean looksWhole(Formula formula) {
        if (formula instanceof Formula.Operation operation) {
            List<Formula> parts = operation.parts();
            return EnumSet.of(Primitive.NEGATE, Primitive.MIN, Primitive.MAX, Primitive.ABS, Primitive.CHOOSE)
                            .contains(operation.primitive())
                    && parts.stream()
                            .skip(operation.primitive() == Primitive.CHOOSE ? 1 : 0)
                            .allMatch(Expressions::looksWhole);
        }
        return formula instanceof Formula.Decimal number
                && Math.abs(number.value()) <= Integer.MAX_VALUE
                && number.value() == Math.rint(number.value());
    }

    private Printed using(String type, String text) {
        imports.add(type);
        return new Printed(text, TIGHTEST);
    }

    private Printed function(String name, List<Formula> arguments) {
        return new Printed(name + listed(arguments), TIGHTEST);
    }

    private Printed method(String name, List<Formula> parts) {
        return function(of(parts.get(0), TIGHTEST) + "." + name, parts.subList(1, parts.size()));
    }

    private String listed(List<Formula> arguments) {
        return arguments.stream().map(this::of).collect(Collectors.joining(", ", "(", ")"));
    }
}
