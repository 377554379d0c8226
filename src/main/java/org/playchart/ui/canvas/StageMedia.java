package org.playchart.ui.canvas;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.input.TransferMode;
import org.playchart.editor.Messages;
import org.playchart.editor.Workbench;
import org.playchart.editor.scene.DrawnScene;
import org.playchart.editor.stage.MusicEdits;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.geometry.Point;
import org.playchart.importer.Importers;
import org.playchart.project.FileProblem;
import org.playchart.project.media.PngImage;
import org.playchart.stage.BuiltInSound;
import org.playchart.stage.Scene;
import org.playchart.ui.controls.StageServices;

/** Uses the images and sounds that are picked for the stage or dropped on it. */
final class StageMedia {
    private final Workbench bench;
    private final StageServices services;

    StageMedia(Workbench bench, StageServices services, StageCanvas stage) {
        this.bench = bench;
        this.services = services;
        stage.setOnDragOver(event -> event.acceptTransferModes(
                event.getDragboard().hasFiles() ? new TransferMode[] {TransferMode.COPY} : TransferMode.NONE));
        stage.setOnDragDropped(event -> {
            List<Path> files = event.getDragboard().getFiles().stream()
                    .map(File::toPath)
                    .filter(file -> !Importers.opens(file))
                    .toList();
            Point pixel = new Point(event.getX(), event.getY());
            if (!files.isEmpty()) {
                // A question must wait until the other program's drag has ended.
                Platform.runLater(() -> files.forEach(file -> stage.drop(file, pixel)));
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    void pickImage(Point at) {
        services.pickMedia(false).ifPresent(file -> addImage(file, at));
    }

    /** An image is shown where it was dropped, a tune becomes the scene's music, and a short sound plays as it opens. */
    void drop(Path file, Point at) {
        services.importMedia(file).ifPresent(name -> {
            if (BuiltInSound.isFile(name)) {
                bench.focus().add(MusicEdits.dropped(name, bench.session().media()));
            } else {
                addImage(name, at);
            }
        });
    }

    private void addImage(String file, Point at) {
        try {
            PngImage png = PngImage.read(file, bench.session().media().read(file));
            Point pixels = new Point(png.width(), png.height());
            bench.focus()
                    .scene()
                    .ifPresent(id -> bench.focus()
                            .add(Scene.EMPTY.withShow(List.of(new SceneItemDefaults(
                                            bench.session().current(), id)
                                    .image(
                                            file,
                                            pixels,
                                            at.minus(new DrawnScene(bench.focus()).origin())
                                                    .rounded())))));
        } catch (FileProblem problem) {
            bench.messages().show(Messages.Topic.REFUSAL, problem.getMessage());
        }
    }
}
