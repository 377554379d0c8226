package org.playchart.editor.playback;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Point;
import org.playchart.play.Instruction;
import org.playchart.play.Run;

/** What the player is doing to the keys and the pointer. It reaches the game only with a tick that is played live. */
public final class Hands {
    /** They may be the start of a shortcut. */
    private static final Set<String> MODIFIERS = Set.of("Shift", "Control", "Alt");

    private final Set<String> held = new TreeSet<>();
    private final List<Instruction.Gesture> strokes = new ArrayList<>();
    private final Deque<Point> clicks = new ArrayDeque<>();
    private @Nullable Point pointer;

    /** Tells whether the key was up. */
    public boolean hold(String key) {
        boolean fresh = held.add(key);
        if (fresh) {
            strokes.add(new Instruction.Hold(key));
        }
        return fresh;
    }

    public void release(String key) {
        if (held.remove(key)) {
            strokes.add(new Instruction.Release(key));
        }
    }

    public void releaseAll() {
        List.copyOf(held).forEach(this::release);
    }

    public void point(Point place) {
        pointer = rounded(place);
    }

    public void click(Point place) {
        clicks.add(rounded(place));
    }

    /** Whether the player has done something that means to play. */
    boolean reachIn() {
        return !clicks.isEmpty()
                || strokes.stream()
                        .anyMatch(stroke -> stroke instanceof Instruction.Hold hold && !MODIFIERS.contains(hold.key()));
    }

    /** Keys that are still down will count as pressed at the next tick. */
    void forgetTaps() {
        strokes.clear();
        clicks.clear();
    }

    /** The gestures for one tick. They also let go of whatever a recording had been holding. */
    List<Instruction.Gesture> take(Run.Controls stage) {
        Set<String> down = new TreeSet<>(stage.down());
        List<Instruction.Gesture> taken = new ArrayList<>();
        for (Instruction.Gesture stroke : strokes) {
            if ((stroke instanceof Instruction.Hold hold && down.add(hold.key()))
                    || (stroke instanceof Instruction.Release release && down.remove(release.key()))) {
                taken.add(stroke);
            }
        }
        strokes.clear();
        down.stream().filter(key -> !held.contains(key)).forEach(key -> taken.add(new Instruction.Release(key)));
        held.stream().filter(key -> !down.contains(key)).forEach(key -> taken.add(new Instruction.Hold(key)));
        if (pointer != null && stage.readsPointer()) {
            taken.add(new Instruction.PointAt(pointer));
            pointer = null;
        }
        if (!clicks.isEmpty()) {
            taken.add(new Instruction.Click(clicks.remove()));
        }
        return taken;
    }

    /** To a tenth of a pixel, so that a recording reads well. */
    private static Point rounded(Point place) {
        return new Point(Math.round(place.x() * 10) / 10.0, Math.round(place.y() * 10) / 10.0);
    }
}
