package org.playchart.ui.review;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.editor.compare.Change;
import org.playchart.editor.review.ChangeReview;
import org.playchart.ui.controls.GraphicCell;
import org.playchart.ui.controls.Widgets;

/** The changes of a comparison. Selecting one brings it into view. */
final class ChangesPanel extends ListView<Change> {
    private static final double ROW_HEIGHT = 26;
    private static final double MAX_ROWS = 5.5;

    private final ChangeReview review;
    private final Label summary = Widgets.paragraph("", Styles.TEXT_MUTED, "drawer-hint");
    private boolean refreshing;

    ChangesPanel(ChangeReview review) {
        this.review = review;
        setId("changes");
        setAccessibleText("Changes");
        setFixedCellSize(ROW_HEIGHT);
        setMinHeight(USE_PREF_SIZE);
        setPlaceholder(summary);
        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        setCellFactory(view -> new GraphicCell<>(ChangesPanel::line, Change::words, Change::words));
        getSelectionModel().selectedItemProperty().addListener((property, was, change) -> {
            if (change != null && !refreshing) {
                review.goTo(change);
            }
        });
        Widgets.onActivate(this, review::goTo);
    }

    void update() {
        List<Change> changes = review.changes().orElse(List.of());
        if (!changes.equals(getItems())) {
            refreshing = true;
            Change selected = getSelectionModel().getSelectedItem();
            getItems().setAll(changes);
            getSelectionModel().select(getItems().indexOf(selected));
            refreshing = false;
        }
        summary.setText(review.summary());
        setPrefHeight(Math.max(2, Math.min(MAX_ROWS, changes.size())) * ROW_HEIGHT + 2);
    }

    /** Goes round at either end. */
    void step(int by) {
        if (!getItems().isEmpty()) {
            int index = Math.floorMod(
                    Math.max(getSelectionModel().getSelectedIndex(), Math.min(0, -by)) + by,
                    getItems().size());
            getSelectionModel().select(index);
            scrollTo(Math.max(0, index - 2));
        }
    }

    private static HBox line(Change change) {
        FontIcon icon = new FontIcon(
                switch (change.type()) {
                    case ADDED -> Feather.PLUS_CIRCLE;
                    case REMOVED -> Feather.MINUS_CIRCLE;
                    case CHANGED -> change.layoutOnly() ? Feather.MOVE : Feather.EDIT_2;
                });
        if (!change.layoutOnly()) {
            icon.getStyleClass()
                    .add(
                            switch (change.type()) {
                                case ADDED -> "passed-icon";
                                case REMOVED -> "error-icon";
                                case CHANGED -> "warning-icon";
                            });
        }
        Label text = Widgets.label(Widgets.oneLine(change.words()), "problem-text");
        text.setPrefWidth(0);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        return Widgets.row(icon, text);
    }
}
