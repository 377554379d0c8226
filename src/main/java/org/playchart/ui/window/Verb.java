package org.playchart.ui.window;

import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something that the designer can ask for. */
record Verb(
        String name,
        String explanation,
        @Nullable Ikon icon,
        @Nullable KeyCombination keys,
        BooleanSupplier condition,
        Runnable action,
        boolean needsProject) {
    static Verb of(String name, Runnable action) {
        return new Verb(name, "", null, null, () -> true, action, true);
    }

    Verb explained(String words) {
        return new Verb(name, words, icon, keys, condition, action, needsProject);
    }

    Verb icon(Ikon picture) {
        return new Verb(name, explanation, picture, keys, condition, action, needsProject);
    }

    Verb keys(String combination) {
        return new Verb(name, explanation, icon, KeyCombination.valueOf(combination), condition, action, needsProject);
    }

    Verb when(BooleanSupplier possible) {
        return new Verb(name, explanation, icon, keys, possible, action, needsProject);
    }

    /** Possible on the welcome page too. */
    Verb anywhere() {
        return new Verb(name, explanation, icon, keys, condition, action, false);
    }

    boolean isPossible() {
        return condition.getAsBoolean();
    }

    String keysText() {
        return keys == null ? "" : keys.getDisplayText();
    }

    /** For a tooltip. */
    String hint() {
        return (name + (keys == null ? "" : "  (" + keysText() + ")") + "\n" + explanation).strip();
    }

    @Nullable
    Node graphic() {
        return icon == null ? null : new FontIcon(icon);
    }
}
