package org.playchart.ui.files;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;

/** Opens a chart that is dropped anywhere on the window. The stage takes images and sounds before they get here. */
public final class DropHandler {
    private DropHandler() {}

    /** {@code takesRuns} is offered the files before any part of the window, and says whether it took them. */
    public static void install(Scene scene, FileCommands fileCommands, Predicate<List<Path>> takesRuns) {
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (takesRuns.test(
                    event.getDragboard().getFiles().stream().map(File::toPath).toList())) {
                event.setDropCompleted(true);
                event.consume();
            }
        });
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()
                    || (event.getDragboard().hasString() && event.getGestureSource() == null)) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            Dragboard board = event.getDragboard();
            Optional<Path> file = board.getFiles().stream().findFirst().map(File::toPath);
            String text = Objects.requireNonNullElse(board.getString(), "");
            event.setDropCompleted(true);
            // A question must wait until the other program's drag has ended.
            Platform.runLater(() -> file.ifPresentOrElse(fileCommands::open, () -> fileCommands.paste(text)));
        });
    }
}
