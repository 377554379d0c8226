package org.playchart.ui.panels;

import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.chart.Problem;
import org.playchart.editor.Workbench;
import org.playchart.ui.controls.Widgets;

/** The project's problems, each of which leads to its place. With none, it takes no room. */
public final class ProblemsPanel extends VBox {
    private static final double ROW = 28;
    private static final int MOST_ROWS = 4;

    private final ListView<Problem> list = new ListView<>();

    private final Label count = Widgets.aside("");

    public ProblemsPanel(Workbench bench) {
        list.setId("problems");
        list.setAccessibleText("Problems");
        list.setFixedCellSize(ROW);
        list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        list.setCellFactory(view -> new Row());
        Runnable go = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(problem -> bench.goTo(problem.place()));
        list.setOnMouseClicked(event -> go.run());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                go.run();
            }
        });
        getChildren().add(list);
        setMinHeight(USE_PREF_SIZE);
        Runnable show = () -> {
            List<Problem> problems = bench.checker().problems();
            long errors = problems.stream().filter(Problem::isError).count();
            count.setText(
                    problems.isEmpty()
                            ? "None"
                            : errors + " to fix  ·  " + (problems.size() - errors) + " to consider");
            list.getItems().setAll(problems);
            list.setPrefHeight(Math.min(MOST_ROWS, problems.size()) * ROW + 2);
            Widgets.show(list, !problems.isEmpty());
        };
        bench.checker().watch(show);
        show.run();
    }

    /** How many there are of each sort. */
    public Label summary() {
        return count;
    }

    private static final class Row extends ListCell<Problem> {
        Row() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            setText(problem == null ? null : problem.described().replace('\n', ' '));
            setTooltip(problem == null ? null : Widgets.tooltip(problem.described()));
            setGraphic(problem == null ? null : icon(problem));
        }

        private static FontIcon icon(Problem problem) {
            FontIcon icon = new FontIcon(problem.isError() ? Feather.X_OCTAGON : Feather.ALERT_TRIANGLE);
            icon.getStyleClass().add(problem.isError() ? "error-icon" : "warning-icon");
            return icon;
        }
    }
}
