package org.playchart.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.playchart.importer.Importers;
import org.playchart.system.OperatingSystem;

/** The platform's own file dialogs. */
public final class SystemFilePicker implements FilePicker {
    /** macOS takes a plain star for the name of an extension. */
    private static final ExtensionFilter ALL_FILES = new ExtensionFilter("All files", "*.*");

    @Override
    public Optional<Path> toOpen(Window owner, Optional<Path> near) {
        List<String> patterns = patterns(Importers.EXTENSIONS, OperatingSystem.CURRENT);
        return open(owner, near, "Open", new ExtensionFilter("Projects and charts", patterns), ALL_FILES);
    }

    @Override
    public Optional<Path> withExtension(Window owner, Optional<Path> near, String title, String extension) {
        return open(owner, near, title, new ExtensionFilter(extension + " files", "*" + extension), ALL_FILES);
    }

    @Override
    public List<Path> several(Window owner, Optional<Path> near, String title, String extension) {
        FileChooser chooser = chooser(title, near);
        chooser.getExtensionFilters().addAll(new ExtensionFilter(extension + " files", "*" + extension), ALL_FILES);
        return Objects.requireNonNullElse(chooser.showOpenMultipleDialog(owner), List.<File>of()).stream()
                .map(File::toPath)
                .toList();
    }

    @Override
    public Optional<Path> toSave(Window owner, Optional<Path> near, String name) {
        FileChooser chooser = chooser("Save as", near);
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> folder(Window owner, Optional<Path> near) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Export into this folder");
        folderOf(near).ifPresent(chooser::setInitialDirectory);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> media(Window owner, Optional<Path> near, boolean sound) {
        return sound
                ? open(
                        owner,
                        near,
                        "Pick a sound",
                        new ExtensionFilter("WAV and Ogg Vorbis sounds", "*.wav", "*.WAV", "*.ogg", "*.OGG"))
                : open(
                        owner,
                        near,
                        "Pick an image or a sprite sheet",
                        new ExtensionFilter("PNG images", "*.png", "*.PNG"));
    }

    /** Linux tells capitals apart, and macOS compares only what follows a name's last dot. */
    static List<String> patterns(List<String> endings, OperatingSystem system) {
        return endings.stream()
                .flatMap(ending -> switch (system) {
                    case LINUX -> Stream.of(ending, ending.toUpperCase(Locale.ROOT));
                    case MACOS -> Stream.of(ending.substring(ending.lastIndexOf('.')));
                    case WINDOWS -> Stream.of(ending);
                })
                .distinct()
                .map("*"::concat)
                .toList();
    }

    private static Optional<Path> open(Window owner, Optional<Path> near, String title, ExtensionFilter... filters) {
        FileChooser chooser = chooser(title, near);
        chooser.getExtensionFilters().addAll(filters);
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    private static FileChooser chooser(String title, Optional<Path> near) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        folderOf(near).ifPresent(chooser::setInitialDirectory);
        return chooser;
    }

    private static Optional<File> folderOf(Optional<Path> file) {
        return file.map(path -> path.toAbsolutePath().getParent())
                .filter(Files::isDirectory)
                .map(Path::toFile);
    }
}
