package org.playchart.project.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.playchart.project.FileProblem;
import org.playchart.system.OperatingSystem;

/** Changes all of its files or none. Each is written beside its place first, and a commit moves them there. */
final class FileBatch implements AutoCloseable {
    private record Staged(Path named, Path target, Path fresh, Optional<Path> backup) {}

    private final List<Staged> staged = new ArrayList<>();
    /** What to remove at the end, the latest first. */
    private final Deque<Path> temporary = new ArrayDeque<>();

    private final LockRetry retry;

    FileBatch(LockRetry retry) {
        this.retry = retry;
    }

    /** Makes the missing folders. A link is written through, and a file keeps its permissions. */
    void add(Path file, byte[] content) throws FileProblem {
        Disk.refuseDevice(file, OperatingSystem.CURRENT);
        Path target = RealPaths.real(file);
        boolean replacing = Files.exists(target);
        if (replacing && !Files.isRegularFile(target)) {
            throw new FileProblem(
                    file.toString(), Files.isDirectory(target) ? "This is a folder" : "This is not an ordinary file");
        }
        try {
            if (replacing && !Files.isWritable(target)) {
                throw new AccessDeniedException(file.toString());
            }
            makeFolder(Objects.requireNonNull(target.getParent()));
            Path fresh = replacing ? copyOf(target) : Files.createFile(temporaryBeside(target));
            retry.run(() -> Files.write(
                    fresh,
                    content,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC));
            staged.add(new Staged(file, target, fresh, replacing ? Optional.of(copyOf(target)) : Optional.empty()));
        } catch (IOException cause) {
            throw Disk.problem(file, cause);
        }
    }

    /** If a move fails, as it does for a file that another program keeps locked, the earlier ones are taken back. */
    void commit() throws FileProblem {
        for (int moved = 0; moved < staged.size(); moved++) {
            Staged file = staged.get(moved);
            try {
                move(file.fresh, file.target);
            } catch (IOException cause) {
                for (Staged earlier : staged.subList(0, moved)) {
                    restore(earlier);
                }
                throw Disk.problem(file.named, cause);
            }
        }
    }

    @Override
    public void close() {
        for (Path path : temporary) {
            try {
                retry.run(() -> Files.deleteIfExists(path));
            } catch (IOException stays) {
                // A folder that has got its files is not empty.
            }
        }
    }

    private void move(Path from, Path to) throws IOException {
        retry.run(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    private void restore(Staged file) throws FileProblem {
        try {
            if (file.backup.isPresent()) {
                move(file.backup.get(), file.target);
            } else {
                retry.run(() -> Files.deleteIfExists(file.target));
            }
        } catch (IOException cause) {
            throw Disk.problem(file.named, cause);
        }
    }

    private void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Path parent = folder.getParent();
            if (parent != null) {
                makeFolder(parent);
            }
            temporary.push(Files.createDirectories(folder));
        }
    }

    private Path copyOf(Path file) throws IOException {
        Path copy = temporaryBeside(file);
        retry.run(() -> Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES));
        // A copy that could not be given the file's owner has not got its permissions either.
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(file));
        }
        return copy;
    }

    private Path temporaryBeside(Path file) {
        Path path = file.resolveSibling(".playchart-" + UUID.randomUUID() + ".tmp");
        temporary.push(path);
        return path;
    }
}
