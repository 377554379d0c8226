package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.playchart.cli.GraphicsBackend;
import org.playchart.editor.DrawnChart;
import org.playchart.editor.Samples;
import org.playchart.editor.model.EditorState;
import org.playchart.exporter.picture.ExportedPicture;
import org.playchart.language.text.Translator;
import org.playchart.play.Run;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;
import org.playchart.ui.files.SystemFilePicker;
import org.playchart.ui.offscreen.OffscreenRenderer;

/** Starts JavaFX for the command line. */
public final class JavaFxGraphics implements GraphicsBackend {
    /** Held, since a logger that nothing refers to forgets its level. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    @Override
    public void edit(Optional<Path> file) throws FileProblem {
        CompletableFuture<Void> unused = CompletableFuture.runAsync(JavaFxGraphics::warmUp);
        open(stage -> {
            EditorWindow window = new EditorWindow(
                    stage, new SystemFilePicker(), Path.of(System.getProperty("user.home"), ".playchart"));
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> window.report(error));
            window.show(file);
        });
    }

    @Override
    public void play(Project project, Path file, Optional<String> language) throws FileProblem {
        open(stage -> new GameWindow(stage, project, file)
                .bench()
                .playback()
                .language()
                .use(language));
    }

    @Override
    public byte[] picture(Run run, Translator translator, MediaFiles media) {
        silenceToolkitWarnings();
        return OffscreenRenderer.png(run, translator, media);
    }

    @Override
    public byte[] picture(ExportedPicture picture) {
        silenceToolkitWarnings();
        return OffscreenRenderer.png(picture);
    }

    /** Loads the code that opens a project on another core, while the window's thread makes its controls. */
    private static void warmUp() {
        Project sample = Samples.GAMES.load(Samples.GAMES.names().get(0));
        Samples.GAMES.media(sample);
        DrawnChart.of(EditorState.of(sample));
    }

    /** Returns when the window is closed. */
    private static void open(Consumer<Stage> filler) throws FileProblem {
        silenceToolkitWarnings();
        try {
            Platform.startup(() -> {});
        } catch (UnsupportedOperationException noDisplay) {
            throw new FileProblem(
                    "A window needs a display",
                    noDisplay.getMessage() + ". For what works without one, see playchart --help");
        }
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        CompletableFuture.runAsync(
                        () -> {
                            Theme.DARK.useForControls();
                            Stage stage = new Stage();
                            stage.getIcons()
                                    .add(new Image(
                                            Objects.requireNonNull(JavaFxGraphics.class.getResource("playchart.png"))
                                                    .toExternalForm()));
                            stage.setOnHidden(event -> closed.complete(true));
                            filler.accept(stage);
                        },
                        Platform::runLater)
                .join();
        closed.join();
    }

    /** JavaFX warns on every start that it is on the class path, which is where a single jar has to put it. */
    private static void silenceToolkitWarnings() {
        TOOLKIT_LOG.setLevel(Level.SEVERE);
    }
}
