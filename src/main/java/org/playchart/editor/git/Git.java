package org.playchart.editor.git;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.project.disk.RealPaths;
import org.playchart.system.OperatingSystem;

/** Runs the installed git in one folder. */
record Git(Path folder) {
    private static final int SECONDS = 60;
    private static final String NOT_FOUND =
            "Git was not found. Install it, so that the command git works in a terminal";

    /** What it prints. Nothing if it fails. */
    Optional<byte[]> output(String... arguments) throws FileProblem {
        // Reading the index would otherwise run whatever program the repository names as its file monitor.
        List<String> command = new ArrayList<>(
                List.of(program(System.getenv("PATH")), "-c", "core.fsmonitor=false", "-C", folder.toString()));
        command.addAll(List.of(arguments));
        Process git;
        try {
            ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
            // A partial clone would fetch what it lacks, with whatever program its settings name. A git that is too old
            // for the first variable is allowed only a protocol that cannot exist.
            builder.environment().putAll(Map.of("GIT_NO_LAZY_FETCH", "1", "GIT_ALLOW_PROTOCOL", "_"));

            git = builder.start();
        } catch (IOException missing) {
            throw new FileProblem(NOT_FOUND);
        }
        CompletableFuture<Process> ended =
                git.onExit().orTimeout(SECONDS, TimeUnit.SECONDS).exceptionally(late -> git.destroyForcibly());
        try (InputStream printed = git.getInputStream()) {
            git.getOutputStream().close();
            byte[] bytes = Disk.read(printed, folder.toString());
            return ended.join().onExit().join().exitValue() == 0 ? Optional.of(bytes) : Optional.empty();
        } catch (IOException cause) {
            throw Disk.problem(folder, cause);
        } finally {
            git.destroy();
        }
    }

    /** By its whole path, as Windows would look first in the working folder, which after a double-click is the project's. */
    static String program(@Nullable String path) throws FileProblem {
        String name = OperatingSystem.CURRENT == OperatingSystem.WINDOWS ? "git.exe" : "git";
        return Stream.of(Objects.requireNonNullElse(path, "").split(File.pathSeparator, -1))
                .map(entry -> new File(entry.replace("\"", ""), name))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toString)
                .findFirst()
                .orElseThrow(() -> new FileProblem(NOT_FOUND));
    }

    Optional<String> line(String... arguments) throws FileProblem {
        return output(arguments).map(bytes -> new String(bytes, StandardCharsets.UTF_8).replaceFirst("\\R\\z", ""));
    }

    static Git around(Path file) {
        return new Git(Objects.requireNonNull(RealPaths.followed(file).getParent()));
    }

    /** The file as it is in a commit, or in a stage of the index such as {@code :1}. */
    static Optional<byte[]> content(Path file, String revision) throws FileProblem {
        return around(file)
                .output(
                        "cat-file",
                        "blob",
                        revision + ":./" + RealPaths.followed(file).getFileName());
    }

    /** The top folder of the repository. */
    Path top() throws FileProblem {
        return folder.resolve(line("rev-parse", "--show-cdup")
                        .orElseThrow(() -> new FileProblem(
                                folder.toString(),
                                "This folder is not in a git repository, or git refuses to work in it")))
                .normalize();
    }
}
