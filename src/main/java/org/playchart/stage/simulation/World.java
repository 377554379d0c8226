package org.playchart.stage.simulation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.playchart.engine.Instance;
import org.playchart.engine.Listener;
import org.playchart.engine.Result;
import org.playchart.geometry.Point;
import org.playchart.language.Value;
import org.playchart.machine.Signal;
import org.playchart.stage.Frame;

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
    final Listener listener;
    final Crowd crowd = new Crowd(this);
    final Agenda agenda = new Agenda(this);
    final Controls controls = new Controls();
    final Set<String> sounds = new LinkedHashSet<>();
    final Actor game;
    final Camera camera;
    long ticks;
    private String halt = "";

    World(StagePlan plan, double seed, Listener listener) {
        this.plan = plan;
        this.listener = listener;
        camera = new Camera(plan.stage);
        game = crowd.addGame(plan.cast.game(), seed);
    }

    /** The plan must have no errors. The listener hears all that the main chart does, and every fault and halt. */
    public static World start(StagePlan plan, double seed, Listener listener) {
        if (!plan.errors().isEmpty()) {
            throw new IllegalArgumentException(
                    "The stage has errors: " + plan.errors().get(0).described());
        }
        World world = new World(plan, seed, listener);
        world.perform(world.game::begin);
        return world;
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

    /** Sends the main chart an event, and lets the stage follow. */
    public Result send(Signal event, List<Value> arguments) {
        if (isHalted()) {
            return Result.IGNORED;
        }
        Result result = chart().send(event, arguments);
        perform(() -> {});
        return result;
    }

    /** What the next tick is worth: 16, 17 and 17 ms in turn. */
    public long nextTickMillis() {
        return ticks % 3 == 0 ? 16 : 17;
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
