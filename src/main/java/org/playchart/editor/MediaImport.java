package org.playchart.editor;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.playchart.project.Disk;
import org.playchart.project.FileProblem;
import org.playchart.project.MediaFormat;

/** Brings an image or a sound into the open project. */
public final class MediaImport {
    private static final String FOLDER = "art/";

    private MediaImport() {}

    /** Gives the name by which the stage can use it. A file from outside the project's folder is copied there by the next save. */
    public static String adopt(Session session, Path file) throws FileProblem {
        byte[] content = Disk.read(file);
        MediaFormat.check(file.toString(), content);
        Path whole = file.toAbsolutePath().normalize();
        Optional<String> inside = session.media()
                .folder()
                .filter(whole::startsWith)
                .map(folder -> folder.relativize(whole).toString().replace(File.separatorChar, '/'))
                .filter(name -> session.media().find(name).isPresent());
        if (inside.isPresent()) {
            return inside.get();
        }
        String plain = String.valueOf(file.getFileName()).replaceAll("[^\\p{L}\\p{Nd}.]+", "-");
        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> FOLDER + (number == 1 ? plain : number + "-" + plain))
                .filter(free -> session.media()
                        .find(free)
                        .map(there -> Arrays.equals(there, content))
                        .orElse(true))
                .findFirst()
                .orElseThrow();
        session.hold(name, content);
        return name;
    }
}
