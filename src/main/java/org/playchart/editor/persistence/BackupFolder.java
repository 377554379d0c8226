package org.playchart.editor.persistence;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.FileVersion;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.Disk;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;

/** A folder that holds the unsaved work of one window. The window keeps it locked, so one with no lock was left by a crash. */
final class BackupFolder implements AutoCloseable {
    /** Unsaved work, with the file that it belongs in. */
    record RecoveredWork(Project project, String title, Optional<FileVersion> origin, MediaFiles media) {}

    private final Path folder;
    private final FileChannel lock;

    /** The files that it holds already. A long tune must not be compared again after every edit. */
    private Map<String, byte[]> copied = Map.of();

    private BackupFolder(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** Empty if another window has locked it. */
    static Optional<BackupFolder> claim(Path folder) throws IOException {
        FileChannel lock = FileChannel.open(
                Files.createDirectories(folder).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            return Optional.empty();
        }
        return Optional.of(new BackupFolder(folder, lock));
    }

    void write(RecoveredWork work) throws FileProblem {
        Disk.write(
                metadata(),
                Stream.concat(
                                Stream.of(work.title),
                                work.origin.stream()
                                        .flatMap(origin -> Stream.of(
                                                origin.stamp(), origin.file().toString())))
                        .collect(Collectors.joining("\0")));
        if (!work.media.held().equals(copied)) {
            new MediaFiles(Optional.empty(), work.media.held())
                    .copiedBeside(project(), work.media.held().keySet());
            copied = work.media.held();
        }
        ProjectFile.write(work.project, project());
    }

    Optional<RecoveredWork> read() throws FileProblem {
        if (!Files.exists(project())) {
            return Optional.empty();
        }
        String[] about = new String(Disk.read(metadata()), StandardCharsets.UTF_8).split("\0", -1);
        Project project = ProjectFile.read(project());
        Optional<FileVersion> origin =
                about.length < 3 ? Optional.empty() : Optional.of(new FileVersion(Path.of(about[2]), about[1]));
        Map<String, byte[]> held = new HashMap<>();
        project.files()
                .keySet()
                .forEach(name -> MediaFiles.beside(project()).find(name).ifPresent(content -> held.put(name, content)));
        return Optional.of(new RecoveredWork(
                project,
                about[0],
                origin,
                new MediaFiles(origin.map(known -> known.file().getParent()), held)));
    }

    void clear() throws IOException {
        copied = Map.of();
        Disk.delete(project());
        removeAllBut(Set.of(folder, folder.resolve("lock")));
    }

    void discard() throws IOException {
        close();
        removeAllBut(Set.of());
    }

    private void removeAllBut(Set<Path> kept) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> !kept.contains(path))
                    .sorted(Comparator.reverseOrder())
                    .toList()) {
                Disk.delete(file);
            }
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private Path project() {
        return folder.resolve("work" + ProjectFile.EXTENSION);
    }

    private Path metadata() {
        return folder.resolve("about");
    }
}
