package org.playchart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.compiler.CompiledState;
import org.playchart.editor.Samples;
import org.playchart.editor.background.TaskExecutors;
import org.playchart.editor.playback.PlaySession;
import org.playchart.editor.playback.Playback;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Point;
import org.playchart.play.Run;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.stage.Drawable;
import org.playchart.stage.Frame;

/** What the sample games promise, beyond the scripts that they carry. */
class GamesTest {
    @Test
    void theCycleStaysWhereItCrashed() {
        Run run = crashed();
        List<Point> crash = sprites(run, Drawable.Polygon.class);
        assertThat(crash).isNotEmpty().allMatch(place -> place.x() > 150);
        run.pass(2000);
        assertThat(sprites(run, Drawable.Polygon.class)).isEqualTo(crash);
    }

    @Test
    void oneUpHeldOrTappedSkipsNoScreenOfTheCycle() {
        Run run = crashed();
        tap(run, "Up");
        assertThat(leaves(run)).containsExactly("Lost");
        run.pass(600);
        run.controls().orElseThrow().hold("Up");
        run.pass(2000);
        assertThat(leaves(run)).containsExactly("Title");
    }

    @Test
    void theVirusesOfOneRunAreGoneInTheNext() {
        Run run = crashed();
        assertThat(viruses(run)).isPositive();
        run.pass(600);
        tap(run, "Up");
        tap(run, "Up");
        assertThat(viruses(run)).isZero();
        run.pass(1000);
        assertThat(leaves(run)).containsExactly("Riding");
    }

    @Test
    void aPlayersScoreAndLivesSurviveARespawn() throws FileProblem {
        Project rally = Samples.GAMES.load("rally");
        play(
                rally.only(rally.charts().get(1)),
                "send GOAL by=left; send DIED; wait 1.5s; expect in(Alive) && score == 1 && lives == 2");
    }

    @Test
    void sentriesHaveClocksAndRandomNumbersOfTheirOwn() {
        Run run = start("guards");
        tap(run, "Enter");
        run.pass(1500);
        assertThat(run.inspector().orElseThrow().actorsRunning("Guard"))
                .extracting(sentry -> sentry.chart().activeLeaves().get(0).name())
                .contains("Idle", "Patrol");
    }

    @Test
    void aRestartedPlatformerIsAsItBegan() {
        Run run = Run.start(Samples.GAMES.load("platformer"), 7, EngineListener.NONE);
        tap(run, "Enter");
        Frame first = run.frame();
        run.controls().orElseThrow().hold("Right");
        run.pass(500);
        tap(run, "Up");
        run.pass(1000);
        run.controls().orElseThrow().release("Right");
        assertThat(images(run.frame(), "art/coin.png"))
                .hasSizeLessThan(images(first, "art/coin.png").size());
        tap(run, "Escape");
        tap(run, "R");
        assertThat(run.frame()).isEqualTo(first);
    }

    @Test
    void theFoxJumpsJustOffALedgeAndOnceMoreInTheAirWhileHurt() throws FileProblem {
        Project project = Samples.GAMES.load("platformer");
        play(
                project.only(project.charts().get(1)),
                "send HIT; send FALL; wait 100ms; send JUMP; expect active Jump, Hurt; send JUMP; expect in(DoubleJump); send FALL; send JUMP; expect ignored; send LAND; send FALL; wait 120ms; expect in(Fall)");
    }

    @Test
    void theWardenHasThreePhasesAndItsWindUpFollowsItsInput() throws FileProblem {
        Project project = Samples.GAMES.load("boss");
        String twenty = "send STRUCK; ".repeat(20);
        play(
                project.only(project.charts().get(1)),
                "set warning = 2; wait 3.2s; expect active One, WindingUp; wait 100ms; expect in(Resting); " + twenty
                        + "expect in(Two); " + twenty + "expect in(Three) && shots == 5; " + twenty
                        + "expect active Beaten");
    }

    @ParameterizedTest
    @ValueSource(strings = {"asteroids", "defrag-cycle", "rally", "guards", "platformer", "boss"})
    void theSameSeedAndKeysGiveTheSameWorldAtAnyFrameRate(String sample) {
        Map<Long, Frame> everyTick = frames(sample, 240);
        assertThat(Set.copyOf(everyTick.values())).hasSizeGreaterThan(50);
        for (int rate : new int[] {7, 30, 59, 144}) {
            assertThat(everyTick).containsAllEntriesOf(frames(sample, rate));
        }
    }

    /** Keys change every 12 ticks, where a frame is cut short so that they fall on the same tick at every rate. */
    private static Map<Long, Frame> frames(String sample, int rate) {
        Project project = Samples.GAMES.load(sample);
        Playback playback = new Playback(() -> project, project.mainChart()::id, TaskExecutors.DIRECT);
        playback.useSeed("5");
        playback.play();
        PlaySession take = playback.session().orElseThrow();
        Random random = new Random(1);
        Map<Long, Frame> frames = new HashMap<>();
        for (long until = 12; until <= 360; until += 12) {
            for (String key : List.of("Enter", "2", "Up", "Right", "Space")) {
                if (random.nextBoolean()) {
                    playback.input().hold(key);
                } else {
                    playback.input().release(key);
                }
            }
            while (take.ticks() < until) {
                playback.elapse(Math.min(1.0 / rate, (until - take.ticks() - 0.01) / 60));
                frames.putIfAbsent(take.ticks(), take.timeline().run().frame());
            }
        }
        frames.remove(0L);
        return frames;
    }

    /** Rides to the right, with no jump, until the run is lost. */
    private static Run crashed() {
        Run run = start("defrag-cycle");
        tap(run, "Up");
        run.controls().orElseThrow().hold("Right");
        run.pass(500);
        run.controls().orElseThrow().release("Right");
        while (leaves(run).contains("Riding")) {
            run.tick();
        }
        return run;
    }

    private static long viruses(Run run) {
        return run.frame().drawables().stream()
                .filter(figure -> figure.shape().equals(new Drawable.Circle(35)))
                .count();
    }

    private static List<Point> sprites(Run run, Class<?> shape) {
        return run.frame().drawables().stream()
                .filter(figure -> shape.isInstance(figure.shape()))
                .map(Drawable::at)
                .toList();
    }

    private static List<Drawable> images(Frame frame, String file) {
        return frame.drawables().stream()
                .filter(figure -> figure.shape() instanceof Drawable.Image image
                        && image.file().equals(file))
                .toList();
    }

    private static Run start(String sample) {
        return Run.start(Samples.GAMES.load(sample), 1, EngineListener.NONE);
    }

    private static void tap(Run run, String key) {
        run.controls().orElseThrow().hold(key);
        run.tick();
        run.controls().orElseThrow().release(key);
    }

    private static List<String> leaves(Run run) {
        return run.chart().activeLeaves().stream().map(CompiledState::name).toList();
    }

    private static void play(Project project, String script) throws FileProblem {
        assertThat(ScriptPlayer.play(
                        project,
                        Script.parse(
                                script.replace("; ", "\n"),
                                "script",
                                project.compile().mainChart()),
                        moment -> {}))
                .isEmpty();
    }
}
