package org.playchart.ui.actions;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import org.playchart.system.OperatingSystem;
import org.playchart.ui.controls.Widgets;

/** The menu bar, the tool buttons and the play buttons, on one line. */
public final class MainToolBar extends HBox {
    /** In a narrower window, the buttons that add states are hidden. */
    private static final double ROOM_FOR_SHAPES = 1160;

    public MainToolBar(ActionTable actions, ActionControls controls) {
        super(2);
        MenuBar menus = OperatingSystem.CURRENT == OperatingSystem.MACOS
                ? SystemMenus.bar(actions.menus(), controls)
                : new MenuBar(actions.menus().stream()
                        .map(menu -> controls.menu(menu, (action, item) -> {}))
                        .toArray(Menu[]::new));
        menus.setMinWidth(USE_PREF_SIZE);
        Button play = controls.button(actions.play().play);
        play.setId("play");
        play.setText("Play");
        play.getStyleClass().setAll("button", Styles.ACCENT);
        play.setMinWidth(USE_PREF_SIZE);

        getChildren()
                .addAll(
                        controls.button(actions.file().home),
                        menus,
                        divider(),
                        controls.button(actions.edit().undo),
                        controls.button(actions.edit().redo),
                        divider());
        for (Node shape : Stream.<Node>concat(actions.add().shapes.stream().map(controls::button), Stream.of(divider()))
                .toList()) {
            shape.visibleProperty().bind(widthProperty().greaterThan(ROOM_FOR_SHAPES));
            shape.managedProperty().bind(shape.visibleProperty());
            getChildren().add(shape);
        }
        setMinWidth(0);
        getChildren()
                .addAll(
                        controls.button(actions.arrange().layOutChart),
                        controls.button(actions.view().find),
                        Widgets.spacer(),
                        play);
        actions.play().others.forEach(action -> getChildren().add(controls.button(action)));
        getChildren().addAll(divider(), controls.button(actions.file().export));

        getStyleClass().add("top-bar");
    }

    private static Separator divider() {
        return new Separator(Orientation.VERTICAL);
    }
}
