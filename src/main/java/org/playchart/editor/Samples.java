package org.playchart.editor;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;

/** The projects that come with the program. */
public enum Samples {
    /** Finished games. The first is what a first start opens on. */
    GAMES(
            "samples",
            "asteroids",
            "dungeon",
            "defrag-cycle",
            "rally",
            "guards",
            "platformer",
            "boss",
            "arcade",
            "rpg",
            "embers",
            "lifecycle"),
    /** Charts to start from. */
    TEMPLATES("templates", "arcade-flow", "levels", "enemy", "character", "dialogue");

    private final String folder;
    private final String names;

    Samples(String folder, String... names) {
        this.folder = folder;
        this.names = String.join(" ", names);
    }

    public List<String> names() {
        return List.of(names.split(" ", -1));
    }

    /** A file's name as a title: {@code arcade-flow} is Arcade flow, and one with no vowel is an abbreviation. */
    public static String title(String name) {
        return name.matches("[^aeiouy]+")
                ? name.toUpperCase(Locale.ROOT)
                : name.substring(0, 1).toUpperCase(Locale.ROOT)
                        + name.substring(1).replace('-', ' ');
    }

    public Project load(String name) {
        try {
            return ProjectFile.parse(read(name + ProjectFile.EXTENSION), name);
        } catch (FileProblem damage) {
            throw new IllegalStateException("The program's own file is damaged", damage);
        }
    }

    /** The images and sounds of one of these projects. */
    public MediaFiles media(Project project) {
        return new MediaFiles(
                Optional.empty(),
                project.files().keySet().stream().collect(Collectors.toMap(name -> name, this::read)));
    }

    byte[] read(String name) {
        String file = "/org/playchart/" + folder + "/" + name;
        try (InputStream stream = Objects.requireNonNull(Samples.class.getResourceAsStream(file), file)) {
            return stream.readAllBytes();
        } catch (IOException damage) {
            throw new UncheckedIOException(damage);
        }
    }
}
