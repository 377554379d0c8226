package org.playchart.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.playchart.importer.Importers;

/** The platform's own file dialogs. */
public final class SystemFilePicker implements FilePicker {
    private static final ExtensionFilter ALL_FILES = new ExtensionFilter("All files", "*");

    @Override
    public Optional<Path> toOpen(Window owner, Optional<Path> near) {
        List<String> patterns = Importers.EXTENSIONS.stream()
                .flatMap(ending -> Stream.of("*" + ending, "*" + ending.toUpperCase(Locale.ROOT)))
                .toList();
        return open(owner, near, "Open", new ExtensionFilter("Projects and charts", patterns), ALL_FILES);
    }

    @Override
    public Optional<Path> withExtension(Window owner, Optional<Path> near, String title, String extension) {
        return open(owner, near, title, new ExtensionFilter(extension + " files", "*" + extension), ALL_FILES);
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
