package org.playchart.ui.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.playchart.ui.controls.Widgets;

/** Makes menus and buttons for actions, and keeps each enabled exactly while its action is. */
public final class ActionControls {
    private final List<Runnable> updates = new ArrayList<>();
    private final Runnable beforeAction;
    private final BooleanSupplier showsProject;
    private final BooleanSupplier showsChart;

    public ActionControls(Runnable beforeAction, BooleanSupplier showsProject, BooleanSupplier showsChart) {
        this.beforeAction = beforeAction;
        this.showsProject = showsProject;
        this.showsChart = showsChart;
    }

    public void update() {
        updates.forEach(Runnable::run);
    }

    void run(UiAction action) {
        beforeAction.run();
        if (isEnabled(action)) {
            action.handler().run();
        }
    }

    Menu menu(ActionMenu actions, BiConsumer<UiAction, MenuItem> adapt) {
        Menu menu = new Menu(actions.name());
        menu.getItems()
                .addAll(items(
                        actions,
                        adapt.andThen((action, item) -> updates.add(() -> item.setDisable(!isEnabled(action))))));
        return menu;
    }

    /** For showing once: the items are not updated afterwards. */
    ContextMenu contextMenu(ActionMenu actions) {
        return new ContextMenu(items(actions).toArray(MenuItem[]::new));
    }

    /** For showing once: the items are not updated afterwards. */
    public List<MenuItem> items(ActionMenu actions) {
        return items(actions, (action, item) -> item.setDisable(!isEnabled(action)));
    }

    Button button(UiAction action) {
        Button button = Widgets.iconButton(Objects.requireNonNull(action.icon()), action.name(), () -> run(action));
        Widgets.explain(button, action.tooltip());
        button.setFocusTraversable(false);
        updates.add(() -> button.setDisable(!isEnabled(action)));
        return button;
    }

    private List<MenuItem> items(ActionMenu actions, BiConsumer<UiAction, MenuItem> made) {
        List<MenuItem> items = new ArrayList<>();
        for (List<UiAction> group : actions.groups()) {
            if (!items.isEmpty() && !group.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            for (UiAction action : group) {
                MenuItem item = new MenuItem(action.name(), action.graphic());
                item.setMnemonicParsing(false);
                item.setAccelerator(action.keys());
                item.setOnAction(event -> run(action));
                made.accept(action, item);
                items.add(item);
            }
        }
        return items;
    }

    boolean isEnabled(UiAction action) {
        boolean inScope = switch (action.scope()) {
            case ANYWHERE -> true;
            case PROJECT -> showsProject.getAsBoolean();
            case CHART -> showsProject.getAsBoolean() && showsChart.getAsBoolean();
        };
        return inScope && action.isEnabled();
    }
}
