package org.playchart.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Point;

/** Collects the player's keys and clicks until the next live tick takes them. */
public final class PlayerInput {
    /** They may be the start of a shortcut. */
    private static final Set<String> MODIFIERS = Set.of("Shift", "Control", "Alt");

    private final Set<String> held = new TreeSet<>();
    private final List<Instruction.PlayerAction> keyChanges = new ArrayList<>();
    private final Deque<Point> clicks = new ArrayDeque<>();
    private @Nullable Point pointer;

    /** Returns false if the key was already down. */
    public boolean hold(String key) {
        boolean fresh = held.add(key);
        if (fresh) {
            keyChanges.add(new Instruction.Hold(key));
        }
        return fresh;
    }

    public void release(String key) {
        if (held.remove(key)) {
            keyChanges.add(new Instruction.Release(key));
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

    /** Whether the player has clicked or pressed a key, which takes over from a replay. */
    public boolean hasNewPress() {
        return !clicks.isEmpty()
                || keyChanges.stream()
                        .anyMatch(change -> change instanceof Instruction.Hold hold && !MODIFIERS.contains(hold.key()));
    }

    /** Keys that are still down will count as pressed at the next tick. */
    public void forgetTaps() {
        keyChanges.clear();
        clicks.clear();
    }

    /** The actions for one tick. They also release any key that a recording left held. */
    public List<Instruction.PlayerAction> take(Run.Controls stage) {
        Set<String> down = new TreeSet<>(stage.down());
        List<Instruction.PlayerAction> taken = new ArrayList<>();
        for (Instruction.PlayerAction change : keyChanges) {
            if ((change instanceof Instruction.Hold hold && down.add(hold.key()))
                    || (change instanceof Instruction.Release release && down.remove(release.key()))) {
                taken.add(change);
            }
        }
        keyChanges.clear();
        down.stream().filter(key -> !held.contains(key)).forEach(key -> taken.add(new Instruction.Release(key)));
        held.stream().filter(key -> !down.contains(key)).forEach(key -> taken.add(new Instruction.Hold(key)));
        if (pointer != null && stage.readsPointer()) {
            taken.add(new Instruction.PointAt(pointer));
        }
        // A menu that opens later under the resting pointer must not take that for a move.
        pointer = null;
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
