package org.playchart.ui.controls;

import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A button whose menu opens above it, with a column for each group of items, so that a long one fits on a small screen. */
public final class ColumnsMenuButton extends Button {
    /** The items are made each time that it opens. A separator starts a new column. */
    public ColumnsMenuButton(String text, Supplier<List<MenuItem>> items) {
        super(text, new FontIcon(Feather.CHEVRON_UP));
        getStyleClass().setAll("view-tab", "columns-menu-button");
        setContentDisplay(ContentDisplay.RIGHT);
        setOnAction(event -> open(items.get()));
    }

    private void open(List<MenuItem> items) {
        Popup popup = new Popup();
        VBox column = new VBox();
        HBox columns = new HBox(4, column);
        for (MenuItem item : items) {
            if (item instanceof SeparatorMenuItem) {
                column = new VBox();
                columns.getChildren().addAll(new Separator(Orientation.VERTICAL), column);
            } else {
                column.getChildren().add(entry(item, popup));
            }
        }
        columns.getStyleClass().addAll("suggestions", "columns-menu");
        popup.getContent().add(columns);
        popup.setAutoHide(true);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
        Point2D corner = localToScreen(getWidth() / 2, -6);
        popup.show(getScene().getWindow(), corner.getX(), corner.getY());
        popup.setAnchorX(corner.getX() - popup.getWidth() / 2);
    }

    private static Label entry(MenuItem item, Popup popup) {
        Runnable choose = () -> {
            popup.hide();
            item.fire();
        };
        Label entry = Widgets.label(item.getText(), "suggestion");
        entry.setAccessibleRole(AccessibleRole.MENU_ITEM);
        entry.setMaxWidth(Double.MAX_VALUE);
        entry.setDisable(item.isDisable());
        entry.setFocusTraversable(true);
        entry.setOnMouseClicked(click -> choose.run());
        entry.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                choose.run();
            }
        });
        return entry;
    }
}
