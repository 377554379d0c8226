package org.playchart.exporter.java;

import java.util.List;
import java.util.Map;
import org.playchart.exporter.program.Code;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Primitive;

/** Prints the instructions of one method. */
record Statements(Page page, Spelling spelling, Expressions expressions) {
    /** The compiler builds all of a class's enum switches in one method, which too many cases would overflow. */
    private static final int MOST_NAMED_CASES = 1500;

    private static final Map<Primitive, String> COMPOUND =
            Map.of(Primitive.PLUS, "+", Primitive.MINUS, "-", Primitive.TIMES, "*", Primitive.DIVIDE, "/");

    void print(Instruction instruction) {
        if (instruction instanceof Instruction.Block block) {
            block.parts().forEach(this::print);
        } else if (instruction instanceof Instruction.Remark remark) {
            page.line("// " + Escapes.lineComment(remark.text()));
        } else if (instruction instanceof Instruction.Let let) {
            page.line(expressions.declared(let.shape(), let.name()) + " = " + expressions.of(let.value()) + ";");
        } else if (instruction instanceof Instruction.Assign assign) {
            page.line(expressions.of(assign.target()) + assignment(assign) + ";");
        } else if (instruction instanceof Instruction.If choice) {
            branches("if", choice);
        } else if (instruction instanceof Instruction.Switch choice) {
            cases(choice);
        } else if (instruction instanceof Instruction.While loop) {
            page.braced("while (" + expressions.of(loop.condition()) + ")", () -> print(loop.body()));
        } else if (instruction instanceof Instruction.Each loop) {
            page.braced(
                    "for (" + expressions.declared(loop.shape(), loop.name()) + " : " + expressions.of(loop.items())
                            + ")",
                    () -> print(loop.body()));
        } else if (instruction instanceof Instruction.Return end) {
            Formula value = end.value();
            page.line(value == null ? "return;" : "return " + expressions.of(value) + ";");
        } else if (instruction instanceof Instruction.Fail fail) {
            page.line("throw new " + exception(fail.failure()) + "(" + expressions.of(fail.message()) + ");");
        } else if (instruction instanceof Instruction.Finally guarded) {
            open("try", guarded.body());
            page.braced("} finally", () -> print(guarded.cleanup()));
        } else if (instruction instanceof Instruction.Catch guarded) {
            open("try", guarded.body());
            page.braced(
                    "} catch (" + spelling.owner().className() + ".RejectedException $rejection)",
                    () -> page.line(expressions.of(guarded.message()) + " = $rejection.getMessage();"));
        } else {
            page.line(expressions.of((Formula) instruction) + ";");
        }
    }

    private static String exception(Instruction.Failure failure) {
        return switch (failure) {
            case WRONG_MOMENT -> "IllegalStateException";
            case WRONG_ARGUMENT -> "IllegalArgumentException";
            case REJECTED -> "RejectedException";
        };
    }

    private String assignment(Instruction.Assign assign) {
        if (assign.value() instanceof Formula.Operation change
                && COMPOUND.containsKey(change.primitive())
                && change.parts().get(0).equals(assign.target())) {
            String sign = COMPOUND.getOrDefault(change.primitive(), "");
            Formula amount = change.parts().get(1);
            return amount.equals(Code.ONE) && "+-".contains(sign)
                    ? sign + sign
                    : " " + sign + "= " + expressions.of(amount);
        }
        return " = " + expressions.of(assign.value());
    }

    private void open(String head, Instruction body) {
        page.line(head + " {");
        page.indented(() -> print(body));
    }

    private void branches(String word, Instruction.If choice) {
        open(word + " (" + expressions.of(choice.condition()) + ")", choice.then());
        List<Instruction> otherwise = choice.otherwise().parts();
        if (otherwise.isEmpty()) {
            page.line("}");
        } else if (otherwise.size() == 1 && otherwise.get(0) instanceof Instruction.If next) {
            branches("} else if", next);
        } else {
            page.braced("} else", () -> print(choice.otherwise()));
        }
    }

    private void cases(Instruction.Switch choice) {
        boolean numbered = choice.branches().get(0).label() instanceof Formula.Member member
                && spelling.definition(member.type()).orElse(null) instanceof Definition.Choices choices
                && choices.options().size() > MOST_NAMED_CASES;
        page.braced(
                "switch (" + expressions.of(numbered ? Primitive.ORDINAL.of(choice.subject()) : choice.subject()) + ")",
                () -> {
                    choice.branches().forEach(branch -> body(label(branch.label(), numbered), branch.body()));
                    body("default:", choice.otherwise());
                });
    }

    private String label(Formula label, boolean numbered) {
        if (!(label instanceof Formula.Member member)) {
            return "case " + expressions.of(label) + ":";
        }
        return "case "
                + (numbered
                        ? spelling.ordinal(member.name()) + ": // " + spelling.of(member.name())
                        : spelling.of(member.name()) + ":");
    }

    private void body(String label, Instruction.Block body) {
        page.line(label);
        page.indented(() -> {
            print(body);
            if (!body.ends()) {
                page.line("break;");
            }
        });
    }
}
