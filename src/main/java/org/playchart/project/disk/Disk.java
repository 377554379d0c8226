package org.playchart.project.disk;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.playchart.project.FileProblem;
import org.playchart.system.DeviceNames;
import org.playchart.system.OperatingSystem;

/** Reads files up to a limit, and writes them so that a failure leaves the old file whole. */
public final class Disk {
    public static final int MAX_BYTES = 64 << 20;

    private Disk() {}

    public static byte[] read(Path file) throws FileProblem {
        if (Files.isDirectory(file)) {
            throw new FileProblem(file.toString(), "This is a folder");
        }
        try (InputStream stream = LockRetry.SYSTEM.run(() -> Files.newInputStream(file))) {
            return read(stream, file.toString());
        } catch (IOException cause) {
            throw problem(file, cause);
        }
    }

    public static byte[] read(InputStream stream, String name) throws IOException, FileProblem {
        byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new FileProblem(name, "This file is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        return bytes;
    }

    /** Refuses bytes that are neither UTF-8 nor, as Windows PowerShell writes, UTF-16 with a byte order mark. */
    public static String text(byte[] bytes, String name) throws FileProblem {
        boolean wide = bytes.length >= 2 && bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE;
        try {
            return (wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException foreign) {
            throw new FileProblem(name, FileProblem.NOT_UTF_8);
        }
    }

    /** Whether both exist and are one file, by whatever links. */
    public static boolean isSame(Path one, Path other) throws FileProblem {
        try {
            return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
        } catch (IOException cause) {
            throw problem(one, cause);
        }
    }

    public static void write(Path file, String text) throws FileProblem {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Replaces whatever is there, in one step. What a user names as an output goes through {@link OutputFiles}. */
    public static void write(Path file, byte[] content) throws FileProblem {
        try (FileBatch batch = new FileBatch(LockRetry.SYSTEM)) {
            batch.add(file, content);
            batch.commit();
        }
    }

    /** A file or an empty folder. It is no error if there is none. */
    public static void delete(Path file) throws IOException {
        LockRetry.SYSTEM.run(() -> Files.deleteIfExists(file));
    }

    static void refuseDevice(Path file, OperatingSystem system) throws FileProblem {
        for (Path name : file) {
            if (system == OperatingSystem.WINDOWS && DeviceNames.isReserved(name.toString())) {
                throw new FileProblem(
                        file.toString(),
                        "Windows keeps the name " + name
                                + " for a device. Pick another, or rename the chart that it comes from");
            }
        }
    }

    public static FileProblem problem(Path file, IOException cause) {
        return new FileProblem(file.toString(), reason(cause));
    }

    public static FileProblem problem(InvalidPathException cause) {
        return new FileProblem(
                cause.getInput(),
                cause.getReason().contains("unmappable")
                        ? "The locale's character set cannot spell this path. Start Playchart in a UTF-8 locale, as with LC_ALL=C.UTF-8"
                        : "This cannot be the name of a file or folder");
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "There is no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return OperatingSystem.CURRENT == OperatingSystem.WINDOWS
                    ? "Permission was denied, or another program has the file open"
                    : "Permission was denied";
        } else if (cause instanceof FileAlreadyExistsException) {
            return "A file is in the way of this folder";
        } else if (cause instanceof CharacterCodingException) {
            return FileProblem.NOT_UTF_8;
        } else if (cause instanceof FileSystemException refusal && refusal.getReason() != null) {
            return refusal.getReason();
        }
        return Objects.requireNonNullElse(cause.getMessage(), "The system refused");
    }
}
