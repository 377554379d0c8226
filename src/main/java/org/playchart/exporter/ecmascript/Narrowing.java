package org.playchart.exporter.ecmascript;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Piece;
import org.playchart.exporter.program.Primitive;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.source.Typing;

/**
 * Finds the tests that TypeScript might refuse as pointless. It takes a field to keep the value that it was last seen to
 * have, whatever is called in between, and will not compare that with another.
 */
final class Narrowing {
    private final Set<Piece> doubtful = Collections.newSetFromMap(new IdentityHashMap<>());
    /** What TypeScript may know the value of, from here to the end of the function. */
    private final Set<Formula> known = new HashSet<>();
    /** Each field with a value that it has been compared with. */
    private final Set<Set<Formula>> compared = new HashSet<>();

    private final Typing typing;

    Narrowing(Routine routine, Typing typing) {
        this.typing = typing;
        walk(routine.body());
    }

    /** Whether the first operand of a comparison, or the subject of a switch, must be widened. */
    boolean doubts(Piece test) {
        return doubtful.contains(test);
    }

    private void walk(Piece piece) {
        if (piece instanceof Instruction.If choice) {
            Set<Formula> before = Set.copyOf(known);
            walk(choice.condition());
            Set<Formula> learnt = new HashSet<>(known);
            learnt.removeAll(before);
            // What a plain test shows holds only in its own branch. After a negative one, or an assignment, it lasts.
            boolean passing = !choice.condition().has(Narrowing::isNegative)
                    && !choice.then()
                            .has(part -> part instanceof Instruction.Assign assign && learnt.contains(assign.target()))
                    && !choice.then().has(Narrowing::isNegative)
                    && !choice.otherwise().ends();
            walk(choice.then());
            if (passing) {
                known.removeAll(learnt);
            }
            walk(choice.otherwise());
            return;
        }
        if (piece instanceof Instruction.Switch choice) {
            choice.branches().forEach(branch -> test(choice, choice.subject(), branch.label()));
            known.add(choice.subject());
        }
        piece.parts().forEach(part -> walk(part));
        if (piece instanceof Instruction.Assign assign && !(typing.of(assign.target()) instanceof Shape.Basic)) {
            known.add(assign.target());
        } else if (piece instanceof Formula.Operation test && isEquality(test)) {
            Formula left = test.parts().get(0);
            Formula right = test.parts().get(1);
            if (!(right instanceof Formula.Absent)) {
                test(test, left, right);
                Stream.of(left, right).filter(side -> !isConstant(side)).forEach(known::add);
            }
        }
    }

    private void test(Piece test, Formula left, Formula right) {
        Shape shape = typing.of(left);
        boolean again = !compared.add(Set.copyOf(List.of(left, right)));
        if (shape == Shape.Basic.BOOL
                || (mayBeLiteral(left) && mayBeLiteral(right))
                || (typing.isEnum(shape)
                        && (again || (wasCompared(left, right) && !isConstant(left) && !isConstant(right))))) {
            doubtful.add(test);
        }
    }

    private boolean wasCompared(Formula left, Formula right) {
        return compared.stream()
                        .filter(pair -> pair.contains(left) || pair.contains(right))
                        .count()
                > 1;
    }

    private boolean mayBeLiteral(Formula formula) {
        return isConstant(formula)
                || known.contains(formula)
                || (formula instanceof Formula.Operation operation
                        && (operation.primitive() == Primitive.CHOOSE || operation.primitive() == Primitive.NEGATE));
    }

    private static boolean isConstant(Formula formula) {
        return formula instanceof Formula.Literal || formula instanceof Formula.Member;
    }

    private static boolean isEquality(Formula.Operation test) {
        return EnumSet.of(Primitive.EQUAL, Primitive.UNEQUAL, Primitive.SAME_TEXT)
                .contains(test.primitive());
    }

    private static boolean isNegative(Piece piece) {
        return piece instanceof Formula.Operation operation
                && (operation.primitive() == Primitive.UNEQUAL
                        || (operation.primitive() == Primitive.NOT
                                && operation.has(part -> part instanceof Formula.Operation test && isEquality(test))));
    }
}
