package org.playchart.exporter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** Exports projects with their scripts, and holds each replay to what the engine prints. */
final class Replays {
    private final Map<String, String> files = new LinkedHashMap<>();
    private final List<Map.Entry<String, Outcome>> expected = new ArrayList<>();

    record Outcome(List<String> lines, boolean passed) {}

    /** Gives what the engine made of the script. */
    Outcome add(String title, Project project, String text) throws Exception {
        Script script = Script.parse(text, title, project.compile(project.mainChart()));
        String home = "case" + expected.size();
        export(project, script, home);
        List<String> lines = new ArrayList<>();
        Outcome outcome = new Outcome(
                lines,
                ScriptPlayer.play(project, script, moment -> lines.add(moment.json()))
                        .isEmpty());
        expected.add(Map.entry(title, outcome));
        return outcome;
    }

    void verify() throws ReflectiveOperationException {
        Javac javac = new Javac(files);
        for (int i = 0; i < expected.size(); i++) {
            Outcome outcome = run(javac.loadClass("case" + i + ".Replay"));
            assertThat(outcome.lines())
                    .as(expected.get(i).getKey())
                    .isEqualTo(expected.get(i).getValue().lines());
            assertThat(outcome.passed())
                    .as(expected.get(i).getKey())
                    .isEqualTo(expected.get(i).getValue().passed());
        }
    }

    private static Outcome run(Class<?> replay) throws ReflectiveOperationException {
        PrintStream out = System.out;
        PrintStream err = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.US_ASCII));
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.US_ASCII));
        boolean passed = true;
        try {
            replay.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException failure) {
            if (!(failure.getCause() instanceof ArithmeticException)) {
                throw failure;
            }
            passed = false;
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        return new Outcome(printed.toString(StandardCharsets.UTF_8).lines().toList(), passed);
    }

    /** What the replay of a game with a stage does. */
    static Outcome ofStaged(Project project, String text) throws Exception {
        Replays replays = new Replays();
        replays.export(project, Script.parse(text, "script", project.compile(project.mainChart())), "staged");
        return run(new Javac(replays.files).loadClass("staged.Replay"));
    }

    private void export(Project project, Script script, String home) throws ExportRefusal, FileProblem {
        Export.withReplay(project, Target.JAVA, home, script).files().forEach((name, source) -> {
            // Many replays share this process, so each moves into its chart's package and throws where it would exit.
            boolean replay = name.equals("Replay.java");
            files.put(
                    replay ? home + "/" + name : name,
                    replay
                            ? "package " + home + ";"
                                    + source.replace("System.exit(1);", "throw new ArithmeticException();")
                            : source);
        });
    }
}
