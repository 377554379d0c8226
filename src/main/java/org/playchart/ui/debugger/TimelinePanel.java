package org.playchart.ui.debugger;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.playchart.diagram.Palette;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.playback.Rewinding;
import org.playchart.editor.playback.Story;
import org.playchart.editor.playback.Take;
import org.playchart.engine.Instance;
import org.playchart.machine.Edge;
import org.playchart.play.timeline.Entry;
import org.playchart.ui.controls.Widgets;

/** The run's lanes above its log, and the account of one step or one arrow beside that. */
public final class TimelinePanel extends StackPane {
    private static final double MOST_FOR_LANES = 0.5;

    private final Workbench bench;
    private final LanesView lanes;
    private final LogView log;
    private final AccountView account;
    private final VBox parts;
    private final Label invitation = Widgets.paragraph(
            "Every run is recorded. Press Play, then drag along its timeline here to rewind the game.",
            Styles.TEXT_MUTED);

    public TimelinePanel(Workbench bench) {
        this.bench = bench;
        lanes = new LanesView(bench);
        log = new LogView(new Rewinding(bench.playback()), () -> bench.session().select(Selection.NONE));
        account = new AccountView();
        ScrollPane above = Widgets.scrolling(lanes);
        VBox.setVgrow(above, Priority.NEVER);
        above.minHeightProperty()
                .bind(Bindings.min(lanes.prefHeightProperty(), heightProperty().multiply(MOST_FOR_LANES)));
        above.prefHeightProperty().bind(above.minHeightProperty());
        SplitPane below = new SplitPane(log, Widgets.scrolling(account));
        below.setDividerPositions(0.52);
        below.setMinHeight(0);
        below.setPrefHeight(0);
        below.getStyleClass().add("drawer");
        VBox.setVgrow(below, Priority.ALWAYS);
        parts = new VBox(above, below);
        getChildren().addAll(parts, invitation);
        bench.playback().watch(this::follow);
        bench.session().watch(this::follow);
        visibleProperty().addListener(shown -> follow());
        follow();
    }

    public void usePalette(Palette palette) {
        lanes.usePalette(palette);
    }

    /** Shows the run as it is at this moment. */
    public void follow() {
        Optional<Take> take = bench.playback().take();
        parts.setVisible(take.isPresent());
        invitation.setVisible(take.isEmpty());
        if (take.isEmpty() || !isVisible()) {
            return;
        }
        long actor = take.get().actorOf(bench.session().draft().chart().id());
        List<Entry> past = take.get().past(actor);
        lanes.show(take.get(), actor);
        Optional<Entry> step = log.show(take.get().timeline().journal(), actor, past.size());
        Optional<Instance> chart = bench.running();
        Optional<Edge> arrow = bench.session()
                .draft()
                .selection()
                .onlyTransition()
                .flatMap(id -> chart.flatMap(running -> running.machine().edges().stream()
                        .filter(edge -> edge.id().equals(id))
                        .findFirst()));
        if (arrow.isPresent()) {
            account.show("The arrow " + arrow.get(), Story.of(arrow.get(), chart.orElseThrow(), past));
        } else {
            account.show(
                    step.map(entry -> entry.cause() + " at "
                                    + Story.time(entry.at().time()))
                            .orElse(""),
                    step.map(Story::account).orElse(List.of()));
        }
    }
}
