package org.playchart.ui.dialogs;

import atlantafx.base.theme.Styles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.playchart.project.FileProblem;
import org.playchart.ui.controls.Widgets;

/** Messages and questions over the window. */
public record Dialogs(Window owner) {
    public static final ButtonType REPLACE = new ButtonType("Replace", ButtonBar.ButtonData.YES);

    public interface FileOperation {
        void run() throws FileProblem;
    }

    /** Shows why the work failed, if it did. Returns whether it succeeded. */
    public boolean attempt(String failure, FileOperation work) {
        try {
            work.run();
            return true;
        } catch (FileProblem problem) {
            showMessage(failure, problem.getMessage());
            return false;
        }
    }

    /** The picked file with the right extension, in place of any that matches {@code typed}. Asks first if that names another existing file. */
    public Optional<Path> withExtension(Path picked, String typed, String extension) {
        Path file = picked.resolveSibling(
                String.valueOf(picked.getFileName()).replaceFirst("(?i)(" + typed + ")?$", extension));
        boolean unasked = !file.equals(picked) && Files.exists(file);
        return !unasked
                        || ask(
                                        "Replace " + file.getFileName() + "?",
                                        "There is already a file of that name.",
                                        REPLACE,
                                        ButtonType.CANCEL)
                                .equals(REPLACE)
                ? Optional.of(file)
                : Optional.empty();
    }

    public void showMessage(String headline, String details) {
        ask(headline, details, ButtonType.OK);
    }

    /** Returns the button pressed; closing the dialog counts as Cancel. */
    public ButtonType ask(String headline, String details, ButtonType... buttons) {
        Label text = Widgets.paragraph(details);
        ScrollPane scroller = Widgets.scrolling(text);
        scroller.setPrefViewportHeight(Math.min(
                320,
                details.lines()
                                .mapToDouble(line -> 19 * (1 + Math.floorDiv(line.length(), 66)))
                                .sum()
                        + 4));
        scroller.setMinHeight(Region.USE_PREF_SIZE);
        VBox content = new VBox(10, Widgets.paragraph(headline, Styles.TITLE_4), scroller);
        content.setPrefWidth(540);
        return show(content, buttons);
    }

    public ButtonType show(Region content, ButtonType... buttons) {
        return show(content, pane -> {}, buttons);
    }

    /** {@code setup} is called once the pane has its buttons. */
    public ButtonType show(Region content, Consumer<DialogPane> setup, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Playchart");
        content.setStyle("-fx-padding: 18 20 8 20");
        dialog.getDialogPane().setContent(content);
        // The theme would hold it to 600 pixels.
        dialog.getDialogPane().setStyle("-fx-max-width: infinity");
        dialog.getDialogPane().getButtonTypes().addAll(buttons);
        setup.accept(dialog.getDialogPane());
        // A dialog's size is settled only after it shows, by when JavaFX has placed it.
        dialog.widthProperty().addListener(size -> centre(dialog));
        dialog.heightProperty().addListener(size -> centre(dialog));
        return dialog.showAndWait().orElse(ButtonType.CANCEL);
    }

    private void centre(Dialog<?> dialog) {
        dialog.setX(owner.getX() + Math.max(0, (owner.getWidth() - dialog.getWidth()) / 2));
        dialog.setY(owner.getY() + Math.max(0, (owner.getHeight() - dialog.getHeight()) / 2));
    }
}
