package org.playchart.editor.references;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Input;
import org.playchart.chart.Parameter;
import org.playchart.chart.State;
import org.playchart.chart.Variable;
import org.playchart.compiler.ChartUse;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.language.LabelException;
import org.playchart.language.Span;
import org.playchart.language.syntax.Expr;
import org.playchart.project.CompiledProject;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;

/** Resolves names to their declarations in one version of a project. */
public final class NameResolver {
    private final Project project;
    private final TestTracer tracer;
    private final Map<String, ChartOutline> outlines = new HashMap<>();
    private final CompiledProject compiled;
    private final Map<String, Map<String, List<Declaration>>> variables = new HashMap<>();

    private final Map<Declaration, Set<Declaration>> alike = new HashMap<>();
    private final Map<String, List<Chart>> included = new HashMap<>();
    private final LinkedNames events;
    private final LinkedNames commands;

    public NameResolver(Project project) {
        events = new LinkedNames(project, Declaration.Category.EVENT);
        commands = new LinkedNames(project, Declaration.Category.COMMAND);
        this.project = project;
        compiled = project.compile();
        tracer = new TestTracer(project);
    }

    /** The chart in which a reference is looked up. */
    public Optional<Chart> chart(NameReference reference, TextSite site) {
        if (reference.owner().equals(NameReference.GAME)) {
            return Optional.of(project.mainChart());
        }
        return reference.owner().isEmpty()
                ? project.chartWithId(site.chart())
                : use(reference, site)
                        .map(ChartUse::chart)
                        .or(() -> kind(reference, site).flatMap(kind -> project.chartWithId(kind.chart())));
    }

    /** The kind of actor that a reference is about: its owner, or else the one that has the text. */
    public Optional<ActorKind> kind(NameReference reference, TextSite site) {
        String name = reference.role() == NameReference.NameRole.PROP
                ? reference.callee()
                : reference.owner().isEmpty() ? site.kind() : reference.owner();
        return project.stage().stream()
                .flatMap(stage -> stage.kinds().stream())
                .filter(kind -> kind.name().equals(name) || kind.tags().contains(name))
                .findFirst();
    }

    public Optional<Declaration> declaration(NameReference reference, TextSite site) {
        Optional<Chart> home = chart(reference, site);
        return switch (reference.role()) {
            case EVENT -> home.flatMap(chart -> named(events, chart, reference.name()));
            case COMMAND -> home.flatMap(chart -> named(commands, chart, reference.name()));
            case EVENT_PARAMETER ->
                home.flatMap(chart -> parameter(events.of(chart.id()).get(reference.callee()), reference.name()));
            case COMMAND_PARAMETER ->
                home.flatMap(chart -> parameter(commands.of(chart.id()).get(reference.callee()), reference.name()));
            case OWNER, TYPE -> enumeration(reference.name());
            case VALUE ->
                isProp(reference, site)
                        ? Optional.empty()
                        : home.flatMap(chart -> variableOrInput(chart, reference, site))
                                .or(() -> enumValue(reference));
            case KEYWORD, FUNCTION, STATE, PROP, KIND, KEY, SOUND, LOCAL -> Optional.empty();
        };
    }

    /** For a name in a test that several states declare as a variable, all those variables. */
    public List<Declaration> candidates(NameReference reference, TextSite site) {
        List<Declaration> alike = chart(reference, site)
                .filter(chart -> site.testLine().isPresent()
                        && reference.role() == NameReference.NameRole.VALUE
                        && reference.owner().isEmpty())
                .map(chart -> variablesNamed(chart, reference.name()))
                .orElse(List.of());
        return alike.size() > 1 ? alike : List.of();
    }

    /** The candidate whose state is active at the test's line. This plays the test, so it can be slow. */
    Optional<Declaration> activeCandidate(NameReference reference, TextSite site) {
        return candidates(reference, site).stream()
                .filter(variable ->
                        tracer.activeAt(site.testLine().orElseThrow()).contains(variable.state()))
                .findFirst();
    }

    /** The declaration that a reference means. Plays a test only if its line could mean several, one of them wanted. */
    public Optional<Declaration> meant(NameReference reference, TextSite site, Predicate<Declaration> wanted) {
        return candidates(reference, site).stream().anyMatch(wanted)
                ? activeCandidate(reference, site)
                : declaration(reference, site);
    }

    /** Plays a test only if its line could mean this declaration or another. */
    boolean refersTo(NameReference reference, TextSite site, Declaration declaration) {
        return meant(reference, site, declaration::equals)
                .filter(alike(declaration)::contains)
                .isPresent();
    }

    /** The declaration, and those of its name that links or the stage make one with it. */
    public Set<Declaration> alike(Declaration declaration) {
        return alike.computeIfAbsent(declaration, this::findAlike);
    }

    private Set<Declaration> findAlike(Declaration declaration) {
        if (declaration.category() == Declaration.Category.VARIABLE) {
            String name = variable(declaration).name();
            List<Declaration> all =
                    variablesNamed(project.chartWithId(declaration.chart()).orElseThrow(), name);
            boolean shared = all.size() > 1
                    && !Usages.where(
                                    project,
                                    (reference, site) -> reference.name().equals(name)
                                            && sharedOnStage(reference, site).contains(declaration))
                            .isEmpty();
            return shared ? Set.copyOf(all) : Set.of(declaration);
        }
        LinkedNames names = declaration.category() == Declaration.Category.EVENT ? events : commands;
        if (!declaration.member(Declaration.ITSELF).isQuotable()) {
            return Set.of(declaration);
        }
        if (declaration.member() == Declaration.ITSELF) {
            return names.alike(declaration, false);
        }
        String name = parameters(declaration).get(declaration.member()).name();
        return Stream.concat(
                        Stream.of(declaration),
                        names.alike(declaration.member(Declaration.ITSELF), true).stream()
                                .filter(callee -> !callee.equals(declaration.member(Declaration.ITSELF)))
                                .flatMap(callee -> parameter(callee, name).stream()))
                .collect(Collectors.toSet());
    }

    public Project project() {
        return project;
    }

    public CompiledChart compiled(Chart chart) {
        return compiled.chart(chart);
    }

    /** The one state that has this name or path, which may lie in a linked chart. */
    public Optional<CompiledState> state(Chart chart, String name) {
        try {
            return Optional.of(compiled(chart).state(new Expr.Name(name, Span.whole(name))));
        } catch (LabelException noneOrSeveral) {
            return Optional.empty();
        }
    }

    /** The state that a reference names, if it names one. */
    public Optional<CompiledState> state(NameReference reference, TextSite site) {
        return reference.role() == NameReference.NameRole.STATE
                ? chart(reference, site).flatMap(home -> state(home, reference.name()))
                : Optional.empty();
    }

    /** The shortest end of a state's path that means only that state. */
    public String shortestName(Chart chart, CompiledState state) {
        String name = state.name();
        for (CompiledState outer = state.parent();
                !outer.isRoot() && !state(chart, name).equals(Optional.of(state));
                outer = outer.parent()) {
            name = outer.name() + "/" + name;
        }
        return name;
    }

    /** The linked chart that a test or the stage means by what stands before a dot, as in {@code Wolves.got}. */
    public Optional<ChartUse> use(NameReference reference, TextSite site) {
        return project
                .chartWithId(site.chart())
                .filter(chart -> reference.role() == NameReference.NameRole.VALUE
                        && !reference.owner().isEmpty()
                        && (site.testLine().isPresent()
                                || (!site.kind().isEmpty()
                                        && kind(reference, site).isEmpty())))
                .stream()
                .flatMap(chart -> compiled(chart).uses().stream())
                .filter(use -> ("." + use.prefix()).endsWith("." + reference.owner() + ".")
                        && !variablesNamed(use.chart(), reference.name()).isEmpty())
                .min(Comparator.comparingInt(use -> use.prefix().length()));
    }

    public ChartOutline outline(Chart chart) {
        return outlines.computeIfAbsent(chart.id(), id -> new ChartOutline(chart));
    }

    public boolean isProp(NameReference reference, TextSite site) {
        return kind(reference, site).stream()
                .flatMap(kind -> kind.props().stream())
                .anyMatch(prop -> prop.name().equals(reference.name()));
    }

    /** The variable in scope, or else the input or the only variable of that name. */
    private Optional<Declaration> variableOrInput(Chart chart, NameReference reference, TextSite site) {
        List<Declaration> alike = variablesNamed(chart, reference.name());
        return alike.stream()
                .filter(variable ->
                        reference.owner().isEmpty() && outline(chart).isWithin(site.state(), variable.state()))
                .findFirst()
                .or(() -> index(chart.inputs(), Input::name, reference.name())
                        .map(index -> Declaration.of(Declaration.Category.INPUT, chart, index)))
                .or(() -> ofLinkedRoot(chart, reference, site))
                .or(() -> only(
                        alike.isEmpty()
                                        && (site.testLine().isPresent()
                                                || !site.kind().isEmpty())
                                ? includedCharts(chart).stream()
                                        .flatMap(linked -> variablesNamed(linked, reference.name()).stream())
                                        .toList()
                                : alike))
                .or(() -> sharedOnStage(reference, site).stream().findFirst());
    }

    /** The variables of one name and type, as copies of a game have, of which a text of the stage means the active one. */
    private List<Declaration> sharedOnStage(NameReference reference, TextSite site) {
        Chart chart =
                site.kind().isEmpty() || reference.role() != NameReference.NameRole.VALUE || isProp(reference, site)
                        ? null
                        : chart(reference, site).orElse(null);
        if (chart == null) {
            return List.of();
        }
        List<Declaration> all = variablesNamed(chart, reference.name());
        boolean inScope = reference.owner().isEmpty()
                && all.stream().anyMatch(variable -> outline(chart).isWithin(site.state(), variable.state()));
        // Two that clash are a mistake, which renaming one of them mends.
        return all.size() > 1
                        && !inScope
                        && all.stream()
                                        .map(each -> variable(each).type())
                                        .distinct()
                                        .count()
                                == 1
                        && compiled(chart).isRunnable()
                ? all
                : List.of();
    }

    private Variable variable(Declaration declaration) {
        return outline(project.chartWithId(declaration.chart()).orElseThrow())
                .state(declaration.state())
                .variables()
                .get(declaration.index());
    }

    /** A state's texts see the variables at the top of the chart that it runs. */
    private Optional<Declaration> ofLinkedRoot(Chart chart, NameReference reference, TextSite site) {
        return Optional.of(site.state())
                .filter(state -> reference.owner().isEmpty() && outline(chart).hasState(state))
                .flatMap(state -> outline(chart).state(state).link())
                .flatMap(link -> project.chartWithId(link.chart()))
                .flatMap(linked -> index(linked.root().variables(), Variable::name, reference.name())
                        .map(index -> Declaration.variable(linked, linked.id(), index)));
    }

    private List<Chart> includedCharts(Chart chart) {
        return included.computeIfAbsent(chart.id(), id -> project.only(chart).charts());
    }

    private static Optional<Declaration> only(List<Declaration> found) {
        return found.stream().findFirst().filter(first -> found.size() == 1);
    }

    private List<Declaration> variablesNamed(Chart chart, String name) {
        return variables.computeIfAbsent(chart.id(), id -> variables(chart)).getOrDefault(name, List.of());
    }

    private Map<String, List<Declaration>> variables(Chart chart) {
        Map<String, List<Declaration>> byName = new HashMap<>();
        for (State owner : outline(chart).states()) {
            for (int i = 0; i < owner.variables().size(); i++) {
                byName.computeIfAbsent(owner.variables().get(i).name(), name -> new ArrayList<>())
                        .add(Declaration.variable(chart, owner.id(), i));
            }
        }
        return byName;
    }

    private Optional<Declaration> enumValue(NameReference reference) {
        List<Declaration> values = project.enums().stream()
                .filter(type -> reference.owner().isEmpty() || type.name().equals(reference.owner()))
                .flatMap(type -> index(type.values(), value -> value, reference.name())
                        .flatMap(value -> enumeration(type.name()).map(found -> found.member(value)))
                        .stream())
                .toList();
        return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
    }

    private Optional<Declaration> enumeration(String name) {
        return index(project.enums(), Enumeration::name, name)
                .map(index -> Declaration.of(Declaration.Category.ENUM, project.mainChart(), index));
    }

    /** A name that only a link's rename gives has no declaration. */
    private static Optional<Declaration> named(LinkedNames names, Chart chart, String name) {
        return Optional.ofNullable(names.of(chart.id()).get(name))
                .filter(found -> names.name(found).equals(name));
    }

    private Optional<Declaration> parameter(@Nullable Declaration callee, String name) {
        return callee == null
                ? Optional.empty()
                : index(parameters(callee), Parameter::name, name).map(callee::member);
    }

    private List<Parameter> parameters(Declaration callee) {
        Chart chart = project.chartWithId(callee.chart()).orElseThrow();
        return callee.category() == Declaration.Category.EVENT
                ? chart.events().get(callee.index()).parameters()
                : chart.commands().get(callee.index()).parameters();
    }

    private static <T> Optional<Integer> index(List<T> items, Function<T, String> name, String wanted) {
        return IntStream.range(0, items.size())
                .filter(index -> name.apply(items.get(index)).equals(wanted))
                .boxed()
                .findFirst();
    }
}
