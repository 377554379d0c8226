package org.playchart.exporter.program;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A program being written. Whatever its API turns out not to need is left out of the result. */
public final class Draft {
    private final Map<Symbol, Definition> definitions = new LinkedHashMap<>();
    private final Map<Symbol, Routine> routines = new LinkedHashMap<>();

    public void add(Definition definition) {
        definitions.putIfAbsent(definition.name(), definition);
    }

    public void add(Routine routine) {
        routines.putIfAbsent(routine.name(), routine);
    }

    public void field(Symbol name, Shape shape) {
        add(new Definition.Storage(name, shape, null, ""));
    }

    public void field(Symbol name, Shape shape, Formula value) {
        add(new Definition.Storage(name, shape, value, ""));
    }

    public void list(Symbol name, Shape element) {
        Shape shape = new Shape.Sequence(element);
        field(name, shape, Code.fresh(shape));
    }

    public void cells(Symbol name, Shape element, int count) {
        Shape shape = new Shape.Cells(element);
        field(name, shape, Code.fresh(shape, Code.whole(count)));
    }

    public void table(Symbol name, Symbol keys, Shape element) {
        Shape shape = new Shape.Table(keys, element);
        field(name, shape, Code.fresh(shape));
    }

    /** A table that never changes, from its values in the order of the enum. */
    public void constant(Symbol name, Symbol keys, Shape element, Stream<Formula> values) {
        Shape shape = new Shape.Table(keys, element);
        field(name, shape, new Formula.Fresh(shape, values.toList()));
    }

    /** Declares a function unless that has been done, and gives its name. */
    public Symbol once(Symbol name, UnaryOperator<Routine> definition) {
        if (!routines.containsKey(name)) {
            routines.put(name, Routine.of(name));
            routines.put(name, definition.apply(Routine.of(name)));
        }
        return name;
    }

    public boolean has(Symbol field) {
        return definitions.containsKey(field);
    }

    public Program finish(Symbol name, String doc) {
        Set<Symbol> reached = used();
        Pruner.pruned(routines.values().stream()
                        .filter(routine -> reached.contains(routine.name()))
                        .toList())
                .forEach(routine -> routines.put(routine.name(), routine));
        Set<Symbol> used = used();
        return new Program(
                name,
                doc,
                definitions.values().stream()
                        .filter(definition ->
                                !(definition instanceof Definition.Storage) || used.contains(definition.name()))
                        .toList(),
                routines.values().stream()
                        .filter(routine -> used.contains(routine.name()))
                        .sorted(Comparator.comparing(Draft::section))
                        .flatMap(routine -> Splitter.split(routine).stream())
                        .toList());
    }

    /** The API comes first; then the designer's functions, with those that begin alike together; then the machinery. */
    private static String section(Routine routine) {
        String verb = routine.name().words().split(" ", -1)[0];
        return routine.exposed() ? "0" : routine.name().isOwn() ? "3" : verb.equals("on") ? "1" : "2" + verb;
    }

    private Set<Symbol> used() {
        Set<Symbol> used = new HashSet<>();
        Deque<Routine> waiting = new ArrayDeque<>(
                routines.values().stream().filter(Routine::exposed).toList());
        waiting.forEach(routine -> used.add(routine.name()));
        while (!waiting.isEmpty()) {
            waiting.remove().body().visit(piece -> {
                if (piece instanceof Symbol symbol && used.add(symbol) && symbol.role() == Symbol.Role.FUNCTION) {
                    waiting.add(Objects.requireNonNull(routines.get(symbol), symbol.words()));
                }
            });
        }
        return used;
    }
}
