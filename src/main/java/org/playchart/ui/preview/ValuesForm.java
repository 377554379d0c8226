package org.playchart.ui.preview;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.playchart.engine.choice.Choice;
import org.playchart.language.Value;
import org.playchart.ui.controls.Widgets;

/** Asks, over the game, for the numbers or texts that come with a choice. Enter sends them, and Escape cancels. */
final class ValuesForm extends VBox {
    private final Runnable onClose;
    private @Nullable Choice choice;

    ValuesForm(Runnable onClose) {
        super(8);
        this.onClose = onClose;
        setId("choice-values");
        getStyleClass().add("chooser");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setVisible(false);
        addEventHandler(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
    }

    Optional<Choice> choice() {
        return Optional.ofNullable(choice);
    }

    void open(Choice asked, Consumer<List<Value>> sender) {
        choice = asked;
        List<Value> arguments = new ArrayList<>(asked.arguments());
        Runnable send = () -> {
            if (lookupAll(".text-field").stream()
                    .noneMatch(field -> field.getPseudoClassStates().contains(Styles.STATE_DANGER))) {
                close();
                sender.accept(List.copyOf(arguments));
            }
        };
        getChildren().setAll(Widgets.label(asked.caption(), Styles.TEXT_BOLD));
        getChildren().addAll(ValueControl.forArguments(asked.event(), arguments));
        getChildren()
                .add(Widgets.row(
                        Widgets.spacer(), Widgets.smallButton("Cancel", this::close), Widgets.smallButton("OK", send)));
        // On release, so that the game gets no half of the key's stroke.
        setOnKeyPressed(pressed -> setOnKeyReleased(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                send.run();
            } else if (key.getCode() == KeyCode.ESCAPE) {
                close();
            }
        }));
        setOnKeyReleased(null);
        setVisible(true);
        // A field selects its text on getting the focus only once it has a skin, and typing must replace that text.
        applyCss();
        // Later, or the number that picked the choice would be typed into it.
        Platform.runLater(
                () -> Optional.ofNullable(lookup(".text-field")).orElse(this).requestFocus());
    }

    void close() {
        choice = null;
        setVisible(false);
        onClose.run();
    }
}
