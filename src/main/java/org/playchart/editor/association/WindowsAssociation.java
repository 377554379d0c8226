package org.playchart.editor.association;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;

/**
 * Writes the user's part of the registry. Windows knows a project only as a {@code .json} file, a type that is left to
 * its owner. Projects get a command of that type which applies to their names alone, and is the default for them.
 */
record WindowsAssociation(String program) implements FileAssociation {
    private static final String CLASSES = "HKEY_CURRENT_USER\\Software\\Classes";

    /** In the query syntax, {@code ~>} is "ends with". */
    private static final String ADDED = """
            [{classes}\\Playchart.Recording]
            @="Playchart recording"
            [{classes}\\Playchart.Recording\\DefaultIcon]
            @={icon}
            [{classes}\\Playchart.Recording\\shell\\open\\command]
            @={command}
            [{classes}\\.play]
            @="Playchart.Recording"
            [{classes}\\SystemFileAssociations\\.json\\shell\\Playchart]
            @="Open in Playchart"
            "Icon"={icon}
            "AppliesTo"="System.FileName:~>\\".playchart.json\\""
            "DefaultAppliesTo"="System.FileName:~>\\".playchart.json\\""
            [{classes}\\SystemFileAssociations\\.json\\shell\\Playchart\\command]
            @={command}
            """;

    private static final String REMOVED = """
            [-{classes}\\Playchart.Recording]
            [{classes}\\.play]
            @=-
            [-{classes}\\SystemFileAssociations\\.json\\shell\\Playchart]
            """;

    @Override
    public String place() {
        return "the registry, under " + CLASSES;
    }

    @Override
    public boolean isAdded() {
        // A query would print the path in the console's code page, which may lack its letters.
        Path file = temporaryFile();
        try {
            reg("export", CLASSES + "\\Playchart.Recording", file.toString(), "/y");
            return new String(Disk.read(file), StandardCharsets.UTF_16LE).contains(quoted(program + ",0"));
        } catch (FileProblem missing) {
            return false;
        }
    }

    @Override
    public void add() throws FileProblem {
        apply(added());
    }

    @Override
    public void remove() throws FileProblem {
        apply(script(REMOVED));
    }

    String added() {
        return script(ADDED);
    }

    private String script(String keys) {
        Map<String, String> values = Map.of(
                "classes", CLASSES,
                "icon", quoted(program + ",0"),
                "command", quoted('"' + program.replace("%", "%%") + "\" \"%1\""));
        String filled = Pattern.compile("\\{(\\w+)}")
                .matcher(keys)
                .replaceAll(name -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(name.group(1)))));
        return ("\uFEFFWindows Registry Editor Version 5.00\n\n" + filled).replace("\n", "\r\n");
    }

    private static String quoted(String value) {
        return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static void apply(String script) throws FileProblem {
        Path file = temporaryFile();
        Disk.write(file, script.getBytes(StandardCharsets.UTF_16LE));
        reg("import", file.toString());
    }

    private static Path temporaryFile() {
        Path file = Path.of(System.getProperty("java.io.tmpdir"), "playchart-" + UUID.randomUUID() + ".reg");
        file.toFile().deleteOnExit();
        return file;
    }

    private static void reg(String... arguments) throws FileProblem {
        // By its whole path, as Windows would look in the working folder first.
        SystemTool.run(
                Stream.concat(Stream.of(System.getenv("SystemRoot") + "\\System32\\reg.exe"), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
