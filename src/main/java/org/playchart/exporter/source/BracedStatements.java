package org.playchart.exporter.source;

import org.playchart.exporter.program.Code;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;

/** The statements of the languages that descend from C. */
public abstract class BracedStatements extends Statements {
    /** What stands between a head and its opening brace, and between a closing brace and an {@code else}. */
    private final String space;

    protected BracedStatements(Page page, Expressions expressions, boolean bracesOnTheirOwnLines) {
        super(page, expressions);
        space = bracesOnTheirOwnLines ? "\n" : " ";
    }

    /** What stands between the brackets of a loop over items. */
    protected abstract String eachHead(Instruction.Each loop);

    protected abstract String exception(Instruction.Failure failure);

    protected String subject(Instruction.Switch choice) {
        return of(choice.subject());
    }

    protected String label(Instruction.Switch choice, Formula label) {
        return "case " + of(label) + ":";
    }

    @Override
    protected void simple(String statement) {
        page.line(statement + ";");
    }

    @Override
    protected void remark(String text) {
        page.line("// " + text);
    }

    @Override
    protected void assign(Instruction.Assign assign) {
        Formula target = assign.target();
        if (assign.value().equals(target.plus(Code.ONE))) {
            simple(of(target) + "++");
        } else if (assign.value().equals(target.minus(Code.ONE))) {
            simple(of(target) + "--");
        } else {
            super.assign(assign);
        }
    }

    @Override
    protected void choose(Instruction.If choice) {
        branches(
                choice,
                condition -> opening("if (" + condition + ")"),
                condition -> following("else if (" + condition + ")"),
                following("else"));
        page.line("}");
    }

    @Override
    protected void select(Instruction.Switch choice) {
        page.block(
                opening("switch (" + subject(choice) + ")"),
                () -> {
                    choice.branches().forEach(branch -> section(label(choice, branch.label()), branch.body()));
                    section("default:", choice.otherwise());
                },
                "}");
    }

    @Override
    protected void loop(Instruction.While loop) {
        braced(opening("while (" + of(loop.condition()) + ")"), loop.body());
    }

    @Override
    protected void each(Instruction.Each loop) {
        braced(opening(eachHead(loop)), loop.body());
    }

    @Override
    protected void fail(Instruction.Fail fail) {
        simple("throw new " + exception(fail.failure()) + "(" + of(fail.message()) + ")");
    }

    @Override
    protected void guard(Instruction.Finally guarded) {
        open(opening("try"), guarded.body());
        braced(following("finally"), guarded.cleanup());
    }

    /** A {@code try} round the body, and then a {@code catch} with the given head and lines. */
    protected final void rescue(Instruction.Catch guarded, String head, String lines) {
        open(opening("try"), guarded.body());
        page.block(following("catch (" + head + ")"), () -> page.line(lines), "}");
    }

    private String opening(String head) {
        return head + space + "{";
    }

    private String following(String head) {
        return "}" + space + opening(head);
    }

    private void braced(String head, Instruction.Block body) {
        open(head, body);
        page.line("}");
    }

    private void section(String label, Instruction.Block body) {
        page.line(label);
        page.indented(() -> {
            print(body);
            if (!body.ends()) {
                simple("break");
            }
        });
    }
}
