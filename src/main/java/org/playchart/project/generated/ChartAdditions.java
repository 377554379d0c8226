package org.playchart.project.generated;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.Parameter;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.language.Names;
import org.playchart.language.Type;
import org.playchart.language.UniqueNames;
import org.playchart.project.Project;

/** Collects the generated parts of one chart. */
final class ChartAdditions {
    private static final String NEW_GAME = Generated.PREFIX + "new-game";
    private static final int LONGEST_CLEARING = 20_000;

    /** The chart with what was generated last time. */
    final ChartOutline previous;

    /** The chart as the designer sees it. */
    final ChartOutline drawn;

    private final Project project;
    private final UniqueNames eventNames = new UniqueNames();
    private final Set<String> valueNames = new HashSet<>();
    private final Map<String, Event> events = new TreeMap<>();
    private final Map<String, List<Variable>> variables = new HashMap<>();
    private final Map<String, Map<String, Transition>> transitions = new HashMap<>();
    private final Set<String> variableIds = new HashSet<>();
    private final Map<String, Set<String>> cleared = new HashMap<>();

    ChartAdditions(Chart chart, Project project) {
        this.project = project;
        previous = new ChartOutline(chart);
        drawn = new ChartOutline(Generated.removedFrom(chart));
        // Events go by name through links, so those of the other charts are taken too.
        project.charts().stream()
                .flatMap(each -> each.events().stream())
                .filter(event -> !Generated.is(event.id()))
                .forEach(event -> eventNames.reserve(event.name()));
        drawn.states().forEach(state -> state.variables().forEach(variable -> valueNames.add(variable.name())));
        previous.states().forEach(state -> state.variables().forEach(variable -> variableIds.add(variable.id())));
        chart.inputs().forEach(input -> valueNames.add(input.name()));
        project.enums().forEach(type -> valueNames.addAll(type.values()));
    }

    /** The id of the state of a scene, or of the nearest around it that can have transitions. */
    Optional<String> stateOf(String scene) {
        if (scene.isEmpty()) {
            return Optional.of(drawn.chart().id());
        }
        return drawn.hasState(scene)
                ? (drawn.state(scene).kind().holdsStates() ? Optional.of(drawn.state(scene)) : drawn.parent(scene))
                        .map(State::id)
                : Optional.empty();
    }

    boolean isValueName(String name) {
        return valueNames.contains(name);
    }

    /**
     * Declares an event, and gives the trigger that waits for it. An earlier name is kept while a test uses it.
     *
     * @param type that of its one parameter, or empty for none
     */
    String event(String id, String wanted, Optional<String> earlier, String parameter, String type) {
        Event event = events.computeIfAbsent(
                id,
                unused -> new Event(
                        id,
                        eventNames.claim(earlier.filter(this::isInTest).orElse(qualified(wanted))),
                        type.isEmpty() ? List.of() : List.of(new Parameter(parameter, type, "")),
                        false));
        return Names.spelled(event.name()) + (type.isEmpty() ? "" : "(" + parameter + ")");
    }

    /** A name for a parameter that hides no variable. */
    String parameter(String wanted) {
        String name = wanted;
        while (valueNames.contains(name)) {
            name += "_";
        }
        return name;
    }

    void add(String state, Variable variable) {
        variables.computeIfAbsent(state, unused -> new ArrayList<>()).add(variable);
    }

    void add(String state, String id, String label) {
        transitions
                .computeIfAbsent(state, unused -> new TreeMap<>())
                .put(id, new Transition(id, label, List.of(), false));
    }

    /** For a new variable. One that has been renamed may still have the id that its name gives. */
    String freeId(String wanted) {
        String id = Generated.PREFIX + wanted;
        while (!variableIds.add(id)) {
            id += "_";
        }
        return id;
    }

    /** Has one state of the chart set flags to false whenever it starts afresh. */
    void clearOnEntry(String state, List<String> flags) {
        cleared.computeIfAbsent(state, unused -> new TreeSet<>()).addAll(flags);
    }

    /**
     * The state's entry actions are the designer's, and would run on a return through a history too. So a variable of
     * its own counts the transitions that are still to be taken: several, where one label would be too long.
     */
    private void addClearing(String state, Set<String> flags) {
        String left = parameter("newGame");
        List<StringBuilder> parts = new ArrayList<>();
        for (String flag : flags) {
            if (parts.isEmpty() || parts.get(parts.size() - 1).length() > LONGEST_CLEARING) {
                parts.add(new StringBuilder());
            }
            parts.get(parts.size() - 1).append("; ").append(flag).append(" = false");
        }
        add(state, new Variable(NEW_GAME, left, Type.INT.name(), String.valueOf(parts.size())));
        for (int part = 0; part < parts.size(); part++) {
            add(
                    state,
                    NEW_GAME + ":" + part,
                    "[" + left + " == " + (part + 1) + "] / " + left + " = " + part + parts.get(part));
        }
    }

    /** The states that declare a variable of this name, each with its type. */
    Map<String, String> owners(String name) {
        Map<String, String> owners = new LinkedHashMap<>();
        for (State state : drawn.states()) {
            Stream.concat(state.variables().stream(), variables.getOrDefault(state.id(), List.of()).stream())
                    .filter(variable -> variable.name().equals(name))
                    .forEach(variable -> owners.put(state.id(), variable.type()));
        }
        return owners;
    }

    /** The generated parts come after the designer's, in an order that does not depend on when they were made. */
    Chart chart() {
        cleared.forEach(this::addClearing);
        Chart chart = drawn.chart()
                .withRoot(withAdditions(drawn.chart().root()))
                .withEvents(Stream.concat(drawn.chart().events().stream(), events.values().stream())
                        .toList());
        return chart.equals(previous.chart()) ? previous.chart() : chart;
    }

    private State withAdditions(State state) {
        State grown = state.withChildren(
                        state.children().stream().map(this::withAdditions).toList())
                .withVariables(Stream.concat(
                                state.variables().stream(),
                                variables.getOrDefault(state.id(), List.of()).stream()
                                        .sorted(Comparator.comparing(Variable::name)))
                        .toList())
                .withTransitions(Stream.concat(
                                state.transitions().stream(),
                                transitions.getOrDefault(state.id(), Map.of()).values().stream())
                        .toList());
        // Undo steps share what has not changed.
        State old = previous.state(state.id());
        return grown.equals(old) ? old : grown;
    }

    /** The events of a linked chart must differ from those of the charts that run it. */
    private String qualified(String wanted) {
        boolean linked = project.charts().stream()
                .flatMap(Chart::linkedCharts)
                .anyMatch(drawn.chart().id()::equals);
        return linked ? constantCase(drawn.chart().name()) + "_" + wanted : wanted;
    }

    private boolean isInTest(String name) {
        return project.tests().stream().flatMap(test -> test.script().stream()).anyMatch(line -> line.contains(name));
    }

    /** {@code hasKey} becomes {@code HAS_KEY}. */
    static String constantCase(String name) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (i > 0 && Character.isUpperCase(letter) && Character.isLowerCase(name.charAt(i - 1))) {
                text.append('_');
            }
            text.append(Character.isLetterOrDigit(letter) ? Character.toUpperCase(letter) : '_');
        }
        return text.toString();
    }
}
