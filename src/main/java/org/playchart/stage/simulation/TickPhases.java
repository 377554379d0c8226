package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.playchart.compiler.CompiledEvent;
import org.playchart.geometry.Point;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.menu.MenuInput;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledRule;
import org.playchart.stage.world.InputState;
import org.playchart.stage.world.OpenScene;
import org.playchart.stage.world.World;

/** The phases of one tick, in order. */
public record TickPhases(World world, long millis) {
    public static void tick(World world) {
        world.tick(millis -> new TickPhases(world, millis).run());
    }

    private void run() {
        inputs();
        NearbyBodies nearby = move();
        eachActor(actor -> {
            touch(actor, nearby);
            touchTiles(actor);
        });
        if (world.actors.withPolledRules > 0) {
            eachActor(this::runPolledRules);
        }
        eachActor(actor -> {
            if (!actor.isGame()) {
                advance(actor);
            }
        });
        if (!world.isHalted()) {
            advance(world.game);
        }
    }

    private void inputs() {
        Point pointer = world.input.pointer();
        List<InputState.InputEvent> inputs = world.input.take();
        if (!pointer.equals(world.input.pointer())) {
            new MenuInput(world).point(world.input.pointer());
        }
        inputs.forEach(this::input);
    }

    private void input(InputState.InputEvent input) {
        if (!world.isHalted() && !world.chart().overlays().isEmpty()) {
            world.actors.all().forEach(actor -> actor.scenes.forEach(scene -> scene.noteMissed(input.trigger())));
        }
        // A scene that this input opens must not react to it too.
        Map<Actor, List<OpenScene>> listening = new HashMap<>();
        eachActor(actor -> listening.put(
                actor, actor.scenes.stream().filter(OpenScene::isRunning).toList()));
        if ((!world.isHalted() && new MenuInput(world).handle(input)) || sendKey(world.game, input)) {
            return;
        }
        eachActor(actor -> {
            if (listening.containsKey(actor) && input.trigger() instanceof CompiledRule.Click) {
                runRules(listening.get(actor), scene -> scene.clickOn(input.pointer(), listening.keySet()));
            }
            if (listening.containsKey(actor) && isAimedAt(actor, input)) {
                if (!actor.isGame()) {
                    sendKey(actor, input);
                }
                runRules(listening.get(actor), scene -> scene.react(input.trigger()));
            }
        });
    }

    private static boolean isAimedAt(Actor actor, InputState.InputEvent input) {
        return !(input.trigger() instanceof CompiledRule.Click)
                || actor.kind.body == null
                || actor.covers(input.pointer());
    }

    /** Sends the first event on the pressed key that the actor's chart can take, if there is one. */
    private boolean sendKey(Actor actor, InputState.InputEvent input) {
        if (!(input.trigger() instanceof CompiledRule.Press press)) {
            return false;
        }
        List<CompiledEvent> events = actor.eventsOnKey(press.key());
        for (CompiledEvent event : events) {
            if (actor.chart().can(event)) {
                world.listeners.sending(() -> "the key " + press.key());
                actor.chart().send(event);
                world.effects.drain();
                return true;
            }
        }
        for (CompiledEvent event : events) {
            world.listeners.sending(() -> "the key " + press.key());
            actor.chart().decline(event);
        }
        return false;
    }

    private NearbyBodies move() {

        TickCollisions collisions = new TickCollisions(world.actors);
        List<ActorMotion> motions = new ArrayList<>();
        for (Actor actor : world.actors.all()) {
            actor.rememberPosition();
            if (actor.isActive()) {
                motions.add(new ActorMotion(actor, millis, collisions));
            }
        }
        motions.forEach(ActorMotion::apply);
        motions.forEach(ActorMotion::confine);
        collisions.platforms.carryRiders();
        motions.forEach(ActorMotion::animate);
        collisions.crossings().forEach(crossing -> cross(crossing.actor(), crossing.other()));
        collisions.leaving.forEach(this::touchTiles);
        collisions.leaving.forEach(world.effects::destroyLater);
        world.effects.drain();
        return collisions.nearby;
    }

    /** The rules of both actors run before either can be destroyed. */
    private void cross(Actor actor, Actor other) {
        // One that has just gone through a door has no path.
        if (actor.isActive()
                && other.isActive()
                && (actor.hasMoved() || other.hasMoved() || actor.hasWrapped() || other.hasWrapped())) {
            inRunning(actor.scenes, scene -> scene.touch(other));
            inRunning(other.scenes, scene -> scene.touch(actor));
            world.effects.drainTouch(actor, other);
        }
    }

    private void touch(Actor actor, NearbyBodies nearby) {
        if (actor.touchable.isEmpty()) {
            return;
        }
        List<Actor> touched = nearby.touching(actor, actor.touchable);
        if (actor.inContact) {
            actor.inContact = false;
            Set<Actor> still = Set.copyOf(touched);
            for (OpenScene scene : actor.scenes) {
                actor.inContact |= scene.keepContacts(still);
            }
        }
        for (int i = 0; i < touched.size(); i++) {
            Actor other = touched.get(i);
            // An earlier touch may have moved it away.
            if (other.isActive() && actor.gapTo(other) <= BodyShape.TOUCHING) {
                // The rules of both actors run before either can be destroyed.
                inRunning(actor.scenes, scene -> scene.touch(other));
                if (other.id > actor.id) {
                    inRunning(other.scenes, scene -> scene.touch(actor));
                }
                world.effects.drainTouch(actor, other);
            }
        }
    }

    private void touchTiles(Actor actor) {
        if (actor.touchesTiles && actor.isActive()) {
            inRunning(actor.scenes, OpenScene::touchTiles);
            world.effects.drainTileTouch(actor);
        }
    }

    private void runPolledRules(Actor actor) {
        if (actor.hasPolledRules) {
            runRules(actor.scenes, scene -> scene.runPolledRules(millis));
        }
    }

    private void advance(Actor actor) {
        actor.advance(millis);
        world.effects.drain();
    }

    /** Runs the rules of all the running scenes, and then the effects that they queued. */
    private void runRules(List<OpenScene> scenes, Consumer<OpenScene> rules) {
        inRunning(scenes, rules);
        world.effects.drain();
    }

    private void inRunning(List<OpenScene> scenes, Consumer<OpenScene> rules) {
        for (OpenScene scene : scenes) {
            if (scene.isRunning() && !world.isHalted()) {
                rules.accept(scene);
            }
        }
    }

    /** Oldest first, skipping those that died or froze along the way. */
    private void eachActor(Consumer<Actor> work) {
        for (Actor actor : world.actors.all()) {
            if (actor.isActive() && !world.isHalted()) {
                work.accept(actor);
            }
        }
    }
}
