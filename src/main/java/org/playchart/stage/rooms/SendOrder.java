package org.playchart.stage.rooms;

import java.util.stream.Stream;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;

/** Sends are delivered in order, except that a change to a variable overtakes a send that would make it be lost. */
public final class SendOrder {
    private SendOrder() {}

    /** Whether the earlier event may cover or freeze every transition of the later, generated one. */
    public static boolean overtakes(CompiledEvent later, CompiledEvent earlier) {
        return later.isGenerated()
                && earlier.transitions().stream()
                        .anyMatch(arrow -> later.transitions().stream().allMatch(own -> stops(arrow, own.source())));
    }

    /** Whether any event can overtake it. */
    public static boolean mayBeOvertaken(CompiledEvent event) {
        return event.transitions().stream()
                .anyMatch(arrow ->
                        arrow.opens() != null || freezers(arrow).findAny().isPresent());
    }

    private static boolean stops(CompiledTransition arrow, CompiledState state) {
        CompiledState overlay = arrow.opens();
        return (overlay != null && overlay.covers(state))
                || freezers(arrow).anyMatch(freezer -> freezer.disables(state));
    }

    private static Stream<CompiledState> freezers(CompiledTransition arrow) {
        return arrow.targets().stream().filter(target -> target.freezes() != null);
    }
}
