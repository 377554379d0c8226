package org.playchart.ui.actions;

import java.util.List;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * The menus in macOS's own bar. JavaFX 22 passes a shortcut to the window and then to that bar as well, even if a text
 * field has used it, so Cmd+V would paste twice. The window therefore handles all shortcuts, as on other systems, and an
 * item of the bar acts only when it is picked from its opened menu.
 */
final class SystemMenus {
    private final ActionControls controls;
    private boolean opened;

    private SystemMenus(ActionControls controls) {
        this.controls = controls;
    }

    static MenuBar bar(List<ActionMenu> menus, ActionControls controls) {
        SystemMenus system = new SystemMenus(controls);
        MenuBar bar = new MenuBar(menus.stream().map(system::menu).toArray(Menu[]::new));
        bar.setUseSystemMenuBar(true);
        bar.sceneProperty().addListener((property, old, scene) -> {
            if (scene != null) {
                system.handleShortcuts(menus, scene);
            }
        });
        return bar;
    }

    private Menu menu(ActionMenu actions) {
        Menu menu = controls.menu(actions, this::adapt);
        menu.setOnShowing(event -> opened = true);
        return menu;
    }

    private void adapt(UiAction action, MenuItem item) {
        KeyCombination keys = action.keys();
        // The bar could take a plain key, such as N, away from a text field.
        if (keys != null && keys.getShortcut() != KeyCombination.ModifierValue.DOWN) {
            item.setAccelerator(null);
            item.setText(action.name() + "  (" + action.keysText() + ")");
        }
        item.setOnAction(event -> {
            boolean picked = opened;
            opened = false;
            if (picked && !isDialogOpen()) {
                controls.run(action);
            }
        });
    }

    private void handleShortcuts(List<ActionMenu> menus, Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> opened = false);
        menus.stream()
                .flatMap(ActionMenu::actions)
                .filter(action -> action.keys() != null)
                .forEach(action -> scene.getAccelerators().put(action.keys(), () -> {
                    if (controls.isEnabled(action)) {
                        controls.run(action);
                    }
                }));
    }

    /** The bar stays in use while one is. */
    private static boolean isDialogOpen() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof Stage stage && stage.getModality() != Modality.NONE);
    }
}
