package org.playchart.stage.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.geometry.Point;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.rooms.CompiledDoor;
import org.playchart.stage.rooms.Rooms;

/** Puts travellers in the rooms that the main chart enters. It holds nothing from one trigger to the next. */
public final class Arrivals {
    private record Arrival(Actor traveller, CompiledState room) {}

    private final World world;
    private final List<Arrival> arrived = new ArrayList<>();
    private @Nullable CompiledDoor touched;
    private @Nullable CompiledDoor taken;

    Arrivals(World world) {
        this.world = world;
    }

    /** Several doors may share a transition, each with a spot of its own. */
    public void touch(CompiledDoor door) {
        touched = door;
    }

    /** A door's transition leads to its spot, whoever sent the event. */
    void took(CompiledTransition transition) {
        List<CompiledDoor> doors = rooms().doorsOf(transition);
        if (!doors.isEmpty()) {
            taken = touched != null && doors.contains(touched) ? touched : doors.get(0);
        }
    }

    void entered(CompiledState state) {
        if (!state.isOverlay() && (taken != null || rooms().isRoom(state))) {
            travellers().forEach(traveller -> arrive(traveller, state));
        }
    }

    /** After an edit: the travellers that were placed anew go to the active room, and no door fires under the others. */
    void resume(long firstNewId) {
        for (CompiledState state : world.chart().activeStates()) {
            if (rooms().isRoom(state)) {
                for (Actor traveller : travellers()) {
                    if (traveller.id >= firstNewId) {
                        arrive(traveller, state);
                    } else {
                        stepOn(traveller, other -> other.id >= firstNewId, state::contains);
                    }
                }
            }
        }
    }

    /** Once the new scenes' actors have their bodies. */
    void settle() {
        taken = null;
        arrived.forEach(arrival -> stepOn(arrival.traveller, other -> true, arrival.room::contains));
        arrived.clear();
    }

    void endTrigger() {
        touched = null;
    }

    /**
     * Takes the actor to be in contact already with the ways out that it stands on, so that they fire only once it has
     * stepped off. Those are doors, and touches that fire a transition out of one of the given states.
     */
    void stepOn(Actor actor, Predicate<Actor> wanted, Predicate<CompiledState> sources) {
        Predicate<CompiledRule> leaves = rule -> rule.isDoor()
                || rule.summary.sends().stream()
                        .anyMatch(send -> send.receiver().equals(world.game.kind) && leaves(send.event(), sources));
        if (wanted.test(actor)) {
            actor.scenes.forEach(scene -> scene.assumeTileContact(leaves));
        }
        for (Actor other : world.actors.all()) {
            if (!other.equals(actor)
                    && other.hasBody()
                    && wanted.test(other)
                    && actor.gapTo(other) <= BodyShape.TOUCHING) {
                actor.scenes.forEach(scene -> scene.assumeContact(other, leaves));
                other.scenes.forEach(scene -> scene.assumeContact(actor, leaves));
            }
        }
    }

    /** Whether the event may take the main chart out of an active one of these states. */
    boolean leaves(CompiledEvent event, Predicate<CompiledState> sources) {
        return event.transitions().stream()
                .anyMatch(transition -> transition.domain() != null
                        && sources.test(transition.source())
                        && world.chart().isActive(transition.source()));
    }

    private void arrive(Actor traveller, CompiledState state) {
        Optional<Point> spot = Optional.ofNullable(taken)
                .filter(door -> door.travellers.contains(traveller.kind.name()))
                .flatMap(door -> door.spot);
        CompiledState home = Objects.requireNonNull(traveller.home).gameScene().state;
        boolean room = rooms().isRoom(state);
        if (home == null || (spot.isEmpty() && !(room && home.contains(state) && !home.equals(state)))) {
            return;
        }
        WorldState.Checkpoint last = traveller.checkpoint();
        Point at = spot.orElseGet(() -> last.room().equals(state.id())
                ? last.at()
                : rooms().entrance(state, home, world.chart().compiled()).orElse(traveller.startPosition));
        traveller.checkpoint = new WorldState.Checkpoint(room ? state.id() : last.room(), at);
        traveller.respawn();
        arrived.add(new Arrival(traveller, state));
    }

    private List<Actor> travellers() {
        return world.definition.kinds().stream()
                .filter(kind -> rooms().travellers.contains(kind.name()))
                .flatMap(kind -> world.actors.of(kind).stream())
                .filter(actor -> !actor.attached)
                .toList();
    }

    private Rooms rooms() {
        return world.game.kind.rooms;
    }
}
