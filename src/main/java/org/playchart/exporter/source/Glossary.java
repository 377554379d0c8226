package org.playchart.exporter.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;

/** The names, in one language, of all that a program declares, and of what it uses from the program that it drives. */
public final class Glossary {
    private record Entry(Use use, Symbol symbol) {}

    private final Program program;
    private final Style style;
    private final @Nullable Glossary driven;
    private final Map<Symbol, String> names = new HashMap<>();
    private final Map<Entry, String> callbackNames = new HashMap<>();
    private final Map<Use, Scope> scopes = new EnumMap<>(Use.class);
    private final Map<Symbol, Definition> definitions = new HashMap<>();
    private final Map<Symbol, Routine> routines = new HashMap<>();
    private final Map<Symbol, Integer> ordinals = new HashMap<>();

    private Glossary(Program program, String className, Style style, @Nullable Glossary driven) {
        this.program = program;
        this.style = style;
        this.driven = driven;
        names.put(program.name(), className);
        scope(Use.CLASS).keep(Use.CLASS, className);
        program.definitions().forEach(definition -> definitions.put(definition.name(), definition));
        program.routines().forEach(routine -> routines.put(routine.name(), routine));
        entries().sorted(Comparator.comparing(entry -> !entry.symbol().isOwn())).forEach(this::name);
        program.routines().stream()
                .filter(this::isOverload)
                .forEach(routine -> names.put(routine.name(), names.get(routine.twin())));
        program.all(Definition.Choices.class).forEach(this::nameOptions);
    }

    /** For programs that lie side by side, and so need different names. */
    public static List<Glossary> of(List<Program> programs, Style style) {
        Scope files = new Scope(style, name -> false);
        Set<String> folded = new HashSet<>();
        return programs.stream()
                .map(program -> {
                    String name = Stream.generate(() -> files.take(Use.CLASS, program.name()))
                            .filter(candidate -> folded.add(candidate.toLowerCase(Locale.ROOT)))
                            .findFirst()
                            .orElseThrow();
                    return new Glossary(program, name, style, null);
                })
                .toList();
    }

    /** For another program, which drives this one. */
    public Glossary drivenBy(Program driver) {
        return new Glossary(driver, style.name(Use.CLASS, driver.name()), style, this);
    }

    /** For code beside this program that declares nothing, and so reaches its types through its name. */
    public Glossary outside() {
        return drivenBy(new Program(Symbol.type("outside"), "", List.of(), List.of()));
    }

    /** The constant that holds the label of each member of an enum. */
    public static Symbol labels(Symbol type) {
        return Symbol.constant(type.words() + " labels").keyed(type.isOwn() ? "" : "labels " + type.key());
    }

    public static Symbol parents(Symbol type) {
        return Symbol.constant(type.words() + " parents").keyed(type.isOwn() ? "" : "parents " + type.key());
    }

    /** The constant that lists the members of an enum. */
    public static Symbol members(Symbol type) {
        return Symbol.constant("all " + type.words() + "s").keyed(type.isOwn() ? "" : "all " + type.key());
    }

    public Program program() {
        return program;
    }

    public String className() {
        return of(program.name());
    }

    public boolean isDriver() {
        return driven != null;
    }

    /** The glossary of the chart: this one, or the one that it drives. */
    public Glossary chart() {
        return driven == null ? this : driven;
    }

    public boolean declares(Symbol symbol) {
        return names.containsKey(symbol);
    }

    public String of(Symbol symbol) {
        return Objects.requireNonNull(names.getOrDefault(symbol, chart().names.get(symbol)), symbol.words());
    }

    public String of(Definition.Manner manner, Symbol callback) {
        return Objects.requireNonNull(chart().callbackNames.get(new Entry(use(manner), callback)), callback.words());
    }

    /** The name through which a function of the API is reached: its property's, where the language has those. */
    public String of(Routine routine) {
        Symbol property = routine.property();
        return of(property != null && style.hasProperties() ? property : routine.name());
    }

    public boolean isProperty(Routine routine) {
        return routine.property() != null && style.hasProperties();
    }

    public Optional<Definition> definition(Symbol name) {
        return Optional.ofNullable(
                definitions.getOrDefault(name, chart().definitions.get(name)));
    }

    public Definition.Choices choices(Symbol type) {
        return (Definition.Choices) definition(type).orElseThrow();
    }

    public Routine routine(Symbol name) {
        return Objects.requireNonNull(routines.get(name), name.words());
    }

    public int ordinal(Symbol option) {
        return Objects.requireNonNull(chart().ordinals.get(option));
    }

    /** Names the parameters and variables of a function. */
    Map<Symbol, String> locals(Collection<Symbol> symbols) {
        Scope scope = new Scope(
                style, name -> !style.allowsShadows() && scope(Use.METHOD).has(name));
        Map<Symbol, String> locals = new HashMap<>();
        symbols.stream()
                .sorted(Comparator.comparing(symbol -> !symbol.isOwn()))
                .forEach(symbol -> locals.put(symbol, scope.take(Use.LOCAL, symbol)));
        return locals;
    }

    private Stream<Entry> entries() {
        return Stream.of(
                        program.routines().stream().filter(Routine::exposed).flatMap(this::entries),
                        program.definitions().stream().flatMap(Glossary::entries),
                        program.routines().stream()
                                .filter(routine -> !routine.exposed())
                                .flatMap(this::entries))
                .flatMap(entries -> entries)
                .distinct();
    }

    private Stream<Entry> entries(Routine routine) {
        Symbol property = routine.property();
        if (property != null && style.hasProperties()) {
            return Stream.of(new Entry(Use.PROPERTY, property));
        }
        Use use = !routine.exposed() ? Use.HELPER : routine.name().equals(property) ? Use.PROPERTY : Use.METHOD;
        return isOverload(routine) ? Stream.empty() : Stream.of(new Entry(use, routine.name()));
    }

    private static Stream<Entry> entries(Definition definition) {
        Symbol name = definition.name();
        if (definition instanceof Definition.Callbacks callbacks) {
            return Stream.concat(
                    Stream.of(new Entry(Use.INTERFACE, name)),
                    callbacks.routines().stream().map(routine -> new Entry(use(callbacks.manner()), routine.name())));
        } else if (definition instanceof Definition.Bundle bundle) {
            return Stream.concat(
                    Stream.of(new Entry(Use.TYPE, name)),
                    bundle.fields().stream().map(field -> new Entry(Use.PART, field.name())));
        } else if (definition instanceof Definition.Choices) {
            return Stream.of(
                    new Entry(Use.TYPE, name),
                    new Entry(Use.LOOKUP, labels(name)),
                    new Entry(Use.LOOKUP, parents(name)),
                    new Entry(Use.CONSTANT, members(name)));
        }
        return Stream.of(new Entry(name.role() == Symbol.Role.CONSTANT ? Use.CONSTANT : Use.FIELD, name));
    }

    private void name(Entry entry) {
        String name = scope(entry.use()).take(entry.use(), entry.symbol());
        switch (entry.use()) {
            case COMMAND, NOTICE, CALLBACK, PART -> callbackNames.put(entry, name);
            default -> names.put(entry.symbol(), name);
        }
    }

    public String part(Symbol field) {
        return Objects.requireNonNull(callbackNames.get(new Entry(Use.PART, field)));
    }

    private void nameOptions(Definition.Choices choices) {
        Scope scope = new Scope(style, name -> false);
        for (int i = 0; i < choices.options().size(); i++) {
            Symbol option = choices.options().get(i).name();
            names.put(option, scope.take(Use.OPTION, option));
            ordinals.put(option, i);
        }
    }

    private boolean isOverload(Routine routine) {
        return routine.twin() != null && style.hasOverloads();
    }

    private Scope scope(Use use) {
        return scopes.computeIfAbsent(style.scope(use), unused -> new Scope(style, name -> false));
    }

    private static Use use(Definition.Manner manner) {
        return switch (manner) {
            case COMMANDS -> Use.COMMAND;
            case NOTICES -> Use.NOTICE;
            case OBJECT -> Use.CALLBACK;
        };
    }
}
