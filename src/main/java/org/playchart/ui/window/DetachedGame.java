package org.playchart.ui.window;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.playchart.editor.persistence.Settings;
import org.playchart.editor.playback.Playback;
import org.playchart.system.KeyNotation;
import org.playchart.ui.controls.Shortcuts;
import org.playchart.ui.preview.PreviewPane;

/** The editor's preview in a window of its own. Closing that window puts the preview back. */
final class DetachedGame {
    private static final List<KeyCombination> PLAY_KEYS = Stream.of(
                    "F5",
                    "Shift+F5",
                    "Shortcut+F5",
                    "F6",
                    "F7",
                    "Shift+F7",
                    "Shortcut+F7",
                    "Shortcut+Shift+F7",
                    "F8",
                    "F11")
            .map(Shortcuts::of)
            .toList();

    private final Stage stage = new Stage();
    private final StackPane root = new StackPane();
    private final Stage editor;
    private final WindowColumns columns;
    private Playback.Status status = Playback.Status.STOPPED;

    DetachedGame(Stage editor, WindowColumns columns, PreviewPane preview, Playback playback, Settings settings) {
        this.editor = editor;
        this.columns = columns;
        Scene scene = new Scene(root, settings.number("gameWidth", 450), settings.number("gameHeight", 520));
        Theme.addSharedStyle(scene);
        // The keys that play, pause and step work here too.
        scene.setOnKeyPressed(key -> Map.copyOf(editor.getScene().getAccelerators())
                .forEach((keys, action) -> {
                    if (PLAY_KEYS.contains(keys) && keys.match(key)) {
                        action.run();
                    }
                }));
        stage.initOwner(editor);
        stage.setScene(scene);
        stage.setTitle("Game – Playchart");
        stage.setMinWidth(340);
        stage.setMinHeight(260);
        stage.setFullScreenExitKeyCombination(KeyCombination.valueOf("Shift+Esc"));
        stage.setFullScreenExitHint(KeyNotation.hint("F11 leaves the whole screen"));
        stage.fullScreenProperty().addListener((property, was, full) -> preview.showGameAlone(full));
        stage.setOnHiding(event -> {
            if (!stage.isFullScreen() && !stage.isMaximized()) {
                settings.put("gameWidth", scene.getWidth());
                settings.put("gameHeight", scene.getHeight());
            }
            stage.setFullScreen(false);
            columns.takePreviewBack();
        });
        playback.watch(() -> {
            if (stage.isShowing()
                    && status != Playback.Status.PLAYING
                    && playback.status() == Playback.Status.PLAYING) {
                stage.requestFocus();
            }
            status = playback.status();
        });
    }

    /** The window that the game is in. */
    Stage gameWindow() {
        return stage.isShowing() ? stage : editor;
    }

    void toggle() {
        if (stage.isShowing()) {
            close();
        } else {
            // Where it was left, or at first where the game was, below the play buttons.
            Point2D place = Double.isNaN(stage.getX())
                    ? new Point2D(
                            Math.max(
                                    editor.getX(),
                                    editor.getX()
                                            + editor.getWidth()
                                            - stage.getScene().getWidth()
                                            - 16),
                            editor.getY() + 80)
                    : new Point2D(stage.getX(), stage.getY());
            columns.movePreviewTo(root);
            stage.show();
            stage.setX(place.getX());
            stage.setY(place.getY());
        }
    }

    void apply(Theme theme) {
        theme.apply(stage.getScene());
    }

    void close() {
        stage.hide();
    }
}
