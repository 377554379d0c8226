package org.playchart.stage.simulation;

import org.playchart.engine.Instance;
import org.playchart.engine.Listener;
import org.playchart.geometry.Point;
import org.playchart.stage.Figure;

/** An actor that runs a chart, as a designer may watch it. */
public final class Performer {
    private final Actor actor;

    Performer(Actor actor) {
        this.actor = actor;
    }

    /** Such as {@code Sentry #12}. */
    public String name() {
        return actor.kind.name() + " #" + actor.id;
    }

    public Instance chart() {
        return actor.chart();
    }

    public boolean isAlive() {
        return actor.alive;
    }

    /** A ring round it on the field. */
    public Figure ring() {
        Point reach = actor.hull.reach();
        return new Figure(
                new Figure.Circle(Math.max(8, Vectors.length(reach)) + 5),
                actor.at().plus(actor.world.camera.shift(actor)),
                0,
                1,
                0x60a5fa,
                1,
                2);
    }

    /** From now on, the listener hears what its chart does. */
    public void listen(Listener listener) {
        actor.listen(listener);
    }
}
