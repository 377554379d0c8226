package org.playchart.stage.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;

/**
 * Follows the effects of one touch that may be a door made by hand: it closes the room, and an actor goes on into the
 * next. The way back must not fire by the same touch, nor by a door that appears under him.
 */
final class RoomExit {
    private final List<Actor> actors;
    private final List<OpenScene> rooms;
    private @Nullable CompiledState left;
    private @Nullable Place leavingRule;

    /** {@code rooms} are the game's scenes that hold what was touched. */
    RoomExit(List<Actor> actors, List<OpenScene> rooms) {
        this.actors = actors;
        this.rooms = rooms;
    }

    /** An event that the rule at this place sent has been dealt with. */
    void delivered(Place rule) {
        for (OpenScene room : rooms) {
            World world = room.actor.world;
            if (left == null
                    && !room.isOpen()
                    && room.state != null
                    && !world.chart().isActive(room.state)) {
                for (Actor traveller :
                        actors.stream().filter(actor -> actor.alive).toList()) {
                    left = room.state;
                    leavingRule = rule;
                    world.arrivals.stepOn(traveller, placed -> true, this::isNew);
                }
            }
        }
    }

    /** Whether another rule's event would take the main chart out of the room that was just entered. */
    boolean blocks(CompiledEvent event, Place rule) {
        return left != null
                && !rule.equals(leavingRule)
                && actors.get(0).world.arrivals.leaves(event, this::isNew);
    }

    private boolean isNew(CompiledState state) {
        return left != null && !state.canBeActiveWith(left);
    }
}
