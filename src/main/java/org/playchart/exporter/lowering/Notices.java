package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Shape.Basic.TEXT;

import java.util.List;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;

/** What a chart tells the game as it runs. */
final class Notices {
    static final Symbol ENTERED = Symbol.function("entered");
    static final Symbol EXITED = Symbol.function("exited");
    static final Symbol CHANGED = Symbol.function("changed");
    static final Symbol LOGGED = Symbol.function("logged");
    static final Symbol FAULTED = Symbol.function("faulted");
    static final Symbol HALTED = Symbol.function("halted");
    static final Symbol RECORDED = Symbol.function("recorded");

    static final Symbol LOG = Symbol.function("log");
    static final Symbol HALT = Symbol.function("halt");

    private Notices() {}

    /** A language may skip the arguments when nobody listens, so working them out must change nothing. */
    static Instruction tell(Symbol notice, Formula... arguments) {
        return new Instruction.Tell(Definition.Manner.NOTICES, notice, List.of(arguments));
    }

    static void declare(Draft draft) {
        Symbol state = Symbol.local("state");
        Symbol text = Symbol.local("text");
        Symbol message = Symbol.local("message");
        Symbol reason = Symbol.local("reason");
        draft.add(new Definition.Callbacks(
                Symbol.type("listener"),
                "Hears what the chart does, as it does it.",
                Definition.Manner.NOTICES,
                List.of(
                        Routine.of(ENTERED).taking(state, Api.STATE).offered("Comes before the state's entry actions."),
                        Routine.of(EXITED).taking(state, Api.STATE).offered("Comes after the state's exit actions."),
                        Routine.of(CHANGED)
                                .taking(state, Api.STATE)
                                .taking(Ends.PREVIOUS, Api.MAYBE_STATE)
                                .offered(
                                        "An arrow has led from the previous state to this one. At the start, there is no previous state."),
                        Routine.of(LOGGED).taking(text, TEXT).offered("A log action ran."),
                        Routine.of(FAULTED)
                                .taking(message, TEXT)
                                .offered("A slip, such as a division by zero, after which the chart goes on."),
                        Routine.of(HALTED).taking(reason, TEXT).offered("The chart has stopped for good."),
                        Routine.of(RECORDED)
                                .taking(Symbol.local("line"), TEXT)
                                .offered("The next line of the recording, with no line break."))));
        draft.add(Routine.of(LOG).taking(text, TEXT).doing(tell(LOGGED, text)));
        draft.add(Routine.of(Arithmetic.FAULT).taking(message, TEXT).doing(tell(FAULTED, message)));
        draft.add(Routine.of(HALT).taking(reason, TEXT).doing(Stepping.HALTED.set(TRUE), tell(HALTED, reason)));
    }
}
