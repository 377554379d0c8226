package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.join;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Primitive.APPEND;
import static org.playchart.exporter.program.Primitive.CLEAR;
import static org.playchart.exporter.program.Primitive.SAME_TEXT;
import static org.playchart.exporter.program.Primitive.TO_NUMBER;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.TEXT;

import java.util.Comparator;
import java.util.stream.Stream;
import org.playchart.engine.Instance;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;
import org.playchart.language.LabelException;
import org.playchart.language.Term;
import org.playchart.language.Type;
import org.playchart.machine.InState;
import org.playchart.machine.Memory;
import org.playchart.machine.Node;
import org.playchart.machine.Slot;
import org.playchart.machine.TimeIn;
import org.playchart.play.Instruction.ExpectActive;
import org.playchart.play.Instruction.ExpectLog;
import org.playchart.play.Instruction.ExpectResult;
import org.playchart.play.Instruction.ExpectTrue;
import org.playchart.play.Instruction.Expectation;

/** Lowers a script's expectations, which the replay judges from the exported chart alone. */
record Checks(Draft draft, Report report, Instance guide) {
    private static final Symbol EXPECT = Symbol.function("expect");
    private static final Symbol EXPECT_SAME = Symbol.function("expect same");
    private static final Symbol WANTED = Symbol.field("wanted");
    private static final Symbol WANT = Symbol.function("want");

    /** An expectation about something that a game cannot see. */
    static final class Unobservable extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Instruction of(Expectation expectation) {
        try {
            if (expectation instanceof ExpectTrue expected) {
                Term<Memory> condition =
                        guide.machine().observer(guide.variables()).term(expected.condition(), Type.BOOL);
                return EXPECT.call(
                        new Terms(this::reference, true).value(condition),
                        text(expected.condition().span().text()));
            } else if (expectation instanceof ExpectActive expected) {
                Stream<String> paths = expected.leaves().stream()
                        .map(guide.machine()::state)
                        .distinct()
                        .sorted(Comparator.comparingInt(Node::index))
                        .map(Node::path);
                return same("active", paths, Report.PATHS.call());
            } else if (expectation instanceof ExpectLog expected) {
                return block(
                        same("the log", expected.entries().stream(), Report.COMMAS.call(Report.LOG)),
                        CLEAR.of(Report.LOG));
            }
            return same(
                    "the event to be",
                    Stream.of(((ExpectResult) expectation).result().word()),
                    Report.json(Report.RESULT));
        } catch (LabelException mistake) {
            return Report.FAIL.call(text(mistake.getMessage()));
        }
    }

    void declare() {
        Symbol holds = Symbol.local("holds");
        Symbol what = Symbol.local("what");
        Symbol found = Symbol.local("found");
        Formula wanted = Report.COMMAS.call(WANTED);
        draft.list(WANTED, TEXT);
        draft.add(Routine.of(EXPECT)
                .taking(holds, BOOL)
                .taking(what, TEXT)
                .doing(when(holds.not(), Report.FAIL.call(join(text("Expected "), what)))));
        draft.add(Routine.of(WANT).taking(what, TEXT).doing(APPEND.of(WANTED, Report.json(what))));
        draft.add(Routine.of(EXPECT_SAME)
                .taking(what, TEXT)
                .taking(found, TEXT)
                .doing(
                        EXPECT.call(
                                SAME_TEXT.of(wanted, found),
                                join(what, text(" ["), wanted, text("], but found ["), found, text("]"))),
                        CLEAR.of(WANTED)));
    }

    private static Instruction same(String what, Stream<String> wanted, Formula found) {
        return block(block(wanted.map(item -> WANT.call(text(item)))), EXPECT_SAME.call(text(what), found));
    }

    private Formula reference(Term<Memory> term) {
        if (term instanceof InState in) {
            return Report.isActive(in.state());
        }
        if (!(term instanceof TimeIn time)) {
            return report.value((Slot) term);
        }
        Node state = time.state();
        if (!state.isRoot()) {
            return state.kind().isHistory() ? number(0) : Report.CHART.ask(Api.SECONDS_IN, Api.member(state));
        }
        if (report.needs().freezers.stream().anyMatch(freezer -> freezer.stopsClockOf(state))) {
            throw new Unobservable();
        }
        return TO_NUMBER.of(Report.CHART.ask(Api.MILLIS)).over(number(1000));
    }
}
