package org.playchart.stage.simulation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.playchart.engine.Instance;
import org.playchart.engine.Listener;
import org.playchart.engine.Result;
import org.playchart.engine.Snapshot;
import org.playchart.geometry.Point;
import org.playchart.language.Value;
import org.playchart.machine.Machine;
import org.playchart.machine.Signal;
import org.playchart.stage.Frame;
import org.playchart.stage.Ticks;

/** One run of a stage. The same plan, seed and input always give the same run. Not for use by several threads at once. */
public final class World {
    public static final int MAX_ACTORS = 20_000;
    /** How many owners an actor may have. */
    public static final int MAX_DEPTH = 50;
    /** How many sends and new actors may follow from one occurrence. */
    public static final int MAX_CONSEQUENCES = 100_000;

    /** How many bodies may be found to touch in one tick. */
    public static final int MAX_TOUCHES = 200_000;

    final StagePlan plan;
    final Witness witness;
    final Listener listener;
    final Crowd crowd = new Crowd(this);
    final Agenda agenda = new Agenda(this);
    final Controls controls = new Controls();
    final Set<String> sounds = new LinkedHashSet<>();
    final Actor game;
    final Camera camera;
    long ticks;
    private String halt = "";

    World(StagePlan plan, double seed, Witness witness) {
        this.plan = plan;
        this.witness = witness;
        listener = witness.game();
        camera = new Camera(plan.stage);
        game = crowd.addGame(plan.cast.game(), seed);
    }

    /** A world that has yet to start. The plan must have no errors. */
    public static World before(StagePlan plan, double seed, Witness witness) {
        return new World(sound(plan), seed, witness);
    }

    public void start() {
        perform(game::begin);
    }

    /** Carries on from a state as well as it can, in the way of {@link Instance#resume}, and tells what was lost. */
    public static World resume(
            StagePlan plan,
            WorldState state,
            Snapshot main,
            List<Machine> edited,
            Witness witness,
            Consumer<String> losses) {
        World world = new World(sound(plan), 0, witness);
        Revival revival = new Revival(world, state, main, edited);
        world.perform(revival::run);
        revival.losses.forEach(losses);
        return world;
    }

    private static StagePlan sound(StagePlan plan) {
        if (!plan.errors().isEmpty()) {
            throw new IllegalArgumentException(
                    "The stage has errors: " + plan.errors().get(0).described());
        }
        return plan;
    }

    /** The world must not have halted. */
    public WorldState state() {
        return Census.of(this);
    }

    /** The main chart, to look at and to set inputs on. Events and time must go through the world. */
    public Instance chart() {
        return game.chart();
    }

    public Observer observer() {
        return new Observer(this);
    }

    /** Starts the game or, with none of the game's own scenes, one actor in the middle, and lets its chart's clocks run a little. */
    Actor pose(KindPlan kind, long millis) {
        perform(game::begin);
        if (!kind.equals(game.kind)) {
            game.scenes.forEach(game::close);
            game.open(null, ScenePlan.EMPTY);
            halt = "";
            perform(() -> Placement.one(kind, new Point(plan.stage.width() / 2, plan.stage.height() / 2))
                    .perform(game.cue, game.scenes.get(0)));
        }
        Actor actor = crowd.of(kind).stream().findFirst().orElse(game);
        perform(() -> actor.advance(millis));
        return actor;
    }

    public Controls controls() {
        return controls;
    }

    /** Sends an event to one of this world's charts, and lets the stage follow. */
    public Result send(Instance chart, Signal event, List<Value> arguments) {
        if (isHalted()) {
            return Result.IGNORED;
        }
        Result result = chart.send(event, arguments);
        perform(() -> {});
        return result;
    }

    public long nextTickMillis() {
        return Ticks.millis(ticks + 1) - Ticks.millis(ticks);
    }

    public void tick() {
        Tick tick = new Tick(this, nextTickMillis());
        ticks++;
        perform(tick::run);
    }

    /** Drawing changes nothing. */
    public Frame frame() {
        return Picture.of(this);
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

    boolean isHalted() {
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
                agenda.settle();
                camera.follow();
            }
        } catch (Overrun overrun) {
            halt(overrun.reason());
        }
    }
}
