package org.playchart.stage.simulation;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.playchart.geometry.Point;
import org.playchart.stage.Figure;

/** Looks into a world for the designer. Looking changes nothing. */
public final class Observer {
    private static final double REACH = 10;
    private final World world;

    Observer(World world) {
        this.world = world;
    }

    /** Without the game itself. */
    public int actorCount() {
        return world.crowd.all().size() - 1;
    }

    /** Bodies and paths, to draw over a frame. */
    public List<Figure> guides() {
        return Guides.of(world);
    }

    /** The actor with a chart that is nearest to a point of the field, if one is near. */
    public Optional<Performer> performerAt(Point point) {
        ToDoubleFunction<Actor> distance =
                actor -> actor.hull.distanceTo(point.minus(actor.at().plus(world.camera.shift(actor))));
        return world.crowd.all().stream()
                .filter(actor ->
                        !actor.isGame() && actor.kind.machine != null && distance.applyAsDouble(actor) <= REACH)
                .min(Comparator.comparingDouble(distance))
                .map(Performer::new);
    }

    /** The game, and the living actors that have a chart, oldest first. */
    public List<Performer> performers() {
        return world.crowd.all().stream()
                .filter(actor -> actor.kind.machine != null)
                .map(Performer::new)
                .toList();
    }

    /** The game, or a living actor that has a chart. */
    public Optional<Performer> performer(long id) {
        return world.crowd
                .withId(id)
                .filter(actor -> actor.kind.machine != null)
                .map(Performer::new);
    }

    /** Where each actor is, by its name, oldest first. */
    public Map<String, Point> places() {
        Map<String, Point> places = new LinkedHashMap<>();
        world.crowd.all().forEach(actor -> places.put(actor.name(), actor.at()));
        return places;
    }

    /** The actors that run the chart with this id, oldest first. */
    public List<Performer> performersOf(String chart) {
        return world.crowd.all().stream()
                .filter(actor -> !actor.isGame() && actor.kind.source.chart().equals(chart))
                .map(Performer::new)
                .toList();
    }
}
