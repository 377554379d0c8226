package org.playchart.editor.stage;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.playchart.chart.Event;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.check.LostWorldCheck;
import org.playchart.diagram.shape.StateShapes;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.rooms.Door;
import org.playchart.language.syntax.Label;
import org.playchart.stage.ActorKind;

/** What the stage adds to the labels of a chart's arrows: what fires each, and a sign on those that restart a world. */
public final class ArrowCaptions {
    public static final String RESTARTS = "↻";

    /** The events of each label that it saw last time, so that an edit need not parse all again. */
    private Map<String, List<String>> eventsByLabel = Map.of();

    /** Keyed by transition id. The names of the charts that its states run come with them. */
    public static Map<String, String> of(EditorState editor) {
        return new ArrowCaptions().updatedTo(editor);
    }

    /** The same, and quicker if few labels have changed since the last call. */
    public Map<String, String> updatedTo(EditorState editor) {
        Map<String, String> captions = new HashMap<>();
        editor.chart()
                .linkedCharts()
                .flatMap(id -> editor.project().chartWithId(id).stream())
                .forEach(chart -> captions.put(StateShapes.captionKey(chart.id()), chart.name()));
        editor.project().stage().stream()
                .flatMap(stage -> stage.running(editor.chart().id()).stream())
                .findFirst()
                .ifPresent(runner -> {
                    addCauses(editor, runner, captions);
                    Set<String> doors = addDoors(editor, captions);
                    if (editor.chart().equals(editor.project().mainChart())) {
                        new LostWorldCheck(editor.project())
                                .restarts().stream()
                                        .filter(transition -> !doors.contains(transition))
                                        .forEach(transition ->
                                                captions.merge(transition, RESTARTS, (key, sign) -> key + " " + sign));
                    }
                });
        return captions;
    }

    private void addCauses(EditorState editor, ActorKind runner, Map<String, String> captions) {
        Map<String, List<String>> keys = new HashMap<>();
        for (Event event : editor.chart().events()) {
            if (runner.keys().containsKey(event.id())) {
                keys.put(event.name(), runner.keys().get(event.id()));
            }
        }
        SendingRules rules = new SendingRules(editor, runner);
        GameStates states = new GameStates(editor);
        boolean anyMenu = states.hasMenu(editor.chart().id())
                || runner.scenes().keySet().stream().anyMatch(states::hasMenu);
        Map<String, List<String>> earlier = eventsByLabel;
        eventsByLabel = new HashMap<>();
        for (State source : editor.outline().states()) {
            for (Transition transition : source.transitions()) {
                List<String> events = eventsByLabel.computeIfAbsent(
                        transition.label(), label -> earlier.containsKey(label) ? earlier.get(label) : events(label));
                if (!Collections.disjoint(keys.keySet(), events) || !Collections.disjoint(rules.events(), events)) {
                    cause(events, source, keys, rules)
                            .ifPresent(cause -> captions.put(transition.id(), "‹" + cause + "›"));
                }
                if (anyMenu && !events.isEmpty() && states.isInMenu(source.id())) {
                    captions.putIfAbsent(transition.id(), "‹menu›");
                }
            }
        }
    }

    /** Returns the ids of their arrows. */
    private static Set<String> addDoors(EditorState editor, Map<String, String> captions) {
        Set<String> arrows = new HashSet<>();
        for (Door door : Door.all(editor)) {
            door.arrow(editor)
                    .map(Transition::id)
                    .filter(arrows::add)
                    .ifPresent(id -> captions.put(id, "‹" + door.description(editor) + "›"));
        }
        return arrows;
    }

    private static List<String> events(String label) {
        return Label.read(label).tree().events().stream()
                .map(event -> event.name().name())
                .toList();
    }

    /** Its key and the first rule that sends its event, with dots if there are more. */
    private static Optional<String> cause(
            List<String> events, State source, Map<String, List<String>> keys, SendingRules rules) {
        Optional<String> key = events.stream()
                .flatMap(event -> keys.getOrDefault(event, List.of()).stream())
                .findFirst();
        List<String> senders = events.stream()
                .flatMap(event -> rules.of(event, source.id(), key.isEmpty()))
                .distinct()
                .toList();
        return senders.isEmpty()
                ? key
                : Optional.of(
                        key.map(name -> name + ", ").orElse("") + senders.get(0) + (senders.size() > 1 ? ", …" : ""));
    }
}
