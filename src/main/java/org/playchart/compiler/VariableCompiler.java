package org.playchart.compiler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.ProblemCollector;
import org.playchart.chart.Variable;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.ExpressionParser;

/** Declares the variables of one state after another, in document order, and compiles their starting values. */
final class VariableCompiler {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}\\p{Nd}_]+(\\p{L}?)");

    private final CompiledDeclarations declarations;
    private final ProblemCollector problems;
    private final Map<List<Object>, CompiledState> latestOwners = new HashMap<>();

    private final Set<String> takenPrefixes = new HashSet<>();

    VariableCompiler(CompiledDeclarations declarations, ProblemCollector problems) {
        this.declarations = declarations;
        this.problems = problems;
    }

    /** Adds them to those that the scope's state already has. */
    void declare(ChartScope scope) {
        CompiledState owner = scope.state();
        List<ValueSlot> slots = new ArrayList<>(owner.variables);
        List<Statement.Assign> initialValues = new ArrayList<>(owner.initialValues);
        for (Variable variable : scope.definition().variables()) {
            Place place = scope.place().part("variable " + variable.name());
            problems.attempt("declaration", place, () -> variable(variable, scope))
                    .ifPresent(compiled -> {
                        // Typed before it is declared, so it can read earlier variables but not itself.
                        problems.attempt("declaration", place, () -> startingValue(variable, compiled, scope))
                                .ifPresent(initialValues::addAll);
                        slots.addAll(compiled.slots());
                        scope.use()
                                .variables
                                .computeIfAbsent(owner, unused -> new LinkedHashMap<>())
                                .put(variable.name(), compiled);
                    });
        }
        owner.variables = List.copyOf(slots);
        owner.declaredVariables = Stream.concat(
                        owner.declaredVariables.stream(), scope.use().variablesOf(owner).values().stream())
                .toList();
        owner.initialValues = FixedList.of(initialValues);
    }

    private static List<Statement.Assign> startingValue(
            Variable variable, CompiledVariable compiled, ChartScope scope) {
        String text = variable.initial();
        if (compiled instanceof ValueSlot slot) {
            return List.of(new Statement.Assign(
                    slot,
                    text.isBlank()
                            ? new Term.Constant<>(slot.type().zero())
                            : scope.typeChecker().term(ExpressionParser.parse(text), slot.type())));
        }
        if (!text.isBlank() && !text.equals(CompiledBag.NOTHING)) {
            throw new LabelException(
                    "A bag starts empty. Fill it on entry, as in " + variable.name() + " += "
                            + ((CompiledBag) compiled).items().values().get(0),
                    Span.whole(text));
        }
        return ((CompiledBag) compiled).empty();
    }

    private CompiledVariable variable(Variable variable, ChartScope scope) {
        CompiledState owner = scope.state();
        requireFree(CompiledDeclarations.word(variable.name()), scope);
        String name = prefix(scope.use()) + variable.name();
        String key = SaveKeys.variable(owner, scope.use(), variable.id());
        if (variable.bagOf().isEmpty()) {
            return declarations.slot(
                    key,
                    name,
                    ValueSlot.Role.VARIABLE,
                    declarations.types.named(variable.type()).zero());
        }
        Type items = declarations.types.named(variable.bagOf().orElseThrow());
        if (!items.isEnum()) {
            throw new LabelException(
                    "A bag counts the values of an enum, and " + items.name() + " is not one",
                    Span.whole(variable.type()));
        }
        CompiledBag bag = new CompiledBag(
                name,
                owner,
                items,
                IntStream.range(0, items.values().size())
                        .mapToObj(i -> declarations.slot(
                                SaveKeys.item(key, items.ids().get(i)),
                                SaveKeys.item(name, items.values().get(i)),
                                ValueSlot.Role.VARIABLE,
                                Type.INT.zero()))
                        .toList());
        declarations.bags.put(bag.counts().get(0).index(), bag);
        return bag;
    }

    /** Two variables of a chart share a name only if they never exist together, so a name always means one value. */
    private void requireFree(String name, ChartScope scope) {
        if (scope.use().inputs.containsKey(name)) {
            throw new LabelException("There is already an input called " + name, Span.whole(name));
        }
        CompiledState earlier = latestOwners.put(List.of(scope.use(), name), scope.state());
        if (earlier != null && earlier.canBeActiveWith(scope.state())) {
            throw new LabelException(
                    earlier.name() + " already has a variable called " + name + ", and both would exist at once",
                    Span.whole(name));
        }
    }

    /** What tells a linked chart's variables from those of its other uses. A script must be able to spell it. */
    private String prefix(ChartUse use) {
        CompiledState host = use.host().orElse(null);
        if (host != null && use.prefix.isEmpty()) {
            String path = Arrays.stream(host.path().split("/", -1))
                    .map(VariableCompiler::word)
                    .collect(Collectors.joining("."));
            use.prefix = prefix(host.use()) + word(host.name()) + ".";
            for (int tries = 1; !takenPrefixes.add(use.prefix); tries++) {
                use.prefix = path + (tries == 1 ? "" : tries) + ".";
            }
        }
        return use.prefix;
    }

    /** {@code Wolf hunt} becomes {@code WolfHunt}. */
    private static String word(String name) {
        String word = GAP.matcher(name).replaceAll(gap -> gap.group(1).toUpperCase(Locale.ROOT));
        return Names.isWord(word) ? word : "_" + word;
    }
}
