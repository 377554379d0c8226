package org.playchart.exporter.program;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.playchart.exporter.program.Instruction.Block;
import org.playchart.exporter.program.Instruction.Branch;

/** Short ways to write a program, which leave out what could never run. */
public final class Code {
    public static final Formula TRUE = Formula.Word.TRUE;
    public static final Formula FALSE = Formula.Word.FALSE;

    public static final Formula ZERO = whole(0);
    public static final Formula ONE = whole(1);
    public static final Block SKIP = new Block(List.of());

    private Code() {}

    public static Formula number(double value) {
        return new Formula.Decimal(value);
    }

    public static Formula whole(long value) {
        return new Formula.Whole(value);
    }

    public static Formula text(String value) {
        return new Formula.Text(value);
    }

    public static Formula truth(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Formula join(Formula... texts) {
        List<Formula> parts = new ArrayList<>();
        for (Formula next : texts) {
            int last = parts.size() - 1;
            if (next instanceof Formula.Text tail && last >= 0 && parts.get(last) instanceof Formula.Text head) {
                parts.set(last, text(head.value() + tail.value()));
            } else {
                parts.add(next);
            }
        }
        return parts.size() > 1
                ? new Formula.Operation(Primitive.JOIN, List.copyOf(parts))
                : parts.isEmpty() ? text("") : parts.get(0);
    }

    public static Formula isBlank(Formula text) {
        return Primitive.SAME_TEXT.of(text, text(""));
    }

    public static Formula fresh(Shape shape, Formula... arguments) {
        return new Formula.Fresh(shape, List.of(arguments));
    }

    public static Block block(Instruction... instructions) {
        return block(List.of(instructions));
    }

    public static Block block(Stream<? extends Instruction> instructions) {
        return block(instructions.toList());
    }

    public static Block block(List<? extends Instruction> instructions) {
        List<Instruction> flat = new ArrayList<>();
        for (Instruction instruction : instructions) {
            flat.addAll(instruction instanceof Block block ? block.parts() : List.of(instruction));
            if (instruction.ends()) {
                break;
            }
        }
        int last = flat.size() - 1;
        if (last > 0
                && flat.get(last).equals(give(FALSE))
                && flat.get(last - 1) instanceof Instruction.If choice
                && choice.otherwise().isEmpty()
                && choice.then().parts().equals(List.of(give(TRUE)))) {
            flat.remove(last);
            flat.set(last - 1, give(choice.condition()));
        }
        return new Block(List.copyOf(flat));
    }
    /** The instructions if they are needed, which is known while exporting. */
    public static Block only(boolean needed, Instruction... instructions) {
        return needed ? block(instructions) : SKIP;
    }

    public static Instruction remark(String text) {
        return new Instruction.Remark(text);
    }

    public static Instruction let(Symbol name, Shape shape, Formula value) {
        return new Instruction.Let(name, shape, value);
    }

    public static Instruction give(Formula value) {
        return new Instruction.Return(value);
    }

    public static Instruction fail(Instruction.Failure failure, String message) {
        return new Instruction.Fail(failure, text(message));
    }

    public static Instruction increment(Formula counter) {
        return counter.set(counter.plus(ONE));
    }

    public static Instruction decrement(Formula counter) {
        return counter.set(counter.minus(ONE));
    }

    public static Instruction when(Formula condition, Instruction... then) {
        return either(condition, block(then), SKIP);
    }

    public static Instruction either(Formula condition, Instruction then, Instruction otherwise) {
        if (condition.equals(TRUE) || condition.equals(FALSE)) {
            return condition.equals(TRUE) ? then : otherwise;
        }
        if (block(then).isEmpty() && !block(otherwise).isEmpty()) {
            return either(condition.not(), otherwise, SKIP);
        }
        if (block(then).isEmpty() && block(otherwise).isEmpty() && !condition.has(Formula.Call.class::isInstance)) {
            return SKIP;
        }
        List<Instruction> inner = block(then).parts();
        if (block(otherwise).isEmpty()
                && inner.size() == 1
                && inner.get(0) instanceof Instruction.If nested
                && nested.otherwise().isEmpty()) {
            return new Instruction.If(condition.and(nested.condition()), nested.then(), SKIP);
        }
        return then.ends()
                ? block(new Instruction.If(condition, block(then), SKIP), otherwise)
                : new Instruction.If(condition, block(then), block(otherwise));
    }

    public static Instruction loop(Formula condition, Instruction... body) {
        return new Instruction.While(condition, block(body));
    }

    public static Instruction each(Symbol name, Shape shape, Formula items, Instruction... body) {
        return new Instruction.Each(name, shape, items, block(body));
    }

    public static Branch branch(Formula label, Instruction... body) {
        return new Branch(label, block(body));
    }

    public static Instruction select(Formula subject, List<Branch> branches, Instruction otherwise) {
        List<Branch> special = branches.stream()
                .filter(branch -> !branch.body().equals(block(otherwise)))
                .toList();
        if (special.size() == 1) {
            return either(subject.is(special.get(0).label()), special.get(0).body(), otherwise);
        }
        return special.isEmpty() ? otherwise : new Instruction.Switch(subject, special, block(otherwise));
    }
}
