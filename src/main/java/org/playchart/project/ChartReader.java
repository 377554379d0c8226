package org.playchart.project;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.Command;
import org.playchart.chart.Details;
import org.playchart.chart.Event;
import org.playchart.chart.Initial;
import org.playchart.chart.Input;
import org.playchart.chart.Kind;
import org.playchart.chart.Parameter;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;

/** Reads the charts of one file. It refuses what the records cannot hold, and leaves other mistakes to the compiler. */
final class ChartReader {
    private static final List<String> STATE_KEYS = List.of(
            "id",
            "name",
            "kind",
            "note",
            "colour",
            "says",
            "goal",
            "always",
            "freezes",
            "variables",
            "entry",
            "exit",
            "initial",
            "initialActions",
            "transitions",
            "states");
    private static final Map<String, Kind> KINDS =
            new TreeMap<>(Arrays.stream(Kind.values()).collect(Collectors.toMap(ChartWriter::word, kind -> kind)));

    private final Set<String> chartIds = new HashSet<>();
    private final Set<String> stateIds = new HashSet<>();
    private final Set<String> transitionIds = new HashSet<>();

    Chart chart(Field field) {
        field.object(
                "a chart",
                Stream.concat(STATE_KEYS.stream(), Stream.of("events", "inputs", "commands"))
                        .toArray(String[]::new));
        id(field, chartIds);
        stateIds.clear();
        transitionIds.clear();
        Set<String> eventIds = new HashSet<>();
        Set<String> inputIds = new HashSet<>();
        return new Chart(
                state(field),
                field.get("events").list(event -> event(event, eventIds)),
                field.get("inputs").list(input -> input(input, inputIds)),
                field.get("commands").list(ChartReader::command));
    }

    private State state(Field field) {
        String id = id(field, stateIds);
        Kind kind = field.get("kind").isPresent() ? field.get("kind").oneOf(KINDS) : Kind.PLAIN;
        Details details = new Details(
                field.get("entry").text(""),
                field.get("exit").text(""),
                field.get("says").text(""),
                field.get("note").text(""),
                colour(field.get("colour")),
                field.get("goal").flag(),
                field.get("always").text(""));
        Initial initial = new Initial(
                field.get("initial").list(Field::text),
                field.get("initialActions").text(""));
        Set<String> variableIds = new HashSet<>();
        return new State(
                id,
                field.get("name").text(),
                kind,
                details,
                initial,
                field.get("freezes").text(""),
                field.get("variables").list(variable -> variable(variable, variableIds)),
                field.get("transitions").list(transition -> transition(transition, id)),
                field.get("states").list(child -> state(child.object("a state", STATE_KEYS.toArray(String[]::new)))));
    }

    private Transition transition(Field field, String source) {
        field.object("a transition", "id", "label", "to", "internal");
        String id = unique(field, field.get("id").text(source + "." + field.key()), transitionIds);
        return new Transition(
                id,
                field.get("label").text(),
                field.get("to").list(Field::text),
                field.get("internal").flag());
    }

    private static String colour(Field field) {
        if (!field.text("").matches("(#\\p{XDigit}{6})?")) {
            throw field.misfit("Expected a colour such as \"#3b82f6\" here");
        }
        return field.text("");
    }

    private static Variable variable(Field field, Set<String> ids) {
        field.object("a variable", "id", "name", "type", "initial");
        return new Variable(
                id(field, ids),
                field.get("name").text(),
                field.get("type").text(),
                field.get("initial").expression());
    }

    private static Event event(Field field, Set<String> ids) {
        field.object("an event", "id", "name", "strict", "parameters");
        return new Event(
                id(field, ids),
                field.get("name").text(),
                field.get("parameters").list(ChartReader::parameter),
                field.get("strict").flag());
    }

    private static Input input(Field field, Set<String> ids) {
        field.object("an input", "id", "name", "type", "initial", "range");
        Input.Range range = null;
        if (field.get("range").isPresent()) {
            List<Double> ends = field.get("range").numbers(2, "[min, max]");
            range = new Input.Range(ends.get(0), ends.get(1));
        }
        return new Input(
                id(field, ids),
                field.get("name").text(),
                field.get("type").text(),
                field.get("initial").expression(),
                range);
    }

    private static Command command(Field field) {
        field.object("a command", "name", "parameters");
        return new Command(field.get("name").text(), field.get("parameters").list(ChartReader::parameter));
    }

    private static Parameter parameter(Field field) {
        field.object("a parameter", "name", "type", "default");
        return new Parameter(
                field.get("name").text(),
                field.get("type").text(),
                field.get("default").expression());
    }

    /** The id, which is the name unless one is given. */
    private static String id(Field field, Set<String> taken) {
        return unique(field, field.get("id").text(field.get("name").text()), taken);
    }

    private static String unique(Field field, String id, Set<String> taken) {
        if (id.isEmpty() || !taken.add(id)) {
            throw field.misfit(
                    id.isEmpty()
                            ? "This needs an \"id\""
                            : "The id \"" + id + "\" is used twice. Give this one an \"id\" of its own");
        }
        return id;
    }
}
