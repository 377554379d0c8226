package org.playchart.exporter.program;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes out the assignments to fields that nothing reads, which compilers warn of. */
record Pruner(Set<Symbol> unread) {
    /** Taking one out may leave another unread. */
    static List<Routine> pruned(List<Routine> routines) {
        Map<Symbol, Integer> reads = new HashMap<>();
        routines.forEach(routine -> routine.body().visit(piece -> {
            if (piece instanceof Symbol symbol && symbol.role() == Symbol.Role.FIELD) {
                reads.merge(symbol, 1, Integer::sum);
            } else if (piece instanceof Instruction.Assign assign
                    && assign.target() instanceof Symbol field
                    && field.role() == Symbol.Role.FIELD) {
                reads.merge(field, -1, Integer::sum);
            }
        }));
        reads.values().removeIf(count -> count > 0);
        Pruner pruner = new Pruner(reads.keySet());
        return reads.isEmpty()
                ? routines
                : pruned(routines.stream()
                        .map(routine -> routine.body().has(reads::containsKey)
                                ? routine.doing(pruner.of(routine.body()))
                                : routine)
                        .toList());
    }

    private Instruction.Block of(Instruction.Block block) {
        return Code.block(block.parts().stream().map(this::of));
    }

    private Instruction of(Instruction instruction) {
        if (instruction instanceof Instruction.Assign assign
                && assign.target() instanceof Symbol field
                && unread.contains(field)) {
            // A call may report a fault.
            return assign.value() instanceof Formula.Call call ? call : Code.SKIP;
        } else if (instruction instanceof Instruction.If choice) {
            return Code.either(choice.condition(), of(choice.then()), of(choice.otherwise()));
        } else if (instruction instanceof Instruction.Switch choice) {
            return Code.select(
                    choice.subject(),
                    choice.branches().stream()
                            .map(branch -> Code.branch(branch.label(), of(branch.body())))
                            .toList(),
                    of(choice.otherwise()));
        } else if (instruction instanceof Instruction.While loop) {
            return Code.loop(loop.condition(), of(loop.body()));
        } else if (instruction instanceof Instruction.Each loop) {
            return Code.each(loop.name(), loop.shape(), loop.items(), of(loop.body()));
        } else if (instruction instanceof Instruction.Finally guarded) {
            return new Instruction.Finally(of(guarded.body()), of(guarded.cleanup()));
        } else if (instruction instanceof Instruction.Catch guarded) {
            return new Instruction.Catch(of(guarded.body()), guarded.other(), guarded.message());
        }
        return instruction;
    }
}
