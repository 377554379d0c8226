package org.playchart.stage.menu;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.playchart.geometry.Point;
import org.playchart.stage.world.CompiledMenu;
import org.playchart.stage.world.CompiledRule;
import org.playchart.stage.world.InputState;
import org.playchart.stage.world.World;

/** Gives the player's keys and pointer to the open menus, the frontmost first. */
public record MenuInput(World world) {
    public void point(Point pointer) {
        for (OpenMenu menu : frontFirst()) {
            if (menu.point(pointer)) {
                return;
            }
        }
    }

    /** Returns whether a menu has used it up. */
    public boolean handle(InputState.InputEvent input) {
        if (input.trigger() instanceof CompiledRule.Click) {
            for (OpenMenu menu : frontFirst()) {
                if (menu.click(input.pointer())) {
                    return true;
                }
            }
        }
        return input.trigger() instanceof CompiledRule.Press press
                && CompiledMenu.KEYS.contains(press.key())
                && press(press.key());
    }

    private boolean press(String key) {
        OpenMenu menu =
                frontFirst().stream().filter(OpenMenu::takesKeys).findFirst().orElse(null);
        if (menu == null || isMeantForAnotherEvent(key, menu)) {
            return false;
        }
        menu.press(key);
        return true;
    }

    /** The designer's own use of a key comes first, unless the menu offers that event anyway. */
    private boolean isMeantForAnotherEvent(String key, OpenMenu menu) {
        return world.game.eventsOnKey(key).stream()
                .anyMatch(event -> !menu.offers(event) && world.chart().can(event));
    }

    private List<OpenMenu> frontFirst() {
        List<OpenMenu> menus = new ArrayList<>(OpenMenu.allIn(world));
        Collections.reverse(menus);
        return menus;
    }
}
