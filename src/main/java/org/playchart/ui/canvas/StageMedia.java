package org.playchart.ui.canvas;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.input.TransferMode;
import org.playchart.editor.EditorSession;
import org.playchart.editor.Messages;
import org.playchart.editor.Workbench;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.scene.DrawnScene;
import org.playchart.editor.scene.SceneArt;
import org.playchart.editor.stage.MusicEdits;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.geometry.Point;
import org.playchart.importer.Importers;
import org.playchart.project.Project;
import org.playchart.stage.BuiltInSound;
import org.playchart.ui.controls.StageServices;

/** Uses the images and sounds that are picked for the stage or dropped on it. */
final class StageMedia {
    private final Workbench bench;
    private final StageServices services;
    private final TileBrush brush;

    StageMedia(Workbench bench, StageServices services, StageCanvas stage) {
        this.bench = bench;
        this.services = services;
        brush = stage.brush();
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
        services.pickMedia(false)
                .flatMap(this::read)
                .ifPresent(art ->
                        art.add(bench.session(), bench.focus(), at.minus(new DrawnScene(bench.focus()).origin())));
    }

    /** An image is shown where it was dropped, a tune becomes the scene's music, and a short sound plays as it opens. */
    void drop(Path file, Point at) {
        services.importMedia(file)
                .filter(unused -> bench.focus().scene().isPresent())
                .ifPresent(name -> {
                    if (BuiltInSound.isFile(name)) {
                        bench.focus()
                                .add(MusicEdits.dropped(name, bench.session().media()));
                    } else if (brush.isInHand()) {
                        services.addTileSheet(name);
                    } else {
                        dropImage(name, at);
                    }
                });
    }

    private void dropImage(String file, Point at) {
        EditorSession session = bench.session();
        SceneArt art = read(file).orElse(null);
        if (art != null && art.drop(session, bench.focus(), at) && art.mayBeTiles()) {
            Project withPicture = session.current().project();
            bench.messages()
                    .show(
                            Messages.Topic.ART,
                            "The picture was added to this scene.",
                            new Messages.Answer("Use it as a sheet of tiles instead", () -> {
                                // After a further edit, undo would take that back, and not the picture.
                                if (session.current().project().equals(withPicture)) {
                                    session.undo();
                                }
                                services.addTileSheet(file);
                            }));
        }
    }

    private Optional<SceneArt> read(String file) {
        try {
            return Optional.of(SceneArt.of(bench.session().media(), file));
        } catch (EditRefusal unreadable) {
            bench.messages().show(Messages.Topic.REFUSAL, unreadable.reason());
            return Optional.empty();
        }
    }
}
