package org.playchart.ui.review;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.editor.compare.Change;
import org.playchart.editor.review.ChangeReview;
import org.playchart.ui.controls.GraphicCell;
import org.playchart.ui.controls.Widgets;

/** The changes of a comparison. Selecting one brings it into view. */
final class ChangesPanel extends ListView<Change> {
    private static final double ROW_HEIGHT = 26;
    private static final double MAX_ROWS = 6.5;

    /** So many characters fit a row of a narrow list. */
    private static final int SHORT_ROW = 70;

    /** What the icon, the padding and the scroll bar take of a row. */
    private static final double MARGINS = 60;

    private final ChangeReview review;
    private final Label summary = Widgets.paragraph("", Styles.TEXT_MUTED, "drawer-hint");
    private boolean refreshing;

    ChangesPanel(ChangeReview review) {
        this.review = review;
        setId("changes");
        setAccessibleText("Changes");

        setMinHeight(USE_PREF_SIZE);
        setPlaceholder(summary);
        getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, "wrapping-list");
        setCellFactory(view -> new GraphicCell<>(this::line, Change::words, null));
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
        double rows = changes.stream()
                .mapToInt(change -> 1 + change.words().length() / SHORT_ROW)
                .sum();
        setPrefHeight(Math.max(2, Math.min(MAX_ROWS, rows)) * ROW_HEIGHT + 2);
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

    private HBox line(Change change) {
        FontIcon icon = new FontIcon(
                switch (change.type()) {
                    case ADDED -> Feather.PLUS_CIRCLE;
                    case REMOVED -> Feather.MINUS_CIRCLE;
                    case CHANGED ->
                        !change.layoutOnly()
                                ? Feather.EDIT_2
                                : change.layoutWord().equals("moved") ? Feather.MOVE : Feather.MAXIMIZE_2;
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
        Label text = Widgets.paragraph(change.words(), "problem-text");
        text.prefWidthProperty().bind(widthProperty().subtract(MARGINS));
        return Widgets.row(icon, text);
    }
}
