package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.playchart.editor.Samples;
import org.playchart.editor.playback.Playback;
import org.playchart.editor.playback.RecordingCommands;

/** Follows {@code docs/tutorial.md}. It also makes the README's animation. */
class TutorialTest extends TutorialTestBase {

    @Test
    void theFirstGameIsMadeWonAndExported() throws IOException {
        drawTheChart();
        picture("chart");
        dressTheStates();
        sayWhenItIsWon();
        clickOn("#play");
        awaitLit("Title");
        push(KeyCode.ENTER);
        awaitLit("Playing");
        push(KeyCode.P);
        awaitLit("Paused");
        push(KeyCode.P);
        await("the pause is closed", () -> lit().equals(List.of("Playing")));

        press(KeyCode.RIGHT);
        elapse(3);
        release(KeyCode.RIGHT);
        awaitLit("Won");
        assertThat(shownTexts()).contains("Score 2", "You win!");

        picture("won");

        willPick("coins.playchart.json");
        shortcut(KeyCode.S);
        shortcut(KeyCode.E);
        clickOn(control("GDScript"));
        Path game = willPick("game");
        await(
                "the code is shown",
                () -> lookup(".listing").queryListView().getItems().size() > 100);
        clickButton("Export");
        await("the code is written", () -> Files.exists(game.resolve("coins_chart.gd")));
    }

    @Test
    @EnabledIfSystemProperty(named = "playchart.pictures", matches = ".+")
    void theAnimationShowsTheDungeonPlayedBesideItsChart() throws IOException {
        open("dungeon");
        shortcut(KeyCode.B);
        Playback playback = window.bench().playback();
        Path recording = Files.write(
                folder.resolve("win.play"),
                Collections.max(
                                Samples.GAMES.load("dungeon").tests(),
                                Comparator.comparingInt(test -> test.script().size()))
                        .script());
        interact(() -> new RecordingCommands(playback).open(recording, Assertions::fail));
        await(
                "the recording is at its start",
                () -> lookup((Node node) -> node instanceof Label label
                                && String.valueOf(label.getText()).startsWith("Press Play to watch"))
                        .tryQuery()
                        .isPresent());
        clickButton("Timeline");
        // Between frames, time stands still.
        interact(() -> playback.useSpeed(0));
        clickOn("#play");
        AnimatedGif gif = new AnimatedGif();
        for (int frame = 0; frame < 160; frame++) {
            gif.add(decoded(ask(() -> nextFrame(playback))));
        }
        assertThat(lit()).doesNotContain("Title");
        ImageIO.write(
                gif.frame(53),
                "png",
                PICTURES.orElseThrow().resolve("dungeon.png").toFile());
        gif.write(PICTURES.orElseThrow().resolve("dungeon.gif"), 8);
    }

    private void drawTheChart() {
        clickOn(control("Name"));
        shortcut(KeyCode.A);
        enter("Coins");
        doubleClickOn(onCanvas(130, 130));
        enter("Title");
        dragTo(bottomEdge("Title"), onCanvas(400, 130));
        enter("Playing");
        enter("START");
        dragTo(bottomEdge("Playing"), onCanvas(400, 360));
        enter("Paused");
        enter("PAUSE");
        dragTo(bottomEdge("Paused"), title("Playing"));
        enter("RESUME");
        dragTo(bottomEdge("Playing"), onCanvas(130, 360));
        enter("Won");
        enter("WIN");
        dragTo(bottomEdge("Won"), title("Title"));
        enter("AGAIN");
    }

    private void dressTheStates() throws IOException {
        preset("Title", "Title screen");
        preset("Playing", "Top-down hero");
        pickFrom("Presets", "Score (HUD)");
        pickFrom("Presets", "Coin");
        clickOn(onField(300, 200));
        shortcut(KeyCode.D);
        dragTo(onField(332, 200), onField(450, 200));
        picture("stage");
        preset("Paused", "Pause overlay");
        preset("Won", "Victory screen");
    }

    private void sayWhenItIsWon() throws IOException {
        clickButton("Chart");
        shortcut(KeyCode.L);
        await("the chart is tidy", () -> !ask(window.bench().layoutRunner()::isWorking));
        shortcut(KeyCode.F);
        enter("WIN");
        clickButton("None left");
        picture("when");
        assertThat(ask(() -> window.bench()
                        .session()
                        .current()
                        .project()
                        .stage()
                        .orElseThrow()
                        .kinds()
                        .get(0)
                        .scene(id("Playing"))
                        .rules()))
                .containsExactly("when(count(Coin) == 0) / send WIN");
    }

    private Image nextFrame(Playback playback) {
        playback.useSpeed(1);
        playback.elapse(0.05);
        playback.elapse(0.05);
        Image frame = stage.getScene().snapshot(null);
        playback.useSpeed(0);
        return frame;
    }

    private void preset(String state, String preset) {
        clickOn(lookup("#outline").lookup(state).queryAs(Node.class)).clickOn("#to-stage");
        pickFrom("Presets", preset);
    }
}
