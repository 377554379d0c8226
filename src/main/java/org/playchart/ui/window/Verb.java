package org.playchart.ui.window;

import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.editor.StageFocus;

/** Something that the designer can ask for. */
record Verb(
        String name,
        String explanation,
        @Nullable Ikon icon,
        @Nullable KeyCombination keys,
        BooleanSupplier condition,
        Runnable action,
        Scope scope) {
    /** Where it can be asked for. */
    enum Scope {
        CHART,
        PROJECT,
        ANYWHERE
    }

    static Verb of(String name, Runnable action) {
        return new Verb(name, "", null, null, () -> true, action, Scope.CHART);
    }

    Verb explained(String words) {
        return new Verb(name, words, icon, keys, condition, action, scope);
    }

    Verb icon(Ikon picture) {
        return new Verb(name, explanation, picture, keys, condition, action, scope);
    }

    Verb keys(String combination) {
        return new Verb(name, explanation, icon, KeyCombination.valueOf(combination), condition, action, scope);
    }

    Verb when(BooleanSupplier possible) {
        return new Verb(name, explanation, icon, keys, possible, action, scope);
    }

    /** Possible on the welcome page too. */
    Verb anywhere() {
        return new Verb(name, explanation, icon, keys, condition, action, Scope.ANYWHERE);
    }

    /** Possible while the stage is shown, too. */
    Verb inBothViews() {
        return new Verb(name, explanation, icon, keys, condition, action, Scope.PROJECT);
    }

    /** While the stage is shown, it means something else. */
    Verb orOnStage(StageFocus focus, BooleanSupplier possible, Runnable instead) {
        return new Verb(
                name,
                explanation,
                icon,
                keys,
                () -> (focus.isShown() ? possible : condition).getAsBoolean(),
                () -> (focus.isShown() ? instead : action).run(),
                Scope.PROJECT);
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
