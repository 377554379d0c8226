package org.playchart.editor.keeping;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.Origin;
import org.playchart.project.Disk;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;

/** A folder that holds the unsaved work of one window. The window keeps it locked, so one with no lock was left by a crash. */
final class Backup implements AutoCloseable {
    /** Unsaved work, with the file that it belongs in. */
    record Work(Project project, String title, Optional<Origin> origin) {}

    private final Path folder;
    private final FileChannel lock;

    private Backup(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** Nothing if another window has it. */
    static Optional<Backup> claim(Path folder) throws IOException {
        FileChannel lock = FileChannel.open(
                Files.createDirectories(folder).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            return Optional.empty();
        }
        return Optional.of(new Backup(folder, lock));
    }

    void write(Work work) throws FileProblem {
        Disk.write(
                about(),
                Stream.concat(
                                Stream.of(work.title),
                                work.origin.stream()
                                        .flatMap(origin -> Stream.of(
                                                origin.stamp(), origin.file().toString())))
                        .collect(Collectors.joining("\0")));
        ProjectFile.write(work.project, project());
    }

    Optional<Work> read() throws FileProblem {
        if (!Files.exists(project())) {
            return Optional.empty();
        }
        String[] about = new String(Disk.read(about()), StandardCharsets.UTF_8).split("\0", -1);
        return Optional.of(new Work(
                ProjectFile.read(project()),
                about[0],
                about.length < 3 ? Optional.empty() : Optional.of(new Origin(Path.of(about[2]), about[1]))));
    }

    void clear() throws IOException {
        Files.deleteIfExists(project());
    }

    void discard() throws IOException {
        close();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private Path project() {
        return folder.resolve("work" + ProjectFile.EXTENSION);
    }

    private Path about() {
        return folder.resolve("about");
    }
}
