package org.playchart.stage.world;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.playchart.chart.Place;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.patch.SaveAliases;
import org.playchart.engine.Snapshot;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.SeededRandom;
import org.playchart.language.syntax.RenameMatcher;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Ticks;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.body.Side;

/**
 * Fills a new world from a saved state, which may be of an earlier version of the stage. What has been added since
 * starts now, and the actors of a changed placement are placed again.
 */
final class WorldLoader {
    /** A scene that is open again. {@code kept} maps the old index of each unchanged placement to its new one. */
    private record Reopened(
            OpenScene scene, WorldState.SceneState state, WorldState.SavedSceneTexts old, Map<Integer, Integer> kept) {}

    /** What could not be restored, as messages for the designer. */
    final Set<String> losses = new LinkedHashSet<>();

    private final World world;
    private final WorldState state;
    private final Snapshot main;
    private final List<CompiledChart> edited;
    private final List<Integer> kinds;
    private final Map<Long, Actor> actors = new HashMap<>();
    private final Map<CompiledChart, SaveAliases> aliases = new HashMap<>();
    private final Map<WorldState.Address, Reopened> scenes = new LinkedHashMap<>();

    WorldLoader(World world, WorldState state, Snapshot main, List<CompiledChart> edited) {
        this.world = world;
        this.state = state;
        this.main = main;
        this.edited = edited;
        List<String> ids =
                world.definition.kinds().stream().map(kind -> kind.source.id()).toList();
        kinds = state.kinds().stream().map(kind -> ids.indexOf(kind.id())).toList();
    }

    void run() {
        world.ticks = Ticks.in(main.time());
        world.input.restore(state.controls());
        for (WorldState.ActorState saved : state.actors()) {
            createActor(saved).ifPresent(actor -> restore(actor, saved));
        }
        world.actors.createdCount = state.createdCount();
        for (Reopened each : scenes.values()) {
            each.scene.memory.restore(each.scene, each.state, each.old.rules(), actors);
            each.state.waitingLines().stream()
                    .filter(each.kept::containsKey)
                    .map(each.kept::get)
                    .forEach(each.scene.memory.waitingLines::add);
            world.effects.add(each.scene.actor, () -> each.scene.placeAndStartTimers(Set.copyOf(each.kept.values())));
        }
        world.camera.restore(
                state.camera(),
                address -> Optional.ofNullable(scenes.get(address)).map(Reopened::scene));
        scenes.values().forEach(each -> world.camera.track(each.scene));
        world.actors.all().forEach(actor -> world.effects.add(actor, actor::openMissingScenes));
        world.effects.drain();
        world.arrivals.resume(state.createdCount());
    }

    /** None if its kind, its scene or its placement is gone. */
    private Optional<Actor> createActor(WorldState.ActorState saved) {
        if (saved.home().isEmpty()) {
            return Optional.of(world.game);
        }
        Reopened home = scenes.get(saved.home().get());
        int placement = home == null ? -1 : home.kept.getOrDefault(saved.placement(), -1);
        if (home == null
                || home.scene.depth >= World.MAX_DEPTH
                || kinds.get(saved.kind()) < 1
                || (saved.placement() >= 0 && placement < 0)) {
            return Optional.empty();
        }
        CompiledKind kind = world.definition.kinds().get(kinds.get(saved.kind()));
        Place origin = placement < 0
                ? new Place.InProject(saved.origin())
                : home.scene.compiled.placements().get(placement).where();
        Actor actor =
                new Actor(world, kind, saved.id(), home.scene, saved.attached(), origin, (double) saved.randomState());
        actor.placementIndex = placement;
        actor.index = Math.max(0, saved.index());
        home.scene.actors.add(actor);
        return Optional.of(world.actors.add(actor));
    }

    private void restore(Actor actor, WorldState.ActorState saved) {
        actors.put(actor.id, actor);
        WorldState.KindState kind = state.kinds().get(saved.kind());
        props(actor, saved);
        actor.startPosition = saved.startPosition();
        actor.checkpoint = saved.checkpoint().orElse(null);
        actor.moveTo(saved.at());
        actor.setVelocity(saved.velocity());
        actor.angle = saved.angle();
        actor.shape = actor.kind.body == null ? BodyShape.POINT : saved.shape();
        actor.blocked = Arrays.stream(Side.values())
                .filter(side -> saved.blocked().contains(side.word()))
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Side.class)));
        actor.age = saved.age();
        actor.arrived = saved.arrived();
        actor.random = new SeededRandom(saved.randomState());
        CompiledChart compiledChart = actor.kind.chart;
        if (compiledChart != null) {
            resume(
                    actor,
                    compiledChart,
                    actor.isGame() ? Optional.of(main) : saved.chart().filter(chart -> chart.isOf(compiledChart)));
        }
        saved.scenes().forEach(scene -> reopen(actor, scene, kind));
        actor.pose.restore(saved.pose());
    }

    private void props(Actor actor, WorldState.ActorState saved) {
        for (ActorKind.Prop prop : actor.kind.source.props()) {
            Value value = saved.props().get(prop.id());
            Type type =
                    Objects.requireNonNull(actor.kind.props.get(prop.name())).type();
            if (value != null) {
                type.adopt(value)
                        .ifPresentOrElse(
                                fitting -> actor.props.put(prop.name(), fitting),
                                () -> losses.add("in " + actor.kind.name() + ", " + type.mismatch(prop.name(), value)));
            }
        }
    }

    private void resume(Actor actor, CompiledChart chart, Optional<Snapshot> snapshot) {
        if (snapshot.isEmpty()) {
            losses.add(actor.kind.name() + " runs another chart");
            actor.startChart();
            return;
        }
        actor.chart()
                .resume(snapshot.get(), edited)
                .forEach(loss -> losses.add(
                        actor.isGame() ? loss : "in " + chart.definition().name() + ", " + loss));
    }

    private void reopen(Actor actor, WorldState.SceneState saved, WorldState.KindState kind) {
        Optional<CompiledChart> compiledChart = Optional.ofNullable(actor.kind.chart);
        boolean base = saved.scene().isEmpty();
        CompiledState state = compiledChart
                .flatMap(chart -> base
                        ? Optional.of(chart.root())
                        : chart.stateWithId(saved.scene())
                                .or(() -> aliases.computeIfAbsent(chart, SaveAliases::new)
                                        .state(saved.scene())))
                .orElse(null);
        CompiledScene compiled = base
                ? actor.kind.base
                : state != null && actor.chart().isActive(state) ? actor.compiledScene(state) : null;
        if (compiled != null) {
            WorldState.SavedSceneTexts old =
                    kind.scenes().getOrDefault(saved.scene(), WorldSaver.texts(CompiledScene.EMPTY));
            OpenScene scene = actor.reopen(state, compiled);
            scenes.put(
                    new WorldState.Address(actor.id, saved.scene()),
                    new Reopened(scene, saved, old, kept(old.places(), compiled.placements())));
        }
    }

    private Map<Integer, Integer> kept(List<String> old, List<CompiledPlacement> newer) {
        List<Integer> places = RenameMatcher.of(
                old, newer.stream().map(CompiledPlacement::text).toList());
        Map<Integer, Integer> kept = new HashMap<>();
        for (int i = 0; i < places.size(); i++) {
            if (places.get(i) >= 0 && isSame(old.get(i), newer.get(places.get(i)))) {
                kept.put(i, places.get(i));
            }
        }
        return kept;
    }

    private boolean isSame(String old, CompiledPlacement newer) {
        if (old.equals(newer.text())) {
            return true;
        }
        Optional<String> placed = CompiledPlacement.kindIn(old);
        int kind = kinds.indexOf(world.definition.kinds().indexOf(newer.kind()));
        return kind >= 0
                && placed.equals(Optional.of(state.kinds().get(kind).name()))
                && !RenameMatcher.differ(old, newer.text(), world.definition.isKnownName());
    }
}
