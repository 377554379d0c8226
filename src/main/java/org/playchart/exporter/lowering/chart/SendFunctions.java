package org.playchart.exporter.lowering.chart;

import static org.playchart.exporter.lowering.chart.ChartConstants.id;
import static org.playchart.exporter.lowering.runtime.Locals.EVENT;
import static org.playchart.exporter.program.CodeFactory.FALSE;
import static org.playchart.exporter.program.CodeFactory.ONE;
import static org.playchart.exporter.program.CodeFactory.TRUE;
import static org.playchart.exporter.program.CodeFactory.block;
import static org.playchart.exporter.program.CodeFactory.branch;
import static org.playchart.exporter.program.CodeFactory.includeIf;
import static org.playchart.exporter.program.CodeFactory.returns;
import static org.playchart.exporter.program.CodeFactory.switchOn;
import static org.playchart.exporter.program.CodeFactory.when;
import static org.playchart.exporter.program.Primitive.ORDINAL;
import static org.playchart.exporter.program.ValueType.Basic.BOOL;
import static org.playchart.exporter.program.ValueType.Basic.INT;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.ValueSlot;
import org.playchart.exporter.lowering.runtime.GameCalls;
import org.playchart.exporter.lowering.runtime.RunToCompletion;
import org.playchart.exporter.lowering.value.ApiNames;
import org.playchart.exporter.lowering.value.ExpressionLowering;
import org.playchart.exporter.lowering.value.UsedFeatures;
import org.playchart.exporter.program.CodeStatement;
import org.playchart.exporter.program.Expression;
import org.playchart.exporter.program.ProgramBuilder;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;

/** The functions with which a game sends each event, and asks whether it could. */
public record SendFunctions(ProgramBuilder program, ActionLowering actions, ActiveStates activeStates) {
    private static final Symbol SEND = Symbol.function("send");
    private static final Symbol CAN = Symbol.function("can");

    public void declare() {
        List<CompiledEvent> events = actions.features().chart.events();
        CodeStatement known = new CodeStatement.Require(EVENT, "The chart has no such event");
        Expression number = ORDINAL.of(EVENT).plus(ONE);
        events.forEach(this::declareSender);
        program.add(Routine.of(SEND)
                .withParameter(EVENT, ApiNames.EVENT)
                .returning(BOOL)
                .asPublic(
                        "Sends an event with its default arguments, and says whether a transition took it. From a callback, it waits until the chart is at rest, and the answer is false.")
                .withBody(known, returns(GameCalls.SUBMIT.call(number))));
        events.forEach(this::declareCan);
        Symbol byNumber = program.defineOnce(
                "would take",
                routine -> routine.withParameter(EVENT, INT)
                        .returning(BOOL)
                        .withBody(switchOn(
                                EVENT,
                                events.stream()
                                        .map(event -> branch(id(event), returns(withDefaults("can", event))))
                                        .toList(),
                                returns(FALSE))));
        program.add(Routine.of(CAN)
                .withParameter(EVENT, ApiNames.EVENT)
                .returning(BOOL)
                .asPublic(
                        "Whether a transition would take the event with its default arguments. Asking changes nothing.")
                .withBody(known, returns(byNumber.call(number))));
    }

    private static CodeStatement checks(CompiledEvent event) {
        return block(event.formals().stream()
                .map(formal -> VariableFields.check(
                        ApiNames.local(formal), formal.type(), formal.name() + " of " + event.name())));
    }

    private static Expression withDefaults(String verb, CompiledEvent event) {
        return ApiNames.function(verb, event)
                .call(event.defaults().stream()
                        .map(value -> ApiNames.toPublic(ApiNames.literal(value), value.type()))
                        .toList());
    }

    private void declareSender(CompiledEvent event) {
        List<Expression> arguments = event.formals().stream()
                .map(formal -> actions.fields().fromGame(ApiNames.local(formal), formal.type()))
                .toList();
        // The runtime checks the length of a text.
        boolean direct =
                event.formals().stream().noneMatch(formal -> formal.type().isText());
        program.add(Routine.of(ApiNames.function("send", event))
                .withParameters(ApiNames.parameters(event.formals(), true))
                .returning(BOOL)
                .asPublic("Sends " + event.name()
                        + (event.isStrict()
                                ? ", which is strict: it is an error if no transition takes it."
                                : ", and says whether a transition took it."))
                .withBody(
                        checks(event),
                        includeIf(
                                !arguments.isEmpty(),
                                when(
                                        direct ? GameCalls.isIntercepted() : TRUE,
                                        returns(GameCalls.SUBMIT_LETTER.call(actions.letter(event, arguments))))),
                        block(IntStream.range(0, arguments.size())
                                .mapToObj(i -> actions.fields()
                                        .field(event.parameters().get(i))
                                        .set(arguments.get(i)))),
                        returns(GameCalls.HANDLE.call(id(event)))));
    }

    private void declareCan(CompiledEvent event) {
        UsedFeatures features = actions.features();
        ExpressionLowering asIfSent = new ExpressionLowering(
                program,
                term -> {
                    int index =
                            term instanceof ValueSlot slot ? event.parameters().indexOf(slot) : -1;
                    return index < 0
                            ? actions.expressions().value(term)
                            : actions.fields()
                                    .fromGame(ApiNames.local(event.formals().get(index)), term.type());
                },
                true);
        Expression any = features.anyTransitions.isEmpty() || event.isGenerated()
                ? FALSE
                : program.defineOnce(
                                "takes any event",
                                routine -> routine.returning(BOOL)
                                        .withBody(enables(features.anyTransitions, asIfSent, FALSE)))
                        .call();
        Expression running = RunToCompletion.RUNNING;

        CodeStatement.Block answer = enables(event.transitions(), asIfSent, any);
        program.add(Routine.of(ApiNames.function("can", event))
                .withParameters(ApiNames.parameters(event.formals(), true))
                .returning(BOOL)
                .asPublic("Whether a transition would take " + event.name() + " now.")
                .withBody(
                        checks(event),
                        answer.parts().get(0) instanceof CodeStatement.Return only
                                ? returns(running.and(Objects.requireNonNull(only.value())))
                                : block(when(running.not(), returns(FALSE)), answer)));
    }

    private CodeStatement.Block enables(
            List<CompiledTransition> transitions, ExpressionLowering expressions, Expression otherwise) {
        Function<CompiledTransition, Expression> enabled =
                transition -> activeStates.isEnabled(transition.source()).and(expressions.guard(transition));
        if (transitions.size() <= 2) {
            return block(returns(transitions.stream()
                    .map(transition -> (transition.source().isRoot()
                                    ? TRUE
                                    : ActiveStates.isActive(transition.source()))
                            .and(enabled.apply(transition)))
                    .reduce(FALSE, Expression::or)
                    .or(otherwise)));
        }
        Map<CompiledState, List<CompiledTransition>> sources = EventHandlers.bySource(transitions);
        return block(
                ActiveStates.inActive(
                        sources.keySet(),
                        state -> block(sources.getOrDefault(state, List.of()).stream()
                                .map(transition -> when(enabled.apply(transition), returns(TRUE))))),
                returns(otherwise));
    }
}
