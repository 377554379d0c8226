package org.playchart.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Reads files up to a limit, and writes them so that a failure leaves the old file whole. */
public final class Disk {
    public static final int MAX_BYTES = 64 << 20;

    private Disk() {}

    public static byte[] read(Path file) throws FileProblem {
        try (InputStream stream = Files.newInputStream(file)) {
            return read(stream, file.toString());
        } catch (IOException cause) {
            throw FileProblem.of(file, cause);
        }
    }

    public static byte[] read(InputStream stream, String name) throws IOException, FileProblem {
        byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new FileProblem(name, "This file is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        return bytes;
    }

    /** Refuses bytes that are not UTF-8. */
    public static String text(byte[] bytes, String name) throws FileProblem {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException foreign) {
            throw new FileProblem(name, FileProblem.NOT_UTF_8);
        }
    }

    public static void makeFolder(Path folder) throws FileProblem {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException cause) {
            throw FileProblem.of(folder, cause);
        }
    }

    /** Whether both exist and are one file, by whatever links. */
    public static boolean isSame(Path one, Path other) throws FileProblem {
        try {
            return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
        } catch (IOException cause) {
            throw FileProblem.of(one, cause);
        }
    }

    public static void write(Path file, String text) throws FileProblem {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes beside the file, then moves the result into its place in one step. */
    public static void write(Path file, byte[] content) throws FileProblem {
        try {
            boolean replacing = Files.exists(file);
            Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
            if (replacing && !Files.isRegularFile(target)) {
                throw new FileProblem(
                        file.toString(),
                        Files.isDirectory(target) ? "This is a folder" : "This is not an ordinary file");
            }
            if (replacing && !Files.isWritable(target)) {
                throw new AccessDeniedException(file.toString());
            }
            Path draft = target.resolveSibling(".playchart-" + UUID.randomUUID() + ".tmp");
            try {
                Files.write(
                        draft,
                        content,
                        StandardOpenOption.CREATE_NEW,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.SYNC);
                if (replacing
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException cause) {
            throw FileProblem.of(file, cause);
        }
    }
}
