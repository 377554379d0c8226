package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.ONE;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.loop;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Primitive.ITEM;
import static org.playchart.exporter.program.Primitive.PRESENT;
import static org.playchart.exporter.program.Primitive.REMOVE;
import static org.playchart.exporter.program.Primitive.SIZE;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.NUMBER;

import java.util.List;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;

/** The objects that a game attaches to states, and the calls that are forwarded to them. */
record Attachments(Draft draft, Needs needs) {
    static final Symbol ATTACHED = Symbol.field("has attachments");
    static final Symbol UPDATE_ALL = Symbol.function("update attachments");
    static final Symbol ENTER_ALL = Symbol.function("enter attachments");
    static final Symbol EXIT_ALL = Symbol.function("exit attachments");

    private static final Symbol TYPE = Symbol.type("attachment");
    private static final Shape.Maybe MAYBE = new Shape.Maybe(new Shape.Named(TYPE));
    private static final Symbol ALL = Symbol.field("attachments");
    private static final Symbol ENTER = Symbol.function("enter");
    private static final Symbol EXIT = Symbol.function("exit");
    private static final Symbol UPDATE = Symbol.function("update");
    private static final Symbol RENDER = Symbol.function("render");
    private static final Symbol STATE = Symbol.local("state");
    private static final Symbol SECONDS = Symbol.local("seconds");

    static Instruction enter(Formula state, Formula previous) {
        return forward(ATTACHED, state, ENTER, previous);
    }

    static Instruction exit(Formula state, Formula next) {
        return forward(ATTACHED, state, EXIT, next);
    }

    private static Instruction forward(Formula wanted, Formula state, Symbol function, Formula... arguments) {
        return when(
                wanted.and(ALL.entry(state).isNot(new Formula.Absent(MAYBE))),
                PRESENT.of(ALL.entry(state)).ask(function, arguments));
    }

    void declare() {
        Symbol attachment = Symbol.local("attachment");
        Symbol states = Symbol.local("states");
        Formula last = SIZE.of(states).minus(ONE);
        Formula active = Api.IS_ACTIVE.call(STATE);
        draft.add(new Definition.Callbacks(
                TYPE,
                "An object of the game's that comes and goes with a state, such as a screen.",
                Definition.Manner.OBJECT,
                List.of(
                        Routine.of(ENTER)
                                .taking(Ends.PREVIOUS, Api.MAYBE_STATE)
                                .offered(
                                        "Its state is entered. There is no previous state at the start or at a restore."),
                        Routine.of(EXIT)
                                .taking(Ends.NEXT, Api.MAYBE_STATE)
                                .offered("Its state is left. There is no next state at a restore."),
                        Routine.of(UPDATE)
                                .taking(SECONDS, NUMBER)
                                .offered("Time has passed, and its state is active and not frozen."),
                        Routine.of(RENDER).offered("Its state is active, frozen or not."))));
        draft.field(ATTACHED, BOOL);
        draft.table(ALL, Api.STATE_TYPE, MAYBE);
        draft.add(Routine.of(Symbol.function("attach"))
                .taking(STATE, Api.STATE)
                .taking(attachment, MAYBE)
                .offered("Attaches an object to a state, in place of any other. Attach it before the state is entered.")
                .doing(ALL.entry(STATE).set(attachment), ATTACHED.set(TRUE)));
        draft.add(Routine.of(RENDER)
                .offered("Has the objects attached to the active states draw themselves, outermost first.")
                .doing(Activity.eachState(STATE, forward(active, STATE, RENDER))));
        draft.add(Routine.of(UPDATE_ALL)
                .taking(SECONDS, NUMBER)
                .doing(Activity.eachState(STATE, forward(Activity.ticks(needs, STATE), STATE, UPDATE, SECONDS))));
        draft.add(Routine.of(ENTER_ALL).doing(Activity.eachState(STATE, forward(active, STATE, ENTER, Api.NO_STATE))));
        draft.add(Routine.of(EXIT_ALL)
                .doing(
                        let(states, new Shape.Sequence(Api.STATE), Api.ACTIVE_STATES.call()),
                        loop(
                                states.isEmpty().not(),
                                let(STATE, Api.STATE, ITEM.of(states, last)),
                                REMOVE.of(states, last),
                                forward(TRUE, STATE, EXIT, Api.NO_STATE))));
    }
}
