package org.playchart.play.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.playchart.RandomCharts;
import org.playchart.RandomGames;
import org.playchart.TestEffort;
import org.playchart.editor.Samples;
import org.playchart.editor.model.Lists;
import org.playchart.engine.EngineListener;
import org.playchart.play.Instruction;
import org.playchart.play.Run;
import org.playchart.play.RunSetup;
import org.playchart.play.Runs;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.play.file.SaveFile;
import org.playchart.play.save.SavedGame;
import org.playchart.project.CompiledProject;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;

/** Seeking, saving and replaying all give the world that playing straight through gave. */
class SeekingTest {
    private static final int TICKS = TestEffort.of(300, 900);

    static List<String> samples() {
        return Samples.GAMES.names();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void anyTickOfASampleIsTheSameHoweverItIsReached(String sample, @TempDir Path folder) throws FileProblem {
        for (int seed = 1; seed <= TestEffort.seeds(1, 2); seed++) {
            check(Samples.GAMES.load(sample), seed, TICKS, folder);
        }
    }

    @Test
    void soIsAnyTickOfRandomPlayAndEditsFromPointsAlongTheSamplesTests() throws FileProblem {
        Detours detours = new Detours(TestEffort.seeds(1, 2), TestEffort.of(1, 4));
        for (String sample : samples()) {
            Project project = Samples.GAMES.load(sample);
            List<Script> scripts = new ArrayList<>();
            for (ProjectTest test : project.tests()) {
                scripts.add(Script.parse(String.join("\n", test.script()), sample + ": " + test.name(), project));
            }
            if (project.stage()
                    .filter(stage -> TestEffort.of(!stage.tiles().isEmpty(), true))
                    .isPresent()) {
                detours.check(
                        project, Lists.without(scripts, script -> script.setup().alone()));
            }
        }
        // No sample uses the move jump. PlatformerFromPresetsTest takes detours in a game that does.
        assertThat(detours.reached).containsAll(EnumSet.complementOf(EnumSet.of(StageFeature.JUMP)));
        assertThat(detours.edits).containsExactly(RandomLiveEdit.values());
    }

    @Test
    void soIsAnyTickOfARandomChart(@TempDir Path folder) throws FileProblem {
        for (int seed = 1; seed <= TestEffort.of(10, 40); seed++) {
            check(RandomCharts.project(seed), seed, 200, folder);
            check(RandomGames.project(seed), seed, 200, folder);
        }
    }

    @Test
    void aScriptComesToTheSameEndOnATimelineAsWhenItIsRun() throws FileProblem {
        for (String sample : samples()) {
            Project project = Samples.GAMES.load(sample);
            for (ProjectTest test : project.tests()) {
                Script script = Script.parse(String.join("\n", test.script()), test.name(), project);
                Timeline timeline =
                        new Timeline(script.setup().appliedTo(project.compile()), script.setup(), new Breakpoints());
                timeline.append(script, "");
                timeline.seek(timeline.end());
                SavedGame run = played(project, script).save();
                assertThat(timeline.run().save()).as(test.name()).isEqualTo(new SavedGame(run.chart(), run.stage(), 0));
            }
        }
    }

    private static void check(Project project, int seed, int ticks, Path folder) throws FileProblem {
        Random random = new Random(seed);
        RunSetup setup = RunSetup.DEFAULT.withSeed(seed);
        CompiledProject version = setup.appliedTo(project.compile());
        Timeline timeline = new Timeline(version, setup, new Breakpoints());
        List<Moment> straight = new ArrayList<>();
        List<List<Instruction>> inputs = new ArrayList<>();
        List<TimelinePosition> reports = new ArrayList<>();
        while (straight.size() < ticks && timeline.run().halt().isEmpty()) {
            straight.add(Moment.of(timeline.run()));
            reports.add(timeline.position());
            inputs.add(RandomPlayer.inputs(timeline.run(), random));
            RandomPlayer.tick(timeline, inputs.get(inputs.size() - 1));
        }
        if (straight.size() < ticks) {
            return;
        }
        Moment last = Moment.of(timeline.run());
        for (int tries = 0; tries < TestEffort.of(5, 25); tries++) {
            int tick = random.nextInt(ticks);
            timeline.seek(reports.get(tick));
            assertThat(Moment.of(timeline.run()))
                    .as("seed %d, seeking tick %d", seed, tick)
                    .isEqualTo(straight.get(tick));

            Path file = folder.resolve("game.playsave");
            SaveFile.write(timeline.run(), file);
            RunSetup saved = RunSetup.DEFAULT.from(SaveFile.read(file));
            Runs.requireLoadable(version, saved);
            Run loaded = Runs.start(version, saved, () -> EngineListener.NONE);
            for (int later = tick; later < Math.min(ticks, tick + 100); later++) {
                if (later % 10 == tick % 10) {
                    assertThat(Moment.of(loaded))
                            .as("seed %d, saved at %d, tick %d", seed, tick, later)
                            .isEqualTo(straight.get(later));
                }
                RandomPlayer.tick(loaded, inputs.get(later));
            }
        }
        Script recording = Script.parse(String.join("\n", timeline.script(version)), "recording", project);
        assertThat(Moment.of(played(project, recording)))
                .as("seed %d, the recording", seed)
                .isEqualTo(last);
    }

    private static Run played(Project project, Script script) throws FileProblem {
        ScriptPlayer player = new ScriptPlayer(project, script, moment -> {});
        assertThat(player.play()).isEmpty();
        return player.run();
    }
}
