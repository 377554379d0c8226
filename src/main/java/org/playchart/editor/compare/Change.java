package org.playchart.editor.compare;

/**
 * One difference between two versions of a project.
 *
 * @param spot in the older version for what was removed, and else in the newer
 * @param words a sentence with no full stop
 * @param layoutWord such as {@code resized}, if it changes only how a chart is drawn. Else empty
 */
public record Change(Type type, Spot spot, String words, String layoutWord) {
    public enum Type {
        ADDED,
        REMOVED,
        CHANGED
    }

    public boolean layoutOnly() {
        return !layoutWord.isEmpty();
    }
}
