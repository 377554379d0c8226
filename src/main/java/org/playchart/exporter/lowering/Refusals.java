package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.each;
import static org.playchart.exporter.program.Code.either;
import static org.playchart.exporter.program.Code.fresh;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.join;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Primitive.APPEND;
import static org.playchart.exporter.program.Primitive.LABEL;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.TEXT;

import java.util.List;
import org.playchart.engine.Refusal;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Edge;
import org.playchart.machine.Signal;

/** Says why a strict event is rejected, in the words of {@link Refusal}. */
record Refusals(Draft draft, Needs needs, Activity activity) {
    static final Symbol IS_STRICT = Symbol.function("is strict");
    static final Symbol REFUSAL = Symbol.function("refusal");
    private static final Symbol EXPECTED = Symbol.function("expected");

    void declare() {
        Symbol event = Symbol.local("event");
        Symbol reason = Symbol.function("reason");
        List<Signal> strict =
                needs.machine.events().stream().filter(Signal::isStrict).toList();
        draft.add(Routine.of(IS_STRICT)
                .taking(event, Api.EVENT)
                .giving(BOOL)
                .doing(select(
                        event,
                        strict.stream()
                                .map(signal -> branch(Api.member(signal), give(TRUE)))
                                .toList(),
                        give(FALSE))));
        draft.add(Routine.of(REFUSAL)
                .taking(event, Api.EVENT)
                .giving(TEXT)
                .doing(give(join(text("Cannot "), LABEL.of(event), text(": "), reason.call(event)))));
        draft.add(Routine.of(reason)
                .taking(event, Api.EVENT)
                .giving(TEXT)
                .doing(select(
                        event,
                        strict.stream()
                                .filter(signal -> !signal.edges().isEmpty())
                                .map(signal -> branch(Api.member(signal), reason(signal)))
                                .toList(),
                        give(text("no arrow takes it")))));
        Symbol states = Symbol.local("states");
        Symbol names = Symbol.local("names");
        Symbol state = Symbol.local("state");
        Shape texts = new Shape.Sequence(TEXT);
        draft.add(Routine.of(EXPECTED)
                .taking(states, TEXT)
                .giving(TEXT)
                .doing(
                        let(names, texts, fresh(texts)),
                        each(state, Api.STATE, Api.ACTIVE_LEAVES.call(), APPEND.of(names, LABEL.of(state))),
                        give(join(text("expected "), states, text(", got "), Arithmetic.LISTED.call(names)))));
    }

    private Instruction reason(Signal event) {
        return block(
                block(Handlers.bySource(event.edges()).values().stream().map(edges -> blame(edges.get(0)))),
                give(EXPECTED.call(text(Refusal.expected(event)))));
    }

    private Instruction blame(Edge edge) {
        Edge.Guard guard = edge.guard();
        Formula enabled = activity.isEnabled(edge.source());
        Formula frozen = text(edge.source().name() + " is frozen");
        if (guard == null) {
            return only(!enabled.equals(TRUE), when(Activity.isActive(edge.source()), give(frozen)));
        }
        return when(
                Activity.isActive(edge.source()),
                either(enabled, give(text(guard.text() + " is false")), give(frozen)));
    }
}
