package org.playchart.project.format;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.playchart.json.JsonField;
import org.playchart.json.JsonText;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.Disk;
import org.playchart.project.generated.StageDeclarations;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** The {@code .playchart.json} file. */
public final class ProjectFile {
    public static final int VERSION = 2;
    public static final String EXTENSION = ".playchart.json";

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private ProjectFile() {}

    public static Project read(Path file) throws FileProblem {
        return parse(Disk.read(file), file.toString());
    }

    /** What the project in a file is called. */
    public static String titleOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.playchart)?\\.[^.]*$", "");
    }

    public static void write(Project project, Path file) throws FileProblem {
        Disk.write(file, content(project, file));
    }

    /** Refuses a project that would be too large to read again. */
    public static byte[] content(Project project, Path file) throws FileProblem {
        byte[] bytes = text(project).getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Disk.MAX_BYTES) {
            throw new FileProblem(
                    file.toString(),
                    "This project would be larger than the limit of " + (Disk.MAX_BYTES >> 20)
                            + " MB. Move some of it to another project");
        }
        // What could not be opened again must not replace what can.
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), bytes)) {
            StateCountLimit.check(parser, file.toString());
        }
        return bytes;
    }

    /** The same project always gives the same text. */
    public static String text(Project project) {
        return JsonText.indented(ProjectFormat.write(project));
    }

    /** What its file holds, as new maps and lists. */
    public static Object json(Project project) {
        try (JsonParser parser =
                JSON.createParser(ObjectReadContext.empty(), JsonText.compact(ProjectFormat.write(project)))) {
            return Objects.requireNonNull(JsonField.read(parser).value());
        }
    }

    /** The reverse of {@link #json}. Throws {@link JsonField.Invalid} if the value is no project. */
    public static Project of(Object json) {
        return ProjectFormat.read(JsonField.of(json));
    }

    /** {@code name} is what messages call the file. */
    public static Project parse(byte[] bytes, String name) throws FileProblem {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), bytes);
                JsonParser again = JSON.createParser(ObjectReadContext.empty(), bytes)) {
            StateCountLimit.check(parser, name);
            return StageDeclarations.updated(ProjectFormat.read(JsonField.read(again)));
        } catch (JsonField.Invalid invalid) {
            throw located(locate(bytes, invalid.pointer()), name, invalid.getMessage());
        } catch (JacksonException damage) {
            List<String> lines =
                    new String(bytes, StandardCharsets.UTF_8).lines().toList();
            for (int line = 0; line < lines.size(); line++) {
                if (lines.get(line).replace("\uFEFF", "").startsWith("<<<<<<<")) {
                    throw new FileProblem(
                            name,
                            line + 1,
                            1,
                            "This file holds git's conflict markers. Open it in Playchart, which merges both sides, and save it");
                }
            }
            // What follows a bracket or a backtick in Jackson's messages is for programmers.
            String cause = damage.getOriginalMessage()
                    .replaceFirst("(?s)\\(('.') \\(code.*", "$1")
                    .replaceFirst("(?s)\\s*(\\((start marker|for \\w+ starting|code|CTRL|bound)|[(,:][^(,:]*`).*", "");
            throw located(
                    damage.getLocation() == null ? lastRead(bytes) : damage.getLocation(),
                    name,
                    cause.contains("UTF-8") ? FileProblem.NOT_UTF_8 : "The file is damaged, or is not JSON. " + cause);
        }
    }

    static FileProblem located(@Nullable TokenStreamLocation place, String name, String message) {
        return place == null || place.getLineNr() < 1
                ? new FileProblem(name, message)
                : new FileProblem(name, place.getLineNr(), place.getColumnNr(), message);
    }

    /** Jackson gives no place when a file goes past one of its limits. */
    private static TokenStreamLocation lastRead(byte[] bytes) {
        TokenStreamLocation last = TokenStreamLocation.NA;
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), bytes)) {
            while (parser.nextToken() != null) {
                last = parser.currentTokenLocation();
                parser.finishToken();
            }
            return last;
        } catch (JacksonException limit) {
            return last;
        }
    }

    private static @Nullable TokenStreamLocation locate(byte[] bytes, JsonPointer pointer) {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), bytes)) {
            while (parser.nextToken() != null) {
                if (parser.streamReadContext().pathAsPointer().equals(pointer)) {
                    return parser.currentTokenLocation();
                }
            }
            return null;
        }
    }
}
