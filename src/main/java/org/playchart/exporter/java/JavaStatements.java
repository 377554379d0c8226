package org.playchart.exporter.java;

import java.util.List;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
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
    protected void assign(Instruction.Assign assign) {
        if (java.isOrdinal(assign.target())) {
            simple(java.ordinalOf(assign.target()) + " = " + java.ordinalOf(assign.value()));
        } else {
            super.assign(assign);
        }
    }

    @Override
    protected String eachHead(Instruction.Each loop) {
        return "for (" + java.of(loop.shape()) + " " + of(loop.name()) + " : " + of(loop.items()) + ")";
    }

    @Override
    protected String subject(Instruction.Switch choice) {
        return isNumbered(choice) ? java.ordinalOf(choice.subject()) : of(choice.subject());
    }

    @Override
    protected String label(Instruction.Switch choice, Formula label) {
        if (!(label instanceof Formula.Member member)) {
            return super.label(choice, label);
        }
        String name = glossary.of(member.name());
        return "case " + (isNumbered(choice) ? glossary.ordinal(member.name()) + ": // " + name : name + ":");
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

    private boolean isNumbered(Instruction.Switch choice) {
        return java.isOrdinal(choice.subject())
                || (choice.branches().get(0).label() instanceof Formula.Member member
                        && glossary.choices(member.type()).options().size() > MOST_NAMED_CASES);
    }
}
