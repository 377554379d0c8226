package org.playchart.editor.association;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.project.disk.InputFiles;
import org.playchart.project.disk.OutputFile;
import org.playchart.project.disk.OutputFiles;

/** Copies the package's {@code share} folder, with its menu entry, file types and icon, into the user's own. */
record LinuxAssociation(Path home, Path userData) implements FileAssociation {
    private static final String ENTRY = "applications/playchart.desktop";
    private static final List<String> FILES =
            List.of(ENTRY, "mime/packages/playchart.xml", "icons/hicolor/256x256/apps/playchart.png");

    /** Empty for the deb, which has installed these files for everyone. */
    static Optional<FileAssociation> of(Path home) {
        Path userData = Optional.ofNullable(System.getenv("XDG_DATA_HOME"))
                .map(Path::of)
                .filter(Path::isAbsolute)
                .orElse(Path.of(System.getProperty("user.home"), ".local", "share"));
        return Files.isDirectory(home.resolve("share"))
                ? Optional.of(new LinuxAssociation(home, userData))
                : Optional.empty();
    }

    @Override
    public String program() {
        return home.resolve("bin/playchart").toString();
    }

    @Override
    public String place() {
        return userData.toString();
    }

    @Override
    public boolean isAdded() {
        try {
            return Disk.text(Disk.read(userData.resolve(ENTRY)), ENTRY).contains("Exec=" + quoted(program()));
        } catch (FileProblem missing) {
            return false;
        }
    }

    @Override
    public void add() throws FileProblem {
        copy();
        refresh();
    }

    @Override
    public void remove() throws FileProblem {
        for (String name : FILES) {
            try {
                Disk.delete(userData.resolve(name));
            } catch (IOException cause) {
                throw Disk.problem(userData.resolve(name), cause);
            }
        }
        if (Files.isDirectory(userData.resolve("mime/packages"))) {
            refresh();
        }
    }

    void copy() throws FileProblem {
        List<OutputFile> outputs = new ArrayList<>();
        for (String name : FILES) {
            byte[] content = Disk.read(home.resolve("share").resolve(name));
            Path file = userData.resolve(name);
            outputs.add(
                    name.equals(ENTRY)
                            ? new OutputFile(
                                    file,
                                    Disk.text(content, name).replace("Exec=playchart", "Exec=" + quoted(program())),
                                    OutputFile.ReplaceRule.ANY)
                            : new OutputFile(file, content, OutputFile.ReplaceRule.ANY));
        }
        new OutputFiles(InputFiles.NONE, outputs).force();
    }

    private void refresh() throws FileProblem {
        SystemTool.run("update-mime-database", userData.resolve("mime").toString());
        SystemTool.run(
                "update-desktop-database", userData.resolve("applications").toString());
    }

    /** A desktop entry escapes twice: as an argument, and then as any value. */
    private static String quoted(String argument) {
        return '"'
                + argument.replaceAll("[\"`$\\\\]", "\\\\$0")
                        .replace("\\", "\\\\")
                        .replace("\n", "\\n")
                        .replace("%", "%%")
                + '"';
    }
}
