package org.playchart.editor.playback;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.playchart.engine.Listener;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Procedure;

/** What a run has just done: the arrows it took, which fade, and its latest notices. */
public final class Trace implements Listener {
    private static final int MOST_NOTICES = 4;
    private static final double FADE_SECONDS = 0.9;

    /** The last arrow taken stays this bright, so that one can always see how the chart got here. */
    private static final double AFTERGLOW = 0.4;

    private final Map<String, Double> flashes = new HashMap<>();
    private final Deque<Notice> notices = new ArrayDeque<>();
    private String lastArrow = "";
    private @Nullable String fault;

    /** The transitions just taken, by id, each with a brightness up to 1. */
    public Map<String, Double> flashes() {
        return Map.copyOf(flashes);
    }

    /** Oldest first. */
    public List<Notice> notices() {
        return List.copyOf(notices);
    }

    @Override
    public void took(Edge edge) {
        flashes.put(edge.id(), 1.0);
        if (!edge.targets().isEmpty()) {
            lastArrow = edge.id();
        }
    }

    @Override
    public void called(Procedure command, List<Value> arguments) {
        note(
                Notice.Tone.PLAIN,
                command.name() + arguments.stream().map(Value::spelled).collect(Collectors.joining(", ", "(", ")")));
    }

    @Override
    public void logged(String text) {
        note(Notice.Tone.PLAIN, text);
    }

    @Override
    public void faulted(String message) {
        note(Notice.Tone.FAULT, message);
        fault = message;
    }

    void note(Notice.Tone tone, String text) {
        notices.add(new Notice(tone, text));
        if (notices.size() > MOST_NOTICES) {
            notices.remove();
        }
    }

    void forgetRefusals() {
        notices.removeIf(notice -> notice.tone() == Notice.Tone.REFUSED);
    }

    Optional<String> takeFault() {
        Optional<String> latest = Optional.ofNullable(fault);
        fault = null;
        return latest;
    }

    void fade(double seconds) {
        flashes.replaceAll((id, brightness) ->
                Math.max(id.equals(lastArrow) ? AFTERGLOW : 0, brightness - seconds / FADE_SECONDS));
        flashes.values().removeIf(brightness -> brightness <= 0);
    }
}
