package org.playchart.exporter.lua;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.playchart.exporter.program.Code;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Primitive;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.exporter.source.Expressions;
import org.playchart.exporter.source.Glossary;
import org.playchart.exporter.source.Numerals;
import org.playchart.exporter.source.Prose;

/** Prints the formulas of one function. From Lua 5.3 on, integers wrap round, so every double is kept a float. */
final class LuaExpressions extends Expressions {
    /** The parser nests once for each {@code ..}, and gives up at 200 levels. */
    private static final int LONGEST_CHAIN = 16;

    private static final int CONCATENATION = COMPARISON + 1;

    LuaExpressions(Glossary glossary, Routine routine) {
        super(glossary, routine);
    }

    /** A key of a table, as it stands before {@code =}. */
    String key(String name) {
        return name.matches("\\w+") ? name : "[" + text(name) + "]";
    }

    String keyed(Symbol type, List<Formula> values) {
        List<Definition.Option> options = glossary.choices(type).options();
        return table(IntStream.range(0, values.size())
                .filter(i -> !(values.get(i) instanceof Formula.Absent))
                .mapToObj(i -> key(glossary.of(options.get(i).name())) + " = " + of(values.get(i)))
                .toList());
    }

    static String table(List<String> items) {
        return items.isEmpty() ? "{}" : Prose.listed("{ ", items, " }");
    }

    String parameters() {
        return listed(routine.arguments().stream()
                .<Formula>map(Routine.Argument::name)
                .toList());
    }

    /** The designer's enums are reached through the class, as a file may have only so many locals. */
    @Override
    public String type(Symbol name) {
        boolean local = name.isOwn() && name.role() == Symbol.Role.TYPE && !glossary.isDriver();
        return (local ? "" : glossary.chart().className() + ".") + glossary.of(name);
    }

    /** As the annotations of the Lua language server write it. */
    @Override
    public String of(Shape shape) {
        if (shape instanceof Shape.Named named) {
            return glossary.chart().className() + "." + glossary.of(named.name());
        } else if (shape instanceof Shape.Maybe maybe) {
            return of(maybe.present()) + "?";
        } else if (shape instanceof Shape.Sequence list) {
            return of(list.element()) + "[]";
        } else if (!(shape instanceof Shape.Basic)) {
            return "table";
        }
        return switch ((Shape.Basic) shape) {
            case NOTHING -> "nil";
            case BOOL -> "boolean";
            case NUMBER -> "number";
            case WHOLE, INDEX -> "integer";
            case TEXT -> "string";
            case DATA -> "table<string, number|string>";
        };
    }

    @Override
    protected String text(String value) {
        return Prose.quoted(value, sign -> {
            byte[] bytes = Character.toString(sign).getBytes(StandardCharsets.UTF_8);
            return IntStream.range(0, bytes.length)
                    .mapToObj(i -> String.format(Locale.ROOT, "\\%03d", Byte.toUnsignedInt(bytes[i])))
                    .collect(Collectors.joining());
        });
    }

    @Override
    protected String decimal(double value) {
        return Numerals.shortest(value);
    }

    @Override
    protected boolean looksWhole(Formula formula) {
        return formula instanceof Formula.Decimal;
    }

    @Override
    protected String absent(Shape.Maybe shape) {
        return "nil";
    }

    @Override
    protected String field(Symbol name) {
        return (name.role() == Symbol.Role.CONSTANT ? "" : "self.") + glossary.of(name);
    }

    @Override
    protected String member(Formula.Member member) {
        String key = key(glossary.of(member.name()));
        return type(member.type()) + (key.startsWith("[") ? "" : ".") + key;
    }

    @Override
    protected String members(Symbol type) {
        return type(Glossary.members(type));
    }

    @Override
    protected String ownCall(Routine callee, List<Formula> arguments) {
        return "self:" + access(glossary, callee, arguments);
    }

    @Override
    protected String call(Formula.Call call) {
        Formula owner = call.owner();
        if (owner == null) {
            return super.call(call);
        }
        return of(owner, TIGHTEST) + ":"
                + (typing.isCallback(call)
                        ? glossary.of(Definition.Manner.OBJECT, call.function()) + listed(call.arguments())
                        : access(glossary.chart(), typing.callee(call), call.arguments()));
    }

    @Override
    protected String fresh(Formula.Fresh fresh) {
        Shape shape = fresh.shape();
        if (shape instanceof Shape.Table table && !(table.element() instanceof Shape.Maybe)) {
            return !fresh.parts().isEmpty()
                    ? keyed(table.keys(), fresh.parts())
                    : "per_member(" + members(table.keys()) + ", " + of(typing.zero(table.element())) + ")";
        }
        if (!(shape instanceof Shape.Named named)) {
            return "{}";
        }
        return glossary.definition(named.name()).orElse(null) instanceof Definition.Bundle bundle
                ? table(bundle.fields().stream()
                        .filter(field -> !(field.shape() instanceof Shape.Maybe))
                        .map(field -> glossary.part(field.name()) + " = " + of(typing.zero(field.shape())))
                        .toList())
                : glossary.chart().className() + ".new(" + idleCommands() + ")";
    }

    @Override
    protected String sign(Primitive operator) {
        return switch (operator) {
            case OR -> "or";
            case AND -> "and";
            case UNEQUAL -> "~=";
            default -> super.sign(operator);
        };
    }

    @Override
    protected Printed negation(Formula operand) {
        return new Printed("not " + of(operand, UNARY), UNARY);
    }

    @Override
    protected Printed operation(Formula.Operation operation) {
        List<Formula> parts = operation.parts();
        return switch (operation.primitive()) {
            case CHOOSE -> choice(parts);
            case JOIN ->
                parts.size() > LONGEST_CHAIN
                        ? Printed.atom(parts.stream()
                                .map(this::of)
                                .collect(Collectors.joining(", ", "table.concat({ ", " })")))
                        : new Printed(
                                parts.stream()
                                        .map(part -> of(part, CONCATENATION))
                                        .collect(Collectors.joining(" .. ")),
                                CONCATENATION);
            case TO_NUMBER -> new Printed(of(parts.get(0), SUM) + " + 0.0", SUM);
            default -> super.operation(operation);
        };
    }

    @Override
    protected String pattern(Primitive primitive, List<Formula> parts) {
        return switch (primitive) {
            case TO_WHOLE -> "math.floor($0)";
            case MIN -> "min($0, $1)";
            case MAX -> "max($0, $1)";
            case ABS -> "math.abs($0)";
            case FLOOR -> "floor($0)";
            case CEIL -> "ceil($0)";
            case IS_FINITE -> "is_finite($0)";
            case TEXT_LENGTH -> "text_length($0)";
            case TEXT_TAIL -> "string.sub($0, 2)";
            case REPLACE -> "replace($0, $1, $2)";
            case DIGITS -> "string.format(\"%.0f\", $0)";
            case EXACT -> "exact($0)";
            case BYTES -> "bytes($0)";
            case PRESENT -> "$0";
            case LABEL -> type(Glossary.labels(typing.typeOf(parts.get(0)))) + "[$0]";
            case PARENT -> type(Glossary.parents(typing.typeOf(parts.get(0)))) + "[$0]";
            case ORDINAL -> "index_of(" + members(typing.typeOf(parts.get(0))) + ", $0)";
            case CELL, ENTRY -> "@0[$1]";
            case COPY -> "copy($0, $1)";
            case SIZE -> "#@0";
            case ITEM -> "@0[" + place(parts) + "]";
            case APPEND -> "table.insert($0, $1)";
            case INSERT -> "table.insert($0, " + place(parts) + ", $2)";
            case REMOVE -> "table.remove($0, " + place(parts) + ")";
            case CLEAR -> "clear($0)";
            case PUT -> "@0[$1] = $2";
            case NUMBER_AT -> "number_at($0, $1)";
            case TEXT_AT -> "text_at($0, $1)";
            case HAS_TEXT -> "(type(@0[$1]) == \"string\")";
            case PRINT -> "io.stdout:write($0, \"\\n\")";
            case COMPLAIN -> "io.stderr:write($0, \"\\n\")";
            default -> throw new IllegalArgumentException(primitive + " is an operator");
        };
    }

    /** Lists count from 1. */
    private String place(List<Formula> parts) {
        Formula index = parts.get(1);
        if (index instanceof Formula.Operation less
                && less.primitive() == Primitive.MINUS
                && less.parts().get(1).equals(Code.ONE)) {
            return of(less.parts().get(0));
        }
        return index.equals(Code.ZERO) ? "1" : "$1 + 1";
    }

    /** The usual {@code and} with {@code or} goes wrong where the first answer may be false or nil. */
    private Printed choice(List<Formula> parts) {
        Shape shape = typing.of(parts.get(1));
        if (shape == Shape.Basic.BOOL || shape instanceof Shape.Maybe) {
            return filled("(@0 and { $1 } or { $2 })[1]", parts);
        }
        return new Printed(
                of(parts.get(0), BOTH) + " and " + of(parts.get(1), BOTH + 1) + " or " + of(parts.get(2)), CONDITIONAL);
    }

    private String idleCommands() {
        return glossary.chart()
                .program()
                .callbacks(Definition.Manner.COMMANDS)
                .map(commands -> commands.routines().stream()
                        .map(command -> "\n\t" + glossary.of(commands.manner(), command.name()) + " = function"
                                + new LuaExpressions(glossary, command).parameters() + " end,")
                        .collect(Collectors.joining("", "{", "\n}")))
                .orElse("");
    }
}
