package org.playchart.stage.simulation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.geometry.Point;
import org.playchart.stage.Figure;

/** What a game does not show, drawn for its designer: bodies and paths. */
final class Guides {
    private static final int BODY = 0x4ade80;
    private static final int PATH = 0xfacc15;

    private Guides() {}

    static List<Figure> of(World world) {
        return world.crowd.all().stream()
                .flatMap(actor -> Stream.concat(body(actor).stream(), paths(actor))
                        .map(figure -> figure.moved(world.camera.shift(actor))))
                .toList();
    }

    static Optional<Figure> body(Actor actor) {
        Point reach = actor.hull.reach();
        return actor.kind.body == null
                ? Optional.empty()
                : Optional.of(new Figure(
                        new Figure.Rect(2 * reach.x(), 2 * reach.y(), actor.hull.radius()),
                        actor.at(),
                        0,
                        1,
                        BODY,
                        0.9,
                        1));
    }

    static Stream<Figure> paths(Actor actor) {
        return actor.kind.paths.stream()
                .map(actor::route)
                .filter(route -> !route.isEmpty())
                .map(route -> new Figure(
                        new Figure.Line(Stream.concat(Stream.of(Point.ORIGIN), route.stream())
                                .toList()),
                        actor.birthplace,
                        0,
                        1,
                        PATH,
                        0.8,
                        1));
    }
}
