package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Primitive.APPEND;
import static org.playchart.exporter.program.Shape.Basic.BOOL;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;

/** The functions with which a game sends each event, and asks whether it could. */
record Senders(Draft draft, Effects effects, Activity activity) {
    private static final Symbol SEND = Symbol.function("send");
    private static final Symbol CAN = Symbol.function("can");
    private static final Symbol EVENT = Symbol.local("event");

    void declare() {
        List<Signal> events = effects.needs().machine.events();
        events.forEach(this::declareSender);
        draft.add(Routine.of(SEND)
                .taking(EVENT, Api.EVENT)
                .giving(BOOL)
                .offered(
                        "Sends an event with its default arguments, and says whether a transition took it. From inside a callback, it waits until the step is complete, and the answer is false.")
                .doing(select(
                        EVENT,
                        events.stream()
                                .filter(event -> !event.formals().isEmpty())
                                .map(event -> branch(Api.member(event), give(withDefaults("send", event))))
                                .toList(),
                        block(
                                Recording.send(EVENT, List.of(), effects.values()),
                                when(
                                        Stepping.BUSY,
                                        APPEND.of(Post.SENT, effects.post().item(EVENT)),
                                        give(FALSE)),
                                give(Stepping.PROCESS.call(EVENT))))));
        events.forEach(this::declareQuestion);
        draft.add(Routine.of(CAN)
                .taking(EVENT, Api.EVENT)
                .giving(BOOL)
                .offered(
                        "Whether a transition would take the event with its default arguments. Asking changes nothing.")
                .doing(select(
                        EVENT,
                        events.stream()
                                .map(event -> branch(Api.member(event), give(withDefaults("can", event))))
                                .toList(),
                        give(FALSE))));
    }

    private static Formula withDefaults(String verb, Signal event) {
        return Api.function(verb, event)
                .call(event.defaults().stream()
                        .map(value -> Api.outward(Api.literal(value), value.type()))
                        .toList());
    }

    private void declareSender(Signal event) {
        List<Formula> arguments = event.formals().stream()
                .map(formal -> effects.values().fromGame(Api.local(formal), formal.type(), formal.name()))
                .toList();
        draft.add(Routine.of(Api.function("send", event))
                .taking(Api.arguments(event.formals(), true))
                .giving(BOOL)
                .offered("Sends " + event.name()
                        + (event.isStrict()
                                ? ", which is strict: it is an error if no transition takes it."
                                : ", and says whether a transition took it."))
                .doing(
                        only(arguments.isEmpty(), give(SEND.call(Api.member(event)))),
                        Recording.send(Api.member(event), event.formals(), effects.values()),
                        when(Stepping.BUSY, APPEND.of(Post.SENT, effects.post().item(event, arguments)), give(FALSE)),
                        block(IntStream.range(0, arguments.size())
                                .mapToObj(i -> effects.values()
                                        .field(event.parameters().get(i))
                                        .set(arguments.get(i)))),
                        give(Stepping.PROCESS.call(Api.member(event)))));
    }

    private void declareQuestion(Signal event) {
        Needs needs = effects.needs();
        Terms asIfSent = new Terms(
                term -> {
                    int index = term instanceof Slot slot ? event.parameters().indexOf(slot) : -1;
                    return index < 0
                            ? effects.terms().value(term)
                            : effects.values().seen(Api.local(event.formals().get(index)), term.type());
                },
                true);
        Formula any = needs.anyEdges.isEmpty()
                ? FALSE
                : draft.once(
                                Symbol.function("takes any event"),
                                routine -> routine.giving(BOOL).doing(enables(needs.anyEdges, asIfSent, FALSE)))
                        .call();
        Formula running = draft.once(
                        Symbol.function("is running"),
                        routine -> routine.giving(BOOL)
                                .doing(give(Activity.STARTED.and(
                                        Stepping.isOver(needs).not()))))
                .call();
        Instruction.Block answer = enables(event.edges(), asIfSent, any);
        draft.add(Routine.of(Api.function("can", event))
                .taking(Api.arguments(event.formals(), true))
                .giving(BOOL)
                .offered("Whether a transition would take " + event.name() + " now.")
                .doing(
                        answer.parts().get(0) instanceof Instruction.Return only
                                ? give(running.and(Objects.requireNonNull(only.value())))
                                : block(when(running.not(), give(FALSE)), answer)));
    }

    private Instruction.Block enables(List<Edge> edges, Terms terms, Formula otherwise) {
        Function<Edge, Formula> enabled =
                edge -> activity.isEnabled(edge.source()).and(terms.guard(edge));
        if (edges.size() <= 2) {
            return block(give(edges.stream()
                    .map(edge ->
                            (edge.source().isRoot() ? TRUE : Activity.isActive(edge.source())).and(enabled.apply(edge)))
                    .reduce(FALSE, Formula::or)
                    .or(otherwise)));
        }
        Map<Node, List<Edge>> sources = Handlers.bySource(edges);
        return block(
                Activity.inActive(
                        sources.keySet(),
                        state -> block(sources.getOrDefault(state, List.of()).stream()
                                .map(edge -> when(enabled.apply(edge), give(TRUE))))),
                give(otherwise));
    }
}
