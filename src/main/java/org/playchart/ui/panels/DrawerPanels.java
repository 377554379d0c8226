package org.playchart.ui.panels;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.check.table.TransitionTable;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.Workbench;
import org.playchart.editor.playback.PlaySession;
import org.playchart.editor.playback.Playback;
import org.playchart.importer.model.ImportWarning;
import org.playchart.play.timeline.Breakpoints;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.debugger.BreakpointsPanel;
import org.playchart.ui.debugger.LiveValuesPanel;
import org.playchart.ui.debugger.TimelinePanel;
import org.playchart.ui.table.TablePanel;

/** The drawer below the canvas with its panels, and the live values beside it. */
public final class DrawerPanels {
    /** In a shorter window, the log would leave too little room for the chart. */
    private static final double ROOM_FOR_LOG = 860;

    public final TabDrawer drawer = new TabDrawer();
    public final LiveValuesPanel liveValues;

    private final Workbench bench;
    private final TablePanel table;
    private final TimelinePanel timeline;
    private final TimelinePanel why;
    private final BreakpointsPanel breakpoints;
    private final TestsPanel tests;
    private final HBox playbackTools = Widgets.row();
    private final HBox tableTools = Widgets.row();
    private final HBox testTools = Widgets.row();
    private final TabDrawer.DrawerTab problemsTab;
    private final TabDrawer.DrawerTab timelineTab;
    private final TabDrawer.DrawerTab whyTab;
    private final TabDrawer.DrawerTab breakpointsTab;
    private final TabDrawer.DrawerTab testsTab;
    private final TabDrawer.DrawerTab importTab;
    private final ImportWarningsPanel importWarnings;
    private Optional<PlaySession> shown = Optional.empty();
    private TabDrawer.DrawerTab tabBeforeRun;

    public DrawerPanels(Workbench bench) {
        this.bench = bench;
        liveValues = new LiveValuesPanel(bench);
        table = new TablePanel(bench);
        timeline = new TimelinePanel(bench, false);
        why = new TimelinePanel(bench, true);
        breakpoints = new BreakpointsPanel(bench);
        tests = new TestsPanel(bench);
        ProblemsPanel problems = new ProblemsPanel(bench);
        problemsTab = new TabDrawer.DrawerTab(
                "Problems",
                Feather.ALERT_TRIANGLE,
                () -> badge(bench.problems().size()),
                problems,
                problems.tools(),
                true);
        TabDrawer.DrawerTab tableTab =
                new TabDrawer.DrawerTab("Table", Feather.GRID, () -> "", table, tableTools, false);
        timelineTab = new TabDrawer.DrawerTab("Timeline", Feather.CLOCK, () -> "", timeline, playbackTools, true);
        whyTab = new TabDrawer.DrawerTab("Why?", Feather.HELP_CIRCLE, () -> "", why, playbackTools, false);
        breakpointsTab = new TabDrawer.DrawerTab(
                "Breakpoints",
                Feather.OCTAGON,
                () -> badge(breakpoints.count()),
                breakpoints,
                breakpoints.tools(),
                true);
        testsTab = new TabDrawer.DrawerTab("Tests", Feather.CHECK_SQUARE, () -> "", tests, testTools, false);
        importWarnings = new ImportWarningsPanel(bench);
        importTab = new TabDrawer.DrawerTab(
                "Import",
                Feather.DOWNLOAD,
                () -> badge(importWarnings.getItems().size()),
                importWarnings,
                Widgets.smallButton("Dismiss", () -> showImport(List.of())),
                true);
        List.of(problemsTab, tableTab, timelineTab, whyTab, breakpointsTab, testsTab, importTab)
                .forEach(drawer::add);
        drawer.show(problemsTab);
        tabBeforeRun = problemsTab;
        showImport(List.of());
        bench.watchProblems(drawer::refreshBadges);
        bench.playback().watch(this::onRunChanged);
    }

    public void addTools(List<Node> playControls, Consumer<TransitionTable> exportTable, Button makeTest) {
        playbackTools.setSpacing(0);
        playbackTools.getChildren().addAll(playControls);
        tableTools.getChildren().add(table.tools(exportTable));
        testTools.getChildren().add(tests.tools(makeTest));
    }

    public void askForCondition(Breakpoints.Location location) {
        drawer.show(breakpointsTab);
        breakpoints.askForCondition(location);
    }

    public void search() {
        drawer.show(problemsTab);
        bench.softLockSearch().start();
    }

    /** With no warnings, the tab is hidden. */
    public void showImport(List<ImportWarning> warnings) {
        importWarnings.show(warnings);
        drawer.setTabVisible(importTab, !warnings.isEmpty());
        if (!warnings.isEmpty() || drawer.shows(importTab)) {
            drawer.show(warnings.isEmpty() ? problemsTab : importTab);
        }
    }

    public void showTimeline() {
        drawer.show(timelineTab);
    }

    public void showTests() {
        drawer.show(testsTab);
    }

    public void usePalette(Palette palette) {
        table.usePalette(palette);
        timeline.usePalette(palette);
        why.usePalette(palette);
    }

    /** Called after time has passed in the game. */
    public void refreshPlay() {
        table.refreshPlay();
        timeline.refresh();
        why.refresh();
        liveValues.refresh();
    }

    /** Opens the timeline when a run starts, and the previous tab when it ends. Opening a script shows its steps. */
    private void onRunChanged() {
        Optional<PlaySession> session = bench.playback().session();
        boolean scripted = session.isPresent()
                && !session.equals(shown)
                && bench.playback().status() == Playback.Status.PAUSED;
        if (session.isPresent()
                && ((shown.isEmpty() && (drawer.shows(problemsTab) || drawer.shows(importTab)))
                        || (scripted && (drawer.shows(problemsTab) || drawer.shows(testsTab))))) {
            tabBeforeRun = drawer.shows(testsTab) ? testsTab : problemsTab;
            drawer.show(scripted || drawer.getScene().getHeight() >= ROOM_FOR_LOG ? whyTab : timelineTab);
        } else if (shown.isPresent() && session.isEmpty() && (drawer.shows(timelineTab) || drawer.shows(whyTab))) {
            drawer.show(tabBeforeRun);
        }
        shown = session;
        drawer.refreshBadges();
    }

    private static String badge(int count) {
        return count == 0 ? "" : String.valueOf(count);
    }
}
