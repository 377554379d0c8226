package org.playchart.ui.panels;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.ui.controls.Widgets;

/** The tabs below the canvas. A click on the open one collapses it, and its top edge resizes it. The tab buttons are at the bottom, so they never move. */
public final class TabDrawer extends VBox {
    private static final double MIN_HEIGHT = 110;

    /** In a drawer with less room, the tabs that are not open show icons. */
    private static final double ROOM_FOR_NAME = 70;

    private static final double ROOM_FOR_TOOLS = 235;

    /** {@code tools} show in the header while it is open. With {@code fitsContent}, it is only as high as its content. */
    public record DrawerTab(
            String name, Ikon icon, Supplier<String> badge, Region content, Node tools, boolean fitsContent) {}

    private final Map<DrawerTab, Button> buttons = new LinkedHashMap<>();
    private final HBox header = Widgets.row();
    private final StackPane tools = new StackPane();
    private @Nullable DrawerTab open;
    private double height = 220;

    public TabDrawer() {
        header.setSpacing(2);
        header.getStyleClass().add("drawer-header");
        header.getChildren().addAll(Widgets.spacer(), tools);
        header.setMinWidth(0);
        Region edge = new Region();
        edge.getStyleClass().add("drawer-edge");
        edge.setOnMouseDragged(event -> {
            height = Math.max(
                    MIN_HEIGHT, Math.min(getParent().getLayoutBounds().getHeight() - 200, height - event.getY()));
            show(open);
        });
        widthProperty().addListener(width -> refreshBadges());
        getChildren().addAll(edge, header);
        getStyleClass().add("drawer");
        setMinSize(0, USE_PREF_SIZE);
    }

    public void add(DrawerTab tab) {
        Button button = Widgets.button(tab.name, null, () -> show(tab.equals(open) ? null : tab));
        button.getStyleClass().setAll("view-tab");
        button.setAccessibleText(tab.name);
        Widgets.explain(button, tab.name);
        button.setMinWidth(USE_PREF_SIZE);
        header.getChildren().add(buttons.size(), button);
        buttons.put(tab, button);
        show(open);
    }

    public void setTabVisible(DrawerTab tab, boolean offered) {
        Widgets.show(Objects.requireNonNull(buttons.get(tab)), offered);
        refreshBadges();
    }

    public boolean shows(DrawerTab tab) {
        return tab.equals(open);
    }

    public void showFirst() {
        show(buttons.keySet().iterator().next());
    }

    /** With null, only the header is left. */
    public void show(@Nullable DrawerTab wanted) {
        open = wanted;
        // A hidden tab would be styled like any other, which slows the start.
        if (wanted != null && wanted.content.getParent() == null) {
            getChildren().add(getChildren().size() - 1, wanted.content);
        }
        tools.getChildren().setAll(wanted == null ? List.of() : List.of(wanted.tools));
        buttons.forEach((tab, button) -> {
            Widgets.markChosen(button, shows(tab));
            Widgets.show(tab.content, shows(tab));
            if (!tab.fitsContent) {
                tab.content.setMinHeight(height);
                tab.content.setPrefHeight(height);
            }
        });
        refreshBadges();
    }

    public void refreshBadges() {
        buttons.forEach((tab, button) -> {
            boolean named = shows(tab)
                    || getWidth()
                            >= ROOM_FOR_TOOLS
                                    + ROOM_FOR_NAME
                                            * buttons.values().stream()
                                                    .filter(Button::isVisible)
                                                    .count();
            button.setText(((named ? tab.name : "") + " " + tab.badge.get()).strip());
            if (named != (button.getGraphic() == null)) {
                button.setGraphic(named ? null : new FontIcon(tab.icon));
            }
        });
    }
}
