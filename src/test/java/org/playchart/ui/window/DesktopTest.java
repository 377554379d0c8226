package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.playchart.editor.Samples;
import org.playchart.project.disk.Disk;
import org.playchart.project.format.ProjectFile;
import org.playchart.ui.preview.PreviewPane;

class DesktopTest extends WindowTestBase {
    @Test
    void theSystemsFullScreenKeepsTheEditor() {
        open("arcade");
        interact(() -> stage.setFullScreen(true));
        assertThat(gameCoversEditor()).isFalse();

        push(KeyCode.F11);
        assertThat(gameCoversEditor()).isTrue();

        push(KeyCode.F11);
        assertThat(gameCoversEditor()).isFalse();
        assertThat(ask(stage::isFullScreen)).isTrue();

        push(KeyCode.F11).interact(() -> stage.setFullScreen(false));
        assertThat(gameCoversEditor()).isFalse();
    }

    @Test
    void aGameThatMovesToItsOwnWindowLeavesTheWholeScreen() {
        open("arcade");
        push(KeyCode.F11);

        shortcut(KeyCode.K);
        enter("own window");

        assertThat(ask(() -> lookup("#game").query().getScene().getWindow())).isNotSameAs(stage);
        assertThat(ask(stage::isFullScreen)).isFalse();
    }

    @Test
    void aRecordingOpensWithItsProject() throws Exception {
        ProjectFile.write(Samples.GAMES.load("arcade"), folder.resolve("cabinet.playchart.json"));
        Disk.write(willPick("runs/bug.play"), "# Recorded in the project cabinet\nsend START\n");

        shortcut(KeyCode.O);

        await(
                "the recording is open",
                () -> ask(() -> window.bench().playback().run().isPresent()));
        assertThat(ask(stage::getTitle)).startsWith("cabinet");
    }

    @Test
    void aRecordingOfAnUnknownProjectAsksForIt() throws Exception {
        Disk.write(willPick("a/b/c/d/bug.play"), "# Recorded in the project cabinet\nsend START\n");
        shortcut(KeyCode.O);
        ProjectFile.write(Samples.GAMES.load("arcade"), willPick("renamed.playchart.json"));

        clickButton("Find the project…");

        await(
                "the recording is open",
                () -> ask(() -> window.bench().playback().run().isPresent()));
        assertThat(ask(stage::getTitle)).startsWith("renamed");
    }

    private boolean gameCoversEditor() {
        return ask(() ->
                stage.getScene().getRoot().getChildrenUnmodifiable().stream().anyMatch(PreviewPane.class::isInstance));
    }
}
