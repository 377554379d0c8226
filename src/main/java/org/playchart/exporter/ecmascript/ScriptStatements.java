package org.playchart.exporter.ecmascript;

import java.util.List;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Primitive;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.source.BracedStatements;
import org.playchart.exporter.source.Page;

/** Prints the instructions of one method. */
final class ScriptStatements extends BracedStatements {
    private final ScriptExpressions script;

    ScriptStatements(Page page, ScriptExpressions expressions) {
        super(page, expressions, false);
        script = expressions;
    }

    /** After an at sign or a slash, a comment may be an order to the compiler. */
    @Override
    protected void remark(String text) {
        super.remark(text.matches("[@#/<].*") ? "\\" + text : text);
    }

    @Override
    protected void let(Instruction.Let let) {
        boolean changes = script.routine
                .body()
                .has(piece -> piece instanceof Instruction.Assign assign
                        && assign.target().equals(let.name()));
        boolean vague = let.value() instanceof Formula.Fresh
                && !(let.shape() instanceof Shape.Named named && !glossary.declares(named.name()));
        simple((changes ? "let " : "const ") + of(let.name()) + (vague ? script.annotation(let.shape()) : "") + " = "
                + of(let.value()));
    }

    /** A cell that is written needs no assurance that it exists. */
    @Override
    protected void assign(Instruction.Assign assign) {
        if (assign.target() instanceof Formula.Operation cell && cell.primitive() == Primitive.CELL) {
            simple(of(cell.parts().get(0)) + "[" + of(cell.parts().get(1)) + "] = " + of(assign.value()));
        } else {
            super.assign(assign);
        }
    }

    @Override
    protected String eachHead(Instruction.Each loop) {
        return "for (const " + of(loop.name()) + " of " + of(loop.items()) + ")";
    }

    @Override
    protected String subject(Instruction.Switch choice) {
        return script.subject(choice, choice.subject(), 0);
    }

    @Override
    protected void tell(Instruction.Tell tell) {
        simple((tell.manner() == Definition.Manner.COMMANDS
                        ? "this.#commands." + told(tell)
                        : "this.#listener." + told(tell) + "?.")
                + script.listed(tell.parts()));
    }

    @Override
    protected void listen(String other, List<Routine> functions) {
        simple(other + ".setListener(this)");
    }

    @Override
    protected String exception(Instruction.Failure failure) {
        return switch (failure) {
            case WRONG_MOMENT -> "Error";
            case WRONG_ARGUMENT -> "RangeError";
            case REJECTED -> "RejectedError";
        };
    }

    @Override
    protected void rescue(Instruction.Catch guarded) {
        rescue(
                guarded,
                "$error",
                "if (!($error instanceof exported.RejectedError)) {\n\tthrow $error;\n}\n" + of(guarded.message())
                        + " = $error.message;");
    }
}
