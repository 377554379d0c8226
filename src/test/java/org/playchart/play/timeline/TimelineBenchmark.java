package org.playchart.play.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.playchart.editor.Samples;
import org.playchart.engine.Listener;
import org.playchart.play.Deeds;
import org.playchart.play.Edition;
import org.playchart.play.Instruction;
import org.playchart.play.Opening;
import org.playchart.play.Run;
import org.playchart.stage.Ticks;

/** Half an hour of the sample {@code guards}, with a thief who runs about and starts again when caught. */
class TimelineBenchmark {
    private static final int TICKS = 30 * 60 * 60;
    private static final int BATCH = 900;
    private static final List<String> ARROWS = List.of("Up", "Down", "Left", "Right");

    @Test
    void recordingAndSeeking() {
        Opening opening = Opening.PLAIN.withSeed(1);
        Edition edition = new Edition(Samples.GAMES.load("guards"), opening);
        List<List<Instruction.Gesture>> input = input(edition.begin(opening, () -> Listener.NONE));
        double[] plainTicks = new double[TICKS];
        Arrays.fill(plainTicks, Double.MAX_VALUE);
        race(edition, opening, input, plainTicks);

        long before = heap();
        Race race = race(edition, opening, input, plainTicks);
        long history = heap() - before;

        Random random = new Random(2);
        double[] seeks = new double[3000];
        for (int i = 0; i < seeks.length; i++) {
            int tick = random.nextInt(TICKS);
            int from = Math.max(0, tick - 120);
            seeks[i] = seekNanos(race.timeline, tick)
                    / Arrays.stream(plainTicks, from, from + 120).average().orElseThrow();
        }
        Arrays.sort(seeks);
        System.out.printf(
                Locale.ROOT,
                "Recording slows a tick by %.1f%%; the history takes %.1f MB; a seek costs %.0f ticks at the median, %.0f at the 99th percentile and %.0f at most%n",
                100 * (race.slowdown - 1),
                history / 1e6,
                seeks[seeks.length / 2],
                seeks[seeks.length * 99 / 100],
                seeks[seeks.length - 1]);
    }

    private record Race(Timeline timeline, double slowdown) {}

    /** A plain run and a recorded one take turns, so that both meet the same noise. Each plain tick keeps its least time. */
    private static Race race(
            Edition edition, Opening opening, List<List<Instruction.Gesture>> input, double[] plainTicks) {
        Run plain = edition.begin(opening, () -> Listener.NONE);
        Timeline recorded = new Timeline(edition, opening, new Breakpoints(), "you");
        long plainNanos = 0;
        long recordedNanos = 0;
        for (int batch = 0; batch < TICKS / BATCH; batch++) {
            List<List<Instruction.Gesture>> ticks = input.subList(batch * BATCH, (batch + 1) * BATCH);
            long began = System.nanoTime();
            long between = began;
            for (int tick = batch * BATCH; tick < (batch + 1) * BATCH; tick++) {
                long last = between;
                tick(plain, input.get(tick));
                between = System.nanoTime();
                plainTicks[tick] = Math.min(plainTicks[tick], (double) (between - last));
            }
            ticks.forEach(recorded::tick);
            recordedNanos += System.nanoTime() - between;
            plainNanos += between - began;
        }
        assertThat(recorded.run().save()).isEqualTo(plain.save());
        return new Race(recorded, recordedNanos / (double) plainNanos);
    }

    /** The least of three, each from the end of the run, as a pause of the machine's is no cost of the seek's. */
    private static double seekNanos(Timeline timeline, int tick) {
        long least = Long.MAX_VALUE;
        for (int tries = 0; tries < 3; tries++) {
            timeline.seek(tick < TICKS / 2 ? timeline.end() : timeline.start());
            long began = System.nanoTime();
            timeline.seek(timeline.at(Ticks.millis(tick)));
            least = Math.min(least, System.nanoTime() - began);
        }
        assertThat(timeline.run().chart().time()).isEqualTo(Ticks.millis(tick));
        return (double) least;
    }

    private static List<List<Instruction.Gesture>> input(Run run) {
        Random random = new Random(1);
        List<List<Instruction.Gesture>> input = new ArrayList<>();
        while (input.size() < TICKS) {
            List<Instruction.Gesture> gestures = new ArrayList<>();
            if (!run.chart().activeLeaves().get(0).name().equals("Sneaking")) {
                gestures.addAll(List.of(new Instruction.Hold("Enter"), new Instruction.Release("Enter")));
            } else if (random.nextInt(10) == 0) {
                String key = ARROWS.get(random.nextInt(ARROWS.size()));
                gestures.add(random.nextBoolean() ? new Instruction.Hold(key) : new Instruction.Release(key));
            }
            tick(run, gestures);
            input.add(gestures);
        }
        return input;
    }

    private static void tick(Run run, List<Instruction.Gesture> gestures) {
        gestures.forEach(gesture -> Deeds.perform(gesture, run));
        run.tick();
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
