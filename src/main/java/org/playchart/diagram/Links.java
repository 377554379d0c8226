package org.playchart.diagram;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.playchart.chart.Outline;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.geometry.Box;

/** A chart's arrows as auto-layout sees them: each joins two siblings, those that hold its ends. */
final class Links {
    record Link(String from, String to, Box label) {}

    private final Outline outline;
    private final Map<String, List<Link>> between = new HashMap<>();
    private final Map<String, List<Box>> loops = new HashMap<>();
    private final Map<String, Double> inside = new HashMap<>();
    private final Map<String, Integer> degrees = new HashMap<>();

    Links(Outline outline) {
        this.outline = outline;
        for (State state : outline.states()) {
            for (Transition transition : state.transitions()) {
                add(state, transition.targets(), LabelText.shapes(LabelText.runs(transition.label())));
            }
            if (state.kind().isHistory() || !state.initial().actions().isBlank()) {
                add(state, state.initialTargets(), LabelText.shapes(state.initial()));
            }
        }
    }
    /** The links among a state's children. */
    List<Link> between(String parent) {
        return between.getOrDefault(parent, List.of());
    }
    /** The labels of the arrows from a state to itself. */
    List<Box> loops(String state) {
        return loops.getOrDefault(state, List.of());
    }
    /** The height to spare, above and below a state's children, for arrows between it and them. */
    double roomInside(String state) {
        return inside.getOrDefault(state, 0.0);
    }

    int degree(String state) {
        return degrees.getOrDefault(state, 0);
    }

    private void add(State source, List<String> targets, List<Text> shapes) {
        Box label = LabelText.plate(shapes.isEmpty() ? Text.NONE : shapes.get(0));
        targets.stream().filter(outline::hasState).forEach(target -> add(source.id(), target, label));
    }

    private void add(String source, String target, Box label) {
        degrees.merge(source, 1, Integer::sum);
        degrees.merge(target, 1, Integer::sum);
        List<String> from = lineage(source);
        List<String> to = lineage(target);
        int shared = 0;
        while (shared < Math.min(from.size(), to.size()) && from.get(shared).equals(to.get(shared))) {
            shared++;
        }
        String parent = from.get(shared - 1);
        if (source.equals(target)) {
            loops.computeIfAbsent(source, id -> new ArrayList<>()).add(label);
        } else if (shared == from.size() || shared == to.size()) {
            inside.merge(parent, label.height() + 8, (a, b) -> Math.min(120, Math.max(a, b) + 6));
        } else {
            between.computeIfAbsent(parent, id -> new ArrayList<>())
                    .add(new Link(from.get(shared), to.get(shared), label));
        }
    }
    /** From the root down to the state. */
    private List<String> lineage(String state) {
        List<String> lineage = new ArrayList<>(List.of(state));
        outline.ancestors(state).forEach(ancestor -> lineage.add(ancestor.id()));
        Collections.reverse(lineage);
        return lineage;
    }
}
