package org.playchart.stage.world;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.EngineListener;
import org.playchart.engine.Snapshot;
import org.playchart.geometry.Point;
import org.playchart.language.LabelException;
import org.playchart.language.Value;
import org.playchart.language.evaluation.SeededRandom;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.BodyType;
import org.playchart.stage.MoveType;
import org.playchart.stage.Waypoints;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.body.MovingBody;

/** One actor in a world. Compared by identity. */
public final class Actor extends MovingBody {
    public static final Comparator<Actor> OLDEST_FIRST = Comparator.comparingLong(actor -> actor.id);
    /** The chart draws from stream 0, as it would with no stage. */
    private static final int STAGE_STREAM = 1;

    public final World world;
    public final CompiledKind kind;
    public final long id;
    /** The scene that it lives in; none for the game. */
    public final @Nullable OpenScene home;

    public final boolean attached;
    /** The line that placed or spawned it. */
    public final Place origin;

    public final EvaluationContext context = new EvaluationContext(this);
    public final Pose pose = new Pose(this);
    public final Map<String, Value> props = new HashMap<>();

    public Point startPosition = Point.ORIGIN;
    /** The line of its scene that placed it, or -1. */
    int placementIndex = -1;

    /** Its {@code index} among the actors that were placed with it.  */
    public int index;

    /** How many of those make a row. */
    public int columns = 1;

    /** None until it has been in a room or at a checkpoint. */
    WorldState.@Nullable Checkpoint checkpoint;

    EngineListener listener;

    public long age;
    public boolean arrived;

    /** Whether any of its scenes may remember a touch. */
    public boolean inContact;

    boolean alive = true;
    SeededRandom random;
    /** In the order they opened. Replaced, never changed, so that rules may close them while they are walked. */
    public List<OpenScene> scenes = List.of();

    /** Those of its running scenes. */
    public List<CompiledPart<MoveType>> moves = List.of();

    /** The kinds that the rules of its open scenes wait to touch. */
    public List<CompiledKind> touchable = List.of();
    /** Whether any of those rules waits to touch tiles. */
    public boolean touchesTiles;

    /** Whether any of those rules is on {@code when} or {@code every}. */
    public boolean hasPolledRules;

    private final Map<String, List<Point>> paths = new HashMap<>();
    private final double seed;
    private final long createdTick;
    private final @Nullable ChartInstance chart;
    /** The numbers that its chart's inputs were last set to. */
    private final double[] lastInputs;
    /** How long its chart has nothing to do; 0 once anything has used the chart. */
    private long idleMillis;
    /** How much of that time has passed without the chart being advanced. */
    private long skippedMillis;
    /** Whether its chart must be advanced at every tick, even when idle. */
    private boolean advancesEveryTick;

    Actor(
            World world,
            CompiledKind kind,
            long id,
            @Nullable OpenScene home,
            boolean attached,
            Place origin,
            double seed) {
        this.origin = origin;
        this.world = world;
        this.kind = kind;
        this.id = id;
        this.home = home;
        this.attached = attached;
        this.seed = seed;
        createdTick = world.ticks;
        advancesEveryTick = isGame();
        listener = isGame() ? world.listener : kind.chart == null ? EngineListener.NONE : world.listeners.actor(id);
        lastInputs = new double[kind.inputs.size()];
        random = SeededRandom.seeded(seed, STAGE_STREAM);
        chart = kind.chart == null ? null : new ChartInstance(kind.chart, new ActorChartListener(this));
    }

    /** Its chart, brought up to date. */
    public ChartInstance chart() {
        ChartInstance instance = Objects.requireNonNull(chart);
        idleMillis = 0;
        if (skippedMillis > 0) {
            instance.advance(skippedMillis);
            skippedMillis = 0;
        }
        return instance;
    }

    public void listen(EngineListener listener) {
        chart();
        this.listener = listener;
        advancesEveryTick = true;
    }

    /** Such as {@code Sentry #12}. */
    public String name() {
        return isGame() ? kind.name() : kind.name() + " #" + id;
    }

    public EvaluationContext quietContext() {
        return new EvaluationContext(this, null, Map.of(), true);
    }

    /** The points of a path prop; none if the prop's text was computed and is not a path. */
    public List<Point> path(String prop) {
        return paths.computeIfAbsent(prop, name -> {
            try {
                return Waypoints.parse(props.getOrDefault(name, kind.props.getOrDefault(name, Value.of("")))
                        .text());
            } catch (LabelException notAPath) {
                return List.of();
            }
        });
    }

    /** The events that a key sends to its chart now, in the order they are tried. */
    public List<CompiledEvent> eventsOnKey(String key) {
        return Stream.concat(
                        kind.keys.entrySet().stream()
                                .filter(binding -> binding.getValue().contains(key))
                                .map(Map.Entry::getKey),
                        kind.linkedKeys.stream()
                                .filter(linked -> linked.keys().contains(key) && chart().isActive(linked.host()))
                                .map(CompiledKind.LinkedKeys::event))
                .distinct()
                .toList();
    }

    /** Whether a point of the field lies on its body. */
    public boolean covers(Point point) {
        return hasBody() && shape.distanceTo(point.minus(at()).minus(world.camera.shift(this))) <= 0;
    }

    @Override
    public boolean hasBody() {
        return kind.body != null;
    }

    public boolean isGame() {
        return home == null;
    }

    /** The overlay of the main chart that it lives in. */
    @Nullable
    CompiledState overlay() {
        return home == null ? null : home.gameScene().overlay();
    }

    /** None if it was spawned. */
    public Optional<CompiledPlacement> placement() {
        return home == null || placementIndex < 0
                ? Optional.empty()
                : Optional.of(home.compiled.placements().get(placementIndex));
    }

    public WorldState.Checkpoint checkpoint() {
        return checkpoint == null ? new WorldState.Checkpoint("", startPosition) : checkpoint;
    }

    public boolean hasCheckpointAt(Point at) {
        return checkpoint != null && checkpoint.at().equals(at);
    }

    public void setCheckpoint(Point at) {
        checkpoint = new WorldState.Checkpoint(checkpoint().room(), at);
    }

    /** Puts it at its checkpoint, at rest, without passing what lies between. */
    public void respawn() {
        setVelocity(Point.ORIGIN);
        pose.endKnockback();
        jumpTo(checkpoint().at());
        // The rules that follow in this tick must not find it off the screen.
        world.camera.follow();
    }

    private void jumpTo(Point spot) {
        Point step = spot.minus(at());
        moveTo(spot);
        rememberPosition();
        scenes.forEach(scene -> scene.actors.stream()
                .filter(owned -> owned.attached)
                .forEach(owned -> owned.jumpTo(owned.at().plus(step))));
    }

    /** Opens its base scene and starts its chart. */
    void begin() {
        startChart();
        updateShape();
        open(chart == null ? null : chart.compiled().root(), kind.base);
    }

    /** Resumes its chart, and opens the scenes of the active states afresh. Returns what was lost. */
    List<String> beginFrom(Snapshot snapshot) {
        List<String> losses = chart().resume(snapshot, List.of());
        updateShape();
        open(chart().compiled().root(), kind.base);
        world.effects.add(this, this::openMissingScenes);
        return losses;
    }

    void startChart() {
        if (chart != null) {
            bindInputs();
            chart.start(seed);
        }
    }

    public void reseed(double newSeed) {
        random = SeededRandom.seeded(newSeed, STAGE_STREAM);
    }

    public void updateShape() {
        CompiledPart<BodyType> body = kind.body;
        if (body != null) {
            BodyShape measured = switch (body.form()) {
                case BOX ->
                    new BodyShape(
                            Math.abs(body.number("width", context)) / 2,
                            Math.abs(body.number("height", context)) / 2,
                            0);
                case CIRCLE -> new BodyShape(0, 0, Math.abs(body.number("radius", context)));
            };
            if (!measured.equals(shape)) {
                shape = measured;
            }
        }
    }

    public void advance(long millis) {
        if (chart == null) {
            return;
        }
        bindInputs();
        if (skippedMillis + millis < idleMillis) {
            skippedMillis += millis;
        } else {
            chart().advance(millis);
            idleMillis = advancesEveryTick ? 0 : chart.idleMillis();
        }
    }

    void updateFrozen() {
        scenes.forEach(OpenScene::updateFrozen);
        gatherMoves();
    }

    boolean isFrozen() {
        return home != null && home.isFrozen();
    }

    /** Whether it takes part in this tick: it is alive, not frozen, and was created in an earlier one. */
    public boolean isActive() {
        return alive && createdTick < world.ticks && !isFrozen();
    }

    public Optional<Actor> selfOrOwner(CompiledKind wanted) {
        if (kind.equals(wanted)) {
            return Optional.of(this);
        }
        return home == null ? Optional.empty() : home.actor.selfOrOwner(wanted);
    }

    /** The owner of this kind that has placed it, or one of its owners, in a scene within that state. */
    public Optional<Actor> ownerIn(CompiledKind wanted, CompiledState state) {
        if (home == null) {
            return Optional.empty();
        }
        return home.actor.kind.equals(wanted) && home.state != null && state.contains(home.state)
                ? Optional.of(home.actor)
                : home.actor.ownerIn(wanted, state);
    }

    public Optional<OpenScene> sceneOf(CompiledState state) {
        return scenes.stream().filter(scene -> state.equals(scene.state)).findFirst();
    }

    /** Any state of the game has a scene, as it may become the home of a spawned actor. */
    @Nullable
    CompiledScene compiledScene(CompiledState state) {
        CompiledScene compiled = kind.scenes.get(state);
        return compiled == null && isGame() && !state.isRoot() ? CompiledScene.EMPTY : compiled;
    }

    void open(@Nullable CompiledState state, CompiledScene compiled) {
        OpenScene scene = reopen(state, compiled);
        world.camera.track(scene);
        pose.followScenes();
        scene.begin();
    }

    /** Opens a scene that has already begun. */
    OpenScene reopen(@Nullable CompiledState state, CompiledScene compiled) {
        OpenScene scene = new OpenScene(this, state, compiled);
        world.tiles.add(scene);
        setScenes(Stream.concat(scenes.stream(), Stream.of(scene)).toList());
        return scene;
    }

    /** Opens the scenes that an edit has given to its active states. */
    void openMissingScenes() {
        for (CompiledState state : chart == null ? List.<CompiledState>of() : chart().activeStates()) {
            CompiledScene compiled = state.isRoot() ? null : compiledScene(state);
            if (compiled != null && sceneOf(state).isEmpty()) {
                open(state, compiled);
            }
        }
    }

    void close(OpenScene scene) {
        setScenes(scenes.stream().filter(other -> !other.equals(scene)).toList());
        world.tiles.remove(scene);
        scene.end();
        if (alive) {
            pose.followScenes();
        }
    }

    void destroy() {
        if (alive && home != null) {
            alive = false;
            home.actors.remove(this);
            world.actors.remove(this);
            scenes.forEach(this::close);
        }
    }

    private void setScenes(List<OpenScene> open) {
        scenes = List.copyOf(open);
        boolean watches = open.stream().anyMatch(scene -> scene.compiled.hasPolledRules());
        world.actors.withPolledRules += Boolean.compare(watches, hasPolledRules);
        hasPolledRules = watches;
        touchesTiles = open.stream().anyMatch(scene -> scene.compiled.touchesTiles());
        gatherMoves();
        touchable = open.stream()
                .flatMap(scene -> scene.compiled.touchable().stream())
                .distinct()
                .toList();
    }

    private void gatherMoves() {
        moves = scenes.stream()
                .filter(OpenScene::isRunning)
                .flatMap(scene -> scene.compiled.moves().stream())
                .toList();
    }

    private void bindInputs() {
        for (int index = 0; index < lastInputs.length; index++) {
            ValueSlot input = kind.inputs.get(index).input();
            Term<EvaluationContext> term = kind.inputs.get(index).term();
            if (term.type().isText()) {
                Value text = context.value(term, input.name());
                chart().set(input, text);
                continue;
            }
            double number = context.storable(term.number(context), input.name());
            if (idleMillis == 0 || number != lastInputs[index]) {
                chart().set(input, new Value(term.type(), number, ""));
                lastInputs[index] = number;
            }
        }
    }
}
