package org.playchart.editor.edit;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Input;
import org.playchart.chart.Variable;
import org.playchart.language.Type;
import org.playchart.machine.Types;

/** Changing a state's variables, each of which is named by its place in the state's list. */
public final class VariableEdits {
    private VariableEdits() {}

    public static List<String> typeNames(Draft draft) {
        return Stream.concat(
                        Type.BUILT_IN.stream().map(Type::name),
                        draft.project().enums().stream().map(Enumeration::name))
                .toList();
    }

    /** The name gets a number if it is taken anywhere in the chart. */
    public static Draft add(Draft draft, String state, String wanted, String type) {
        Stream<String> variables = draft.outline().states().stream()
                .flatMap(owner -> owner.variables().stream())
                .flatMap(variable -> Stream.of(variable.name(), variable.id()));
        String name = Fresh.name(
                wanted,
                "",
                Stream.concat(variables, draft.chart().inputs().stream().map(Input::name))
                        .toList());
        return draft.changeState(
                state,
                owner -> owner.withVariables(
                        Lists.plus(owner.variables(), Variable.named(name, type, zero(draft, type)))));
    }

    public static Draft rename(Draft draft, String state, int index, String name) {
        return name.isBlank()
                ? draft
                : change(draft, state, index, old -> new Variable(old.id(), name.strip(), old.type(), old.initial()));
    }

    /** A starting value carries over only from a whole number to any number. */
    public static Draft setType(Draft draft, String state, int index, String type) {
        return change(
                draft,
                state,
                index,
                old -> new Variable(
                        old.id(),
                        old.name(),
                        type,
                        old.type().equals(type) || (old.type().equals("int") && type.equals("num"))
                                ? old.initial()
                                : zero(draft, type)));
    }

    public static Draft setInitial(Draft draft, String state, int index, String initial) {
        return change(draft, state, index, old -> new Variable(old.id(), old.name(), old.type(), initial.strip()));
    }

    public static Draft remove(Draft draft, String state, int index) {
        return draft.changeState(state, owner -> owner.withVariables(Lists.withoutIndex(owner.variables(), index)));
    }

    private static Draft change(Draft draft, String state, int index, UnaryOperator<Variable> change) {
        return draft.changeState(
                state,
                owner -> owner.withVariables(Lists.replaced(
                        owner.variables(), index, change.apply(owner.variables().get(index)))));
    }

    private static String zero(Draft draft, String type) {
        return Stream.concat(Type.BUILT_IN.stream(), new Types(draft.project().enums()).enums().stream())
                .filter(known -> known.name().equals(type))
                .findFirst()
                .map(known -> known.zero().spelled())
                .orElse("");
    }
}
