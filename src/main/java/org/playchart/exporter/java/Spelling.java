package org.playchart.exporter.java;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;

/** The Java names of all that a program declares, and of what it uses from the program that it drives. */
final class Spelling {
    private final Map<Symbol, String> names = new HashMap<>();
    private final Map<Symbol, Definition> definitions = new HashMap<>();
    private final Map<Symbol, Integer> ordinals = new HashMap<>();
    private final Program program;
    private final @Nullable Spelling driven;

    Spelling(Program program, String className, @Nullable Spelling driven) {
        this.program = program;
        this.driven = driven;
        names.put(program.name(), className);
        program.definitions().forEach(definition -> definitions.put(definition.name(), definition));
        name(Stream.concat(
                Stream.of(program.name()),
                program.definitions().stream()
                        .filter(definition -> !(definition instanceof Definition.Storage))
                        .map(Definition::name)));
        name(Stream.concat(
                        program.all(Definition.Storage.class),
                        program.all(Definition.Bundle.class).flatMap(bundle -> bundle.fields().stream()))
                .map(Definition::name));
        name(program.routines().stream().map(Routine::name));
        program.routines().stream()
                .filter(routine -> routine.twin() != null)
                .forEach(routine -> names.put(routine.name(), names.get(routine.twin())));
        program.all(Definition.Callbacks.class)
                .forEach(callbacks -> name(callbacks.routines().stream().map(Routine::name)));
        program.all(Definition.Choices.class).forEach(choices -> {
            name(choices.options().stream().map(Definition.Option::name));
            IntStream.range(0, choices.options().size())
                    .forEach(i -> ordinals.put(choices.options().get(i).name(), i));
        });
    }

    String className() {
        return of(program.name());
    }
    /** The class that declares the types. */
    Spelling owner() {
        return driven == null ? this : driven;
    }

    String of(Symbol symbol) {
        String name = names.get(symbol);
        if (name != null) {
            return Escapes.identifier(name);
        }
        Spelling other = Objects.requireNonNull(driven, symbol.words());
        return symbol.role() == Symbol.Role.TYPE && !symbol.equals(other.program.name())
                ? other.className() + "." + other.of(symbol)
                : other.of(symbol);
    }

    Optional<Definition> definition(Symbol type) {
        return Optional.ofNullable(
                definitions.getOrDefault(type, owner().definitions.get(type)));
    }

    int ordinal(Symbol member) {
        return Objects.requireNonNull(owner().ordinals.get(member));
    }

    String of(Shape shape) {
        if (shape instanceof Shape.Named named) {
            return of(named.name());
        } else if (shape instanceof Shape.Sequence list) {
            return "List<" + of(list.element()) + ">";
        } else if (shape instanceof Shape.Cells cells) {
            return of(cells.element()) + "[]";
        }
        return switch ((Shape.Basic) shape) {
            case NOTHING -> "void";
            case BOOL -> "boolean";
            case NUMBER -> "double";
            case WHOLE -> "long";
            case INDEX -> "int";
            case TEXT -> "String";
        };
    }

    private void name(Stream<Symbol> symbols) {
        new Identifiers(names).name(symbols, "Type");
    }
}
