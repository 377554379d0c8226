package org.playchart.ui.actions;

import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.editor.StageFocus;
import org.playchart.ui.controls.Shortcuts;

/** A command of the editor, for a menu item, a button or a shortcut. */
record UiAction(
        String name,
        String explanation,
        @Nullable Ikon icon,
        @Nullable KeyCombination keys,
        BooleanSupplier condition,
        Runnable handler,
        ActionScope scope) {
    /** Where it is available. */
    enum ActionScope {
        CHART,
        PROJECT,
        ANYWHERE
    }

    static UiAction of(String name, Runnable action) {
        return new UiAction(name, "", null, null, () -> true, action, ActionScope.CHART);
    }

    UiAction explained(String words) {
        return new UiAction(name, words, icon, keys, condition, handler, scope);
    }

    UiAction icon(Ikon picture) {
        return new UiAction(name, explanation, picture, keys, condition, handler, scope);
    }

    UiAction keys(String combination) {
        return new UiAction(name, explanation, icon, Shortcuts.of(combination), condition, handler, scope);
    }

    UiAction when(BooleanSupplier possible) {
        return new UiAction(name, explanation, icon, keys, possible, handler, scope);
    }

    /** Available on the welcome page too. */
    UiAction anywhere() {
        return new UiAction(name, explanation, icon, keys, condition, handler, ActionScope.ANYWHERE);
    }

    /** Available while the stage is shown, too. */
    UiAction inBothViews() {
        return new UiAction(name, explanation, icon, keys, condition, handler, ActionScope.PROJECT);
    }

    /** Runs another handler while the stage is shown. */
    UiAction orOnStage(StageFocus focus, BooleanSupplier possible, Runnable instead) {
        return new UiAction(
                name,
                explanation,
                icon,
                keys,
                () -> (focus.isShown() ? possible : condition).getAsBoolean(),
                () -> (focus.isShown() ? instead : handler).run(),
                ActionScope.PROJECT);
    }

    boolean isEnabled() {
        return condition.getAsBoolean();
    }

    String keysText() {
        return keys == null ? "" : keys.getDisplayText();
    }

    String tooltip() {
        return (name + (keys == null ? "" : "  (" + keysText() + ")") + "\n" + explanation).strip();
    }

    @Nullable
    Node graphic() {
        return icon == null ? null : new FontIcon(icon);
    }
}
