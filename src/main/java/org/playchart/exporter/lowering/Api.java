package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.truth;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Primitive.TO_WHOLE;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.NUMBER;
import static org.playchart.exporter.program.Shape.Basic.TEXT;
import static org.playchart.exporter.program.Shape.Basic.WHOLE;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.language.Formal;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.machine.Machine;
import org.playchart.machine.Node;
import org.playchart.machine.Procedure;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;

/** The names by which a game, or a replay, drives an exported chart. */
public final class Api {
    static final Symbol STATE_TYPE = Symbol.type("state");
    static final Symbol EVENT_TYPE = Symbol.type("event");
    static final Shape.Named STATE = new Shape.Named(STATE_TYPE);
    static final Shape.Named EVENT = new Shape.Named(EVENT_TYPE);
    static final Shape.Maybe MAYBE_STATE = new Shape.Maybe(STATE);
    static final Shape.Maybe MAYBE_EVENT = new Shape.Maybe(EVENT);
    static final Formula NO_STATE = new Formula.Absent(MAYBE_STATE);
    static final Formula NO_EVENT = new Formula.Absent(MAYBE_EVENT);
    static final Symbol START = Symbol.function("start");
    static final Symbol UPDATE = Symbol.function("update");
    static final Symbol ADVANCE = Symbol.function("advance");
    static final Symbol MILLIS = Symbol.function("millis");
    static final Symbol SECONDS_IN = Symbol.function("seconds in");
    static final Symbol IS_ACTIVE = Symbol.function("is active");
    static final Symbol ACTIVE_STATES = Symbol.function("active states");
    static final Symbol ACTIVE_LEAVES = Symbol.function("active leaves");

    private Api() {}

    static Symbol name(Machine machine) {
        return Symbol.type(machine.chart().name())
                .keyed("chart " + machine.chart().id());
    }

    /** The states that have a member in the exported enum. */
    public static Stream<Node> states(Machine machine) {
        return machine.states().stream()
                .filter(state -> !state.isRoot() && !state.kind().isHistory());
    }

    static Symbol constant(Node state) {
        return Symbol.constant(state.name()).keyed("state " + state.index());
    }
    /** The chart itself has no member, and is absent wherever a state is wanted. */
    public static Formula member(Node state) {
        return state.isRoot() ? NO_STATE : new Formula.Member(STATE_TYPE, constant(state));
    }

    public static Formula.Member member(Signal event) {
        return new Formula.Member(EVENT_TYPE, Symbol.constant(event.name()).keyed("event " + event.name()));
    }

    public static Formula.Member member(Type type, int index) {
        return new Formula.Member(
                name(type), Symbol.constant(type.values().get(index)).keyed("value " + index + " " + type.name()));
    }

    static Symbol name(Type type) {
        return Symbol.type(type.name()).keyed("enum " + type.name());
    }

    public static Symbol function(String verb, Signal event) {
        return Symbol.function(verb + " " + event.name()).keyed("event " + verb);
    }

    public static Symbol function(Procedure command) {
        return Symbol.function(command.name()).keyed("command");
    }

    public static Symbol setter(Slot input) {
        return Symbol.function("set " + input.name()).keyed("setter");
    }

    static Symbol local(Formal formal) {
        return Symbol.local(formal.name()).keyed("parameter");
    }

    /** How a value is held inside the chart. */
    static Shape shape(Type type) {
        if (type.isEnum()) {
            return new Shape.Named(name(type));
        }
        return type.isNumber() ? NUMBER : type.isText() ? TEXT : BOOL;
    }
    /** How a value is handed between the game and the chart. */
    static Shape outerShape(Type type) {
        return type.equals(Type.INT) ? WHOLE : shape(type);
    }

    static Formula outward(Formula value, Type type) {
        if (!type.equals(Type.INT)) {
            return value;
        }
        return value instanceof Formula.Decimal known ? whole((long) known.value()) : TO_WHOLE.of(value);
    }

    static Formula literal(Value value) {
        Type type = value.type();
        if (type.isEnum()) {
            return member(type, (int) value.number());
        }
        return type.isNumber()
                ? number(value.number())
                : type.isText() ? text(value.text()) : truth(value.number() != 0);
    }

    static List<Routine.Argument> arguments(List<Formal> formals, boolean optional) {
        return formals.stream()
                .map(formal -> {
                    Value fallback = formal.fallback();
                    return new Routine.Argument(
                            local(formal),
                            outerShape(formal.type()),
                            optional && fallback != null ? outward(literal(fallback), formal.type()) : null);
                })
                .toList();
    }
}
