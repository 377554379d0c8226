package org.playchart.engine.choice;

import java.util.List;
import org.playchart.compiler.CompiledEvent;
import org.playchart.language.Value;

/**
 * One entry of a menu.
 *
 * @param reason why it cannot be picked now; empty if it can
 * @param asksForValues whether the player must give the arguments, which are only defaults here
 * @param general whether a state around the current ones offers it, as with a pause, and not one of them
 */
public record Choice(
        CompiledEvent event,
        List<Value> arguments,
        String caption,
        String reason,
        boolean asksForValues,
        boolean general) {
    public boolean isBlocked() {
        return !reason.isEmpty();
    }
}
