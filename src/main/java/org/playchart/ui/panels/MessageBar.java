package org.playchart.ui.panels;

import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.editor.Messages;
import org.playchart.ui.controls.Widgets;

/** The window's messages, a line each, with their answers. They float over the window, and move nothing. */
public final class MessageBar extends VBox {
    public MessageBar(Messages messages) {
        setId("messages");
        setSpacing(6);
        setMinHeight(USE_PREF_SIZE);
        setMaxSize(640, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        // Below the stage's tabs, which some messages speak of.
        StackPane.setMargin(this, new Insets(80, 0, 0, 0));
        messages.watch(() -> getChildren()
                .setAll(messages.shown().stream()
                        .map(message -> row(message, messages))
                        .toList()));
    }

    private static HBox row(Messages.Message message, Messages messages) {
        HBox row = Widgets.row(new FontIcon(Feather.ALERT_CIRCLE), Widgets.paragraph(message.text()), Widgets.spacer());
        message.answers()
                .forEach(answer -> row.getChildren()
                        .add(Widgets.smallButton(answer.title(), () -> messages.answer(message, answer))));
        row.getChildren()
                .add(Widgets.iconButton(Feather.X, "Close this message", () -> messages.dismiss(message.topic())));
        row.getStyleClass().addAll("banner", message.topic() == Messages.Topic.ERROR ? "error" : "warning");
        return row;
    }
}
