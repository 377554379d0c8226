package org.playchart.exporter.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.playchart.RandomCharts;
import org.playchart.RandomGames;
import org.playchart.Sketch;
import org.playchart.TestEffort;
import org.playchart.Translations;
import org.playchart.editor.Samples;
import org.playchart.language.Quotes;
import org.playchart.language.text.Captions;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.play.save.SaveFormat;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;

/** A page plays a script as Playchart does: to the same lines, and to the same bits in every actor. */
class PageReplayTest {
    @TempDir
    Path folder;

    static List<String> samples() {
        return TestEffort.of(List.of("asteroids", "embers"), Samples.GAMES.names());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSamplePlaysItsTestsAndAMinuteOfRandomInput(String name) throws Exception {
        Project project = Samples.GAMES.load(name);
        try (Tab tab = new Tab(folder)) {
            tab.playSample(name, false);
            for (ProjectTest test : project.tests()) {
                playsAlike(tab, project, String.join("\n", test.script()));
            }
            playsAlike(tab, project, RandomInput.script(project, 1, 60));
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, TestEffort.seeds(1, 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRandomChartWithOverlaysBagsAndLinksPlaysAlike(int seed) throws Exception {
        Project project = RandomGames.project(seed);
        try (Tab tab = new Tab(folder)) {
            playsAlike(tab.play(project), project, RandomCharts.script(seed, 150));
        }
    }

    @Test
    void awkwardNumbersAndTextsAreTheSame() throws Exception {
        Project project = new Sketch("""
                event NUMBER num n
                event WORDS text t
                var num kept = 0
                var text said = ""
                Zoë_猫
                  on NUMBER(n) / kept = n; log("{n} {n:2} {n % 0.3} {round(n)} {1 / 3 * n} {-n}")
                  on WORDS(t) / said = t; log("{t} {t == said} {t == 'é'}")
                """).project();
        Random random = new Random(3);
        Stream<String> numbers = Stream.concat(
                Stream.of(
                        "0",
                        "-0",
                        "0.5",
                        "-0.5",
                        "2.5",
                        "0.0000005",
                        "1e-7",
                        "1e7",
                        "1e21",
                        "1e300",
                        "5e-324",
                        "9007199254740993",
                        "0.1000000000000000055511151231257827"),
                Stream.generate(() -> String.valueOf(random.nextGaussian() * Math.pow(10, random.nextInt(-9, 19))))
                        .limit(300));
        Stream<String> texts = Stream.of("é", "e\u0301", "😀 猫", "a\\b\"c\n\t{d}", "$1 </script>", "İıß\u2028");
        try (Tab tab = new Tab(folder)) {
            playsAlike(
                    tab.play(project),
                    project,
                    Stream.concat(
                                    numbers.map("send NUMBER n="::concat),
                                    texts.map(text -> "send WORDS t=" + Quotes.quote(text)))
                            .collect(Collectors.joining("\r\n", "\uFEFFseed \"é😀\"\r\n\r\n", "")));
            assertThatThrownBy(() -> tab.run("wait 1s\nsend NUMBR"))
                    .hasMessageContaining("script, line 2, column 6")
                    .hasMessageContaining("NUMBER");
        }
    }

    @Test
    void aStageTurnsDragsAndTellsTheTwoZerosApartAlike() throws Exception {
        Project project = PageProjects.parse("""
                {'playchart': 2, 'charts': [{'name': 'Main', 'states': [{'name': 'On'}]}],
                 'stage': {'size': [600, 400], 'kinds': [
                   {'name': 'Game', 'chart': 'Main',
                    'rules': ['every(50ms) / spawn Dart(x = random(0, 600), y = random(0, 400), angle = random(-720, 720))']},
                   {'name': 'Dart', 'body': {'type': 'circle', 'radius': 4}, 'show': [{'type': 'circle', 'radius': 4}],
                    'move': [{'type': 'push', 'forward': 300, 'drag': 'abs(x) / 200'},
                      {'type': 'drive', 'forward': '-0 * x', 'turn': 'angleTo(Dart) / 7'}, {'type': 'edges', 'x': 'wrap', 'y': 'bounce'}]}]}}
                """);
        try (Tab tab = new Tab(folder)) {
            playsAlike(tab.play(project), project, "seed 4\nwait 5s");
        }
    }

    @Test
    void namesInOtherAlphabetsAndTranslatedPlaceholdersReadTheSame() throws Exception {
        List<String> events =
                List.of("ΕΞΟΔΟΣ", "İLERİ", "दरवाज़ा_खोलो", "เปิดประตู", "𠮷野家", "открытьДверь", "افتح_الباب");
        Project project = Translations.marked(new Sketch("events " + String.join(" ", events)
                        + "\nvar int जीवन = 1\nvar int lives = 2\nA\n  says {जीवन} 😀 {lives}\n"
                        + events.stream()
                                .map(name -> "  on " + name + "\u3000/\u00a0जीवन += 1\n")
                                .collect(Collectors.joining()))
                .project());
        try (Tab tab = new Tab(folder)) {
            playsAlike(tab.play(project), project, "send " + String.join("\nsend ", events));
            assertThat(tab.texts("#choices span"))
                    .isEqualTo(events.stream().map(Captions::ofEvent).toList());
            tab.eval("language.value = 'fr'; language.dispatchEvent(new Event('change'))");
            assertThat(tab.texts("#words p")).contains("«1 😀 2»");
        }
    }

    static Stream<Named<String>> nearTheLimits() {
        String nested = IntStream.range(0, 98)
                .mapToObj(depth -> "  ".repeat(depth) + "S" + depth + "\n")
                .collect(Collectors.joining());
        return Stream.of(
                        Named.of("states", nested + "  ".repeat(98) + "on GO / n += 1 -> S0"),
                        Named.of(
                                "brackets",
                                "A\n  on GO / n = " + "(".repeat(190) + "n + 1" + ")".repeat(190) + "; n = n"
                                        + " + 1".repeat(190)),
                        Named.of("says", "A\n  on GO -> A\n  says " + "é😀 word \\n".repeat(8000) + "{n}"),
                        Named.of("texts", "A\n  on GO / t = \"" + "ab\\n😀".repeat(1800) + "\"; log(t)"),
                        Named.of("spaces", "A\n  on GO /" + " ".repeat(20_000) + "n += 1"),
                        Named.of(
                                "faults",
                                "A\n  on GO / n = 5 % (n - n); n = round(1e308 * 10); t = \"a{t}{t}{t}{t}{t}{t}{t}{t}{t}\"; send GO"))
                .limit(TestEffort.of(1, 6));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("nearTheLimits")
    void aChartNearTheLimitsPlaysAlike(String states) throws Exception {
        Project project = new Sketch("events GO\nvar int n = 1\nvar text t = \"\"\n" + states).project();
        try (Tab tab = new Tab(folder)) {
            tab.play(project);
            playsAlike(tab, project, "load " + SaveFormat.text(tab.save()) + "\nsend GO\nsend GO");
        }
    }

    private static void playsAlike(Tab tab, Project whole, String script) throws FileProblem {
        Project project = Script.projectFor(script, whole);
        List<String> lines = new ArrayList<>();
        ScriptPlayer player =
                new ScriptPlayer(project, Script.parse(script, "script", project), step -> lines.add(step.json()));
        player.play();

        assertThat(tab.run(script)).containsExactlyElementsOf(lines);
        if (player.run().halt().isEmpty()) {
            assertThat(SaveFormat.text(tab.save(script)))
                    .isEqualTo(SaveFormat.text(player.run().save()));
        }
    }
}
