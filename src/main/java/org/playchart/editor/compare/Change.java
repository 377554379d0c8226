package org.playchart.editor.compare;

/**
 * One difference between two versions of a project.
 *
 * @param spot in the older version for what was removed, and else in the newer
 * @param words a sentence with no full stop
 * @param layoutOnly whether it changes only how a chart is drawn
 */
public record Change(Type type, Spot spot, String words, boolean layoutOnly) {
    public enum Type {
        ADDED,
        REMOVED,
        CHANGED
    }
}
