package org.playchart.ui.controls;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Buttons and labels in the window's style. */
public final class Widgets {
    private Widgets() {}

    /** A flat button that shows only an icon; its name is its tooltip and what a screen reader says. */
    public static Button iconButton(Ikon icon, String name, Runnable action) {
        Button button = new Button(null, new FontIcon(icon));
        button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT, "quiet");
        button.setAccessibleText(name);
        explain(button, name);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(String text, @Nullable Ikon icon, Runnable action) {
        Button button = new Button(text, icon == null ? null : new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Gives a control a tooltip. Each is a window, so it is made only when the pointer first arrives. */
    public static void explain(Control control, String text) {
        control.setAccessibleHelp(text);
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip(control.getAccessibleHelp()));
            }
        });
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setShowDelay(Duration.millis(350));
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(380);
        return tooltip;
    }

    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** A label that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static HBox row(Node... nodes) {
        HBox row = new HBox(6, nodes);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** The strip at the top of a panel. */
    public static HBox header(String title, Node... tools) {
        HBox header = row(label(title, "panel-title"), spacer());
        header.getChildren().addAll(tools);
        header.getStyleClass().add("panel-header");
        return header;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(pane, Priority.ALWAYS);
        return pane;
    }

    /** A hidden node takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Sets the style sheet's {@code :chosen} state. */
    public static void markChosen(Node node, boolean chosen) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), chosen);
    }

    /** A click or Enter acts on the selected item. */
    public static <T> void onActivate(ListView<T> list, Consumer<T> action) {
        Runnable activate = () ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(action);
        list.setOnMouseClicked(event -> activate.run());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                activate.run();
            }
        });
    }

    public static void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    public static String oneLine(String text) {
        return text.replaceAll("\\s*\\R\\s*", " ");
    }

    public static Button smallButton(String text, Runnable action) {
        Button button = button(text, null, action);
        button.getStyleClass().add(Styles.SMALL);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> {
            link.setVisited(false);
            action.run();
        });
        return link;
    }

    /** A small, muted label, which is the first to be truncated. */
    public static Label smallLabel(String text) {
        Label label = label(text, Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        label.setMinWidth(0);
        return label;
    }

    /** A column in which all but headers and drawers share the spare height. */
    public static VBox panel(Region... parts) {
        for (Region part : parts) {
            VBox.setVgrow(
                    part,
                    part.getStyleClass().contains("panel-header")
                                    || part.getStyleClass().contains("drawer")
                            ? Priority.NEVER
                            : Priority.ALWAYS);
        }
        return new VBox(parts);
    }

    /** A picture with a title and a few words below it. */
    public static VBox card(Canvas picture, String title, String about) {
        Label words = paragraph(about, Styles.TEXT_MUTED, Styles.TEXT_SMALL, "card-text");
        words.setPrefSize(picture.getWidth(), 56);
        words.setMinHeight(56);
        return new VBox(picture, label(title, "card-title"), words);
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A button whose menu is made each time that it opens. */
    public static MenuButton menuButton(String text, Supplier<List<MenuItem>> items) {
        MenuButton button = new MenuButton(text, null, new MenuItem());
        button.setMnemonicParsing(false);
        button.setMaxWidth(220);
        button.getStyleClass().addAll(Styles.FLAT, "quiet");
        button.setOnShowing(event -> button.getItems().setAll(items.get()));
        return button;
    }

    public static MenuButton menuButton(Ikon icon, String name, Supplier<List<MenuItem>> items) {
        MenuButton button = menuButton("", items);
        button.setGraphic(new FontIcon(icon));
        button.getStyleClass().addAll(Styles.BUTTON_ICON, Tweaks.NO_ARROW);
        button.setAccessibleText(name);
        explain(button, name);
        return button;
    }

    public static <T> ComboBox<T> choices(Function<T, String> shown) {
        ComboBox<T> box = new ComboBox<>();
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T option) {
                return option == null ? "" : shown.apply(option);
            }

            @Override
            public T fromString(String typed) {
                return box.getValue();
            }
        });
        return box;
    }
}
