package org.playchart.project.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.playchart.project.FileProblem;
import org.playchart.system.OperatingSystem;

/**
 * The rule for all that a command writes, in the window and on the command line. An output never replaces an input or
 * another output. It replaces what its guard objects to only by force. Missing folders are made, and if one file cannot
 * be written, none is.
 */
public record OutputFiles(InputFiles inputs, List<OutputFile> outputs) {
    /** A line for each file that only force would replace, with the reason. What not even force allows is thrown. */
    public List<String> objections() throws FileProblem {
        List<String> objections = new ArrayList<>();
        for (OutputFile output : changes()) {
            Path real = RealPaths.followed(output.file);
            byte[] existing = Files.isRegularFile(real) && !isStream(output.file) ? Disk.read(real) : new byte[0];
            // An empty file holds nothing to lose.
            if (existing.length > 0) {
                output.guard.objectionTo(existing).ifPresent(why -> objections.add(output.file + ": " + why));
            }
        }
        return objections;
    }

    /** Writes unless there are objections, which are thrown with the advice. */
    public void write(String advice) throws FileProblem {
        List<String> objections = objections();
        if (!objections.isEmpty()) {
            throw new FileProblem(String.join("\n", objections) + "\nNothing was written. " + advice);
        }
        force();
    }

    /** Writes in spite of any objection. */
    public void force() throws FileProblem {
        List<OutputFile> changes = changes();
        try (FileBatch batch = new FileBatch(LockRetry.SYSTEM)) {
            for (OutputFile output : changes) {
                if (!isStream(output.file)) {
                    batch.add(output.file, output.content);
                }
            }
            for (OutputFile output : changes) {
                if (isStream(output.file)) {
                    append(output);
                }
            }
            batch.commit();
        }
    }

    /** A file that is up to date is not touched, so that a game engine need not reload it. */
    private List<OutputFile> changes() throws FileProblem {
        List<OutputFile> changes = new ArrayList<>();
        // Letter case is ignored, as it is on Windows and macOS.
        Map<String, OutputFile> places = new HashMap<>();
        for (OutputFile output : outputs) {
            Disk.refuseDevice(output.file, OperatingSystem.CURRENT);
            inputs.protectFrom(output.file);
            if (isStream(output.file)) {
                changes.add(output);
                continue;
            }
            Path real = RealPaths.real(output.file);
            OutputFile rival = places.putIfAbsent(real.toString().toLowerCase(Locale.ROOT), output);
            if (rival != null && !Arrays.equals(rival.content, output.content)) {
                throw new FileProblem(
                        output.file.toString(), "Two outputs would be written to this file. Give each its own name");
            }
            if (!holds(real, output.content)) {
                changes.add(output);
            }
        }
        return changes;
    }

    private static boolean holds(Path file, byte[] content) throws FileProblem {
        return Files.isRegularFile(file)
                && file.toFile().length() == content.length
                && Arrays.equals(Disk.read(file), content);
    }

    /** A device, a pipe, or whatever the shell has opened for the program. It is written to, and not replaced. */
    private static boolean isStream(Path file) {
        return Files.exists(file)
                && !Files.isDirectory(file)
                && (!Files.isRegularFile(file)
                        || file.toString().matches("/dev/std(out|err)|/(dev|proc/self)/fd/\\d+"));
    }

    private static void append(OutputFile output) throws FileProblem {
        try {
            Files.write(output.file, output.content, StandardOpenOption.APPEND);
        } catch (IOException cause) {
            throw Disk.problem(output.file, cause);
        }
    }
}
