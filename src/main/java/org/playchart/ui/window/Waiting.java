package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.playchart.exporter.Delivery;
import org.playchart.exporter.ExportRefusal;
import org.playchart.project.Destination;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.ui.controls.Widgets;

/** Work that may be long. It runs on a thread of its own, and if it lasts, the window shows so and offers to cancel it. */
record Waiting(Dialogs dialogs) {
    private static final long UNNOTICED_MILLIS = 400;

    /** It must change nothing, as cancelled work may still run to its end. */
    interface Work<T> {
        T get() throws FileProblem, ExportRefusal;
    }

    /** Empty if the work was cancelled, or failed, which is then told under the given headline. */
    <T> Optional<T> on(String doing, String failure, Work<T> work) {
        try {
            return on(doing, work);
        } catch (FileProblem | ExportRefusal problem) {
            dialogs.tell(failure, String.valueOf(problem.getMessage()));
            return Optional.empty();
        }
    }

    /** Empty if it was cancelled. */
    Optional<Delivery> exporting(Project project, Path file, String title, Destination destination)
            throws FileProblem, ExportRefusal {
        return on("Exporting " + title, () -> Delivery.of(project, file, title, destination));
    }

    private <T> Optional<T> on(String doing, Work<T> work) throws FileProblem, ExportRefusal {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        FutureTask<T> task = new FutureTask<>(work::get) {
            @Override
            protected void done() {
                ended.complete(true);
            }
        };
        Thread thread = new Thread(task, "playchart-waiting");
        thread.setDaemon(true);
        thread.start();
        if (!ended.copy()
                .completeOnTimeout(false, UNNOTICED_MILLIS, TimeUnit.MILLISECONDS)
                .join()) {
            show(doing, ended);
        }
        try {
            return task.cancel(true) ? Optional.empty() : Optional.of(task.get());
        } catch (ExecutionException | InterruptedException thrown) {
            Throwable cause = Objects.requireNonNullElse(thrown.getCause(), thrown);
            if (cause instanceof FileProblem problem) {
                throw problem;
            } else if (cause instanceof ExportRefusal refusal) {
                throw refusal;
            } else if (cause instanceof OutOfMemoryError) {
                throw new FileProblem(doing, "There is not enough memory for this");
            }
            throw new IllegalStateException(cause);
        }
    }

    private void show(String doing, CompletableFuture<Boolean> ended) {
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        VBox content = new VBox(12, Widgets.paragraph(doing + "…"), bar);
        content.setPrefWidth(380);
        dialogs.show(
                content,
                pane -> {
                    CompletableFuture<Void> unused = ended.thenRunAsync(
                            () -> Optional.ofNullable(pane.getScene())
                                    .map(Scene::getWindow)
                                    .ifPresent(Window::hide),
                            Platform::runLater);
                },
                ButtonType.CANCEL);
    }
}
