package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.ONE;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.each;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.join;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.remark;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Primitive.DIGITS;
import static org.playchart.exporter.program.Primitive.FLOOR;
import static org.playchart.exporter.program.Primitive.HAS_TEXT;
import static org.playchart.exporter.program.Primitive.IS_FINITE;
import static org.playchart.exporter.program.Primitive.LABEL;
import static org.playchart.exporter.program.Primitive.NUMBER_AT;
import static org.playchart.exporter.program.Primitive.ORDINAL;
import static org.playchart.exporter.program.Primitive.SAME_TEXT;
import static org.playchart.exporter.program.Primitive.TEXT_AT;
import static org.playchart.exporter.program.Primitive.TO_NUMBER;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.DATA;
import static org.playchart.exporter.program.Shape.Basic.NUMBER;
import static org.playchart.exporter.program.Shape.Basic.TEXT;

import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Symbol;
import org.playchart.language.Type;
import org.playchart.machine.Slot;

/** The part of a save that holds the variables and the inputs. */
record SavedValues(Draft draft, Needs needs, Values values) {
    private static final Symbol VALUE = Symbol.local("value");
    private static final Symbol NAME = Symbol.local("name");
    private static final Symbol NEEDED = Symbol.local("needed");

    Instruction write() {
        return block(needs.machine.slots().stream()
                .filter(slot -> slot.role() != Slot.Role.PARAMETER)
                .map(slot -> write(key(slot), values.field(slot), slot.type())));
    }

    /** An input that the save lacks stays as it is. A variable may be lacking only if its state is not active. */
    Instruction read() {
        return block(
                block(needs.machine.inputs().stream()
                        .map(input -> block(
                                values.field(input).set(read(key(input), input, values.field(input), FALSE)),
                                Values.next(input).set(values.field(input))))),
                block(needs.machine.states().stream()
                        .flatMap(owner -> owner.variables().stream()
                                .map(variable -> values.field(variable)
                                        .set(read(
                                                key(variable),
                                                variable,
                                                Api.literal(variable.initial()),
                                                owner.isRoot() ? TRUE : Activity.isActive(owner)))))));
    }

    Instruction write(Formula key, Formula value, Type type) {
        if (!type.isEnum()) {
            return Saving.put(key, type.equals(Type.BOOL) ? value.choose(number(1), number(0)) : value);
        }
        return draft.once(
                        function("write", type),
                        routine -> routine.taking(Saving.SAVED, DATA)
                                .taking(Saving.KEY, TEXT)
                                .taking(VALUE, Api.shape(type))
                                .doing(
                                        Saving.put(Saving.KEY, LABEL.of(VALUE)),
                                        Saving.put(placeKey(), place(VALUE, type))))
                .call(Saving.SAVED, key, value);
    }

    Formula read(Formula key, Slot slot, Formula otherwise, Formula needed) {
        Type type = slot.type();
        return draft.once(
                        function("read", type),
                        routine -> routine.taking(Saving.SAVED, DATA)
                                .taking(Saving.KEY, TEXT)
                                .taking(NAME, TEXT)
                                .taking(VALUE, Api.shape(type))
                                .taking(NEEDED, BOOL)
                                .giving(Api.shape(type))
                                .doing(
                                        found(type),
                                        when(NEEDED, Saving.refuse(text("it has no fitting value for "), NAME)),
                                        give(VALUE)))
                .call(Saving.SAVED, key, text(slot.name()), otherwise, needed);
    }

    /** Gives the saved value, if one of the type is there. */
    private static Instruction found(Type type) {
        Symbol found = Symbol.local("found");
        Formula words = TEXT_AT.of(Saving.SAVED, Saving.KEY);
        if (type.isText()) {
            return when(HAS_TEXT.of(Saving.SAVED, Saving.KEY), give(words));
        }
        if (type.isEnum()) {
            Formula members = new Formula.Members(Api.name(type));
            return block(
                    each(found, Api.shape(type), members, when(SAME_TEXT.of(words, LABEL.of(found)), give(found))),
                    remark("A value that was renamed still has its place."),
                    each(
                            found,
                            Api.shape(type),
                            members,
                            when(SAME_TEXT.of(TEXT_AT.of(Saving.SAVED, placeKey()), place(found, type)), give(found))));
        }
        return block(
                let(found, NUMBER, NUMBER_AT.of(Saving.SAVED, Saving.KEY)),
                type.equals(Type.BOOL)
                        ? when(found.is(ZERO).or(found.is(ONE)), give(found.is(ONE)))
                        : when(
                                IS_FINITE.of(found).and(type.equals(Type.INT) ? found.is(FLOOR.of(found)) : TRUE),
                                give(found)));
    }

    private static Formula placeKey() {
        return join(text("place of "), Saving.KEY);
    }

    private static Formula place(Formula member, Type type) {
        return join(
                DIGITS.of(TO_NUMBER.of(ORDINAL.of(member).plus(ONE))),
                text(" of " + type.values().size()));
    }

    private static Symbol function(String verb, Type type) {
        return Symbol.function(verb + " " + type.name()).keyed(type.isEnum() ? "saved enum" : "");
    }

    private static Formula key(Slot slot) {
        return text((slot.role() == Slot.Role.INPUT ? "input " : "variable ") + slot.key());
    }
}
