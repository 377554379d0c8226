package org.playchart.editor.scene;

import java.util.List;

/** Knobs that the selecting tool offers, and what it draws with them. */
public interface GripSource {
    List<Grip> grips();

    default List<StageMark> marks() {
        return List.of();
    }
}
