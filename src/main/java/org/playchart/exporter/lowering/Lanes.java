package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.SKIP;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.INDEX;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;

/**
 * One event's transitions where each stays inside its own region of one parallel state. None can conflict with another
 * region's, so each region picks its own, and the step is written out region by region.
 *
 * @param lanes the sources in each region, in document order
 */
record Lanes(Symbol handler, Map<Node, Map<Node, List<Edge>>> lanes, Draft draft, Needs needs, Routes routes) {
    Instruction step(Function<Edge, Formula> enabled) {
        List<Node> regions = List.copyOf(lanes.keySet());
        List<Node> lastFirst = new ArrayList<>(regions);
        Collections.reverse(lastFirst);
        return block(
                block(regions.stream().map(region -> pick(region, enabled))),
                when(regions.stream().map(region -> choice(region).is(ZERO)).reduce(TRUE, Formula::and), give(FALSE)),
                needs.loops ? count(lastFirst) : SKIP,
                block(lastFirst.stream().map(region -> phase("exits", region, routes::exits))),
                block(regions.stream().map(region -> phase("actions", region, routes::actions))),
                block(regions.stream().map(region -> phase("entries", region, routes::entries))),
                give(TRUE));
    }

    private Instruction pick(Node region, Function<Edge, Formula> enabled) {
        Map<Node, List<Edge>> sources = Objects.requireNonNull(lanes.get(region));
        IdentityHashMap<Edge, Integer> numbers = new IdentityHashMap<>();
        edges(region).forEach(edge -> numbers.put(edge, numbers.size() + 1));
        draft.field(choice(region), INDEX);
        draft.field(source(region), Api.MAYBE_STATE);
        return draft.once(
                        function("choose", region),
                        routine -> routine.giving(BOOL)
                                .doing(
                                        choice(region).set(ZERO),
                                        Activity.fromInside(
                                                sources.keySet(),
                                                state -> block(sources.getOrDefault(state, List.of()).stream()
                                                        .map(edge -> when(
                                                                enabled.apply(edge),
                                                                Handlers.describe(edge),
                                                                choice(region)
                                                                        .set(whole(numbers.getOrDefault(edge, 0))),
                                                                source(region).set(Api.member(state)),
                                                                give(TRUE))))),
                                        give(FALSE)))
                .call();
    }

    private Instruction count(List<Node> lastFirst) {
        Formula first = source(lastFirst.get(0));
        for (Node region : lastFirst.subList(1, lastFirst.size())) {
            first = choice(region).isNot(ZERO).choose(source(region), first);
        }
        return block(
                when(Stepping.STEP.call(first).not(), give(TRUE)),
                block(lastFirst.stream()
                        .map(region -> when(choice(region).isNot(ZERO), Stepping.WATCH.call(source(region))))));
    }

    private Instruction phase(String name, Node region, Function<Edge, Instruction> code) {
        List<Instruction.Branch> branches = new ArrayList<>();
        for (Edge edge : edges(region)) {
            Instruction.Block body = block(code.apply(edge));
            branches.add(branch(whole(branches.size() + 1L), only(!body.isEmpty(), Handlers.describe(edge), body)));
        }
        Instruction.Block body = block(select(choice(region), branches, SKIP));
        return body.isEmpty()
                ? SKIP
                : draft.once(function(name, region), routine -> routine.doing(body))
                        .call();
    }

    private List<Edge> edges(Node region) {
        return Objects.requireNonNull(lanes.get(region)).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    private Symbol function(String part, Node region) {
        return Symbol.function(handler.words() + " " + part + " in " + region.name())
                .keyed(handler.key() + " " + part + " in " + region.index());
    }

    private static Symbol choice(Node region) {
        return Symbol.field(region.name() + " choice").keyed("choice " + region.index());
    }

    private static Symbol source(Node region) {
        return Symbol.field(region.name() + " source").keyed("source " + region.index());
    }
}
