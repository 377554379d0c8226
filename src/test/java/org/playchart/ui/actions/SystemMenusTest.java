package org.playchart.ui.actions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SkinBase;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

/** macOS's bar is stood in for by firing an item, as it does after every shortcut and after a pick. */
class SystemMenusTest extends ApplicationTest {
    private final List<String> ran = new ArrayList<>();

    private Menu menu;

    @Override
    public void start(Stage stage) {
        MenuBar bar = SystemMenus.bar(
                List.of(new ActionMenu(
                        "Edit",
                        List.of(List.of(
                                UiAction.of("Select all", () -> ran.add("all")).keys("Shortcut+A"),
                                UiAction.of("Save", () -> ran.add("save")).keys("Shortcut+S"),
                                UiAction.of("Note", () -> ran.add("note")).keys("N"))))),
                new ActionControls(() -> {}, () -> true, () -> true));
        TextField field = new TextField();
        menu = bar.getMenus().get(0);
        // As on macOS, the bar makes no controls in the window, which would add shortcuts of their own.
        bar.setSkin(new SkinBase<>(bar) {});
        stage.setScene(new Scene(new VBox(bar, field)));
        stage.show();
        field.requestFocus();
    }

    @Test
    void aShortcutActsOnceAndNotIfATextFieldUsedIt() {
        inOrder(menu::show, menu::hide);
        push(KeyCode.CONTROL, KeyCode.A).interact(menu.getItems().get(0)::fire);
        push(KeyCode.CONTROL, KeyCode.S).interact(menu.getItems().get(1)::fire);

        assertThat(ran).containsExactly("save");
    }

    @Test
    void aPickActsAndAPlainKeyIsOnlyNamed() {
        MenuItem note = menu.getItems().get(2);
        inOrder(menu::show, menu::hide, note::fire);

        assertThat(ran).containsExactly("note");
        assertThat(note.getAccelerator()).isNull();
        assertThat(note.getText()).isEqualTo("Note  (N)");
    }

    private void inOrder(Runnable... steps) {
        interact(() -> Stream.of(steps).forEach(Runnable::run));
    }
}
