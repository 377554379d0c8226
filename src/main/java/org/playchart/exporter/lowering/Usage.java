package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.fresh;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.remark;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Shape.Basic.BOOL;

import java.util.List;
import org.playchart.chart.Kind;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Machine;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;

/** Writes a few lines that show a game using an exported chart. */
public final class Usage {
    private static final Symbol CHART = Symbol.local("chart");

    private Usage() {}

    public static Program of(Machine machine) {
        Shape shape = new Shape.Named(Api.name(machine));
        List<Node> leaves = Api.states(machine)
                .filter(state -> state.isLeaf() && state.kind() != Kind.CHOICE)
                .toList();
        Routine lines = Routine.of(Program.MAIN)
                .offered("")
                .doing(
                        remark("Once"
                                + (machine.commands().isEmpty() ? ":" : ", with the game's side of each command:")),
                        let(CHART, shape, fresh(shape)),
                        CHART.ask(Api.START, whole(42)),
                        remark("Each frame, with the time that it took in seconds:"),
                        block(machine.inputs().stream()
                                .filter(input -> !isTuned(machine, input))
                                .limit(1)
                                .map(input -> CHART.ask(
                                        Api.setter(input), Api.outward(Api.literal(input.initial()), input.type())))),
                        CHART.ask(Api.UPDATE, number(0.016)),
                        block(machine.events().stream().limit(1).map(Usage::send)),
                        block(leaves.stream()
                                .limit(1)
                                .map(state -> block(
                                        remark("To find out where the chart is:"),
                                        let(
                                                Symbol.local("in " + state.name())
                                                        .keyed("answer"),
                                                BOOL,
                                                CHART.ask(Api.IS_ACTIVE, Api.member(state)))))));
        return new Program(Symbol.type("usage"), "", List.of(), List.of(lines));
    }

    /** Whether it is a tuning value, which a game should leave as the designer set it. */
    public static boolean isTuned(Machine machine, Slot input) {
        return machine.chart().inputs().stream()
                .anyMatch(each -> each.name().equals(input.name()) && each.range() != null);
    }

    private static Instruction send(Signal event) {
        Formula[] arguments = event.defaults().stream()
                .map(value -> Api.outward(Api.literal(value), value.type()))
                .toArray(Formula[]::new);
        Instruction send = CHART.ask(Api.function("send", event), arguments);
        return block(
                remark("When it happens in the game:"),
                event.isStrict() ? when(CHART.ask(Api.function("can", event), arguments), send) : send);
    }
}
