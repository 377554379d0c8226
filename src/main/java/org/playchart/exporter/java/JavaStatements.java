package org.playchart.exporter.java;

import java.util.List;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Primitive;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.source.BracedStatements;
import org.playchart.exporter.source.Page;

/** Prints the instructions of one method. */
final class JavaStatements extends BracedStatements {
    /** The compiler builds all of a class's enum switches in one method, which too many cases would overflow. */
    private static final int MOST_NAMED_CASES = 1500;

    private final JavaExpressions java;

    JavaStatements(Page page, JavaExpressions expressions) {
        super(page, expressions, false);
        java = expressions;
    }

    @Override
    protected void remark(String text) {
        super.remark(Escapes.lineComment(text));
    }

    @Override
    protected void let(Instruction.Let let) {
        simple(java.of(let.shape()) + " " + of(let.name()) + " = " + of(let.value()));
    }

    @Override
    protected String eachHead(Instruction.Each loop) {
        return "for (" + java.of(loop.shape()) + " " + of(loop.name()) + " : " + of(loop.items()) + ")";
    }

    @Override
    protected String subject(Instruction.Switch choice) {
        return of(
                isNumbered(choice.branches().get(0).label())
                        ? Primitive.ORDINAL.of(choice.subject())
                        : choice.subject());
    }

    @Override
    protected String label(Formula label) {
        if (!(label instanceof Formula.Member member)) {
            return super.label(label);
        }
        String name = glossary.of(member.name());
        return "case " + (isNumbered(label) ? glossary.ordinal(member.name()) + ": // " + name : name + ":");
    }

    @Override
    protected void tell(Instruction.Tell tell) {
        simple(java.outlet(tell.manner()) + "." + told(tell) + java.listed(tell.parts()));
    }

    @Override
    protected void listen(String other, List<Routine> functions) {
        simple(other + ".setListener(this)");
    }

    @Override
    protected String exception(Instruction.Failure failure) {
        return switch (failure) {
            case WRONG_MOMENT -> "IllegalStateException";
            case WRONG_ARGUMENT -> "IllegalArgumentException";
            case REJECTED -> "RejectedException";
        };
    }

    @Override
    protected void rescue(Instruction.Catch guarded) {
        rescue(
                guarded,
                glossary.chart().className() + ".RejectedException $rejection",
                of(guarded.message()) + " = $rejection.getMessage();");
    }

    private boolean isNumbered(Formula label) {
        return label instanceof Formula.Member member
                && glossary.choices(member.type()).options().size() > MOST_NAMED_CASES;
    }
}
