package org.playchart.importer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.playchart.chart.Chart;
import org.playchart.importer.scxml.Scxml;
import org.playchart.project.Disk;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;

/** Chooses how to read a file by its name. */
public final class Importers {
    private static final String SCXML = ".scxml";

    private Importers() {}
    /** Reads a project, or converts another tool's chart to one that has no layout yet. */
    public static Opened open(Path file) throws FileProblem {
        String name = String.valueOf(file.getFileName());
        String lowerCase = name.toLowerCase(Locale.ROOT);
        if (lowerCase.endsWith(".json")) {
            return new Opened(ProjectFile.read(file), List.of(), false);
        }
        if (!lowerCase.endsWith(SCXML)) {
            throw new FileProblem(
                    file.toString(),
                    "Playchart cannot open this kind of file. It opens projects (*" + ProjectFile.EXTENSION
                            + ") and SCXML (*" + SCXML + ")");
        }
        String stem = name.substring(0, name.lastIndexOf('.'));
        List<Remark> remarks = new ArrayList<>();
        Chart chart = Scxml.read(
                Disk.read(file),
                file.toString(),
                stem.isBlank() ? "Chart" : stem,
                (line, message, state) -> remarks.add(new Remark(line, message, state)));
        remarks.sort(Comparator.comparingInt(Remark::line));
        return new Opened(Project.of(chart), remarks, true);
    }
}
