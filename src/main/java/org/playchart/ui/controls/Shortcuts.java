package org.playchart.ui.controls;

import javafx.scene.input.KeyCombination;
import org.playchart.system.KeyNotation;

/** Shortcuts as they are on this system. */
public final class Shortcuts {
    private Shortcuts() {}

    public static KeyCombination of(String keys) {
        return KeyCombination.valueOf(KeyNotation.CURRENT.shortcut(keys));
    }
}
