package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.either;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Primitive.APPEND;
import static org.playchart.exporter.program.Primitive.ORDINAL;
import static org.playchart.exporter.program.Primitive.TO_NUMBER;

import java.util.List;
import java.util.stream.IntStream;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.language.Formal;
import org.playchart.language.Term;
import org.playchart.machine.Memory;
import org.playchart.machine.Signal;
import org.playchart.machine.Statement;

/** Lowers actions. */
record Effects(Needs needs, Values values, Terms terms, Post post) {

    Instruction.Block of(List<? extends Statement> statements) {
        return block(statements.stream().map(this::of));
    }

    private Instruction of(Statement statement) {
        if (statement instanceof Statement.Assign assign) {
            return values.field(assign.variable())
                    .set(terms.stored(assign.value(), assign.variable().name()));
        } else if (statement instanceof Statement.Invoke invoke) {
            List<Formal> formals = invoke.command().formals();
            List<Formula> arguments = arguments(invoke.arguments(), formals);
            return new Instruction.Tell(
                    Definition.Manner.COMMANDS,
                    Api.function(invoke.command()),
                    IntStream.range(0, formals.size())
                            .mapToObj(i ->
                                    Api.outward(arguments.get(i), formals.get(i).type()))
                            .toList());
        } else if (statement instanceof Statement.Raise raise) {
            return APPEND.of(Post.RAISED, item(raise.event(), raise.arguments()));
        } else if (statement instanceof Statement.Send send) {
            Term<Memory> delay = send.delay();
            Formula item = item(send.event(), send.arguments());
            return delay == null ? APPEND.of(Post.SENT, item) : Post.SEND_LATER.call(item, terms.millis(delay, 0));
        } else if (statement instanceof Statement.Cancel cancel) {
            return only(needs.delays, Post.CANCEL.call(Api.member(cancel.event())));
        } else if (statement instanceof Statement.Reseed reseed) {
            return Luck.RESEED.call(seed(reseed.seed()));
        } else if (statement instanceof Statement.Log log) {
            return Notices.LOG.call(terms.shown(log.text()));
        }
        Statement.If branch = (Statement.If) statement;
        return either(terms.value(branch.condition()), of(branch.then()), of(branch.otherwise()));
    }

    private Formula seed(Term<Memory> seed) {
        if (seed.type().isNumber()) {
            return terms.stored(seed, "the seed");
        }
        Formula value = terms.value(seed);
        return seed.type().isText()
                ? Luck.HASH.call(value)
                : seed.type().isEnum() ? TO_NUMBER.of(ORDINAL.of(value)) : value.choose(number(1), number(0));
    }

    private Formula item(Signal event, List<Term<Memory>> arguments) {
        return post.item(event, arguments(arguments, event.formals()));
    }

    private List<Formula> arguments(List<Term<Memory>> arguments, List<Formal> formals) {
        return IntStream.range(0, formals.size())
                .mapToObj(i -> terms.stored(arguments.get(i), formals.get(i).name()))
                .toList();
    }
}
