package org.playchart.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;

/** Asks the designer for a file or a folder. */
public interface FilePicker {
    Optional<Path> toOpen(Window owner, Optional<Path> near);

    /** The designer has agreed to replace the file, if it exists. */
    Optional<Path> toSave(Window owner, Optional<Path> near, String name);

    /** A WAV, or else a PNG. */
    Optional<Path> media(Window owner, Optional<Path> near, boolean sound);

    /** A file to read, such as a recording, that usually has this extension. */
    Optional<Path> withExtension(Window owner, Optional<Path> near, String title, String extension);

    /** Any number of such files. */
    List<Path> several(Window owner, Optional<Path> near, String title, String extension);

    Optional<Path> folder(Window owner, Optional<Path> near);
}
