package org.playchart.exporter.interchange;
import java.util.Optional;
import java.util.ArrayList;
import org.playchart.chart.Event;
import java.util.function.UnaryOperator;
import java.util.List;
import org.playchart.chart.Initial;
import org.playchart.chart.Transition;
import org.playchart.engine.Listener;
import org.playchart.language.Value;
import org.playchart.engine.Instance;
import org.playchart.language.LabelParts;
import org.playchart.chart.Kind;
import org.playchart.RandomCharts;
import org.playchart.chart.Variable;
import org.playchart.chart.Chart;
import org.playchart.machine.Machine;
import java.util.stream.Collectors;
import java.util.Random;
import java.util.stream.Stream;
import java.util.regex.Pattern;
import java.util.function.BiFunction;
import org.playchart.chart.State;
import org.playchart.chart.Details;
import org.playchart.project.Project;

/** Random charts with all taken out that some other format has no place for. */
final class PlainCharts {
    static final List<String> EVENTS = List.of("A", "B", "go on", "STRICT", "ADD", "SAY");

    private static final Pattern UNREPEATABLE = Pattern.compile("\\b(random|roll|chance|time|reseed|after|every|1e200)\\b");

    private PlainCharts() {}

    /** Has variables, guards and actions, but no luck and no clocks. */
    static Project withData(long seed) {
        return rewritten(seed, text -> UNREPEATABLE.matcher(text).find() ? "" : text, (source, arrow) ->
                !UNREPEATABLE.matcher(arrow.label()).find() ? arrow.label()
                : source.kind() == Kind.CHOICE ? arrow.label().startsWith("else") ? "else" : "[flag]" : "B");
    }

    /** Has timers, and the one guard {@code near}, but no actions. */
    static Project withTimers(long seed) {
        return rewritten(seed, text -> "", (source, arrow) -> {
            LabelParts parts = LabelParts.of(arrow.label());
            String trigger = parts.trigger().strip();
            String guard = parts.guard().isEmpty() ? "" : " [near]";
            if (trigger.matches("(after|every).*")) {
                return "after(" + (101 + 17 * Integer.parseInt(arrow.id().substring(1))) + "ms)";
            }
            return (trigger.isEmpty() && source.kind() != Kind.CHOICE ? "ADD" : trigger.replaceFirst("^(ADD|SAY).*", "$1")) + guard;
        });
    }

    /** An event's name, {@code near} to switch that input, or milliseconds to wait. */
    static List<String> steps(long seed, boolean eventsOnly) {
        List<String> choices = Stream.concat(EVENTS.stream(), eventsOnly ? Stream.of("A", "B") : Stream.of("near", "250", "900")).toList();
        return new Random(seed).ints(30, 0, choices.size()).mapToObj(choices::get).toList();
    }

    /** The names of the innermost active states, at the start and after each step. Empty if the chart halts. */
    static Optional<List<String>> trace(Project project, List<String> steps) { return trace(project, steps, Listener.NONE); }

static Optional<List<String>> trace(Project project, List<String> steps, Listener listener) {
        Machine machine = project.compile(project.mainChart());
        Instance chart = new Instance(machine, listener);
        chart.start(0);
        List<String> trace = new ArrayList<>(List.of(active(chart)));
        for (String step : steps) {
            if (step.equals("near")) {
                machine.input(step).ifPresent(near -> chart.set(near, Value.of(chart.value(near).number() == 0)));
            } else if (step.matches("\\d+")) {
                chart.advance(Long.parseLong(step));
            } else {
                machine.events().stream().filter(event -> plain(event.name()).equals(plain(step))).forEach(chart::send);
            }
            trace.add(active(chart));
        }
        return Optional.of(trace).filter(unused -> chart.halt().isEmpty());
    }

    /** Whether the chart has the event or input of this step. A format may have no place for one that nothing names. */
static boolean takes(Machine machine, String step) { return step.matches("\\d+") || machine.input(step).isPresent() || machine.events().stream().anyMatch(event -> plain(event.name()).equals(plain(step))); }

/** As SCXML must spell it. */
    static String plain(String name) {
        return name.replace(' ', '_');
    }

    private static String active(Instance chart) {
        return chart.activeLeaves().stream().map(state -> plain(state.name())).sorted().collect(Collectors.joining(" "));
    }

    private static Project rewritten(long seed, UnaryOperator<String> actions, BiFunction<State, Transition, String> label) {
        Project project = RandomCharts.project(seed);
        Chart chart = project.mainChart();
        List<Event> events = chart.events().stream().map(event -> Event.named(event.name()).withParameters(event.parameters())).toList();
        return project.withTests(List.of()).withCharts(List.of(new Chart(rewritten(chart.root(), actions, label), events, chart.inputs(), chart.commands())));
    }

    private static State rewritten(State state, UnaryOperator<String> actions, BiFunction<State, Transition, String> label) {
        Details details = state.details();
        return state.withFreezes("")
                .withDetails(details.withSays("").withEntry(actions.apply(details.entry())).withExit(actions.apply(details.exit())))
                .withInitial(new Initial(state.initial().targets(), actions.apply(state.initial().actions())))
                .withVariables(state.variables().stream().map(each -> each.initial().startsWith("roll") ? Variable.named(each.name(), each.type(), "") : each).toList())
                .withTransitions(state.transitions().stream().map(arrow -> arrow.withLabel(label.apply(state, arrow))).toList())
                .withChildren(state.children().stream().map(child -> rewritten(child, actions, label)).toList());
    }
}
