package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.playchart.editor.FileVersion;
import org.playchart.editor.Samples;
import org.playchart.exporter.CodeExport;
import org.playchart.exporter.ExportWriting;
import org.playchart.exporter.TargetLanguage;
import org.playchart.project.ExportDestination;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

class ExportDialogTest extends WindowTestBase {
    @Test
    void theCodeFollowsTheLanguageAndThePackage() {
        open("arcade");
        shortcut(KeyCode.E);
        awaitCode("public final class Arcade extends ArcadeRuntime {");
        clickOn(control("C#"));
        clickOn(control("Package")).write("My.Game");
        awaitCode("namespace My.Game");
        write(".");
        await("the objection", () -> ask(button("Export")::isDisabled));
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
                .edit(editor -> editor.with(
                        editor.chart().withRoot(editor.chart().root().withName("Coin Op")))));
        Path file = willPick("arcade.playchart.json");
        shortcut(KeyCode.S);
        assertThat(ProjectFile.read(file).exports())
                .containsExactly(new ExportDestination("gdscript", "game", "", false, true));
        assertThat(game.resolve("coin_op_chart.gd")).content().contains("class_name CoinOpChart");
        assertThat(ask(() -> window.bench().messages().shown()))
                .singleElement()
                .satisfies(message -> assertThat(message.text()).contains("The class ArcadeChart is now CoinOpChart"));
    }

    @Test
    void itSaysThatTheStageIsLeftOutAndLeadsToAPageThatHoldsIt() throws Exception {
        open("platformer");
        shortcut(KeyCode.E);
        Path page = willPick("fox.html");

        clickOn("Share as a playable page…");
        await(
                "the page's dialog",
                () -> ask(() -> lookup("Show the chart").tryQuery().isPresent()));
        clickOn("Show the chart");
        clickButton("Save…");

        await("the page", () -> Files.exists(page));
        assertThat(Files.readString(page).contains("\"art/fox.png\":\"H4sI")).isTrue();
        assertThat(Files.readString(page).contains("\"svg\":")).isTrue();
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

    @Test
    void aFolderOutsideThatTheProjectNamesIsNeitherReadNorWrittenUnasked() throws Exception {
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
        Path file = Files.createDirectory(folder.resolve("design")).resolve("arcade.playchart.json");
        Files.createSymbolicLink(file.resolveSibling("out"), elsewhere);
        ExportWriting.write(CodeExport.of(Samples.GAMES.load("rpg"), TargetLanguage.LUA, "")
                .withHandoverPage("arcade", false)
                .to(elsewhere));
        Project project = Samples.GAMES
                .load("arcade")
                .withExports(List.of(new ExportDestination("lua", "out", "", false, false)));
        ProjectFile.write(project, file);
        interact(() -> window.bench().open(project, "arcade", Optional.of(FileVersion.of(file))));

        shortcut(KeyCode.E);
        awaitCode("return Arcade");
        assertThat(lookup(".export-warning .label").queryLabeled().getText()).isEmpty();
        exportUntilAsked("Allow");
        assertThat(lookup(node -> node instanceof Label label
                                && String.valueOf(label.getText()).endsWith(elsewhere.toString()))
                        .tryQuery())
                .isPresent();
        clickButton("Cancel");
        assertThat(elsewhere.resolve("arcade.lua")).doesNotExist();

        exportUntilAsked("Allow");
        clickButton("Allow");
        clickButton("Replace");
        await("the file", () -> Files.exists(elsewhere.resolve("arcade.lua")));
    }

    /** On a busy machine a progress bar comes first, with a Cancel button of its own. */
    private void exportUntilAsked(String answer) {
        clickButton("Export");
        await(
                answer,
                () -> ask(() -> lookup(node -> node instanceof Button button && answer.equals(button.getText()))
                        .tryQuery()
                        .isPresent()));
    }

    private Node button(String text) {
        return lookup(node -> node instanceof Button button && text.equals(button.getText()))
                .query();
    }

    private void awaitCode(String line) {
        await(line, () -> lookup(".listing").queryListView().getItems().contains(line));
    }
}
