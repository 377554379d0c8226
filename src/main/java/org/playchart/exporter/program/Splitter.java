package org.playchart.exporter.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.playchart.exporter.program.Instruction.Block;
import org.playchart.exporter.program.Instruction.Branch;

/**
 * Moves parts of a long function into others, since languages limit a function's size. A long function has no local
 * variables, and a part of it that may either return or carry on returns only true.
 */
final class Splitter {
    /** In pieces. Small enough that a JVM still compiles the function to machine code. */
    private static final int LIMIT = 800;

    private final Routine whole;
    private final List<Routine> parts = new ArrayList<>();

    private Splitter(Routine whole) {
        this.whole = whole;
    }

    static List<Routine> split(Routine routine) {
        Splitter splitter = new Splitter(routine);
        splitter.parts.add(routine.doing(splitter.shortened(routine.body())));
        Collections.reverse(splitter.parts);
        return splitter.parts;
    }

    private Instruction shortened(Instruction instruction) {
        if (size(instruction) <= LIMIT) {
            return instruction;
        }
        if (instruction instanceof Block block) {
            List<Instruction> steps =
                    block.parts().stream().map(this::shortened).toList();
            if (steps.size() > 1 && !block.has(Instruction.Return.class::isInstance)) {
                return shortened(gathered(steps));
            }
            return chained(steps, Splitter::size, Code.SKIP, (head, rest) -> Code.block(Code.block(head), rest));
        } else if (instruction instanceof Instruction.If choice) {
            return Code.either(choice.condition(), small(choice.then()), small(choice.otherwise()));
        } else if (instruction instanceof Instruction.Switch choice) {
            List<Branch> branches = choice.branches().stream()
                    .map(branch -> Code.branch(branch.label(), small(branch.body())))
                    .toList();
            return chained(
                    branches,
                    branch -> size(branch.body()) + 2,
                    small(choice.otherwise()),
                    (head, rest) -> Code.select(choice.subject(), head, rest));
        }
        return instruction;
    }

    private Instruction small(Block block) {
        return size(block) <= LIMIT / 2 ? block : moved(shortened(block));
    }

    /** Calls each run of the parts in turn. A chain of thousands would overflow some languages' stacks. */
    private Instruction gathered(List<Instruction> steps) {
        List<Instruction> calls = new ArrayList<>();
        int start = 0;
        int size = 0;
        for (int end = 1; end <= steps.size(); end++) {
            size += size(steps.get(end - 1));
            if (size > LIMIT / 2 || end == steps.size()) {
                calls.add(moved(Code.block(steps.subList(start, end))));
                start = end;
                size = 0;
            }
        }
        return Code.block(calls);
    }

    /** Cuts the items into runs, each of which ends by calling the next. */
    private <T> Instruction chained(
            List<T> items,
            ToIntFunction<T> sizes,
            Instruction last,
            BiFunction<List<T>, Instruction, Instruction> run) {
        Instruction rest = last;
        int end = items.size();
        int size = 0;
        for (int start = end - 1; start > 0; start--) {
            size += sizes.applyAsInt(items.get(start));
            if (size > LIMIT) {
                rest = moved(run.apply(items.subList(start, end), rest));
                end = start;
                size = 0;
            }
        }
        return run.apply(items.subList(0, end), rest);
    }

    private Instruction moved(Instruction body) {
        Symbol name = Symbol.function("continue " + whole.name().words())
                .keyed(whole.name().key() + "+" + parts.size());
        Routine part = Routine.of(name)
                .taking(whole.arguments().stream()
                        .map(argument -> new Routine.Argument(argument.name(), argument.shape(), null))
                        .toList());
        Formula.Call call =
                name.call(whole.arguments().stream().map(Routine.Argument::name).toList());
        if (!body.has(Instruction.Return.class::isInstance)) {
            parts.add(part.doing(body));
            return call;
        }
        parts.add(part.giving(whole.result()).doing(body, Code.give(Code.FALSE)));
        return body.ends() ? Code.give(call) : Code.when(call, Code.give(Code.TRUE));
    }

    private static int size(Piece piece) {
        return 1 + piece.parts().stream().mapToInt(Splitter::size).sum();
    }
}
