package org.playchart.editor;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.diagram.Hit;
import org.playchart.diagram.Marks;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.playback.Countdown;
import org.playchart.editor.playback.Playback;
import org.playchart.engine.Instance;
import org.playchart.machine.Node;

/** Works out what the canvas should emphasise. */
public final class Emphasis {
    private Emphasis() {}

    public static Marks of(Workbench bench, Hit hovered, String dropTarget) {
        Selection selection = bench.session().shown().selection();
        Marks marks = Marks.NONE
                .withSelection(Set.copyOf(selection.states()), Set.copyOf(selection.transitions()))
                .withPointer(hovered, dropTarget)
                .withProblems(bench.checker().problems());
        return bench.running().map(chart -> lit(marks, chart, bench.playback())).orElse(marks);
    }

    private static Marks lit(Marks marks, Instance chart, Playback playback) {
        List<Node> active = chart.activeStates();
        Map<String, Double> timers = playback.countdowns().stream()
                .collect(Collectors.toMap(countdown -> countdown.timer().id(), Countdown::progress));
        return marks.withPlay(
                ids(active.stream()),
                ids(active.stream().filter(chart::isFrozen)),
                playback.trace().flashes(),
                timers);
    }

    private static Set<String> ids(Stream<Node> states) {
        return states.map(Node::id).collect(Collectors.toSet());
    }
}
