package org.playchart.editor;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.stage.KindEdits;
import org.playchart.project.FileProblem;
import org.playchart.project.media.MediaFiles;
import org.playchart.project.media.MediaFormat;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.LookType;
import org.playchart.stage.Scene;
import org.playchart.system.DeviceNames;

/** Brings an image or a sound into the open project. */
public final class MediaImport {
    private static final String FOLDER = "art/";

    private MediaImport() {}

    /** Returns the name for the stage to use. The next save copies an outside file into the project's folder. */
    public static String importFile(EditorSession session, Path file) throws FileProblem {
        byte[] content = MediaFiles.readFile(file);
        MediaFormat.check(file.toString(), content);
        Path whole = file.toAbsolutePath().normalize();
        Optional<String> inside = session.media()
                .folder()
                .filter(whole::startsWith)
                .map(folder -> folder.relativize(whole).toString().replace(File.separatorChar, '/'))
                .filter(name -> session.media().find(name).isPresent());
        return inside.orElseGet(() -> store(session, FOLDER + safeName(String.valueOf(file.getFileName())), content));
    }

    /** The same for a file that comes with the program, such as {@code art/dungeon.ogg}. */
    public static String importBundled(EditorSession session, String name) {
        return store(session, name, Samples.GAMES.read(name));
    }

    /** Returns the name used, which is numbered if a different file has the wanted one. */
    public static String store(EditorSession session, String wanted, byte[] content) {
        String plain = safeName(wanted.substring(wanted.lastIndexOf('/') + 1));
        String name = Stream.concat(
                        Stream.of(wanted).filter(session.media()::admits),
                        Stream.iterate(2, number -> number + 1).map(number -> FOLDER + number + "-" + plain))
                // On Windows and macOS, names that differ only in letter case are one file.
                .filter(free -> session.media().held().keySet().stream()
                        .noneMatch(held -> held.equalsIgnoreCase(free) && !held.equals(free)))
                .filter(free -> session.media()
                        .find(free)
                        .map(there -> Arrays.equals(there, content))
                        .orElse(true))
                .findFirst()
                .orElseThrow();
        if (session.media().find(name).isEmpty()) {
            session.addMedia(name, content);
        }
        return name;
    }

    private static String safeName(String name) {
        String plain = name.replaceAll("[^\\p{L}\\p{Nd}.]+", "-");
        return DeviceNames.isReserved(plain) ? "1-" + plain : plain;
    }

    /** Brings in the program's own images for the looks that an edit has added. One whose name is taken gets another. */
    public static EditorState withBundledImages(EditorSession session, EditorState edited) {
        Set<ActorPart<LookType>> known = StageEdits.kinds(session.current()).stream()
                .flatMap(ActorKind::allScenes)
                .flatMap(scene -> scene.show().stream())
                .collect(Collectors.toSet());
        UnaryOperator<Scene> imported = scene -> scene.withShow(scene.show().stream()
                .map(look -> look.type() != LookType.IMAGE || known.contains(look)
                        ? look
                        : look.with("file", importBundled(session, look.text("file"))))
                .toList());
        return StageEdits.changeStage(
                edited,
                stage -> stage.withKinds(stage.kinds().stream()
                        .map(kind -> KindEdits.changeScenes(kind, imported))
                        .toList()));
    }
}
