package org.playchart.exporter.page;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.editor.Samples;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** A tick in Chromium against one on the JVM. Both play the same script in turns, and are timed by their thread's processor time. */
class PageBenchmark {
    private static final int ROUNDS = 7;
    private static final int SECONDS = 60;

    @Test
    void aTickInTheBrowser(@TempDir Path folder) throws Exception {
        for (String name : System.getProperty("playchart.samples", "asteroids,defrag-cycle")
                .split(",", -1)) {
            Project project = Samples.GAMES.load(name);
            try (Tab tab = new Tab(folder)) {
                tab.playSample(name, false).call("Performance.enable", Map.of("timeDomain", "threadTicks"));
                race(name, project, tab);
            }
        }
    }

    private static void race(String name, Project project, Tab tab) throws FileProblem {
        String script = RandomInput.script(project, 1, SECONDS);
        // The same lines with no ticks cost what compiling, parsing and reporting do.
        String idle = script.replaceAll("(?m)^(wait|click) .*", "wait 0");
        List<Double> jvm = new ArrayList<>();
        List<Double> browser = new ArrayList<>();
        for (int round = 0; round < 2 * ROUNDS; round++) {
            jvm.add(jvmSeconds(project, script) - jvmSeconds(project, idle));
            browser.add(browserSeconds(tab, script) - browserSeconds(tab, idle));
        }
        System.out.printf(
                Locale.ROOT,
                "%-14s JVM %6.1f µs, browser %6.1f µs, ratio %.2f%n",
                name,
                micros(jvm),
                micros(browser),
                micros(browser) / micros(jvm));
    }

    /** For a tick, at the median of the rounds after the warm-up. */
    private static double micros(List<Double> rounds) {
        return rounds.stream().skip(ROUNDS).sorted().toList().get(ROUNDS / 2) * 1e6 / (SECONDS * 60);
    }

    private static double jvmSeconds(Project project, String script) throws FileProblem {
        long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        List<String> lines = new ArrayList<>();
        ScriptPlayer.play(project, Script.parse(script, "script", project), step -> lines.add(step.json()));
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began) / 1e9;
    }

    private static double browserSeconds(Tab tab, String script) {
        double began = threadTime(tab);
        tab.eval("playchart.run(%s).then((lines) => lines.length)", script);
        return threadTime(tab) - began;
    }

    private static double threadTime(Tab tab) {
        return tab.call("Performance.getMetrics", Map.of())
                .get("metrics")
                .valueStream()
                .filter(metric -> metric.get("name").asString().equals("ThreadTime"))
                .findFirst()
                .orElseThrow()
                .get("value")
                .asDouble();
    }
}
