package org.playchart.exporter.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.playchart.exporter.page.PageProjects.active;
import static org.playchart.exporter.page.PageProjects.assertRunReplays;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.Sketch;
import org.playchart.editor.Samples;
import org.playchart.play.save.SavedGame;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;

class PageProgressTest {
    private static final String WALK = """
            events ON
            Gate
              on ON -> Yard
            Yard
              on ON -> Hall
            Hall
              on ON -> Tower
            Tower
            """;

    @TempDir
    Path folder;

    @Test
    void aGameAndItsRunGoOnAfterTheTabIsClosed() throws Exception {
        Project project = Samples.GAMES.load("asteroids");
        try (Tab tab = new Tab(folder)) {
            Path page = tab.write(project, "asteroids", MediaFiles.NONE, false);
            tab.open(page).press("Enter");
            Stream.of("Left", "Up", "Space").forEach(key -> tab.key(key, true));
            tab.tick(200);
            SavedGame left = tab.save();

            tab.open(page).tick(50);
            assertThat(tab.texts("#question-title")).containsExactly("Welcome back");
            assertThat(tab.save()).isEqualTo(left);
            tab.press("Enter");
            tab.tick(100);

            assertThat(tab.save().chart().time()).isEqualTo(5000);
            assertThat(assertRunReplays(tab, project)).startsWith("seed ").contains("release Left");
        }
    }

    @Test
    void startingAgainForgetsIt() throws Exception {
        Project project = new Sketch(WALK).project();
        try (Tab tab = new Tab(folder)) {
            tab.play(project).press("1");
            tab.play(project).tap(tab.find("#answers button", "Start again"));
            assertThat(active(tab.save())).containsExactly("Gate");

            assertThat(tab.play(project).texts("#question-title")).isEmpty();
            assertThat(active(tab.save())).containsExactly("Gate");
        }
    }

    @Test
    void aNewVersionCarriesOnAndAnotherGameOfTheSameNameIsKeptApart() throws Exception {
        Project first = new Sketch(WALK).project();
        Project patched =
                new Sketch("var int keys = 3\n" + WALK.replace("ON -> Hall", "ON -> Cellar") + "Cellar").project();
        try (Tab tab = new Tab(folder)) {
            tab.play(first).press("1");

            tab.play(new Sketch("events ON\nDock\n  on ON -> Sea\nSea").project());
            assertThat(active(tab.save())).containsExactly("Dock");
            tab.press("1");

            tab.play(patched).press("Enter");
            tab.press("1");
            assertThat(active(tab.save())).containsExactly("Cellar");
            assertThat(assertRunReplays(tab, patched)).startsWith("load {");
        }
    }

    @Test
    void aFullStorageKeepsTheSaveWithoutTheRunAndThenSaysThatItCannot() throws Exception {
        Project project = new Sketch(WALK).project();
        try (Tab tab = new Tab(folder).before("""
                window.refused = /"script"/;
                const store = Storage.prototype.setItem;
                Storage.prototype.setItem = function (key, value) {
                  if (refused.test(value)) throw new DOMException('', 'QuotaExceededError');
                  store.call(this, key, value);
                };
                """)) {
            tab.play(project).press("1");
            tab.play(project).press("Enter");
            assertThat(tab.texts("#toast")).containsExactly("");
            tab.eval("refused = /./");
            tab.press("1");

            assertThat(tab.texts("#toast")).singleElement().asString().contains("cannot keep your progress");
            assertThat(assertRunReplays(tab, project)).startsWith("load {").endsWith("expect active Hall\n");
        }
    }

    @Test
    void aDamagedSaveStartsAgainAndSaysSo() throws Exception {
        Project project = new Sketch(WALK).project();
        // It is damaged as it is read, since Chromium may show an empty storage to a script that runs before the page.
        try (Tab tab = new Tab(folder).before("""
                const read = Storage.prototype.getItem;
                Storage.prototype.getItem = function (key) {
                  return read.call(this, key)?.replace('clocks', 'cl') ?? null;
                };
                """)) {
            tab.play(project).press("1");

            assertThat(tab.play(project).texts("#toast"))
                    .singleElement()
                    .asString()
                    .contains("starts again");
            assertThat(active(tab.save())).containsExactly("Gate");
        }
    }

    @Test
    void closingAnOlderTabDoesNotUndoWhatWasPlayedInANewerOne() throws Exception {
        try (Tab tab = new Tab(folder)) {
            Path page = tab.write(new Sketch(WALK).project(), "Game", MediaFiles.NONE, false);
            tab.open(page).press("1");
            tab.inAnotherTab(page, () -> Stream.of("Enter", "1", "1").forEach(tab::press));
            Browser.await(
                    "the first tab knows", () -> tab.texts("#question-title").contains("Played in another tab"));
            assertThat(active(tab.open(page).save())).containsExactly("Tower");
        }
    }
}
