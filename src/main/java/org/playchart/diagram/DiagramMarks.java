package org.playchart.diagram;

import java.util.HashMap;
import java.util.Map;

/**
 * What a comparison, a merge or a playtest paints over a diagram, by the ids of what is drawn.
 *
 * @param stops how many testers stopped in each state
 */
public record DiagramMarks(
        Map<String, Mark> states, Map<String, Mark> transitions, Map<String, Integer> stops, RemovedShapes removed) {
    public static final DiagramMarks NONE = new DiagramMarks(Map.of(), Map.of(), Map.of(), RemovedShapes.NONE);

    /** With the other's marks on states and arrows in place of its own. */
    public DiagramMarks under(DiagramMarks other) {
        Map<String, Mark> allStates = new HashMap<>(states);
        allStates.putAll(other.states);
        Map<String, Mark> allTransitions = new HashMap<>(transitions);
        allTransitions.putAll(other.transitions);
        return new DiagramMarks(allStates, allTransitions, stops, removed);
    }

    public enum Tone {
        CONFLICT,
        ADDED,
        CHANGED,
        MOVED,
        REMOVED,
        REACHED,
        UNREACHED
    }

    /**
     * How one state or arrow is marked.
     *
     * @param strength from 0 to 1
     * @param brief stands for the text where there is little room
     */
    public record Mark(Tone tone, double strength, String text, String brief) {
        public static final Mark CONFLICT = new Mark(Tone.CONFLICT, 1, "conflict", "!");
        public static final Mark ADDED = new Mark(Tone.ADDED, 1, "added", "+");
        public static final Mark CHANGED = new Mark(Tone.CHANGED, 1, "changed", "~");

        public static final Mark REMOVED = new Mark(Tone.REMOVED, 1, "removed", "-");

        /** For a change of the drawing alone, such as {@code moved}. */
        public static Mark layout(String word) {
            return new Mark(Tone.MOVED, 0.3, word, "~");
        }

        public static Mark reachedBy(int some, int all) {
            return new Mark(
                    some == 0 ? Tone.UNREACHED : Tone.REACHED,
                    (double) some / all,
                    some + " of " + all,
                    String.valueOf(some));
        }
    }
}
