package org.playchart.importer;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.playchart.project.FileProblem;
import org.playchart.project.ProjectFile;

/** Chooses how to read a file by its name. */
public final class Importers {
    private Importers() {}

    public static Opened open(Path file) throws FileProblem {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (name.endsWith(".json")) {
            return new Opened(ProjectFile.read(file), List.of(), false);
        }
        throw new FileProblem(
                file.toString(),
                "Playchart cannot open this kind of file. It opens projects (*" + ProjectFile.EXTENSION + ")");
    }
}
