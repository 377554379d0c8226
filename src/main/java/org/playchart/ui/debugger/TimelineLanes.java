package org.playchart.ui.debugger;

import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledChart;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.Workbench;
import org.playchart.editor.playback.PlaySession;
import org.playchart.editor.playback.PlayheadCommands;
import org.playchart.play.timeline.RegionLane;
import org.playchart.play.timeline.Timeline;
import org.playchart.project.CompiledProject;
import org.playchart.system.KeyNotation;
import org.playchart.ui.controls.CanvasPane;
import org.playchart.ui.controls.Widgets;

/** The timeline's lanes, one for each region. Dragging moves the playhead, and scrolling with Ctrl zooms. */
final class TimelineLanes extends StackPane {
    private static final int MAX_LANES = 40;

    private final Workbench bench;
    private final PlayheadCommands commands;
    private final CanvasPane canvas = new CanvasPane(this::paint);
    private Palette palette = Palette.DARK;
    private TimeScale scale = new TimeScale(0, 1, 1);
    private @Nullable PlaySession session;
    private @Nullable CompiledChart chart;
    private List<RegionLane> lanes = List.of();
    private long actor;
    private long playhead;
    private boolean zoomed;

    TimelineLanes(Workbench bench) {
        this.bench = bench;
        commands = new PlayheadCommands(bench.playback());
        getChildren().add(canvas);
        setId("lanes");
        setAccessibleText("Timeline");
        setFocusTraversable(true);
        setCursor(Cursor.H_RESIZE);
        setMinHeight(USE_PREF_SIZE);
        Tooltip.install(
                this,
                Widgets.tooltip(
                        KeyNotation.hint(
                                "Drag to rewind. Scroll with Ctrl to zoom. The arrow keys step by ticks, and with Shift by transitions")));
        setOnMousePressed(event -> {
            requestFocus();
            commands.toTime(scale.timeAt(event.getX()));
            event.consume();
        });
        setOnMouseDragged(event -> commands.toTime(scale.timeAt(event.getX())));
        setOnScroll(event -> {
            if (event.isShortcutDown() || Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
                scale = event.isShortcutDown()
                        ? scale.zoomed(Math.exp(event.getDeltaY() / 150), event.getX())
                        : scale.panned(event.getDeltaX());
                zoomed = true;
                canvas.repaint();
                event.consume();
            }
        });
        setOnKeyPressed(this::onKey);
    }

    void usePalette(Palette next) {
        palette = next;
        canvas.repaint();
    }

    void show(PlaySession shown, long watched) {
        zoomed &= shown.equals(session);
        session = shown;
        actor = watched;
        CompiledProject version = shown.timeline().version();
        CompiledChart now = shown.watched()
                .filter(unused -> watched != 0)
                .flatMap(who -> version.chartWithId(who.chart()))
                .orElse(version.mainChart());
        if (!now.equals(chart)) {
            chart = now;
            lanes = RegionLane.of(now).stream().limit(MAX_LANES).toList();
            setPrefHeight(TimelinePainter.height(lanes.size()));
        }
        canvas.repaint();
    }

    private void onKey(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT ->
                (event.isShiftDown() ? (Runnable) commands::backOneTransition : (Runnable) commands::backOneTick).run();
            case RIGHT ->
                (event.isShiftDown() ? (Runnable) commands::forwardOneTransition : (Runnable) bench.playback()::step)
                        .run();
            case HOME -> commands.toStart();
            case END -> commands.toEnd();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void paint(GraphicsContext graphics) {
        if (session == null) {
            return;
        }
        Timeline timeline = session.timeline();
        TimeScale whole =
                TimeScale.fitting(timeline.start().time(), timeline.end().time(), getWidth());
        zoomed &= scale.span() < whole.span();
        long now = timeline.position().time();
        scale = zoomed ? (now == playhead ? scale : scale.showing(now)).within(whole) : whole;
        playhead = now;
        new TimelinePainter(graphics, palette, scale).paint(session, actor, lanes);
    }
}
