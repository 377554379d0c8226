package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Problem;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Point;
import org.playchart.language.text.Translator;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.stage.simulation.TickPhases;
import org.playchart.stage.view.FrameBuilder;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.World;

/**
 * A game on tiles of 40 pixels for a test: {@code #} is Wall, {@code -} a one-way Plank and {@code ~} Lava. The game's
 * scene for Room is given, P opens and closes the overlay Map, and {@code NOTE} counts in {@code notes}. JSON is given
 * with single quotes.
 */
public final class TileGame {
    private static final String PROJECT = """
        {'playchart': 2,
         'charts': [{'name': 'Main', 'events': [{'name': 'NOTE'}, {'name': 'MAP'}],
           'variables': [{'name': 'notes', 'type': 'int'}],
           'transitions': [{'label': 'NOTE / notes += 1'}],
           'states': [{'name': 'Play', 'states': [
             {'name': 'Room', 'transitions': [{'label': 'MAP', 'to': ['Map']}]},
             {'name': 'Map', 'overlay': true, 'transitions': [{'label': 'MAP', 'back': true}]}]}]}],
         'stage': {'size': [600, 400],
           'tiles': [{'name': 'Wall', 'colour': '#888', 'solid': true}, {'name': 'Plank', 'colour': '#a60', 'oneWay': true},
             {'name': 'Lava', 'colour': '#f40', 'tags': ['Harmful']}],
           'kinds': [{'name': 'Game', 'chart': 'Main', 'keys': {'MAP': ['P']}, 'while': {'Room': {SCENE}}} KINDS]}}
        """;

    final World world;

    TileGame(String scene, String... kinds) throws FileProblem {
        this(project(scene, kinds));
    }

    TileGame(Project project) {
        assertThat(project.compile().problems()).noneMatch(Problem::isError);
        world = new World(project.compile().stage().orElseThrow().runnable(), 1, () -> EngineListener.NONE);
        world.start();
    }

    /** The same game, saved and loaded into a project. */
    TileGame(Project project, TileGame saved) {
        world = World.resume(
                project.compile().stage().orElseThrow().runnable(),
                Optional.of(saved.world.state()),
                saved.world.chart().snapshot(),
                List.of(),
                () -> EngineListener.NONE,
                loss -> {
                    throw new AssertionError(loss);
                });
    }

    public static Project project(String scene, String... kinds) throws FileProblem {
        String text = PROJECT.replace(
                        "KINDS",
                        Stream.of(kinds).map(kind -> ", {" + kind + "}").collect(Collectors.joining()))
                .replace("SCENE", scene);
        return ProjectFile.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "tiles");
    }

    /** The part of a scene that paints these lines. */
    public static String tiles(String rows) {
        return "'tiles': [{'name': 'Ground', 'legend': {'#': 'Wall', '-': 'Plank', '~': 'Lava'}, 'rows': ["
                + rows.lines().map(row -> "'" + row + "'").collect(Collectors.joining(", ")) + "]}]";
    }

    public static String room(String rows, String... placed) {
        return tiles(rows) + ", 'place': ["
                + Stream.of(placed).map(line -> "'" + line + "'").collect(Collectors.joining(", ")) + "]";
    }

    /** A kind with a square body, these moves and these rules. */
    public static String kind(String name, double side, String moves, String... rules) {
        return "'name': '%s', 'body': {'type': 'box', 'width': %s, 'height': %<s}, 'move': [%s], 'rules': [%s]"
                .formatted(
                        name,
                        side,
                        moves,
                        Stream.of(rules).map(rule -> "'" + rule + "'").collect(Collectors.joining(", ")));
    }

    TileGame ticks(int count) {
        for (int tick = 0; tick < count; tick++) {
            TickPhases.tick(world);
        }
        return this;
    }

    TileGame hold(String key) {
        world.input.hold(key);
        return this;
    }

    TileGame release(String key) {
        world.input.release(key);
        return this;
    }

    List<Actor> all(String kind) {
        return world.actors.all().stream()
                .filter(actor -> actor.kind.name().equals(kind))
                .toList();
    }

    Actor actor(String kind) {
        return all(kind).get(0);
    }

    /** To the nearest pixel. */
    Point at(String kind) {
        return actor(kind).at().rounded();
    }

    int notes() {
        return (int) world.chart().value(world.chart().variables().get(0)).number();
    }

    List<Drawable> drawables() {
        return FrameBuilder.of(world, Translator.NONE).drawables();
    }
}
