import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.input.KeyCombination;
import javafx.stage.Window;
import org.playchart.cli.PlaychartCommand;
import org.playchart.cli.StandardStreams;
import org.playchart.ui.window.JavaFxGraphics;

/** Uses the program briefly, so that Java can list the classes to archive. Takes a folder to write in, and projects. */
public final class Training {
    private static final int FRAMES_PER_STEP = 20;

    public static void main(String[] arguments) throws InterruptedException {
        String out = arguments[0];
        System.setProperty("user.home", out);
        IntStream.range(1, arguments.length).forEach(project -> run("check", arguments[project]));
        String project = arguments[1];
        run("test", project);
        run("export", project, "--to", "java", "-o", Path.of(out, "java").toString());
        // The editor runs with no display.
        Map.of("glass.platform", "Monocle", "monocle.platform", "Headless", "prism.order", "sw")
                .forEach(System::setProperty);
        new Thread(() -> run(project)).start();
        while (Window.getWindows().isEmpty()) {
            Thread.sleep(100);
        }
        CompletableFuture<Void> done = new CompletableFuture<>();
        Platform.runLater(() -> press(done, "F5", "Shift+F5", "Shortcut+T", "Shortcut+Shift+O"));
        done.join();
        run("export", project, "--to", "png", "-o", Path.of(out, "png").toString());
        Runtime.getRuntime().halt(0);
    }

    private static void run(String... arguments) {
        PrintWriter errors = new PrintWriter(System.err, true);
        StandardStreams streams = new StandardStreams(System.in, new PrintWriter(Writer.nullWriter()), errors);
        if (PlaychartCommand.run(arguments, streams, new JavaFxGraphics()) != 0) {
            errors.println("This failed: playchart " + String.join(" ", arguments));
            Runtime.getRuntime().halt(1);
        }
    }

    private static void press(CompletableFuture<Void> done, String... shortcuts) {
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (Window.getWindows().size() != 1 || ++frames % FRAMES_PER_STEP != 0) {
                    return;
                }
                int step = frames / FRAMES_PER_STEP - 1;
                if (step == shortcuts.length) {
                    done.complete(null);
                    return;
                }
                Runnable action =
                        Window.getWindows().get(0).getScene().getAccelerators().get(KeyCombination.valueOf(shortcuts[step]));
                if (action != null) {
                    Platform.runLater(action);
                }
            }
        }.start();
    }
}
