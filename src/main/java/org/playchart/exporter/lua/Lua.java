package org.playchart.exporter.lua;

import java.io.File;
import java.util.List;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.source.Glossary;
import org.playchart.exporter.source.Language;
import org.playchart.exporter.source.Page;
import org.playchart.exporter.source.Style;
import org.playchart.exporter.source.Words;

/** Lua 5.1 to 5.4, and LuaJIT. */
public final class Lua implements Language {
    @Override
    public Style style() {
        return new LuaStyle();
    }

    @Override
    public boolean hasIntegers() {
        return false;
    }

    @Override
    public String comment(String text) {
        return "-- " + text;
    }

    @Override
    public File chart(Glossary chart, String packageName) {
        return new File(module(chart) + ".lua", new ModuleFile(chart).text());
    }

    @Override
    public List<File> replay(Glossary replay, String packageName) {
        return List.of(new File("replay.lua", require(replay.chart()) + new ModuleFile(replay).text()));
    }

    @Override
    public String snippet(Glossary driver, String packageName) {
        Page page = new Page("  ");
        Routine lines = driver.routine(Program.MAIN);
        new LuaStatements(page, new LuaExpressions(driver, lines)).print(lines.body());
        return require(driver.chart()) + page;
    }

    private static String require(Glossary chart) {
        return "local %s = require(\"%s\")\n\n".formatted(chart.className(), module(chart));
    }

    private static String module(Glossary chart) {
        return Words.fileName(chart.className());
    }
}
