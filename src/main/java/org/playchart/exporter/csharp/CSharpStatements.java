package org.playchart.exporter.csharp;

import java.util.List;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.source.BracedStatements;
import org.playchart.exporter.source.Page;

/** Prints the instructions of one method. */
final class CSharpStatements extends BracedStatements {
    CSharpStatements(Page page, CSharpExpressions expressions) {
        super(page, expressions, true);
    }

    @Override
    protected void let(Instruction.Let let) {
        boolean plain = let.value() instanceof Formula.Fresh;
        simple((plain ? "var" : expressions.of(let.shape())) + " " + of(let.name()) + " = " + of(let.value()));
    }

    @Override
    protected String eachHead(Instruction.Each loop) {
        return "foreach (" + expressions.of(loop.shape()) + " " + of(loop.name()) + " in " + of(loop.items()) + ")";
    }

    @Override
    protected void tell(Instruction.Tell tell) {
        simple((tell.manner() == Definition.Manner.COMMANDS ? "_commands." + told(tell) : told(tell) + "?.Invoke")
                + expressions.listed(tell.parts()));
    }

    @Override
    protected void listen(String other, List<Routine> functions) {
        functions.forEach(function -> simple(other + "." + glossary.of(Definition.Manner.NOTICES, function.name())
                + " += " + glossary.of(function)));
    }

    @Override
    protected String exception(Instruction.Failure failure) {
        return switch (failure) {
            case WRONG_MOMENT -> "InvalidOperationException";
            case WRONG_ARGUMENT -> "ArgumentException";
            case REJECTED -> "RejectedException";
        };
    }

    @Override
    protected void rescue(Instruction.Catch guarded) {
        rescue(
                guarded,
                glossary.chart().className() + ".RejectedException _rejection_",
                of(guarded.message()) + " = _rejection_.Message;");
    }
}
