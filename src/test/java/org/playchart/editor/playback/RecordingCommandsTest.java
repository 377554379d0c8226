package org.playchart.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.TestEdits;
import org.playchart.engine.ChartInstance;
import org.playchart.geometry.Point;
import org.playchart.language.Value;
import org.playchart.play.save.SaveFormat;
import org.playchart.project.FileProblem;
import org.playchart.project.ProjectTest;

class RecordingCommandsTest {
    @TempDir
    Path folder;

    private final List<String> refusals = new ArrayList<>();

    @Test
    void allThatTheDesignerDoesIsRecordedAndPlaysAgain() throws FileProblem {
        PlaybackDriver game =
                new PlaybackDriver(PlaybackProjects.GAME).play().tap("Enter").pass(1);
        game.playback.pause();
        game.playback.set(0, game.chart().variables().get(0), Value.of(41));
        ChartInstance bomb = game.take().timeline().run().chartOf(3).orElseThrow();
        game.playback.send(3, bomb.compiled().event("WET"), List.of());
        game.playback.set(3, bomb.variables().get(0), Value.of(-2));
        game.send("COIN").play().playback.input().click(new Point(10.26, 20));
        String end = SaveFormat.text(game.pass(0.5).take().timeline().run().save());
        Path file = folder.resolve("run.play");
        game.recordings.save(file, "Game");
        assertThat(file).hasContent("""
# Recorded in the project Game
seed 1
hold Enter
release Enter
wait 1016ms
change coins = 41
actor Fuse 3 send WET
actor Fuse 3 change heat = -2
send COIN
click 10.3 20
wait 483ms
""");
        game.playback.stop();
        game.recordings.open(file, refusals::add);
        assertThat(game.settle().active()).isEqualTo("Title");
        assertThat(SaveFormat.text(game.rewindTo(9999).take().timeline().run().save()))
                .isEqualTo(end);
    }

    @Test
    void aTestMadeOfARunExpectsItsEndingAndFollowsRenames() {
        PlaybackDriver chart = new PlaybackDriver(PlaybackProjects.CHART);
        chart.playback.playFrom("p");
        chart.send("HIT")
                .pass(1)
                .recordings
                .makeTest(test -> chart.bench.session().edit(editor -> TestEdits.add(editor, test)), refusals::add);
        chart.bench.session().edit(editor -> RenameEdits.state(editor, "p", "On duty"));
        assertThat(chart.bench.session().current().project().tests())
                .extracting(ProjectTest::name, ProjectTest::script)
                .containsExactly(tuple(
                        "Ends in Playing",
                        List.of(
                                "seed 1",
                                "from \"On duty\"",
                                "send HIT n=1",
                                "wait 1000ms",
                                "expect active \"On duty\"",
                                "expect mood == calm",
                                "expect lives == 2")));
    }

    @Test
    void aRecordingWithAMistakeIsRefusedWithItsPlaceAndLeavesTheRunAlone() throws IOException {
        PlaybackDriver chart = new PlaybackDriver(PlaybackProjects.CHART).play().send("START");
        chart.recordings.open(Files.writeString(folder.resolve("a.play"), "send START\nsend HTI"), refusals::add);
        chart.recordings.open(Files.writeString(folder.resolve("b.play"), "wait 90000s"), refusals::add);
        chart.recordings.open(Files.writeString(folder.resolve("c.play"), "press A"), refusals::add);
        assertThat(refusals)
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("line 2, column 6"),
                        reason -> assertThat(reason).contains("limit of 24 hours"),
                        reason -> assertThat(reason).contains("need a stage"));
        assertThat(chart.active()).isEqualTo("Playing");
    }

    @Test
    void aSaveSurvivesRenamesAndHarmlessEditsAndItsRunIsRecordedToo() throws FileProblem {
        PlaybackDriver chart = new PlaybackDriver(PlaybackProjects.CHART)
                .play()
                .send("START")
                .pass(4)
                .send("HIT");
        Path save = folder.resolve("one.playsave");
        chart.recordings.saveGame(save);
        chart.playback.stop();
        chart.edit("Playing", "Fighting")
                .edit("lives", "hearts")
                .edit("angry", "cross")
                .edit("'cross']", "{'id': 'angry', 'name': 'cross'}]")
                .edit("LATE", "TARDY")
                .edit("'Game'", "'Duel'")
                .edit("{'name': 'Over'}", "{'name': 'Over'}, {'name': 'Shop'}")
                .edit("'initial': '3'}", "'initial': '3'}, {'name': 'spare', 'type': 'int', 'initial': '7'}");
        chart.recordings.loadGame(save);
        assertThat(chart.take().messages()).as("no entry action runs again").isEmpty();
        assertThat(chart.play().pass(5.95).active() + chart.read("\"{hearts} {mood} {spare}\""))
                .isEqualTo("Fighting2 cross 7");
        assertThat(chart.pass(0.05).active()).isEqualTo("Over");

        chart.recordings.save(folder.resolve("later.play"), "Game");
        chart.recordings.open(folder.resolve("later.play"), refusals::add);
        assertThat(chart.settle().chart().time()).isEqualTo(4000);
        assertThat(chart.rewindTo(99_999).active()).isEqualTo("Over");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        'p'                       | 'other'                         | the active state Playing has been deleted
        'entry': 'beep()',        | 'states': [{'name': 'New'}],    | Playing starts from its initial state
        'id': 'late'              | 'id': 'other'                   | an event that was on its way has been deleted
        """)
    void oneOfAnEarlierVersionLoadsAndSaysHowItWasAdjusted(String old, String changed, String adjustment)
            throws FileProblem {
        PlaybackDriver chart = new PlaybackDriver(PlaybackProjects.CHART).play().send("START");
        Path save = folder.resolve("one.playsave");
        chart.recordings.saveGame(save);
        chart.playback.stop();
        chart.edit(old, changed).recordings.loadGame(save);
        assertThat(chart.take().note()).contains(adjustment);
    }

    @Test
    void oneOfAnotherChartIsRefusedAndChangesNothing() throws FileProblem {
        PlaybackDriver chart = new PlaybackDriver(PlaybackProjects.CHART).play().send("START");
        Path save = folder.resolve("one.playsave");
        chart.recordings.saveGame(save);
        chart.playback.stop();
        chart.edit("'id': 'c'", "'id': 'other'").play();
        assertThatThrownBy(() -> chart.recordings.loadGame(save))
                .hasMessageEndingWith("does not fit the project: it was saved from a different chart");
        assertThat(chart.active()).isEqualTo("Menu");
    }

    @Test
    void aFollowedFileIsPlayedAsItGrowsAndAHalfWrittenLineIsWaitedFor() throws IOException {
        PlaybackDriver chart = new PlaybackDriver(PlaybackProjects.CHART);
        Path file = folder.resolve("game.play");
        chart.recordings.follow(file, refusals::add);
        assertThat(chart.pass(0.1).playback.run()).isEmpty();
        assertThat(append(chart, file, "\uFEFFchart Game\r\nset pace = 4\r\n").active())
                .isEqualTo("Menu");
        assertThat(append(chart, file, "start\nsend START\nwait 1").read("\"{pace} {time(Run)}\""))
                .isEqualTo("4 0");
        assertThat(append(chart, file, "0s\n").active()).isEqualTo("Over");

        chart.rewindTo(5000);
        assertThat(append(chart, file, "send QUIT\n").active())
                .as("the past holds still")
                .isEqualTo("Playing");
        chart.rewinding.toEnd();
        assertThat(append(chart.settle(), file, "send START\n").active()).isEqualTo("Playing");

        Files.writeString(file, "chart Game\nwait 5ms\n");
        assertThat(chart.pass(0.1).active() + chart.chart().time())
                .as("the game has started again")
                .isEqualTo("Menu5");
        assertThat(refusals).isEmpty();
        assertThat(append(chart, file, "send START\nsend NOPE\n").active()).isEqualTo("Playing");
        assertThat(refusals).singleElement().asString().contains("no longer followed", "line 4");
    }

    private static PlaybackDriver append(PlaybackDriver chart, Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        return chart.pass(0.2);
    }
}
