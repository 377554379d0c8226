package org.playchart.editor.git;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.project.disk.InputFiles;
import org.playchart.project.disk.OutputFile;
import org.playchart.project.disk.OutputFiles;
import org.playchart.project.disk.RealPaths;
import org.playchart.project.format.ProjectFile;

/** What it takes to make Playchart the merge and diff driver for the projects in one repository. */
public final class GitSetup {
    public static final String DONE =
            "Git now merges and compares projects with Playchart. Commit .gitattributes, and have each teammate set this up once too.";

    private static final String ATTRIBUTES = "*" + ProjectFile.EXTENSION + " merge=playchart diff=playchart";

    private final Git git;
    private final Path attributes;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final String existing;

    /** Changes nothing. {@code command} is what starts Playchart, word by word. */
    public GitSetup(Path folder, List<String> command) throws FileProblem {
        Path top = new Git(RealPaths.followed(folder)).top();
        git = new Git(top);
        attributes = top.resolve(".gitattributes");
        if (Files.isSymbolicLink(attributes)) {
            throw new FileProblem(
                    attributes.toString(), "This is a link, which git does not follow. Make it an ordinary file");
        }
        // Whatever its encoding, its bytes are kept.
        existing = Files.exists(attributes) ? new String(Disk.read(attributes), StandardCharsets.ISO_8859_1) : "";
        // Git runs a driver with sh, on Windows too, where a double quote would not survive being passed to git.
        String start = command.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        settings.put("merge.playchart.name", "Playchart projects");
        // If Playchart cannot run or read the files, git would take the untouched file for the merge, so markers are
        // put in.
        settings.put(
                "merge.playchart.driver",
                "before=$(git hash-object %A); " + start.replace("%", "%%")
                        + " merge %O %A %B -o %A --name=%P || { test $before = $(git hash-object %A) && git merge-file -L mine -L base -L theirs %A %O %B; exit 1; }");
        // Any other status would end the whole of git diff.
        settings.put("diff.playchart.command", "trap 'exit 0' EXIT; " + start + " git-diff --");
        for (String key : List.copyOf(settings.keySet())) {
            git.line("config", "--local", "--get", key).ifPresent(value -> settings.remove(key, value));
        }
    }

    /** The command that started this program: that of its package, or else Java with its jar. */
    public static List<String> ownCommand() {
        String packaged = System.getProperty("playchart.command");
        if (packaged != null) {
            return List.of(forShell(packaged));
        }
        return List.of(
                forShell(Path.of(System.getProperty("java.home"), "bin", "java").toString()),
                "-cp",
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(GitSetup::forShell)
                        .collect(Collectors.joining(File.pathSeparator)),
                "org.playchart.Main");
    }

    private static String forShell(String path) {
        return Path.of(path).toAbsolutePath().toString().replace(File.separatorChar, '/');
    }

    public boolean isDone() {
        return settings.isEmpty() && hasAttributes();
    }

    private boolean hasAttributes() {
        return existing.lines()
                .anyMatch(line -> line.strip().replaceAll("\\s+", " ").equals(ATTRIBUTES));
    }

    /** What {@link #apply} would do, in plain paragraphs. */
    public String plan() {
        if (isDone()) {
            return "Git already merges and compares the projects in " + git.folder() + " with this Playchart.";
        }
        return "When two of you have changed one project, git will have Playchart combine your work. What cannot be"
                + " combined is shown in the editor, for you to choose. Your projects are not changed now.\n"
                + (hasAttributes() ? "" : "\n- One line is added to " + attributes + ", for you to commit.")
                + (settings.isEmpty()
                        ? ""
                        : "\n- The repository's git settings are told where Playchart is, on this computer only.");
    }

    /** The very lines that {@link #apply} would write, for those who know git. */
    public String details() {
        List<String> steps = new ArrayList<>();
        if (!hasAttributes()) {
            steps.add("In .gitattributes:\n    " + ATTRIBUTES);
        }
        if (!settings.isEmpty()) {
            steps.add("In the git settings of " + git.folder() + ":"
                    + settings.entrySet().stream()
                            .map(setting -> "\n    " + setting.getKey() + " = " + setting.getValue())
                            .collect(Collectors.joining()));
        }
        return String.join("\n\n", steps);
    }

    public void apply() throws FileProblem {
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            if (git.output("config", "--local", "--replace-all", setting.getKey(), setting.getValue())
                    .isEmpty()) {
                throw new FileProblem(git.folder().toString(), "Git could not change this repository's settings");
            }
        }
        if (!hasAttributes()) {
            String ending = existing.contains("\r\n") ? "\r\n" : "\n";
            String text =
                    existing + (existing.isEmpty() || existing.endsWith("\n") ? "" : ending) + ATTRIBUTES + ending;
            new OutputFiles(
                            InputFiles.NONE,
                            List.of(new OutputFile(
                                    attributes,
                                    text.getBytes(StandardCharsets.ISO_8859_1),
                                    OutputFile.ReplaceRule.ANY)))
                    .force();
        }
    }
}
