package org.playchart.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.WritableImage;
import org.junit.jupiter.api.Test;
import org.playchart.Race;
import org.playchart.geometry.Point;
import org.playchart.language.text.Translator;
import org.playchart.play.RunSetup;
import org.playchart.play.screen.FramePainter;
import org.playchart.play.timeline.Breakpoints;
import org.playchart.play.timeline.Timeline;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.Cell;
import org.testfx.api.FxToolkit;

/** A chase through rooms, played, recorded and painted as the preview does it. */
class TileBenchmark {
    private static final String ROUND = "440, 0; 440, 280; 0, 280; 0, 0";
    private static final Point MIDDLE = new Point(10_000, 9800);
    private static final Point HERO = new Point(140, 180);
    private static final Point CHASER = new Point(700, 500);
    private static final int FRAMES = 40;

    @Test
    void aLargeMapAndASmallOne() throws Exception {
        FxToolkit.registerPrimaryStage();
        Map<String, Project> games = new LinkedHashMap<>();
        games.put("20 by 15", TileMaps.chase(20, 15, HERO, ROUND, CHASER, 1));
        games.put("500 by 500", large(ROUND, MIDDLE.plus(CHASER), 1));
        games.put("500 by 500, the chaser in a far corner", large(ROUND, CHASER, 1));
        games.put("500 by 500, the hero crossing the map as well", large("9600, 9800; 0, 0", CHASER, 1));
        games.put("500 by 500, 100 chasers in a far corner", large(ROUND, CHASER, 100));
        Map<String, Race.Job> ticks = new LinkedHashMap<>();
        games.forEach((name, project) -> {
            Timeline timeline = played(project);
            ticks.put(name, () -> {
                timeline.tick(List.of());
                return timeline.run().frame(Translator.NONE);
            });
        });
        Map<String, Race.Cost> costs = Race.of(ticks, 31);
        Map<String, Double> frames = paintingNanos(games);
        games.keySet()
                .forEach(name -> System.out.printf(
                        Locale.ROOT,
                        "%s: a tick takes %.1f µs (%.2f times), and with its frame painted %.2f ms (%.2f times)%n",
                        name,
                        costs.get(name).nanos() / 1e3,
                        costs.get(name).nanos() / costs.get("20 by 15").nanos(),
                        frames.get(name) / 1e6,
                        frames.get(name) / frames.get("20 by 15")));
    }

    @Test
    void paintingDuringPlay() throws Exception {
        Map<String, Race.Job> strokes = new LinkedHashMap<>();
        strokes.put("20 by 15", stroke(TileMaps.chase(20, 15, HERO, ROUND, CHASER, 1)));
        strokes.put("500 by 500", stroke(large(ROUND, MIDDLE.plus(CHASER), 1)));
        strokes.put("500 by 500, the chaser in a far corner", stroke(large(ROUND, CHASER, 1)));
        Race.of(strokes, 7)
                .forEach((name, cost) -> System.out.printf(
                        Locale.ROOT, "%s: painting a cell and playing on takes %.2f ms%n", name, cost.nanos() / 1e6));
    }

    private static Project large(String route, Point chaser, int chasers) throws FileProblem {
        return TileMaps.chase(500, 500, MIDDLE.plus(HERO), route, chaser, chasers);
    }

    private static Timeline played(Project project) {
        RunSetup setup = RunSetup.DEFAULT.withSeed(1);
        return new Timeline(setup.appliedTo(project.compile()), setup, new Breakpoints());
    }

    private static Race.Job stroke(Project project) {
        Stage stage = project.stage().orElseThrow();
        Timeline timeline = played(project);
        return () -> {
            Project edited = project.withStage(stage.withKinds(stage.kinds().stream()
                    .map(kind -> kind.withLayers(layer ->
                            layer.painted(List.of(new Cell(1, 1)), stage.tiles().get(0))))
                    .toList()));
            assertThat(timeline.edit(edited.compile())).isEmpty();
            timeline.tick(List.of());
            return timeline;
        };
    }

    /** The median time of a tick and its frame, on the JavaFX thread and on the one that fills in the pixels. */
    private static Map<String, Double> paintingNanos(Map<String, Project> games) throws Exception {
        Map<String, Timeline> timelines = new LinkedHashMap<>();
        games.forEach((name, project) -> timelines.put(name, played(project)));
        Map<String, List<Double>> turns = new LinkedHashMap<>();
        for (int round = 0; round < 5; round++) {
            FxToolkit.setupFixture(() -> timelines.forEach((name, timeline) ->
                    turns.computeIfAbsent(name, unused -> new ArrayList<>()).add(paintingNanos(timeline))));
        }
        Map<String, Double> medians = new LinkedHashMap<>();
        turns.forEach((name, times) ->
                medians.put(name, times.stream().sorted().toList().get(times.size() / 2)));
        return medians;
    }

    private static double paintingNanos(Timeline timeline) {
        Canvas canvas = new Canvas(800, 600);
        WritableImage pixels = new WritableImage(800, 600);
        FramePainter painter = new FramePainter(
                new JavaFxGameCanvas(canvas.getGraphicsContext2D(), new ImageCache(() -> TileMaps.ART)));
        long began = paintingThreadsNanos();
        for (int frame = 0; frame < FRAMES; frame++) {
            timeline.tick(List.of());
            painter.paint(timeline.run().frame(Translator.NONE));
            canvas.snapshot(null, pixels);
        }
        assertThat(pixels.getPixelReader().getArgb(400, 300)).isNotEqualTo(0xffff00ff);
        return (paintingThreadsNanos() - began) / (double) FRAMES;
    }

    private static long paintingThreadsNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.equals(Thread.currentThread())
                        || thread.getName().startsWith("QuantumRenderer"))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }
}
