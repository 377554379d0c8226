package org.playchart.stage.world;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.EngineListener;
import org.playchart.engine.SendResult;
import org.playchart.engine.Snapshot;
import org.playchart.geometry.Point;
import org.playchart.language.Value;
import org.playchart.stage.StageLimitException;
import org.playchart.stage.Ticks;

/** One run of a stage. The same stage, seed and input always give the same run. Not thread-safe. */
public final class World {
    public static final int MAX_ACTORS = 20_000;
    /** How many owners an actor may have. */
    public static final int MAX_DEPTH = 50;
    /** How many sends and new actors may follow from one trigger. */
    public static final int MAX_CONSEQUENCES = 100_000;

    /** How many bodies may be found to touch in one tick. */
    public static final int MAX_TOUCHES = 200_000;

    public final WorldDefinition definition;
    public final RunListeners listeners;
    final EngineListener listener;
    public final LivingActors actors = new LivingActors(this);
    public final EffectQueue effects = new EffectQueue(this);
    public final OpenTiles tiles = new OpenTiles();
    public final Arrivals arrivals = new Arrivals(this);
    public final InputState input = new InputState();
    public final Set<String> sounds = new LinkedHashSet<>();
    public final Actor game;
    public final Camera camera;
    long ticks;

    /** The kind whose placements appear whatever their conditions, so that they can be edited. */
    @Nullable
    CompiledKind previewed;

    private String halt = "";

    /** A world that has yet to start. */
    public World(WorldDefinition definition, double seed, RunListeners listeners) {
        this.definition = definition;
        this.listeners = listeners;
        listener = listeners.game();
        camera = new Camera(definition.stage(), tiles);
        game = actors.addGame(definition.kinds().get(0), seed);
    }

    public void start() {
        perform(game::begin);
    }

    /** Resumes from a saved state as far as it can, like {@link ChartInstance#resume}, and reports what was lost. */
    public static World resume(
            WorldDefinition plan,
            Optional<WorldState> state,
            Snapshot main,
            List<CompiledChart> edited,
            RunListeners listeners,
            Consumer<String> losses) {
        World world = new World(plan, 0, listeners);
        if (state.isEmpty()) {
            world.ticks = Ticks.in(main.time());
            world.perform(() -> world.game.beginFrom(main).forEach(losses));
            world.perform(() -> world.arrivals.resume(0));
            return world;
        }
        WorldLoader loader = new WorldLoader(world, state.get(), main, edited);
        world.perform(loader::run);
        loader.losses.forEach(losses);
        return world;
    }

    /** The world must not have halted. */
    public WorldState state() {
        return WorldSaver.of(this);
    }

    /** The main chart, for reading and for setting inputs. Events and time must go through the world. */
    public ChartInstance chart() {
        return game.chart();
    }

    /** Starts the game or, with none of the game's own scenes, one actor in the middle, and lets its chart's clocks run a little. */
    public Actor startPreview(CompiledKind kind, long millis) {
        previewed = kind;
        perform(game::begin);
        if (!kind.equals(game.kind)) {
            game.scenes.forEach(game::close);
            game.open(null, CompiledScene.EMPTY);
            halt = "";
            perform(() -> CompiledPlacement.one(
                            kind,
                            new Point(
                                    definition.stage().width() / 2,
                                    definition.stage().height() / 2))
                    .perform(game.context, game.scenes.get(0)));
        }
        Actor actor = actors.of(kind).stream().findFirst().orElse(game);
        perform(() -> actor.advance(millis));
        return actor;
    }

    /** Sends an event to one of this world's charts, and lets the stage follow. */
    public SendResult send(ChartInstance chart, CompiledEvent event, List<Value> arguments) {
        if (isHalted()) {
            return SendResult.IGNORED;
        }
        SendResult result = chart.send(event, arguments);
        perform(() -> {});
        return result;
    }

    public long nextTickMillis() {
        return Ticks.millis(ticks + 1) - Ticks.millis(ticks);
    }

    /** Counts one more tick, whose phases are given its length in milliseconds. */
    public void tick(LongConsumer phases) {
        long millis = nextTickMillis();
        ticks++;
        perform(() -> phases.accept(millis));
    }

    /** The sounds that came due since the last call, each once. */
    public List<String> takeSounds() {
        List<String> due = List.copyOf(sounds);
        sounds.clear();
        return due;
    }

    /** Why the world has stopped for good, if it has. */
    public Optional<String> halt() {
        return isHalted() ? Optional.of(halt) : Optional.empty();
    }

    public boolean isHalted() {
        return !halt.isEmpty();
    }

    void halt(String reason) {
        if (!isHalted()) {
            halt = reason;
            listener.halted(reason);
        }
    }

    private void perform(Runnable work) {
        try {
            if (!isHalted()) {
                work.run();
                effects.drain();
                camera.follow();
            }
        } catch (StageLimitException exceeded) {
            halt(exceeded.reason());
        }
    }
}
