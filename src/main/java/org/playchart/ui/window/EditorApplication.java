package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.playchart.editor.Samples;

/** Starts JavaFX and opens the editor. */
public final class EditorApplication extends Application {
    /** Returns when the window is closed. */
    public static void open(Optional<Path> file) {
        // JavaFX warns on every start that it is on the class path, which is where a single jar has to put it.
        Logger.getLogger("javafx").setLevel(Level.SEVERE);
        launch(EditorApplication.class, file.map(Path::toString).stream().toArray(String[]::new));
    }

    @Override
    public void start(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        EditorWindow window = new EditorWindow(stage, new SystemFilePicker());
        stage.setWidth(Math.min(1680, screen.getWidth()));
        stage.setHeight(Math.min(1000, screen.getHeight()));
        stage.show();
        getParameters().getRaw().stream()
                .findFirst()
                .map(Path::of)
                .ifPresentOrElse(
                        file -> Platform.runLater(() -> window.open(file)),
                        () -> window.openSample(Samples.NAMES.get(0)));
    }
}
