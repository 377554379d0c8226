package org.playchart.ui.window;

import java.util.List;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.diagram.Palette;
import org.playchart.editor.Workbench;
import org.playchart.play.timeline.Breakpoints;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.debugger.BreakpointsPanel;
import org.playchart.ui.debugger.LivePanel;
import org.playchart.ui.debugger.TimelinePanel;
import org.playchart.ui.panels.Drawer;
import org.playchart.ui.panels.ProblemsPanel;

/** The drawer below the canvas with its panels, and the live values beside it. */
final class Instruments {
    /** In a lower window, the log would leave the chart too little. */
    private static final double ROOM_FOR_LOG = 860;

    final Drawer drawer = new Drawer();
    final LivePanel live;

    private final TimelinePanel timeline;
    private final TimelinePanel why;
    private final BreakpointsPanel breakpoints;
    private final HBox transport = Widgets.row();
    private final Drawer.Tab breakpointsTab;
    private boolean running;

    Instruments(Workbench bench) {

        live = new LivePanel(bench);
        timeline = new TimelinePanel(bench, false);
        why = new TimelinePanel(bench, true);
        breakpoints = new BreakpointsPanel(bench);
        ProblemsPanel problems = new ProblemsPanel(bench);
        Drawer.Tab problemsTab = new Drawer.Tab(
                "Problems",
                Feather.ALERT_TRIANGLE,
                () -> badge(bench.checker().problems().size()),
                problems,
                problems.summary(),
                true);
        Drawer.Tab timelineTab = new Drawer.Tab("Timeline", Feather.CLOCK, () -> "", timeline, transport, true);
        Drawer.Tab whyTab = new Drawer.Tab("Why?", Feather.HELP_CIRCLE, () -> "", why, transport, false);
        breakpointsTab = new Drawer.Tab(
                "Breakpoints",
                Feather.OCTAGON,
                () -> badge(breakpoints.count()),
                breakpoints,
                breakpoints.tools(),
                false);
        List.of(problemsTab, timelineTab, whyTab, breakpointsTab).forEach(drawer::add);
        drawer.show(problemsTab);
        bench.checker().watch(drawer::refreshBadges);
        bench.playback().watch(() -> {
            boolean runs = bench.playback().run().isPresent();
            if (runs && !running && drawer.shows(problemsTab)) {
                drawer.show(drawer.getScene().getHeight() < ROOM_FOR_LOG ? timelineTab : whyTab);
            } else if (running && !runs && (drawer.shows(timelineTab) || drawer.shows(whyTab))) {
                drawer.show(problemsTab);
            }
            running = runs;
            drawer.refreshBadges();
        });
    }

    void addTools(DebugVerbs debug, RecordingVerbs recording, VerbControls controls) {
        transport.setSpacing(0);
        debug.steps.stream().map(controls::button).forEach(transport.getChildren()::add);
        transport
                .getChildren()
                .addAll(
                        debug.speedButton(),
                        controls.button(recording.replay),
                        controls.button(recording.makeTest),
                        Widgets.menuButton(
                                Feather.FILM, "Recordings and saved games", () -> controls.items(recording.menu())));
    }

    void askForCondition(Breakpoints.Spot spot) {
        drawer.show(breakpointsTab);
        breakpoints.askForCondition(spot);
    }

    void usePalette(Palette palette) {
        timeline.usePalette(palette);
        why.usePalette(palette);
    }

    /** Time has passed in the game. */
    void followPlay() {
        timeline.follow();
        why.follow();
        live.follow();
    }

    private static String badge(int count) {
        return count == 0 ? "" : String.valueOf(count);
    }
}
