package org.playchart.editor;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;

/** The sample projects that come with the program. */
public final class Samples {
    /** The first is what a first start opens on. */
    public static final List<String> NAMES = List.of("asteroids", "arcade", "rpg", "lifecycle");

    private Samples() {}

    public static Project load(String name) throws FileProblem {
        String file = name + ProjectFile.EXTENSION;
        try (InputStream stream =
                Objects.requireNonNull(Samples.class.getResourceAsStream("/org/playchart/samples/" + file), file)) {
            return ProjectFile.parse(stream.readAllBytes(), file);
        } catch (IOException cause) {
            throw FileProblem.of(Path.of(file), cause);
        }
    }
}
