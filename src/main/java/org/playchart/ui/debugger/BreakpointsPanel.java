package org.playchart.ui.debugger;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.Place;
import org.playchart.editor.Workbench;
import org.playchart.play.timeline.Breakpoints;
import org.playchart.project.Project;
import org.playchart.system.KeyNotation;
import org.playchart.ui.controls.Widgets;

/** The breakpoints, each with a field for its condition. */
public final class BreakpointsPanel extends VBox {
    private final Workbench bench;
    private final VBox rows = new VBox(4);
    private final Map<Breakpoints.Location, TextField> fields = new HashMap<>();
    private @Nullable Map<Breakpoints.Location, Place> shown;

    public BreakpointsPanel(Workbench bench) {
        this.bench = bench;
        rows.getStyleClass().add("form");
        ScrollPane scroller = Widgets.scrolling(rows);
        scroller.minHeightProperty().bind(Bindings.min(rows.heightProperty(), 150));
        scroller.prefHeightProperty().bind(scroller.minHeightProperty());
        getChildren().add(scroller);
        bench.playback().watch(this::refresh);
        bench.session().onEdit(this::refresh);
        refresh();
    }

    public Node tools() {
        CheckBox faults = new CheckBox("Stop at faults");
        faults.setTooltip(
                Widgets.tooltip("A fault is an error, such as a division by zero, after which the game can continue"));
        faults.setSelected(bench.playback().breakpoints().stopsAtFaults());
        faults.selectedProperty()
                .addListener(
                        (property, was, is) -> bench.playback().breakpoints().stopAtFaults(is));
        return faults;
    }

    public int count() {
        return fields.size();
    }

    public void askForCondition(Breakpoints.Location location) {
        Optional.ofNullable(fields.get(location)).ifPresent(field -> {
            applyCss();
            field.requestFocus();
        });
    }

    private void refresh() {
        Map<Breakpoints.Location, Place> places = bench.debugger().breakpoints();
        if (places.equals(shown)) {
            return;
        }
        shown = places;
        fields.clear();
        rows.getChildren().clear();
        places.forEach(this::add);
        if (places.isEmpty()) {
            rows.getChildren()
                    .add(Widgets.paragraph(
                            KeyNotation.hint(
                                    "Select a state or an arrow and press F9. The game then pauses whenever it, or any actor, gets there."),
                            Styles.TEXT_MUTED));
        }
    }

    private void add(Breakpoints.Location location, Place place) {
        Project project = bench.session().current().project();
        String chart = project.charts().size() == 1
                ? ""
                : project.chartWithId(location.chart()).orElseThrow().name() + ": ";
        Hyperlink link = Widgets.link(chart + place.description(), () -> bench.goTo(place));
        link.setPrefWidth(210);
        Label error = Widgets.paragraph("", Styles.DANGER, Styles.TEXT_SMALL);
        TextField condition = new TextField(bench.playback().breakpoints().all().get(location));
        condition.setPromptText("Always. Or type a condition, such as lives == 1");
        condition.setAccessibleText("Stop only if");
        HBox.setHgrow(condition, Priority.ALWAYS);
        Runnable read = () -> {
            error.setText(
                    bench.debugger().setCondition(location, condition.getText()).orElse(""));
            Widgets.show(error, !error.getText().isEmpty());
        };
        condition.textProperty().addListener(text -> read.run());
        read.run();
        fields.put(location, condition);
        rows.getChildren()
                .addAll(
                        Widgets.row(
                                link,
                                condition,
                                Widgets.iconButton(
                                        Feather.X,
                                        "Remove this breakpoint",
                                        () -> bench.debugger().toggle(location))),
                        error);
    }
}
