package org.playchart.ui.preview;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.playchart.chart.Problem;
import org.playchart.editor.Workbench;
import org.playchart.editor.playback.PlaySession;
import org.playchart.editor.playback.Playback;
import org.playchart.editor.playback.SlicedTask;
import org.playchart.ui.controls.Widgets;

/** The most important message about the run, shown over the top of the game. */
final class RunBanner extends HBox {
    private final Workbench bench;
    private final Label text = Widgets.paragraph("");
    private final ProgressBar progress = new ProgressBar();
    private final Button button = Widgets.smallButton("OK", () -> {});

    RunBanner(Workbench bench) {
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
        setMaxHeight(USE_PREF_SIZE);
    }

    void update() {
        Playback playback = bench.playback();
        PlaySession session = playback.session().orElse(null);
        Optional<SlicedTask> task = playback.session().flatMap(PlaySession::task);
        Widgets.show(progress, task.isPresent());
        task.ifPresent(work -> progress.setProgress(work.progress().getAsDouble()));
        if (session == null) {
            Widgets.show(this, false);
        } else if (task.isPresent()) {
            show(task.get().title() + "…", "Cancel", playback::pause);
        } else if (!session.note().isEmpty()) {
            show(session.note(), "OK", () -> {
                session.note("");
                playback.notifyWatchers();
            });
        } else if (session.timeline().run().halt().isPresent()) {
            show(session.interruption(), "Restart", playback::restart);
        } else if (!session.interruption().isEmpty()) {
            show(session.interruption(), "Continue", playback::play);
        } else if (!session.errors().isEmpty()) {
            Problem error = session.errors().get(0);
            show(
                    "The last good version is still running. " + error.described(),
                    "Show me",
                    () -> bench.goTo(error.place()));
        } else {
            Widgets.show(this, false);
        }
    }

    private void show(String message, String offer, Runnable action) {
        Widgets.show(this, true);
        text.setText(message);
        button.setText(offer);
        button.setOnAction(event -> action.run());
    }
}
