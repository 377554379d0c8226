package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.playchart.project.Destination;
import org.playchart.project.ProjectFile;

class ExportDialogTest extends WindowTestBase {
    @Test
    void theCodeFollowsTheLanguageAndThePackage() {
        open("arcade");
        shortcut(KeyCode.E);
        awaitCode("public final class Arcade {");
        clickOn(control("C#"));
        clickOn(control("Package")).write("My.Game");
        awaitCode("namespace My.Game");
        write(".");
        await("the objection", () -> button("Export").isDisabled());
        assertThat(lookup(".export-warning .label").queryLabeled().getText())
                .contains("cannot be the name of a namespace");
        clickOn(control("Lua"));
        awaitCode("return Arcade");
        clickButton("Close");
        assertThat(ask(() -> window.bench().session().isModified())).isFalse();
    }

    @Test
    void anExportIsRememberedAndEverySaveWritesItAndTellsWhatBroke() throws Exception {
        open("arcade");
        shortcut(KeyCode.E);
        clickOn(control("GDScript"));
        clickOn("Export again at every save");
        Path game = willPick("game");
        awaitCode("class_name ArcadeChart");
        clickButton("Export");
        await("the file", () -> Files.exists(game.resolve("arcade_chart.gd")));

        interact(() -> window.bench()
                .session()
                .edit(draft ->
                        draft.with(draft.chart().withRoot(draft.chart().root().withName("Coin Op")))));
        Path file = willPick("arcade.playchart.json");
        shortcut(KeyCode.S);
        assertThat(ProjectFile.read(file).exports())
                .containsExactly(new Destination("gdscript", "game", "", false, true));
        assertThat(game.resolve("coin_op_chart.gd")).content().contains("class_name CoinOpChart");
        assertThat(ask(() -> window.bench().messages().shown()))
                .singleElement()
                .satisfies(message -> assertThat(message.text()).contains("The class ArcadeChart is now CoinOpChart"));
    }

    @Test
    void aChartWithErrorsShowsThemAndCannotBeExported() {
        doubleClickOn(onCanvas(160, 120));
        enter("Menu");
        dragTo(bottomEdge("Menu"), onCanvas(500, 360));
        enter("Over");
        enter("GO [livs > 0]");
        shortcut(KeyCode.E);
        await(
                "the list",
                () -> lookup(".export-warning .label").queryLabeled().getText().contains("livs"));
        assertThat(button("Export").isDisabled()).isTrue();
        clickButton("Close");
    }

    private Node button(String text) {
        return lookup(node -> node instanceof Button button && text.equals(button.getText()))
                .query();
    }

    private void awaitCode(String line) {
        await(line, () -> lookup(".listing").queryListView().getItems().contains(line));
    }
}
