package org.playchart.ui.window;

import java.util.function.Consumer;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import org.playchart.system.KeyNotation;

/** The game in place of the editor, on the whole screen. A window that the system makes full screen stays the editor. */
final class FullScreenGame {
    private final Stage stage;
    private final Consumer<Boolean> showGame;
    private boolean shown;
    private boolean wasFullScreen;

    FullScreenGame(Stage stage, Consumer<Boolean> showGame) {
        this.stage = stage;
        this.showGame = showGame;
        // Escape belongs to the game, and with no key at all JavaFX would show no hint.
        stage.setFullScreenExitKeyCombination(KeyCombination.valueOf("Shift+Esc"));
        stage.setFullScreenExitHint("");
        stage.fullScreenProperty().addListener((property, was, full) -> show(shown && full));
    }

    boolean isShown() {
        return shown;
    }

    void toggle() {
        if (!shown) {
            wasFullScreen = stage.isFullScreen();
        }
        show(!shown);
        stage.setFullScreen(shown || wasFullScreen);
    }

    private void show(boolean game) {
        if (shown != game) {
            shown = game;
            stage.setFullScreenExitHint(game ? KeyNotation.hint("F11 goes back to the editor") : "");
            showGame.accept(game);
        }
    }
}
