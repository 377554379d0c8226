package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.playchart.editor.Workbench;
import org.playchart.editor.background.TaskExecutors;
import org.playchart.editor.edit.StageEdits;
import org.playchart.geometry.Box;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;
import org.playchart.ui.controls.Shortcuts;
import org.playchart.ui.preview.PreviewPane;

/** The game alone, playing. F11 fills the screen. */
public final class GameWindow {
    private final Workbench bench = Workbench.create(TaskExecutors.DIRECT);

    public GameWindow(Stage stage, Project project, Path file) {
        bench.open(project, ProjectFile.titleOf(file), Optional.empty(), MediaFiles.beside(file));
        PreviewPane preview = new PreviewPane(bench, () -> {}, () -> stage.setFullScreen(!stage.isFullScreen()));
        preview.showGameAlone(true);
        Box field = new Box(
                0,
                0,
                StageEdits.stage(project).width(),
                StageEdits.stage(project).height());
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double scale =
                Math.min(1.5, 0.9 * Math.min(screen.getWidth() / field.width(), screen.getHeight() / field.height()));
        Scene scene = new Scene(
                new StackPane(preview), Math.max(320, field.width() * scale), Math.max(200, field.height() * scale));
        Theme.addSharedStyle(scene);
        Theme.DARK.apply(scene);
        scene.getAccelerators().put(Shortcuts.of("F11"), () -> stage.setFullScreen(!stage.isFullScreen()));
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setScene(scene);
        stage.setTitle(project.mainChart().name() + " – Playchart");
        stage.setOnHiding(event -> preview.close());
        stage.show();
        bench.playback().play();
    }

    public Workbench bench() {
        return bench;
    }
}
