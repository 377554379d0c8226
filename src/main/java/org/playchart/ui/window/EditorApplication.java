package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;
import org.playchart.project.FileProblem;

/** Starts JavaFX and opens the editor. */
public final class EditorApplication extends Application {
    /** Held, since a logger that nothing refers to forgets its level. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    /** Returns when the window is closed. */
    public static void open(Optional<Path> file) throws FileProblem {
        // JavaFX warns on every start that it is on the class path, which is where a single jar has to put it.
        TOOLKIT_LOG.setLevel(Level.SEVERE);
        try {
            launch(EditorApplication.class, file.map(Path::toString).stream().toArray(String[]::new));
        } catch (UnsupportedOperationException noDisplay) {
            throw new FileProblem(
                    "The editor needs a display",
                    noDisplay.getMessage() + ". For what works without one, see playchart --help");
        }
    }

    @Override
    public void start(Stage stage) {
        EditorWindow window =
                new EditorWindow(stage, new SystemFilePicker(), Path.of(System.getProperty("user.home"), ".playchart"));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> window.report(error));
        window.show(getParameters().getRaw().stream().findFirst().map(Path::of));
    }
}
