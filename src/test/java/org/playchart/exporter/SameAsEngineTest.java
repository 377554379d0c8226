package org.playchart.exporter;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.RandomCharts;
import org.playchart.RandomGames;
import org.playchart.TestEffort;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.SendResult;
import org.playchart.engine.TraceEvent;
import org.playchart.engine.TraceListener;
import org.playchart.exporter.runtime.Javac;
import org.playchart.exporter.runtime.Replays;
import org.playchart.language.Value;
import org.playchart.play.Instruction;
import org.playchart.play.Script;
import org.playchart.play.StagelessScript;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

/** For a longer search, run with {@code -Dplaychart.seeds=5000}. */
class SameAsEngineTest {
    private static final int SEEDS = TestEffort.seeds(6, 25);
    private static final int FIRST = Integer.getInteger("playchart.firstSeed", 0);
    private static final int BATCH = 25;
    private static final Map<String, String> METHODS = Map.of(
            "A", "A", "B", "B", "go on", "GoOn", "STRICT", "Strict", "ADD", "Add", "SAY", "Say", "near", "Near",
            "speed", "Speed");

    private static Project project(int seed) {
        return seed % 5 == 0 ? RandomGames.project(seed) : VariedCharts.project(seed);
    }

    @Test
    void everyEntryExitCommandFaultAndAnswerIsTheSameOnRandomCharts() throws Exception {
        for (int first = FIRST; first < FIRST + SEEDS; first += BATCH) {
            Map<String, String> files = new HashMap<>();
            for (int seed = first; seed < first + BATCH; seed++) {
                files.putAll(CodeExport.of(project(seed), TargetLanguage.JAVA, "seed" + seed)
                        .files());
            }
            Javac javac = new Javac(files);
            for (int seed = first; seed < first + BATCH; seed++) {
                for (int script = 0; script < 4; script++) {
                    new Pair(project(seed), javac.loadClass("seed" + seed + ".Random"))
                            .play(RandomCharts.script(seed * 4L + script, 40), "seed " + seed);
                }
            }
        }
    }

    /** The engine and the export side by side. The first few commands also send an event and set an input. */
    private static final class Pair {
        private static final int MEDDLES = 3;
        private final List<String> trace = new ArrayList<>();
        private final CompiledChart compiledChart;
        private final ChartInstance engine;
        private final ReflectedChart export;
        private int engineCommands;
        private int exportCommands;

        Pair(Project project, Class<?> type) throws ReflectiveOperationException {
            compiledChart = project.compile().mainChart();
            engine = new ChartInstance(compiledChart, new TraceListener(this::hear));
            export = new ReflectedChart(type, chart -> {
                if (exportCommands++ < MEDDLES) {
                    chart.call("sendAdd");
                    chart.call("setNear", true);
                }
            });
        }

        void play(String text, String title) throws FileProblem {
            Script script = Script.parse(text, title, compiledChart);
            engine.start(script.setup().seed().orElseThrow());
            export.call("start", script.setup().seed().orElseThrow());
            compare(title + " at the start");
            for (Script.Line line : script.lines()) {
                follow(line.instruction());
                compare(title + ", line " + line.number() + ": " + line.text());
            }
        }

        private void follow(Instruction statement) {
            if (statement instanceof Instruction.Send send) {
                Object[] arguments =
                        send.arguments().stream().map(this::argument).toArray();
                String name = METHODS.get(send.event().name());
                ask(engine.can(send.event(), send.arguments()), "can" + name, arguments);
                SendResult result = engine.send(send.event(), send.arguments());
                ask(
                        result == SendResult.REJECTED ? engine.rejection(send.event()) : result == SendResult.TAKEN,
                        "send" + name,
                        arguments);
            } else if (statement instanceof Instruction.SetInput set) {
                engine.set(set.input(), set.value());
                export.call("set" + METHODS.get(set.input().name()), argument(set.value()));
            } else {
                long millis = ((Instruction.Wait) statement).millis();
                engine.advance(millis);
                assertThat(export.call("advance", millis)).isEqualTo("null");
            }
        }

        private void compare(String title) {
            ask(engine.activeStates().stream().skip(1).map(CompiledState::name).toList(), "activeStates");
            ask(engine.says(), "says");
            ask(engine.isFinished(), "isFinished");
            ask(engine.halt().isPresent(), "isHalted");
            ask(engine.time(), "millis");
            ask(engine.value(compiledChart.root().variables().get(0)).number(), "getNAsDouble");
            ask(engine.value(compiledChart.root().variables().get(1)).number(), "getX");
            List<CompiledState> states = compiledChart.states().stream()
                    .skip(1)
                    .filter(state -> !state.kind().isHistory())
                    .toList();
            for (int i = 0; i < states.size(); i++) {
                ask(engine.view().millisIn(states.get(i)) / 1000.0, "secondsIn", export.member("State", i));
                ask(engine.isFrozen(states.get(i)), "isFrozen", export.member("State", i));
            }
            // The engine has no such notice.
            export.trace.removeIf(line -> line.startsWith("changed "));
            assertThat(export.trace).as(title).isEqualTo(trace);
            trace.clear();
            export.trace.clear();
        }

        private void ask(Object expected, String method, Object... arguments) {
            trace.add(method + " " + expected);
            export.trace.add(method + " " + export.call(method, arguments));
        }

        private Object argument(Value value) {
            if (value.type().isEnum()) {
                return export.member(value.type().name(), (int) value.number());
            }
            return switch (value.type().name()) {
                case "bool" -> Boolean.valueOf(value.number() != 0);
                case "int" -> Long.valueOf((long) value.number());
                case "num" -> Double.valueOf(value.number());
                default -> value.text();
            };
        }

        private void hear(TraceEvent event) {
            if (event instanceof TraceEvent.Entered entered && !entered.state().isRoot()) {
                trace.add("entered [" + entered.state().name() + "]");
            } else if (event instanceof TraceEvent.Exited exited) {
                trace.add("exited [" + exited.state().name() + "]");
            } else if (event instanceof TraceEvent.Logged logged) {
                trace.add("logged [" + logged.text() + "]");
            } else if (event instanceof TraceEvent.Faulted fault) {
                trace.add("faulted [" + fault.message() + "]");
            } else if (event instanceof TraceEvent.Halted halt) {
                trace.add("halted [" + halt.reason() + "]");
            } else if (event instanceof TraceEvent.Called called) {
                trace.add(called.command().name() + " "
                        + called.arguments().stream().map(this::argument).toList());
                if (engineCommands++ < MEDDLES) {
                    engine.send(compiledChart.event("ADD"));
                    engine.set(compiledChart.input("near").orElseThrow(), Value.of(true));
                }
            }
        }
    }

    @Test
    void aGameWithAStageIsReplayedAsTheCallsThatItsChartGot(@TempDir Path folder) throws Exception {
        Project game = ProjectFile.parse("""
        {"playchart": 1,
         "charts": [{"name": "Race", "events": [{"name": "GO"}, {"name": "LAP"}],
           "inputs": [{"name": "cars", "type": "int", "initial": "9"}],
           "variables": [{"name": "atStart", "type": "int", "initial": "cars"}, {"name": "laps", "type": "int"}],
           "states": [{"name": "Grid", "transitions": [{"label": "GO", "to": ["Racing"]}]},
             {"name": "Racing", "transitions": [{"label": "LAP [laps < 2] / laps += cars"}]}]}],
         "stage": {"size": [100, 100], "kinds": [
           {"name": "Game", "chart": "Race", "keys": {"GO": ["Enter"]}, "inputs": {"cars": "count(Car)"},
            "while": {"Racing": {"place": ["2 Car"], "rules": ["every(50ms) / send LAP"]}}},
           {"name": "Car"}]}}
        """.getBytes(StandardCharsets.UTF_8), "race");
        String text = "press Enter\nsend LAP\nwait 100ms\nexpect taken\nexpect atStart == 0 && laps == 2";
        Script calls = StagelessScript.of(
                game, Script.parse(text, "race", game.compile().mainChart()));

        assertThat(calls.lines())
                .extracting(line -> line.instruction().getClass().getSimpleName())
                .startsWith("Send", "SetInput", "Wait", "Send", "ExpectResult", "Wait");
        Replays replays = new Replays(TargetLanguage.JAVA);
        assertThat(replays.add("right", game, text).passed()).isTrue();
        assertThat(replays.add("wrong", game, text + " + 1").passed()).isFalse();
        replays.verify(folder);
    }

    /** With many events, they all share one function. */
    @ParameterizedTest
    @ValueSource(ints = {1, 250})
    void anArrowOnAnyLetsTheEventsOfTheStagePass(int count, @TempDir Path folder) throws Exception {
        String events = IntStream.range(0, count)
                .mapToObj(index -> "{'name': 'E" + index + "'}")
                .collect(Collectors.joining(", "));
        Project game = ProjectFile.parse(
                """
                {'playchart': 2, 'charts': [{'name': 'Mine', 'events': [EVENTS], 'variables': [{'name': 'gold', 'type': 'int'}],
                   'states': [{'name': 'Idle', 'transitions': [{'label': 'any / gold += 100'}]}]}],
                 'stage': {'size': [100, 100], 'kinds': [{'name': 'Game', 'chart': 'Mine', 'rules': ['press(X) / gold += 5']}]}}
                """.replace("EVENTS", events).replace('\'', '"').getBytes(StandardCharsets.UTF_8), "mine");
        Replays replays = new Replays(TargetLanguage.JAVA);

        assertThat(replays.add("mine", game, "send ADD_GOLD(5)\nsend E0\nexpect gold == 105")
                        .passed())
                .isTrue();
        replays.verify(folder);
    }
}
