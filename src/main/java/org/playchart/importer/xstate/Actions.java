package org.playchart.importer.xstate;

import java.util.List;
import org.playchart.importer.draft.Shape;
import org.playchart.language.Names;

/** Words a machine's actions as labels do, as far as their names tell. */
final class Actions {
    private Actions() {}

    static List<Shape.Text> texts(Json actions) {
        return actions.items().stream()
                .map(action -> new Shape.Text(action.line(), action(action)))
                .toList();
    }

    private static String action(Json action) {
        String name = action.name();
        Json event = action.get("event").isPresent()
                ? action.get("event")
                : action.get("params").get("event");
        String delay = (action.get("delay").isPresent() ? action : action.get("params"))
                .get("delay")
                .text();
        if (name.matches("(xstate\\.)?raise") && !event.name().isEmpty() && delay.matches("\\d{0,15}")) {
            return delay.isEmpty()
                    ? "raise " + Names.spelled(event.name())
                    : "send " + Names.spelled(event.name()) + " after " + delay + "ms";
        }
        return action.node().size() > 1
                ? name + " " + action.node()
                : Names.isWord(name) ? Names.spelled(name) + "()" : name;
    }
}
