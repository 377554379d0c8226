package org.playchart.ui.preview;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.playchart.chart.Problem;
import org.playchart.editor.Workbench;
import org.playchart.editor.playback.Playback;
import org.playchart.editor.playback.Take;
import org.playchart.editor.playback.Task;
import org.playchart.ui.controls.Widgets;

/** The one thing that the designer most needs to know about the run, below the game. */
final class Banner extends HBox {
    private final Workbench bench;
    private final Label text = Widgets.paragraph("");
    private final ProgressBar progress = new ProgressBar();
    private final Button button = Widgets.smallButton("OK", () -> {});

    Banner(Workbench bench) {
        super(8);
        this.bench = bench;
        setId("run-banner");
        setAlignment(Pos.CENTER_LEFT);
        progress.setMinWidth(80);
        progress.setAccessibleText("Progress");
        button.setFocusTraversable(false);
        getChildren().addAll(text, Widgets.spacer(), progress, button);
        getStyleClass().add("banner");
        setMinHeight(USE_PREF_SIZE);
    }

    void update() {
        Playback playback = bench.playback();
        Take take = playback.take().orElse(null);
        Optional<Task> task = playback.take().flatMap(Take::task);
        Widgets.show(progress, task.isPresent());
        task.ifPresent(work -> progress.setProgress(work.progress().getAsDouble()));
        if (take == null) {
            Widgets.show(this, false);
        } else if (task.isPresent()) {
            say(task.get().title() + "…", "Cancel", playback::pause);
        } else if (!take.remark().isEmpty()) {
            say(take.remark(), "OK", () -> {
                take.remark("");
                playback.announce();
            });
        } else if (take.timeline().run().halt().isPresent()) {
            say(take.interruption(), "Restart", playback::restart);
        } else if (!take.interruption().isEmpty()) {
            say(take.interruption(), "Play on", playback::play);
        } else if (!take.errors().isEmpty()) {
            Problem error = take.errors().get(0);
            say(
                    "The last good version is still running. " + error.described(),
                    "Show me",
                    () -> bench.goTo(error.place()));
        } else if (playback.isReplaying()) {
            say(
                    "Replaying. " + (take.timeline().run().controls().isPresent() ? "Press a key" : "Send an event")
                            + " to play on from here.",
                    "Take over",
                    playback::takeOver);
        } else {
            Widgets.show(this, false);
        }
    }

    private void say(String words, String offer, Runnable action) {
        Widgets.show(this, true);
        text.setText(words);
        button.setText(offer);
        button.setOnAction(event -> action.run());
    }
}
