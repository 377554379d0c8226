package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ProgressBar;
import org.junit.jupiter.api.Test;
import org.playchart.editor.Workbench;

/** Long work in the window. None of it can end before the test lets it. */
class WaitingTest extends WindowTestBase {
    private final Semaphore gate = new Semaphore(0);

    @Test
    void workThatLastsShowsSoUntilItEnds() {
        CompletableFuture<Optional<String>> outcome = begun();
        gate.release();
        await("the work is over", outcome::isDone);
        assertThat(outcome.join()).contains("done");
    }

    @Test
    void cancelledWorkGivesNothing() {
        CompletableFuture<Optional<String>> outcome = begun();
        clickButton("Cancel");
        await("the wait is over", outcome::isDone);
        gate.release();
        assertThat(outcome.join()).isEmpty();
    }

    @Test
    void aLayoutCanBeCancelledFromTheStatusBar() {
        open("arcade");
        Workbench bench = window.bench();
        Hyperlink cancel = lookup("Cancel the layout").queryAs(Hyperlink.class);
        // A layout arrives on the window's thread, so none can come between these steps.
        interact(() -> {
            bench.tidying().tidy(bench.session().draft().chart().id(), applied -> {});
            assertThat(cancel.getParent().isVisible()).isTrue();
            cancel.fire();
            assertThat(bench.tidying().isWorking()).isFalse();
            assertThat(cancel.getParent().isVisible()).isFalse();
        });
        assertThat(ask(bench.session()::canUndo)).isFalse();
    }

    private CompletableFuture<Optional<String>> begun() {
        CompletableFuture<Optional<String>> outcome = new CompletableFuture<>();
        Platform.runLater(() -> outcome.complete(new Waiting(new Dialogs(stage)).on("Working", "It failed", () -> {
            gate.acquireUninterruptibly();
            return "done";
        })));
        await(
                "the progress bar is shown",
                () -> ask(() -> lookup((Node node) ->
                                node instanceof ProgressBar && !node.getScene().equals(stage.getScene()))
                        .tryQuery()
                        .isPresent()));
        return outcome;
    }
}
