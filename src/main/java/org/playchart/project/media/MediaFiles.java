package org.playchart.project.media;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.project.disk.RealPaths;
import org.playchart.sound.ByteSource;
import org.playchart.sound.Waveform;
import org.playchart.stage.BuiltInSound;

/** A project's images and sounds, by their paths from its folder. Those that are not yet in a folder are held in memory. */
public record MediaFiles(Optional<Path> folder, Map<String, byte[]> held) {
    public static final MediaFiles NONE = new MediaFiles(Optional.empty(), Map.of());

    public MediaFiles {
        held = Map.copyOf(held);
    }

    public static MediaFiles beside(Path file) {
        return new MediaFiles(Optional.ofNullable(file.toAbsolutePath().getParent()), Map.of());
    }

    public MediaFiles with(String name, byte[] content) {
        Map<String, byte[]> more = new HashMap<>(held);
        more.put(name, content);
        return new MediaFiles(folder, more);
    }

    public byte[] read(String name) throws FileProblem {
        byte[] content = held.get(name);
        return content != null ? content : readFile(onDisk(name));
    }

    /** Reads an image or a sound, each up to its own limit. */
    public static byte[] readFile(Path file) throws FileProblem {
        return BuiltInSound.isFile(file.toString()) && Files.isRegularFile(file)
                ? SoundFiles.content(file)
                : Disk.read(file);
    }

    /** One that is on the disk stays there while it plays. */
    public Waveform sound(String name) throws FileProblem {
        byte[] content = held.get(name);
        return content != null ? SoundFiles.read(name, ByteSource.of(content)) : SoundFiles.open(name, onDisk(name));
    }

    /** Throws unless the file can be used as what its name says. */
    public void check(String name) throws FileProblem {
        if (BuiltInSound.isFile(name) && !held.containsKey(name)) {
            sound(name);
        } else {
            MediaFormat.check(name, read(name));
        }
    }

    private Path onDisk(String name) throws FileProblem {
        return inside(folder.orElseThrow(() -> new FileProblem(name, "There is no such file")), name);
    }

    public Optional<byte[]> find(String name) {
        try {
            return Optional.of(read(name));
        } catch (FileProblem reportedByTheChecker) {
            return Optional.empty();
        }
    }

    /** Whether a save could put a file of this name in the project's folder. */
    public boolean admits(String name) {
        try {
            if (folder.isPresent()) {
                inside(folder.get(), name);
            }
            return Path.of(name).getRoot() == null && !Path.of(name).normalize().startsWith("..");
        } catch (FileProblem | InvalidPathException refused) {
            return false;
        }
    }

    /** Puts the named files beside a project file, and gives the media as they then are. It replaces no other file. */
    public MediaFiles copiedBeside(Path file, Collection<String> names) throws FileProblem {
        MediaFiles there = beside(file);
        Map<String, byte[]> kept = new HashMap<>(held);
        for (String name : names) {
            byte[] content =
                    there.folder.equals(folder) ? held.get(name) : find(name).orElse(null);
            if (content != null) {
                write(inside(there.folder.orElseThrow(), name), content);
            }
            kept.remove(name);
        }
        return new MediaFiles(there.folder, kept);
    }

    private static void write(Path target, byte[] content) throws FileProblem {
        if (!Files.exists(target)) {

            Disk.write(target, content);
        } else if (!Arrays.equals(readFile(target), content)) {
            throw new FileProblem(
                    target.toString(),
                    "The project needs this name for a file of its own. Move this one away, or save in another folder");
        }
    }

    /** Windows and macOS ignore letter case, so a project that was made there may name a file in another. */
    private static Path asSpelledOnDisk(Path home, Path file) {
        if (!file.startsWith(home) || Files.exists(file)) {
            return file;
        }
        Path found = home;
        for (Path part : home.relativize(file)) {
            String wanted = part.toString();
            String[] there =
                    Files.exists(found.resolve(wanted)) ? null : found.toFile().list();
            found = found.resolve(
                    there == null
                            ? wanted
                            : Arrays.stream(there)
                                    .filter(wanted::equalsIgnoreCase)
                                    .sorted()
                                    .findFirst()
                                    .orElse(wanted));
        }
        return found;
    }

    /** Neither {@code ..} nor a link may lead out of the folder. */
    private static Path inside(Path folder, String name) throws FileProblem {
        try {
            Path home = folder.toRealPath();
            Path file =
                    asSpelledOnDisk(home, home.resolve(name.replace('\\', '/')).normalize());
            if (!file.startsWith(home) || !RealPaths.holds(home, file)) {
                throw new FileProblem(name, "This lies outside the project's folder");
            }
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new FileProblem(name, "This is not an ordinary file");
            }
            return file;
        } catch (InvalidPathException notAName) {
            throw new FileProblem(name, "This cannot be the name of a file");
        } catch (IOException cause) {
            throw Disk.problem(folder, cause);
        }
    }
}
