package org.playchart.ui.review;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.merge.OpenConflict;
import org.playchart.editor.review.Review;
import org.playchart.ui.controls.Widgets;

/** One of a merge's conflicts, with both versions to choose from. It follows the selection on the canvas. */
final class ConflictsPanel extends ScrollPane {
    private static final double MAX_HEIGHT = 220;
    private static final double BUTTON_WIDTH = 92;

    private final Review review;
    private final Consumer<String> status;
    private final VBox card = new VBox(6);
    private final Label position = Widgets.smallLabel("");
    private @Nullable OpenConflict shown;
    private int index;

    ConflictsPanel(Review review, Consumer<String> status) {
        this.review = review;
        this.status = status;
        setId("conflicts");
        card.setPadding(new Insets(8, 12, 8, 12));
        setContent(card);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(USE_PREF_SIZE);
        prefHeightProperty().bind(Bindings.min(MAX_HEIGHT, card.heightProperty().add(4)));
    }

    Node tools() {
        return Widgets.row(
                position,
                Widgets.iconButton(Feather.CHEVRON_UP, "Previous conflict", () -> step(-1)),
                Widgets.iconButton(Feather.CHEVRON_DOWN, "Next conflict", () -> step(1)));
    }

    void update() {
        List<OpenConflict> all = review.conflicts();
        index = Math.max(0, Math.min(index, all.size() - 1));
        position.setText((index + 1) + " of " + all.size());
        OpenConflict next = all.isEmpty() ? null : all.get(index);
        if (!Objects.equals(next, shown)) {
            shown = next;
            card.getChildren().setAll(next == null ? List.of() : rows(next));
        }
    }

    /** Returns whether the selection is in conflict. */
    boolean followSelection() {
        Optional<OpenConflict> selected = review.selectedConflict();
        if (selected.isPresent() && (shown == null || !review.isSelected(shown))) {
            index = review.conflicts().indexOf(selected.get());
            update();
        }
        return selected.isPresent();
    }

    /** Goes round at either end. */
    void step(int by) {
        if (!review.conflicts().isEmpty()) {
            index = Math.floorMod(index + by, review.conflicts().size());
            update();
            review.goTo(review.conflicts().get(index));
        }
    }

    private List<Node> rows(OpenConflict conflict) {
        List<Node> rows = new ArrayList<>(List.of(
                Widgets.paragraph(conflict.words(), Styles.TEXT_BOLD, "problem-text"),
                row(conflict, OpenConflict.Pick.MINE, "Keep mine", conflict.mine()),
                row(conflict, OpenConflict.Pick.THEIRS, "Take theirs", conflict.theirs())));
        if (conflict.choices().contains(OpenConflict.Pick.BOTH)) {
            rows.add(row(conflict, OpenConflict.Pick.BOTH, "Keep both", "You can edit the result afterwards"));
        }
        return rows;
    }

    private HBox row(OpenConflict conflict, OpenConflict.Pick pick, String name, String version) {
        Button button = Widgets.smallButton(name, () -> {
            review.choose(conflict, pick);
            step(0);
            if (review.conflicts().isEmpty()) {
                status.accept("That was the last conflict. Save the project, and then commit it.");
            }
        });
        button.setMinWidth(BUTTON_WIDTH);
        button.setDisable(!conflict.choices().contains(pick));
        Label text = Widgets.paragraph(version, "problem-text");
        if (pick == OpenConflict.Pick.BOTH) {
            text.getStyleClass().add(Styles.TEXT_MUTED);
        }
        HBox row = Widgets.row(button, text);
        row.setSpacing(10);
        return row;
    }
}
