package org.playchart.exporter.lowering.chart;

import static org.playchart.exporter.lowering.chart.ChartConstants.id;
import static org.playchart.exporter.lowering.runtime.Locals.EVENT;
import static org.playchart.exporter.lowering.runtime.Locals.STATE;
import static org.playchart.exporter.program.CodeFactory.FALSE;
import static org.playchart.exporter.program.CodeFactory.TRUE;
import static org.playchart.exporter.program.CodeFactory.ZERO;
import static org.playchart.exporter.program.CodeFactory.block;
import static org.playchart.exporter.program.CodeFactory.branch;
import static org.playchart.exporter.program.CodeFactory.comment;
import static org.playchart.exporter.program.CodeFactory.returns;
import static org.playchart.exporter.program.CodeFactory.switchOn;
import static org.playchart.exporter.program.CodeFactory.when;
import static org.playchart.exporter.program.ValueType.Basic.BOOL;
import static org.playchart.exporter.program.ValueType.Basic.INT;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
import org.playchart.exporter.lowering.runtime.Hooks;
import org.playchart.exporter.lowering.runtime.RunToCompletion;
import org.playchart.exporter.lowering.value.ApiNames;
import org.playchart.exporter.lowering.value.ExpressionLowering;
import org.playchart.exporter.lowering.value.UsedFeatures;
import org.playchart.exporter.program.CodeStatement;
import org.playchart.exporter.program.Expression;
import org.playchart.exporter.program.ProgramBuilder;
import org.playchart.exporter.program.Symbol;

/** One function for each event, which finds the transitions that it enables and takes them. */
public final class EventHandlers {

    /** Past so many copies of the transitions on {@code any}, all events share one function. */
    private static final int MAX_COPIES = 200;

    private static final Symbol THIS_EVENT = Symbol.field("current event");
    private static final Symbol THIS_DONE = Symbol.field("current done");
    private final ProgramBuilder program;
    private final UsedFeatures features;
    private final ExpressionLowering expressions;
    private final ActiveStates activeStates;
    private final TransitionPaths paths;
    private final ParallelTransitions parallel;
    private final IdentityHashMap<CompiledTransition, Integer> numbers = new IdentityHashMap<>();
    private final Map<CompiledEvent, CompiledState> doneStates = new HashMap<>();

    public EventHandlers(
            ProgramBuilder program, ActionLowering actions, ActiveStates activeStates, TransitionPaths paths) {
        this.program = program;
        this.features = actions.features();
        this.expressions = actions.expressions();
        this.activeStates = activeStates;
        this.paths = paths;
        features.chart.transitions().forEach(transition -> numbers.put(transition, numbers.size() + 1));
        features.chart.states().forEach(state -> doneStates.put(state.done(), state));
        parallel = new ParallelTransitions(program, paths, this::numberOf);
    }

    public void declare() {
        List<CompiledTransition> conditions = features.chart.transitions().stream()
                .filter(transition -> transition.trigger() instanceof CompiledTrigger.Always)
                .toList();
        program.override(Hooks.TRY_CONDITIONS, search(Hooks.TRY_CONDITIONS.name(), conditions, transition -> TRUE));
        List<CompiledEvent> events = features.chart.events();
        if ((long) features.anyTransitions.size() * (events.size() + features.raisingDone.size()) > MAX_COPIES) {
            List.of(THIS_EVENT, THIS_DONE).forEach(field -> program.field(field, INT));
            CodeStatement handle = handler(
                    Symbol.function("on event"),
                    features.chart.transitions().stream()
                            .filter(transition -> transition.trigger() instanceof CompiledTrigger.Any
                                    || transition.trigger() instanceof CompiledTrigger.Events)
                            .toList(),
                    this::matches);
            program.override(Hooks.DISPATCH_EVENT, THIS_EVENT.set(EVENT), THIS_DONE.set(ZERO), handle);
            program.override(Hooks.DISPATCH_DONE, THIS_EVENT.set(ZERO), THIS_DONE.set(STATE), handle);
        } else {
            CodeStatement any = handler(Symbol.function("on any event"), features.anyTransitions, transition -> TRUE);
            program.override(
                    Hooks.DISPATCH_EVENT,
                    switchOn(
                            EVENT,
                            events.stream()
                                    .filter(EventHandlers::isAwaited)
                                    .map(event -> branch(id(event), handler(ApiNames.function("on", event), event)))
                                    .toList(),
                            any));
            program.override(
                    Hooks.DISPATCH_DONE,
                    switchOn(
                            STATE,
                            features.raisingDone.stream()
                                    .filter(done -> isAwaited(done.done()))
                                    .map(done -> branch(
                                            id(done), handler(EntryAndExit.function("on done", done), done.done())))
                                    .toList(),
                            any));
        }
        parallel.declare();
    }

    /** Takes one transition alone. */
    CodeStatement take(CompiledTransition transition) {
        CodeStatement.Block steps = block(steps(transition));
        return block(
                describe(transition),
                !features.mayLoop ? steps : steps.isEmpty() ? count(transition) : when(count(transition), steps));
    }

    private static Expression.Call count(CompiledTransition transition) {
        return RunToCompletion.STEP.call(id(transition.source()));
    }

    private CodeStatement steps(CompiledTransition transition) {
        CodeStatement.Block steps =
                block(paths.exits(transition), paths.actions(transition), paths.entries(transition));
        boolean shared = transition.trigger() instanceof CompiledTrigger.Any
                || (transition.trigger() instanceof CompiledTrigger.Events waiting
                        && waiting.events().size() > 1);
        Symbol name = Symbol.function("take " + route(transition)).keyed("edge " + numberOf(transition));
        return shared && steps.parts().size() > 4
                ? program.defineOnce(name, routine -> routine.withBody(steps)).call()
                : steps;
    }

    static CodeStatement describe(CompiledTransition transition) {
        String label = transition.definition().label().strip().replaceAll("\\s+", " ");
        return comment(transition.toString().replace(" → ", " -> ") + ": "
                + (label.length() > 200 ? label.substring(0, 200) + "..." : label));
    }

    public static Map<CompiledState, List<CompiledTransition>> bySource(List<CompiledTransition> transitions) {
        return transitions.stream()
                .collect(Collectors.groupingBy(CompiledTransition::source, LinkedHashMap::new, Collectors.toList()));
    }

    private static String route(CompiledTransition transition) {
        return transition.source().name()
                + (transition.targets().isEmpty()
                        ? ""
                        : transition.targets().stream()
                                .map(CompiledState::name)
                                .collect(Collectors.joining(", ", " to ", "")));
    }

    private static boolean isAwaited(CompiledEvent event) {
        return !event.transitions().isEmpty();
    }

    private int numberOf(CompiledTransition transition) {
        return Objects.requireNonNull(numbers.get(transition));
    }

    private Expression matches(CompiledTransition transition) {
        return transition.trigger() instanceof CompiledTrigger.Events waiting
                ? waiting.events().stream().map(this::isCurrent).reduce(FALSE, Expression::or)
                : features.chart.events().stream()
                        .filter(CompiledEvent::isGenerated)
                        .map(event -> isCurrent(event).not())
                        .reduce(TRUE, Expression::and);
    }

    private Expression isCurrent(CompiledEvent event) {
        CompiledState state = doneStates.get(event);
        if (state == null) {
            return THIS_EVENT.is(id(event));
        }
        return state.isRoot() || state.kind().isHistory() ? FALSE : THIS_DONE.is(id(state));
    }

    private CodeStatement handler(Symbol name, CompiledEvent event) {
        return handler(
                name,
                Stream.concat(
                                event.transitions().stream(),
                                features.anyTransitions.stream().filter(any -> any.isTriggeredBy(event)))
                        .sorted(Comparator.comparingInt(this::numberOf))
                        .toList(),
                transition -> TRUE);
    }

    private CodeStatement handler(
            Symbol name, List<CompiledTransition> transitions, Function<CompiledTransition, Expression> matches) {
        return returns(
                transitions.isEmpty()
                        ? FALSE
                        : program.defineOnce(
                                        name,
                                        routine -> routine.returning(BOOL).withBody(search(name, transitions, matches)))
                                .call());
    }

    /** Takes those that are enabled, and returns whether there were any. */
    private CodeStatement search(
            Symbol name, List<CompiledTransition> transitions, Function<CompiledTransition, Expression> matches) {
        Map<CompiledState, List<CompiledTransition>> sources = bySource(transitions);
        Function<CompiledTransition, Expression> enabled = transition -> matches.apply(transition)
                .and(activeStates.isEnabled(transition.source()))
                .and(expressions.guard(transition));
        TransitionSelection selection = new TransitionSelection(name, sources, enabled, features, program, parallel);
        if (!selection.findsOneAtMost()) {
            return selection
                    .independentRegions()
                    .map(regions -> new IndependentRegions(name, regions, program, features, paths).step(enabled))
                    .orElseGet(selection::inEveryRegion);
        }
        // After a halt the search goes on in vain, which the game would notice only if a guard reported a fault.
        boolean silent = features.mayLoop && transitions.stream().noneMatch(UsedFeatures::mayFault);
        Function<CompiledTransition, CodeStatement> attempt = transition -> silent
                ? when(
                        enabled.apply(transition).and(count(transition)),
                        describe(transition),
                        steps(transition),
                        returns(TRUE))
                : when(enabled.apply(transition), take(transition), returns(TRUE));
        return block(
                ActiveStates.fromInside(
                        sources.keySet(),
                        state -> block(
                                sources.getOrDefault(state, List.of()).stream().map(attempt))),
                returns(FALSE));
    }
}
