package org.playchart.exporter;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.playchart.exporter.handover.Contract;
import org.playchart.exporter.handover.HandoverPage;
import org.playchart.project.Destination;
import org.playchart.project.Disk;
import org.playchart.project.FileProblem;
import org.playchart.project.Folders;
import org.playchart.project.Project;

/** The files of an export, and the folder that they go to. */
public record Delivery(Map<String, String> files, Path folder) {
    private static final String CHANGES =
            "# Changes that break the game's code\n\nEach export adds to this list. Delete the file once the game has caught up.\n\n";

    /** What a project in the file exports to one of its destinations. */
    public static Delivery of(Project project, Path file, String title, Destination destination)
            throws ExportRefusal, FileProblem {
        Target target = Target.named(destination.target(), file.toString());
        Optional<String> objection = target.objectionTo(destination.packageName());
        if (objection.isPresent()) {
            throw new FileProblem(file.toString(), objection.get());
        }
        return Export.of(project, target, destination.packageName())
                .forHandingOver(title, destination.adapter())
                .to(destination.folderFor(file));
    }

    public List<Path> paths() {
        return files.keySet().stream().map(folder::resolve).toList();
    }

    /** Whether its folder is that of the project's file, or lies below it. No file is ever followed out of its folder. */
    public boolean staysBeside(Path projectFile) throws FileProblem {
        return Destination.isAtHome(folder, projectFile);
    }

    /** The files in the way that Playchart did not write. */
    public List<Path> foreign() throws FileProblem {
        return where((name, old) -> old.filter(
                        text -> !text.lines().findFirst().orElse("").contains(Export.MARK))
                .isPresent());
    }

    /** The files that are missing or differ, but for the line ends and the byte order mark that other tools give them. */
    public List<Path> stale() throws FileProblem {
        return where(
                (name, old) -> !old.map(text -> text.replaceFirst("^\uFEFF", "").replace("\r\n", "\n"))
                        .equals(Optional.ofNullable(files.get(name))));
    }

    /** What would break in a game that was written for the export that is in the folder now. */
    public List<String> breakages() throws FileProblem {
        String page = page().orElse("");
        return page.isEmpty()
                ? List.of()
                : present(page)
                        .map(old -> Contract.breakages(old, files.getOrDefault(page, "")))
                        .orElse(List.of());
    }

    /** Replaces whatever is in the way. A file that is up to date is not touched, so that a game engine need not reload it. Gives the breakages. */
    public List<String> write() throws FileProblem {
        List<String> breakages = breakages();
        List<Path> stale = stale();
        note(breakages);
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            if (stale.contains(path)) {
                Disk.makeFolder(Objects.requireNonNull(path.toAbsolutePath().getParent()));
                Disk.write(path, file.getValue());
            }
        }
        return breakages;
    }

    /** The hand-over page, if there is one. */
    public Optional<String> page() {
        return files.keySet().stream()
                .filter(name -> name.endsWith(HandoverPage.ENDING))
                .findFirst();
    }

    /** The file that gathers what each export breaks, until the programmer deletes it. */
    public String changesFile() {
        return page().orElse(HandoverPage.ENDING).replace(HandoverPage.ENDING, "-changes.md");
    }

    private void note(List<String> breakages) throws FileProblem {
        Path changes = Folders.within(folder, changesFile());
        if (!breakages.isEmpty()) {
            Disk.write(
                    changes,
                    present(changesFile()).orElse(CHANGES)
                            + breakages.stream()
                                    .map(line -> "- " + HandoverPage.escaped(line) + "\n")
                                    .collect(Collectors.joining()));
        }
    }

    private List<Path> where(BiPredicate<String, Optional<String>> wanted) throws FileProblem {
        List<Path> found = new ArrayList<>();
        for (String name : files.keySet()) {
            if (wanted.test(name, present(name))) {
                found.add(folder.resolve(name));
            }
        }
        return List.copyOf(found);
    }

    private Optional<String> present(String name) throws FileProblem {
        Path file = Folders.within(folder, name);
        return Files.isRegularFile(file)
                ? Optional.of(new String(Disk.read(file), StandardCharsets.UTF_8))
                : Optional.empty();
    }
}
