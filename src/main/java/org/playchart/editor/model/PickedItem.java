package org.playchart.editor.model;

import org.playchart.stage.SceneItem;

/** A selected item of a scene, or one actor of a row or a grid, by its {@code index}. */
public record PickedItem(SceneItem item, int member) {
    public static PickedItem whole(SceneItem item) {
        return new PickedItem(item, -1);
    }

    public boolean isWhole() {
        return member < 0;
    }
}
