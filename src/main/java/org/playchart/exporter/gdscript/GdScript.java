package org.playchart.exporter.gdscript;

import java.io.File;
import java.util.List;
import java.util.Optional;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.source.Glossary;
import org.playchart.exporter.source.Language;
import org.playchart.exporter.source.Page;
import org.playchart.exporter.source.Style;
import org.playchart.exporter.source.Words;

/** GDScript, for Godot 4, with every name typed. */
public final class GdScript implements Language {
    static String fileName(Glossary chart) {
        return Words.fileName(chart.className()) + ".gd";
    }

    @Override
    public Style style() {
        return new GodotStyle();
    }

    @Override
    public boolean hasIntegers() {
        return true;
    }

    @Override
    public String comment(String text) {
        return "# " + text;
    }

    @Override
    public File chart(Glossary chart, String packageName) {
        return new File(fileName(chart), new ScriptFile(chart).text());
    }

    @Override
    public List<File> replay(Glossary replay, String packageName) {
        return List.of(chart(replay, packageName));
    }

    @Override
    public String snippet(Glossary driver, String packageName) {
        Page page = new Page("\t");
        Routine lines = driver.routine(Program.MAIN);
        Glossary chart = driver.chart();
        GodotStatements statements =
                new GodotStatements(page, new GodotExpressions(driver, lines, chart.className()), "");
        for (Instruction line : lines.body().parts()) {
            statements.print(line);
            if (line instanceof Instruction.Let made && made.value() instanceof Formula.Fresh) {
                chart.program()
                        .callbacks(Definition.Manner.COMMANDS)
                        .ifPresent(commands -> commands.routines()
                                .forEach(command -> page.line("chart.%s.connect(func%s -> void: pass)"
                                        .formatted(
                                                chart.of(commands.manner(), command.name()),
                                                new GodotExpressions(driver, command, chart.className())
                                                        .parameters(false)))));
            }
        }
        return page.toString();
    }

    @Override
    public Optional<String> adapterTitle() {
        return Optional.of("Add a Godot node with signals");
    }

    @Override
    public Optional<File> adapter(Glossary chart, String packageName) {
        NodeFile node = new NodeFile(chart);
        return Optional.of(new File(Words.fileName(node.name()) + ".gd", node.text()));
    }
}
