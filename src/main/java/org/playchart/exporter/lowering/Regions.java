package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.ONE;
import static org.playchart.exporter.program.Code.SKIP;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.decrement;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.increment;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.loop;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.INDEX;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;

/** Takes the transitions of several regions in one step, having dropped those that conflict. */
final class Regions {
    static final Symbol COUNT = Symbol.field("chosen count");
    static final Symbol TAKE_CHOSEN = Symbol.function("take chosen");
    private static final Symbol CHOSEN = Symbol.field("chosen");
    private static final Symbol SOURCES = Symbol.field("chosen sources");
    private static final Symbol DOMAINS = Symbol.field("chosen domains");
    private static final Symbol CLAIMS = Symbol.field("chosen claims");
    private static final Symbol CHOOSE_ONE = Symbol.function("choose");
    private static final Symbol CLAIM = Symbol.function("claim");
    private static final Symbol TRANSITION = Symbol.local("transition");
    private static final Symbol SOURCE = Symbol.local("source");
    private static final Symbol I = Symbol.local("i");
    private final Draft draft;
    private final Needs needs;
    private final Routes routes;
    private final ToIntFunction<Edge> numbers;
    private final Map<Integer, Edge> edges = new TreeMap<>();
    private int room;
    private boolean conflicts;

    Regions(Draft draft, Needs needs, Routes routes, ToIntFunction<Edge> numbers) {
        this.draft = draft;
        this.needs = needs;
        this.routes = routes;
        this.numbers = numbers;
    }

    void makeRoom(int transitions, boolean mayConflict) {
        room = Math.max(room, transitions);
        conflicts |= mayConflict;
    }

    Instruction choose(Edge edge, boolean mayConflict) {
        int number = numbers.applyAsInt(edge);
        edges.put(number, edge);
        Node domain = edge.domain();
        return block(
                Handlers.describe(edge),
                mayConflict && domain != null
                        ? CLAIM.call(whole(number), Api.member(edge.source()), Api.member(domain))
                        : CHOOSE_ONE.call(whole(number), Api.member(edge.source())));
    }

    void declare() {
        draft.field(COUNT, INDEX);
        draft.cells(CHOSEN, INDEX, room);
        draft.cells(SOURCES, Api.MAYBE_STATE, room);
        draft.cells(DOMAINS, Api.MAYBE_STATE, room);
        draft.cells(CLAIMS, BOOL, room);
        draft.add(Routine.of(CHOOSE_ONE)
                .taking(TRANSITION, INDEX)
                .taking(SOURCE, Api.MAYBE_STATE)
                .described("Adds a transition to those that this step takes together.")
                .doing(
                        CHOSEN.cell(COUNT).set(TRANSITION),
                        only(conflicts || needs.loops, SOURCES.cell(COUNT).set(SOURCE)),
                        only(conflicts, CLAIMS.cell(COUNT).set(FALSE)),
                        increment(COUNT)));
        declareClaim();
        draft.add(Routine.of(TAKE_CHOSEN)
                .giving(BOOL)
                .described("All the exits, last region first; then all the actions; then all the entries.")
                .doing(
                        when(COUNT.is(ZERO), give(FALSE)),
                        only(
                                needs.loops,
                                when(Stepping.STEP.call(SOURCES.cell(ZERO)).not(), give(TRUE))),
                        let(I, INDEX, COUNT),
                        loop(
                                I.above(ZERO),
                                decrement(I),
                                only(needs.loops, Stepping.WATCH.call(SOURCES.cell(I))),
                                phase("run exits", routes::exits)),
                        loop(I.below(COUNT), phase("run actions", routes::actions), increment(I)),
                        I.set(ZERO),
                        loop(I.below(COUNT), phase("run entries", routes::entries), increment(I)),
                        give(TRUE)));
    }

    private Instruction phase(String name, Function<Edge, Instruction> code) {
        List<Instruction.Branch> branches = new ArrayList<>();
        edges.forEach((number, edge) -> {
            Instruction.Block body = block(code.apply(edge));
            branches.add(branch(whole(number), only(!body.isEmpty(), Handlers.describe(edge), body)));
        });
        return draft.once(
                        Symbol.function(name),
                        routine -> routine.taking(TRANSITION, INDEX).doing(select(TRANSITION, branches, SKIP)))
                .call(CHOSEN.cell(I));
    }

    private void declareClaim() {
        Symbol domain = Symbol.local("domain");
        Symbol rival = Symbol.local("first rival");
        Symbol end = Symbol.local("end");
        Formula overlaps =
                Activity.HOLDS.call(DOMAINS.cell(I), domain).or(Activity.HOLDS.call(domain, DOMAINS.cell(I)));
        draft.add(Routine.of(CLAIM)
                .taking(TRANSITION, INDEX)
                .taking(SOURCE, Api.MAYBE_STATE)
                .taking(domain, Api.MAYBE_STATE)
                .described(
                        "Chooses a transition that exits all inside its domain. Of two that would exit the same state, the inner source wins, or else the earlier one.")
                .doing(
                        let(rival, INDEX, COUNT),
                        let(I, INDEX, COUNT.minus(ONE)),
                        loop(
                                I.atLeast(ZERO).and(CLAIMS.cell(I).not().or(overlaps)),
                                when(
                                        CLAIMS.cell(I),
                                        when(
                                                Activity.HOLDS
                                                        .call(SOURCES.cell(I), SOURCE)
                                                        .not(),
                                                new Instruction.Return(null)),
                                        rival.set(I)),
                                decrement(I)),
                        let(end, INDEX, COUNT),
                        COUNT.set(rival),
                        I.set(rival),
                        loop(
                                I.below(end),
                                when(CLAIMS.cell(I).not(), CHOOSE_ONE.call(CHOSEN.cell(I), SOURCES.cell(I))),
                                increment(I)),
                        CHOOSE_ONE.call(TRANSITION, SOURCE),
                        CLAIMS.cell(COUNT.minus(ONE)).set(TRUE),
                        DOMAINS.cell(COUNT.minus(ONE)).set(domain)));
    }
}
