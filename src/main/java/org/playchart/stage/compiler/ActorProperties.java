package org.playchart.stage.compiler;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.ChartUse;
import org.playchart.compiler.CompiledBag;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledVariable;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Expr;
import org.playchart.language.text.Translator;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.SourcedTerm;

/** What can be read of an actor by name: its props, then its chart's variables and inputs, then what every actor has. */
final class ActorProperties {
    static final List<String> NAMES =
            List.of("x", "y", "vx", "vy", "angle", "speed", "age", "arrived", "hovered", "state", "says");

    /** Every actor has these too, but a project may use the words for something else. */
    static final List<String> UNRESERVED = List.of("locked", "reached");

    private ActorProperties() {}

    static List<String> names(CompiledKind kind) {
        return Stream.of(kind.props.keySet().stream(), variables(kind).map(CompiledVariable::name), NAMES.stream())
                .flatMap(names -> names)
                .toList();
    }

    static Term<EvaluationContext> named(StageScope scope, Expr.Name name) {
        CompiledKind meant =
                scope.linked() == null ? scope.kind() : scope.linked().holder();
        return find(scope, name)
                .orElseThrow(() -> new LabelException(
                        Names.unknown(name.name(), "something that " + meant.name() + " has", names(meant)),
                        name.span()));
    }

    /** A linked chart's scene reads that chart first. A prop that only its own kind has keeps its default. */
    static Optional<Term<EvaluationContext>> find(StageScope scope, Expr.Name name) {
        CompiledKind kind = scope.kind();
        LinkedKind linked = scope.linked();
        Optional<Term<EvaluationContext>> prop = Optional.ofNullable(kind.props.get(name.name()))
                .map(initial -> new SourcedTerm(
                        new StageTerm(
                                initial.type(), context -> context.self().props.getOrDefault(name.name(), initial)),
                        new SourcedTerm.OwnProp(name.name())));
        Supplier<Optional<Term<EvaluationContext>>> variable = () -> SameNamedVariables.read(scope, name.name())
                .or(() -> read(scope, name).map(found -> StageTerm.ofChart(found.term())));
        Optional<Term<EvaluationContext>> declared = linked == null
                ? prop.or(variable)
                : boundInput(linked, name)
                        .or(variable)
                        .or(() -> prop)
                        .or(() -> Optional.ofNullable(linked.holder().props.get(name.name()))
                                .map(Term.Constant::new));
        return declared.or(() -> Optional.ofNullable(common(kind, scope.state(), name)));
    }

    /** A variable of one use of a linked chart, as in {@code Wolves.got}. */
    static Optional<Term<EvaluationContext>> ofLinkedChart(StageScope scope, Expr.Member member) {
        CompiledChart chart = scope.kind().chart;
        return chart == null || chart.uses().size() == 1
                ? Optional.empty()
                : read(scope, new Expr.Name(member.span().text(), member.span()))
                        .map(variable -> StageTerm.ofChart(variable.term()));
    }

    static CompiledBag bag(StageScope scope, Expr.Name name) {
        if (SameNamedVariables.first(scope, name.name())
                        .or(() -> read(scope, name))
                        .orElse(null)
                instanceof CompiledBag bag) {
            return bag;
        }
        CompiledKind meant =
                scope.linked() == null ? scope.kind() : scope.linked().holder();
        List<String> bags = variables(meant)
                .filter(CompiledBag.class::isInstance)
                .map(CompiledVariable::name)
                .toList();
        throw new LabelException(Names.unknown(name.name(), "a bag that " + meant.name() + " has", bags), name.span());
    }

    /** How many of an item, by its position in the enum, the bag holds. */
    static Term<EvaluationContext> count(StageScope scope, Expr.Name bag, int item) {
        return SameNamedVariables.count(scope, bag.name(), item)
                .orElseGet(() -> StageTerm.ofChart(bag(scope, bag).counts().get(item)));
    }

    private static Optional<Term<EvaluationContext>> boundInput(LinkedKind linked, Expr.Name name) {
        return linked.use().input(name.name()).map(StageTerm::ofChart);
    }

    /** Finds a variable or an input, and notes that the stage reads it. */
    private static Optional<CompiledVariable> read(StageScope scope, Expr.Name name) {
        Optional<CompiledVariable> variable = variable(scope, name);
        variable.stream()
                .flatMap(found -> found.slots().stream())
                .forEach(slot -> scope.kind().slotsRead.add(slot.key()));
        return variable;
    }

    private static Stream<CompiledVariable> variables(CompiledKind kind) {
        return Stream.ofNullable(kind.chart)
                .flatMap(chart -> chart.slots().stream()
                        .filter(slot -> slot.role() != ValueSlot.Role.PARAMETER)
                        .map(chart::variableOf)
                        .distinct());
    }

    /** The variable that a label on the state would see, or else the only one of that name in the chart or, failing that, in those that it links. */
    private static Optional<CompiledVariable> variable(StageScope scope, Expr.Name name) {
        CompiledChart chart = scope.kind().chart;
        if (chart == null) {
            return Optional.empty();
        }
        ChartUse use = scope.use(name.span());
        CompiledState top = use.host().orElse(chart.root());
        return chart.visible(name.name(), Objects.requireNonNullElse(scope.state(), top), use)
                .or(() -> {
                    List<CompiledVariable> inside = chart.states().stream()
                            .filter(top::contains)
                            .flatMap(state -> state.variables().stream())
                            .map(chart::variableOf)
                            .distinct()
                            .toList();
                    List<CompiledVariable> own = inside.stream()
                            .filter(variable -> variable.name().equals(use.prefix() + name.name())
                                    && use.prefix().isEmpty() == use.host().isEmpty())
                            .toList();
                    // What every actor has, such as x, is not hidden by a chart that it merely links.
                    List<CompiledVariable> alike = !own.isEmpty() || NAMES.contains(name.name())
                            ? own
                            : inside.stream()
                                    .filter(variable -> variable.name().endsWith("." + name.name()))
                                    .toList();
                    if (alike.size() > 1) {
                        throw new LabelException(
                                "Several states of " + scope.kind().name() + " have a variable " + name.name()
                                        + (own.isEmpty()
                                                ? ", in the charts that they run. Read it in a scene of that chart"
                                                : ". Give them different names"),
                                name.span());
                    }
                    return alike.stream().findFirst();
                });
    }

    private static @Nullable Term<EvaluationContext> common(
            CompiledKind kind, @Nullable CompiledState state, Expr.Name name) {
        return switch (name.name()) {
            case "x" -> number(actor -> actor.at().x());
            case "y" -> number(actor -> actor.at().y());
            case "vx" -> number(actor -> actor.velocity().x());
            case "vy" -> number(actor -> actor.velocity().y());
            case "angle" -> number(actor -> actor.angle);
            case "speed" -> number(actor -> Vectors.length(actor.velocity()));
            case "age" -> number(actor -> actor.age / 1000.0);
            case "arrived" -> StageTerm.bool(context -> context.self().arrived);
            case "locked" ->
                StageTerm.bool(context -> context.self()
                        .placement()
                        .flatMap(line -> line.options().door())
                        .filter(door -> door.isLocked(context.world().chart()))
                        .isPresent());
            case "reached" ->
                StageTerm.bool(context -> context.world().actors.all().stream()
                        .anyMatch(actor -> !actor.equals(context.self())
                                && actor.hasCheckpointAt(context.self().at())));
            case "hovered" -> {
                kind.readsPointer = true;
                yield StageTerm.bool(
                        context -> context.self().covers(context.world().input.pointer()));
            }
            case "says" -> {
                kind.chart(name.span());
                yield new StageTerm(
                        Type.TEXT,
                        context -> Value.of(topmostSays(context, Translator.NONE)),
                        ActorProperties::topmostSays);
            }
            case "state" -> leafInside(state == null ? kind.chart(name.span()).root() : state);
            default -> null;
        };
    }

    private static Term<EvaluationContext> number(ToDoubleFunction<Actor> reader) {
        return StageTerm.number(Type.NUM, context -> reader.applyAsDouble(context.self()));
    }

    private static Term<EvaluationContext> leafInside(CompiledState state) {
        return new StageTerm(
                Type.TEXT,
                context -> Value.of(context.self().chart().activeLeaves().stream()
                        .filter(state::contains)
                        .findFirst()
                        .map(CompiledState::name)
                        .orElse("")));
    }

    /** An overlay that says something silences what it covers, so that two speakers do not share one box. */
    private static String topmostSays(EvaluationContext context, Translator translator) {
        ChartInstance chart = context.self().chart();
        List<String> uncovered = chart.uncoveredSays(translator);
        return String.join("\n", uncovered.isEmpty() ? chart.says(translator) : uncovered);
    }
}
