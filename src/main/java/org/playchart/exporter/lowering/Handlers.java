package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.remark;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Shape.Basic.BOOL;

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
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Cause;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;

/** One function for each event, which finds the transitions that it enables and takes them. */
final class Handlers {
    static final Symbol DISPATCH = Symbol.function("dispatch");
    static final Symbol DISPATCH_DONE = Symbol.function("dispatch done");
    static final Symbol EVENTLESS = Symbol.function("try conditions");
    /** Past so many copies of the transitions on {@code any}, all events share one function. */
    private static final int MOST_COPIES = 200;

    private static final Symbol THIS_EVENT = Symbol.field("current event");
    private static final Symbol THIS_DONE = Symbol.field("current done");
    private final Draft draft;
    private final Needs needs;
    private final Terms terms;
    private final Activity activity;
    private final Routes routes;
    private final Regions regions;
    private final IdentityHashMap<Edge, Integer> numbers = new IdentityHashMap<>();
    private final Map<Signal, Node> doneStates = new HashMap<>();

    Handlers(Draft draft, Effects effects, Activity activity, Routes routes) {
        this.draft = draft;
        this.needs = effects.needs();
        this.terms = effects.terms();
        this.activity = activity;
        this.routes = routes;
        needs.machine.edges().forEach(edge -> numbers.put(edge, numbers.size() + 1));
        needs.machine.states().forEach(state -> doneStates.put(state.done(), state));
        regions = new Regions(draft, needs, routes, this::numberOf);
    }

    void declare() {
        Symbol event = Symbol.local("event");
        Symbol state = Symbol.local("state");
        Routine dispatch = Routine.of(DISPATCH).taking(event, Api.EVENT).giving(BOOL);
        Routine dispatchDone =
                Routine.of(DISPATCH_DONE).taking(state, Api.STATE).giving(BOOL);
        List<Signal> events = needs.machine.events();
        if ((long) needs.anyEdges.size() * (events.size() + needs.announced.size()) > MOST_COPIES) {
            draft.field(THIS_EVENT, Api.MAYBE_EVENT);
            draft.field(THIS_DONE, Api.MAYBE_STATE);
            Instruction handle = handler(
                    Symbol.function("on event"),
                    needs.machine.edges().stream()
                            .filter(edge -> edge.cause() instanceof Cause.Any || edge.cause() instanceof Cause.Signals)
                            .toList(),
                    this::matches);
            draft.add(dispatch.doing(THIS_EVENT.set(event), THIS_DONE.set(Api.NO_STATE), handle));
            draft.add(dispatchDone.doing(THIS_EVENT.set(Api.NO_EVENT), THIS_DONE.set(state), handle));
        } else {
            Instruction any = handler(Symbol.function("on any event"), needs.anyEdges, edge -> TRUE);
            draft.add(dispatch.doing(select(
                    event,
                    events.stream()
                            .filter(Handlers::isAwaited)
                            .map(signal -> branch(Api.member(signal), handler(Api.function("on", signal), signal)))
                            .toList(),
                    any)));
            draft.add(dispatchDone.doing(select(
                    state,
                    needs.announced.stream()
                            .filter(done -> isAwaited(done.done()))
                            .map(done ->
                                    branch(Api.member(done), handler(Entrances.function("on done", done), done.done())))
                            .toList(),
                    any)));
        }
        handler(
                EVENTLESS,
                needs.machine.edges().stream()
                        .filter(edge -> edge.cause() instanceof Cause.Always)
                        .toList(),
                edge -> TRUE);
        regions.declare();
    }

    /** Takes one transition alone. */
    Instruction take(Edge edge) {
        Instruction.Block steps = block(routes.exits(edge), routes.actions(edge), routes.entries(edge));
        Instruction counted = !needs.loops
                ? steps
                : steps.isEmpty()
                        ? Stepping.STEP.call(Api.member(edge.source()))
                        : when(Stepping.STEP.call(Api.member(edge.source())), steps);
        boolean shared = edge.cause() instanceof Cause.Any
                || (edge.cause() instanceof Cause.Signals waiting
                        && waiting.signals().size() > 1);
        Symbol name = Symbol.function("take " + route(edge)).keyed("edge " + numberOf(edge));
        return block(
                describe(edge),
                shared && steps.parts().size() > 4
                        ? draft.once(name, routine -> routine.doing(counted)).call()
                        : counted);
    }

    static Instruction describe(Edge edge) {
        String label = edge.transition().label().strip().replaceAll("\\s+", " ");
        return remark(edge.toString().replace(" → ", " -> ") + ": "
                + (label.length() > 200 ? label.substring(0, 200) + "..." : label));
    }

    static Map<Node, List<Edge>> bySource(List<Edge> edges) {
        return edges.stream().collect(Collectors.groupingBy(Edge::source, LinkedHashMap::new, Collectors.toList()));
    }

    private static String route(Edge edge) {
        return edge.source().name()
                + (edge.targets().isEmpty()
                        ? ""
                        : edge.targets().stream().map(Node::name).collect(Collectors.joining(", ", " to ", "")));
    }

    private static boolean isAwaited(Signal signal) {
        return !signal.edges().isEmpty();
    }

    private int numberOf(Edge edge) {
        return Objects.requireNonNull(numbers.get(edge));
    }

    private Formula matches(Edge edge) {
        return edge.cause() instanceof Cause.Signals waiting
                ? waiting.signals().stream().map(this::isCurrent).reduce(FALSE, Formula::or)
                : TRUE;
    }

    private Formula isCurrent(Signal signal) {
        Node state = doneStates.get(signal);
        if (state == null) {
            return THIS_EVENT.is(Api.member(signal));
        }
        return state.isRoot() || state.kind().isHistory() ? FALSE : THIS_DONE.is(Api.member(state));
    }

    private Instruction handler(Symbol name, Signal signal) {
        return handler(
                name,
                Stream.concat(signal.edges().stream(), needs.anyEdges.stream())
                        .sorted(Comparator.comparingInt(this::numberOf))
                        .toList(),
                edge -> TRUE);
    }

    private Instruction handler(Symbol name, List<Edge> edges, Function<Edge, Formula> matches) {
        Map<Node, List<Edge>> sources = bySource(edges);
        Function<Edge, Formula> enabled = edge ->
                matches.apply(edge).and(activity.isEnabled(edge.source())).and(terms.guard(edge));
        Search search = new Search(name, sources, enabled, needs, draft, regions);
        draft.once(
                name,
                routine -> routine.giving(BOOL)
                        .doing(
                                search.findsOneAtMost()
                                        ? block(
                                                Activity.fromInside(
                                                        sources.keySet(),
                                                        state -> block(sources.getOrDefault(state, List.of()).stream()
                                                                .map(edge -> when(
                                                                        enabled.apply(edge), take(edge), give(TRUE))))),
                                                give(FALSE))
                                        : search.lanes()
                                                .map(lanes ->
                                                        new Lanes(name, lanes, draft, needs, routes).step(enabled))
                                                .orElseGet(search::inEveryRegion)));
        return give(edges.isEmpty() ? FALSE : name.call());
    }
}
