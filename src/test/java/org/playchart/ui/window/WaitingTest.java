package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import org.junit.jupiter.api.Test;
import org.playchart.editor.Workbench;

/** Long work in the window. Each piece of work here waits until the test lets it go on. */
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
        bench.chores().background().execute(gate::acquireUninterruptibly);
        interact(() -> bench.tidying().tidy(outline().chart().id(), applied -> {}));
        clickButton("Cancel the layout");
        gate.release();
        CompletableFuture<Boolean> arrived = new CompletableFuture<>();
        bench.chores().run(() -> true, arrived::complete);
        await("the layout has arrived", arrived::isDone);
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
