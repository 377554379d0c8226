package org.playchart.check.search.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.playchart.chart.Problem;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.analysis.ExpressionIndex;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.language.LabelException;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.ConstantEvaluator;
import org.playchart.language.syntax.Effect;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;
import org.playchart.stage.compiler.CompiledStage;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledPlacement;

/**
 * Finds the actors that solid tiles cut off from every spot at which a traveller arrives in their room. It looks only at
 * what is certain: single actors that stand still, and one layer of the room's own tiles at a time.
 */
public final class WalledOff {
    public static final String RULE = "walled-off";

    /** How far apart two bodies may be and still count as within reach. */
    private static final double MARGIN = 1;

    private final CompiledKind game;
    private final CompiledChart chart;
    private final List<Presence> all;
    private final Map<List<Object>, List<OpenCells>> reach = new HashMap<>();

    WalledOff(CompiledKind game, CompiledChart chart, List<Presence> all) {
        this.game = game;
        this.chart = chart;
        this.all = all;
    }

    /** A warning for each door, and each thing that stays gone and waits to be touched, that is walled off. */
    public static Stream<Problem> problems(CompiledStage stage) {
        CompiledKind game = stage.definition.kinds().get(0);
        if (game.chart == null || game.rooms.travellers.isEmpty()) {
            return Stream.empty();
        }
        WalledOff walls = new WalledOff(game, game.chart, Presence.allOf(game, game.chart));
        List<Presence> travellers = walls.all.stream()
                .filter(actor -> game.rooms.travellers.contains(actor.kind().name()))
                .toList();
        return walls.all.stream()
                .filter(thing -> thing.isPlacedByGame()
                        && (line(thing).options().door().isPresent()
                                || thing.memory().isPresent())
                        && travellers.stream()
                                .allMatch(traveller ->
                                        thing.kind().base.touchable().contains(traveller.kind())
                                                && walls.separates(traveller, thing))
                        && !travellers.isEmpty())
                .map(thing -> Problem.warning(
                        RULE,
                        line(thing).where(),
                        "Solid tiles wall this " + thing.kind().name() + " off from every spot at which "
                                + travellers.get(0).kind().name() + " arrives in "
                                + thing.scene().name() + ". Move it, or erase a tile"));
    }

    /** Whether the one is a traveller that can never touch the other. */
    boolean separates(Presence traveller, Presence thing) {
        if (!game.rooms.travellers.contains(traveller.kind().name())
                || !game.rooms.isRoom(thing.scene())
                || !traveller.scene().contains(thing.scene())
                || traveller.scene().equals(thing.scene())) {
            return false;
        }
        return fixedBody(thing)
                .filter(body ->
                        reach
                                .computeIfAbsent(
                                        List.of(traveller, thing.scene()), unused -> reach(traveller, thing.scene()))
                                .stream()
                                .anyMatch(open -> !open.overlaps(body.grown(MARGIN))))
                .isPresent();
    }

    /** For each of the room's layers, where he can get to. None if that is not certain. */
    private List<OpenCells> reach(Presence traveller, CompiledState room) {
        Optional<Point> start = position(traveller);
        boolean passesWalls = moves(traveller)
                .anyMatch(move -> move.type() == MoveType.GHOST
                        || move.texts().values().stream().anyMatch(text -> text.contains("wrap")));
        if (start.isEmpty() || passesWalls || moves(traveller).findAny().isEmpty()) {
            return List.of();
        }
        List<Point> spots = Stream.concat(
                        Stream.of(game.rooms
                                .entrance(room, traveller.scene(), chart)
                                .orElse(start.get())),
                        chart.transitions().stream()
                                .filter(arrow -> arrow.targets().stream()
                                        .anyMatch(target -> room.contains(target)
                                                || target.contains(room)
                                                || !target.kind().holdsStates()))
                                .flatMap(arrow -> game.rooms.doorsOf(arrow).stream())
                                .flatMap(door -> door.spot.stream()))
                .toList();
        return new Presence(game, room, null, null)
                .scenes()
                .flatMap(scene -> scene.tiles().stream())
                .flatMap(layer -> OpenCells.from(spots, layer.map()).stream())
                .toList();
    }

    private static Optional<Box> fixedBody(Presence thing) {
        ActorPart<BodyType> body = thing.kind().source.body();
        if (body == null
                || !thing.isPlacedByGame()
                || moves(thing).findAny().isPresent()
                || Stream.of("speed", "vx", "vy").anyMatch(line(thing).values()::containsKey)
                || thing.kind()
                        .source
                        .allScenes()
                        .flatMap(Scene::ruleTrees)
                        .anyMatch(rule ->
                                rule.effects(Effect.Knockback.class).findAny().isPresent()
                                        || rule.effects(Effect.Assign.class)
                                                .anyMatch(assign -> assign.owner() == null))) {
            return Optional.empty();
        }
        try {
            ToDoubleFunction<String> size = name ->
                    Math.abs(ConstantEvaluator.value(body.text(name), Type.NUM).number());
            double diameter = 2 * size.applyAsDouble("radius");
            Box box = Box.around(
                    Point.ORIGIN, diameter + size.applyAsDouble("width"), diameter + size.applyAsDouble("height"));
            return position(thing).map(box::moved);
        } catch (LabelException varies) {
            return Optional.empty();
        }
    }

    /** Empty unless the game places all the line's actors at one constant point. */
    private static Optional<Point> position(Presence actor) {
        Function<String, Optional<Double>> coordinate =
                name -> Optional.ofNullable(line(actor).values().get(name))
                        .flatMap(StageReading.ANY_ACTOR::exact)
                        .flatMap(ExpressionIndex::constant)
                        .map(Value::number);
        return actor.isPlacedByGame()
                ? coordinate.apply("x").flatMap(x -> coordinate.apply("y").map(y -> new Point(x, y)))
                : Optional.empty();
    }

    private static CompiledPlacement line(Presence actor) {
        return Objects.requireNonNull(actor.placement());
    }

    private static Stream<ActorPart<MoveType>> moves(Presence actor) {
        return actor.kind().source.moves();
    }
}
