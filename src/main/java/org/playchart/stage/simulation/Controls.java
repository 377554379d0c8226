package org.playchart.stage.simulation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.playchart.geometry.Point;
import org.playchart.stage.Keys;

/** The keys and the pointer. What the player does waits here for the next tick. */
public final class Controls {
    /** {@code pointer} is where the pointer was at the time. */
    record Gesture(Rule.Occasion occasion, Point pointer) {}

    private final Deque<Gesture> waiting = new ArrayDeque<>();
    private final Set<String> down = new HashSet<>();
    private final Set<String> held = new HashSet<>();
    private Point pointing = Point.ORIGIN;
    private Point pointer = Point.ORIGIN;

    Controls() {}

    /** A key that is already down is not pressed again. Keys are spelt as {@link Keys#names()} has them. */
    public void hold(String key) {
        if (down.add(key)) {
            waiting.add(new Gesture(new Rule.Press(key), pointing));
        }
    }

    public void release(String key) {
        if (down.remove(key)) {
            waiting.add(new Gesture(new Rule.Release(key), pointing));
        }
    }

    /** Moves the pointer to a place on the field. */
    public void point(Point place) {
        pointing = place;
    }

    public void click(Point place) {
        point(place);
        waiting.add(new Gesture(new Rule.Click(), place));
    }

    /** The keys that have been pressed, and not yet released. */
    public Set<String> down() {
        return Set.copyOf(down);
    }

    WorldState.ControlsState state() {
        return new WorldState.ControlsState(
                waiting.stream().map(Controls::saved).toList(),
                down.stream().sorted().toList(),
                held.stream().sorted().toList(),
                pointing,
                pointer);
    }

    void restore(WorldState.ControlsState state) {
        for (WorldState.Waiting saved : state.waiting()) {
            waiting.add(new Gesture(
                    saved.key().isEmpty()
                            ? new Rule.Click()
                            : saved.press() ? new Rule.Press(saved.key()) : new Rule.Release(saved.key()),
                    saved.pointer()));
        }
        down.addAll(state.down());
        held.addAll(state.held());
        pointing = state.pointing();
        pointer = state.pointer();
    }

    private static WorldState.Waiting saved(Gesture gesture) {
        if (gesture.occasion instanceof Rule.Press press) {
            return new WorldState.Waiting(press.key(), true, gesture.pointer);
        }
        return new WorldState.Waiting(
                gesture.occasion instanceof Rule.Release release ? release.key() : "", false, gesture.pointer);
    }

    /** Latches what is held, and takes the waiting gestures in order. A second press of the same key, or a second click, waits for the next tick. */
    List<Gesture> take() {
        held.clear();
        held.addAll(down);
        pointer = pointing;
        List<Gesture> taken = new ArrayList<>();
        Set<Rule.Occasion> seen = new HashSet<>();
        while (!waiting.isEmpty() && seen.add(waiting.element().occasion())) {
            Gesture next = waiting.remove();
            taken.add(next);
            if (next.occasion() instanceof Rule.Press press) {
                // A tap between two ticks is held for one.
                held.add(press.key());
            } else if (next.occasion() instanceof Rule.Click) {
                pointer = next.pointer();
            }
        }
        return taken;
    }

    boolean isHeld(String key) {
        return held.contains(key);
    }

    Point pointer() {
        return pointer;
    }
}
