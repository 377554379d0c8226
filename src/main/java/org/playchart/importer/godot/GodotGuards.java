package org.playchart.importer.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.playchart.chart.Input;
import org.playchart.importer.model.ForeignText;
import org.playchart.importer.model.ImportedChart;
import org.playchart.importer.model.ImportedState;
import org.playchart.language.Names;
import org.playchart.language.Type;
import org.playchart.project.FileProblem;

/** Translates the guards and delays of transitions. What has no counterpart becomes an input. */
final class GodotGuards {
    private static final int DEEPEST = 12;
    private static final int LONGEST = 5000;

    private final ImportedChart chart;
    private final GodotProperties properties;
    private final Map<SceneNode, ImportedState> states;
    private final Map<String, String> inputs = new HashMap<>();

    GodotGuards(ImportedChart chart, GodotProperties properties, Map<SceneNode, ImportedState> states) {
        this.chart = chart;
        this.properties = properties;
        this.states = states;
    }

    /** Empty if it has none. */
    String guard(SceneNode transition, ImportedState source) throws FileProblem {
        String id = transition.property("guard");
        return id.isEmpty() || id.equals("null")
                ? ""
                : guard(id, transition.defining("guard").orElseThrow().resources(), transition, source, 0);
    }

    /** Empty if it has none. */
    String delay(SceneNode transition, ImportedState source) {
        String seconds = transition
                .property(transition.has("delay_in_seconds") ? "delay_in_seconds" : "delay_seconds")
                .strip();
        if (seconds.matches("[0.]*|-[\\d.]+")) {
            return "";
        }
        return seconds.matches("\\d{1,9}(\\.\\d++)?")
                ? seconds + "s"
                : translated(seconds, transition, source)
                        .orElseGet(() -> input("The delay", seconds, Type.NUM, "1", transition, source));
    }

    private String guard(String id, SceneResources resources, SceneNode transition, ImportedState source, int depth)
            throws FileProblem {
        TscnSection guard = resources.inner().get(id);
        if (guard == null) {
            return condition("the guard " + resources.nameOf(id), transition, source);
        }
        List<String> parts = new ArrayList<>();
        String inside = guard.properties()
                .getOrDefault("guards", guard.properties().getOrDefault("guard", ""))
                .replaceFirst("^Array\\[.*?]", "");
        for (String inner : TscnSection.texts(inside)
                .filter(each ->
                        resources.inner().containsKey(each) || resources.paths().containsKey(each))
                .toList()) {
            if (depth > DEEPEST || parts.stream().mapToInt(String::length).sum() > LONGEST) {
                throw chart.problem(transition.line, "This guard is made of too many others");
            }
            parts.add("(" + guard(inner, resources, transition, source, depth + 1) + ")");
        }
        String script = resources.nameOf(guard.property("script"));
        return switch (script) {
            case "expression_guard" -> expression(guard.property("expression"), transition, source);
            case "state_is_active_guard" -> isActive(guard.property("state"), transition, source);
            case "not_guard" -> parts.isEmpty() ? "true" : "!" + parts.get(0);
            case "all_of_guard" -> parts.isEmpty() ? "true" : String.join(" && ", parts);
            case "any_of_guard" -> parts.isEmpty() ? "false" : String.join(" || ", parts);
            default -> condition("the guard " + script, transition, source);
        };
    }

    /** A condition here cannot be random. */
    private String expression(String text, SceneNode transition, ImportedState source) {
        return translated(text, transition, source)
                .filter(own -> !own.matches("(?s).*\\b(random|roll)\\(.*"))
                .orElseGet(() -> condition(text, transition, source));
    }

    private String isActive(String path, SceneNode transition, ImportedState source) {
        ImportedState state = transition.find(path).map(states::get).orElse(null);
        if (state == null) {
            chart.warn(
                    transition.line,
                    "This guard asks for " + ForeignText.excerpt(path)
                            + ", which is no state, so it is false, as in Godot",
                    source);
            return "false";
        }
        String event = Names.spelled(transition.property("event"));
        if (state.isInOtherRegionThan(source)
                && state.line < source.line
                && !transition.property("event").isEmpty()
                && isTakenNear(state, event)) {
            chart.warn(
                    transition.line,
                    "In Godot an earlier region takes " + event
                            + " first, and this guard sees where that leads. Here it sees " + state.name
                            + " as it was before",
                    source);
        }
        return chart.isActive(state);
    }

    private static boolean isTakenNear(ImportedState state, String event) {
        return state.parent().children.stream()
                .flatMap(sibling -> sibling.transitions.stream())
                .anyMatch(other -> other.trigger.equals(event));
    }

    private Optional<String> translated(String text, SceneNode transition, ImportedState source) {
        return GodotExpressionParser.translate(text, properties, doubt -> chart.warn(transition.line, doubt, source));
    }

    private String condition(String text, SceneNode transition, ImportedState source) {
        return input("The condition", text, Type.BOOL, "false", transition, source);
    }

    private String input(
            String what, String text, Type type, String initial, SceneNode transition, ImportedState source) {
        String name = inputs.computeIfAbsent(what + text, unused -> chart.declarations.variableName(text));
        chart.declarations.declare(Input.named(name, type.name(), initial));
        chart.warn(
                transition.line,
                what + " " + ForeignText.excerpt(text) + " cannot be worked out, so it became the input " + name
                        + ", which you can change during play",
                source);
        chart.addNote(source, name + " stands for: " + text);
        return name;
    }
}
