package org.playchart.ui.actions;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.CanvasView;
import org.playchart.editor.StageFocus;
import org.playchart.editor.TextSearch;
import org.playchart.editor.Trail;
import org.playchart.editor.Workbench;
import org.playchart.editor.scene.StageView;
import org.playchart.ui.canvas.StageCanvas;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.dialogs.QuickPicker;

/** The actions that zoom, find, and switch the theme. */
public final class ViewActions {
    private final UiAction zoomIn;
    private final UiAction zoomOut;
    final UiAction fit;
    final UiAction find;
    private final List<UiAction> zooms;
    final List<UiAction> inAndOut;
    private final List<UiAction> history;
    private final UiAction theme;

    public ViewActions(Workbench bench, StageCanvas stage, QuickPicker picker, Runnable switchTheme) {
        CanvasView view = bench.view();
        StageFocus focus = bench.focus();
        zoomIn = UiAction.of("Zoom in", () -> view.zoom(1.25))
                .icon(Feather.PLUS)
                .keys("Shortcut+Equals")
                .orOnStage(focus, () -> true, () -> stage.changeView(shown -> shown.zoom(1.25)));
        zoomOut = UiAction.of("Zoom out", () -> view.zoom(0.8))
                .icon(Feather.MINUS)
                .keys("Shortcut+Minus")
                .orOnStage(focus, () -> true, () -> stage.changeView(shown -> shown.zoom(0.8)));
        fit = UiAction.of("Zoom to fit", view::fitChart)
                .icon(Feather.MAXIMIZE)
                .keys("Shortcut+0")
                .orOnStage(focus, () -> true, () -> stage.changeView(StageView::fitAll));
        zooms = List.of(
                zoomIn,
                zoomOut,
                fit,
                UiAction.of("Zoom to 100%", () -> view.zoom(1 / view.viewport().zoom()))
                        .icon(Feather.ZOOM_IN)
                        .keys("Shortcut+1")
                        .orOnStage(
                                focus,
                                () -> true,
                                () -> stage.changeView(
                                        shown -> shown.zoom(1 / shown.viewport().zoom()))),
                UiAction.of("Zoom to the selection", view::fitSelection)
                        .icon(Feather.CROSSHAIR)
                        .keys("Shortcut+2")
                        .when(() -> !bench.session().current().selection().isEmpty())
                        .orOnStage(
                                focus,
                                () -> !focus.selection().isEmpty(),
                                () -> stage.changeView(StageView::fitSelection)));
        Trail trail = bench.trail();
        Supplier<Optional<String>> entrance =
                () -> bench.session().current().selection().onlyState().filter(trail::canOpen);
        inAndOut = List.of(
                UiAction.of("Go inside", () -> entrance.get().ifPresent(trail::open))
                        .icon(Feather.LOG_IN)
                        .keys("Alt+Down")
                        .explained("Shows the states inside, or the chart that it runs, as if that were all")
                        .when(() -> entrance.get().isPresent()),
                UiAction.of("Go out", trail::goOut)
                        .icon(Feather.LOG_OUT)
                        .keys("Alt+Up")
                        .when(trail::canGoOut));
        history = List.of(
                UiAction.of("Go back", trail::goBack)
                        .icon(Feather.ARROW_LEFT)
                        .keys("Alt+Left")
                        .when(trail::canGoBack),
                UiAction.of("Go forward", trail::goForward)
                        .icon(Feather.ARROW_RIGHT)
                        .keys("Alt+Right")
                        .when(trail::canGoForward));
        find = UiAction.of(
                        "Find…",
                        () -> picker.open(
                                "Find a name, a label, a note, or what a state says",
                                TextSearch.entries(bench.session().current().project()).stream()
                                        .map(entry -> new QuickPicker.PickerOption(
                                                entry.title(), entry.text(), () -> bench.goTo(entry)))
                                        .toList()))
                .icon(Feather.SEARCH)
                .keys("Shortcut+F")
                .inBothViews();
        theme = UiAction.of("Dark or light theme", switchTheme)
                .icon(Feather.SUN)
                .anywhere();
    }

    public Node zoomControls(Workbench bench, StageCanvas stage, ActionControls controls) {
        Label zoom = Widgets.label("", "zoom");
        Runnable showZoom = () -> zoom.setText(
                Math.round(100
                                * (bench.focus().isShown()
                                        ? stage.zoom().get()
                                        : bench.view().viewport().zoom())) + "%");
        bench.view().watch(showZoom);
        bench.focus().watch(showZoom);
        // It changes while the canvas is being laid out.
        stage.zoom().addListener((property, was, is) -> Platform.runLater(showZoom));
        showZoom.run();
        return Widgets.row(controls.button(zoomOut), zoom, controls.button(zoomIn), controls.button(fit));
    }

    ActionMenu menu() {
        return new ActionMenu("View", List.of(List.of(find), inAndOut, history, zooms, List.of(theme)));
    }
}
