package org.playchart.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Where paths really lead. Whatever a project names on disk is judged here, so that it stays in its folder. */
public final class Folders {
    private Folders() {}

    /** Whether the path, which need not exist, is the folder or lies below it, wherever {@code ..} and links lead. */
    public static boolean holds(Path folder, Path path) throws FileProblem {
        return shareRoot(folder, path) && real(path).startsWith(real(folder));
    }

    /** False for paths on different drives or machines. It looks at neither. */
    public static boolean shareRoot(Path one, Path other) {
        return Objects.equals(
                one.toAbsolutePath().getRoot(), other.toAbsolutePath().getRoot());
    }

    /** With every link followed, as far as the path exists. */
    public static Path real(Path path) throws FileProblem {
        Path whole = path.toAbsolutePath();
        Path existing = whole;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        try {
            return existing.toRealPath().resolve(existing.relativize(whole)).normalize();
        } catch (IOException cause) {
            throw FileProblem.of(path, cause);
        }
    }

    /** The place of a file that is written into a folder. A link there that leads out of the folder is refused. */
    public static Path within(Path folder, String name) throws FileProblem {
        Path file = folder.resolve(name);
        if (!holds(folder, file)) {
            throw new FileProblem(
                    file.toString(),
                    "A link leads from here to " + real(file)
                            + ", outside its own folder. Remove the link, or pick another folder");
        }
        return file;
    }
}
