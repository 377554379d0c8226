package org.playchart.editor.playback;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.playchart.engine.Happening;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.play.timeline.Entry;

/** What a chart has just done, read from its last steps: the arrows it took, which fade, and its notices. */
final class Trace {
    private static final int MOST_NOTICES = 4;
    private static final int MOST_STEPS = 200;
    private static final double FADE_MILLIS = 900;

    /** The last arrow taken stays this bright, so that one can always see how the chart got here. */
    private static final double AFTERGLOW = 0.4;

    private Trace() {}

    /** The transitions just taken, by id, each with a brightness up to 1. */
    static Map<String, Double> flashes(List<Entry> past, long now) {
        Map<String, Double> flashes = new HashMap<>();
        String lastArrow = null;
        for (Entry entry : latest(past)) {
            for (Edge edge : entry.taken()) {
                flashes.put(edge.id(), 1 - (now - entry.at().time()) / FADE_MILLIS);
                lastArrow = edge.targets().isEmpty() ? lastArrow : edge.id();
            }
        }
        if (lastArrow != null) {
            flashes.merge(lastArrow, AFTERGLOW, Math::max);
        }
        flashes.values().removeIf(brightness -> brightness <= 0);
        return flashes;
    }

    static List<Notice> notices(List<Entry> past, String refusal) {
        List<Notice> notices = new ArrayList<>();
        for (Entry entry : latest(past)) {
            for (Happening happening : entry.happenings()) {
                if (happening instanceof Happening.Called call) {
                    notices.add(new Notice(Notice.Tone.PLAIN, call.command().name() + Value.listed(call.arguments())));
                } else if (happening instanceof Happening.Logged logged) {
                    notices.add(new Notice(Notice.Tone.PLAIN, logged.text()));
                } else if (happening instanceof Happening.Faulted fault) {
                    notices.add(new Notice(Notice.Tone.FAULT, fault.message()));
                }
            }
        }
        if (!refusal.isEmpty()) {
            notices.add(new Notice(Notice.Tone.REFUSED, refusal));
        }
        return notices.subList(Math.max(0, notices.size() - MOST_NOTICES), notices.size());
    }

    private static List<Entry> latest(List<Entry> past) {
        return past.subList(Math.max(0, past.size() - MOST_STEPS), past.size());
    }
}
