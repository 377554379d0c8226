package org.playchart.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.chart.Problem;
import org.playchart.editor.SoftLockSearch;
import org.playchart.editor.Workbench;
import org.playchart.ui.controls.GraphicCell;
import org.playchart.ui.controls.ProblemButtons;
import org.playchart.ui.controls.Widgets;

/** The project's problems, each of which leads to its place, and the search for more. Its height does not follow their number, so that a new one moves nothing. */
public final class ProblemsPanel extends VBox {
    private static final double ROW_HEIGHT = 40;
    /** A finding of the search takes three lines. */
    private static final double FINDING_HEIGHT = 56;

    private static final double EXPANDED_HEIGHT = 4.4 * ROW_HEIGHT;

    private final Workbench bench;
    private final ListView<Problem> list = new ListView<>();

    private final SearchSummary summary;
    private final Button search;
    private final Hyperlink dismissed;
    private final Hyperlink more;

    private boolean expanded;

    public ProblemsPanel(Workbench bench) {
        this.bench = bench;
        more = Widgets.link("", () -> {
            expanded = !expanded;
            show();
        });
        more.getStyleClass().add(Styles.TEXT_SMALL);
        list.setPlaceholder(Widgets.smallLabel("No problems"));
        list.setPrefHeight(ROW_HEIGHT + 2);
        setVgrow(list, Priority.ALWAYS);
        list.setId("problems");
        list.setAccessibleText("Problems");
        list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        list.setCellFactory(view -> new GraphicCell<>(this::line, Problem::described, Problem::described));
        Widgets.onActivate(list, problem -> {
            bench.goTo(problem.place());
            bench.softLockSearch().choose(problem);
        });
        SoftLockSearch softLocks = bench.softLockSearch();
        search = Widgets.smallButton(
                "",
                () -> (softLocks.progress().isPresent() ? (Runnable) softLocks::cancel : (Runnable) softLocks::start)
                        .run());
        search.setTooltip(Widgets.tooltip(
                "Finds where a player can get stuck, what is never reached, and failing “Always true” conditions"));
        dismissed = Widgets.link(
                "",
                () -> bench.session()
                        .edit(editor -> editor.with(editor.project().withDismissed(List.of()))));
        dismissed.setTooltip(Widgets.tooltip("Show what has been dismissed again"));
        dismissed.getStyleClass().add(Styles.TEXT_SMALL);
        summary = new SearchSummary(bench);
        getChildren().addAll(summary, list);
        setMinHeight(USE_PREF_SIZE);
        bench.watchProblems(this::show);
        show();
    }

    public Node tools() {
        HBox tools = Widgets.row(dismissed, more, search);
        tools.setAlignment(Pos.CENTER_RIGHT);
        return tools;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.max(super.computePrefHeight(width), expanded ? EXPANDED_HEIGHT : 0);
    }

    private void show() {
        List<Problem> problems = bench.problems();

        int dismissedCount = bench.session().current().project().dismissed().size();

        dismissed.setText("Restore " + dismissedCount + " dismissed");
        Widgets.show(dismissed, dismissedCount > 0);
        if (!problems.equals(list.getItems())) {
            list.getItems().setAll(problems);
        }

        showSearch();
        list.refresh();
    }

    private void showSearch() {
        search.setText(bench.softLockSearch().progress().isPresent() ? "Cancel" : "Search for soft-locks");
        summary.update();
        expanded |= summary.isVisible();
        list.setFixedCellSize(summary.isVisible() ? FINDING_HEIGHT : ROW_HEIGHT);
        more.setText(expanded ? "Show less" : "Show all " + list.getItems().size());
        Widgets.show(more, !summary.isVisible() && (expanded || list.getItems().size() > 1));
        requestLayout();
    }

    private Node line(Problem problem) {
        FontIcon icon = new FontIcon(problem.isError() ? Feather.X_OCTAGON : Feather.ALERT_TRIANGLE);
        icon.getStyleClass().add(problem.isError() ? "error-icon" : "warning-icon");
        Label text = Widgets.label(problem.described().replace('\n', ' '), "problem-text");
        text.setWrapText(true);
        text.setMaxSize(Double.MAX_VALUE, list.getFixedCellSize() - 4);
        text.setPrefWidth(0);
        HBox.setHgrow(text, Priority.ALWAYS);
        HBox line = Widgets.row(icon, text);
        // Buttons with long titles show only in the inspector.
        ProblemButtons.of(problem, bench).stream()
                .filter(button -> button.getText().length() < 20)
                .forEach(line.getChildren()::add);
        return line;
    }
}
