package org.playchart.editor.playback;

import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.play.Script;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.project.format.ProjectFile;

/**
 * Finds the project that a recording was made in. A comment in the recording gives the project's title and no path, so
 * that it can be sent to someone else.
 */
public record RecordingOrigin(Path recording, Optional<String> title) {

    private static final int FOLDERS_UP = 3;

    public static boolean isRecording(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(Script.EXTENSION);
    }

    public static RecordingOrigin of(Path recording) throws FileProblem {
        return new RecordingOrigin(
                recording,
                Disk.text(Disk.read(recording), recording.toString())
                        .replace("\uFEFF", "")
                        .lines()
                        .filter(line -> line.startsWith(Script.ORIGIN))
                        .map(line -> line.substring(Script.ORIGIN.length()).strip())
                        .findFirst());
    }

    /** A recording with no comment, such as a game writes, goes by its own name. */
    public boolean isOf(String projectTitle) {
        return composed(title.orElseGet(() -> ProjectFile.titleOf(recording))).equalsIgnoreCase(composed(projectTitle));
    }

    /**
     * The project of that title in the recording's folder, in one above it, or among the recent files. If the recording
     * names none, the only project in the nearest folder that has any.
     */
    public Optional<Path> project(List<Path> recent) {
        List<List<Path>> nearby = Stream.iterate(
                        recording.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .limit(1 + FOLDERS_UP)
                .map(RecordingOrigin::projectsIn)
                .filter(projects -> !projects.isEmpty())
                .toList();
        return Stream.concat(nearby.stream().flatMap(List::stream), recent.stream())
                .filter(file -> !isRecording(file) && isOf(ProjectFile.titleOf(file)))
                .findFirst()
                .or(() -> nearby.stream()
                        .findFirst()
                        .filter(projects -> title.isEmpty() && projects.size() == 1)
                        .map(projects -> projects.get(0)));
    }

    private static List<Path> projectsIn(Path folder) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .filter(file ->
                        file.getName().toLowerCase(Locale.ROOT).endsWith(ProjectFile.EXTENSION) && file.isFile())
                .map(File::toPath)
                .sorted()
                .toList();
    }

    /** macOS may store an accent apart from its letter. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
