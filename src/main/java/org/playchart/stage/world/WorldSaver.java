package org.playchart.stage.world;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.playchart.stage.ActorKind;
import org.playchart.stage.body.Side;

/** Copies a world's state into plain data. */
public final class WorldSaver {
    private WorldSaver() {}

    static WorldState of(World world) {
        return new WorldState(
                world.actors.createdCount,
                world.definition.savedKinds(),
                world.actors.all().stream().map(WorldSaver::of).toList(),
                world.input.state(),
                world.camera.state());
    }

    /** What a save records about a kind, so that it can be matched to a changed stage. */
    public static WorldState.KindState savedKind(CompiledKind kind) {
        Map<String, WorldState.SavedSceneTexts> scenes = new HashMap<>();
        scenes.put("", texts(kind.base));
        kind.scenes.forEach((state, scene) -> scenes.put(OpenScene.key(state), texts(scene)));
        return new WorldState.KindState(kind.source.id(), kind.name(), Map.copyOf(scenes));
    }

    static WorldState.SavedSceneTexts texts(CompiledScene scene) {
        return new WorldState.SavedSceneTexts(
                scene.placements().stream().map(CompiledPlacement::text).toList(),
                scene.rules().stream().map(rule -> rule.text).toList());
    }

    private static WorldState.ActorState of(Actor actor) {
        WorldState.SceneState[] scenes = new WorldState.SceneState[actor.scenes.size()];
        Arrays.setAll(scenes, i -> actor.scenes.get(i).memory.state(actor.scenes.get(i)));
        return new WorldState.ActorState(
                actor.id,
                actor.world.definition.kinds().indexOf(actor.kind),
                Optional.ofNullable(actor.home).map(OpenScene::address),
                actor.placementIndex,
                actor.placement().flatMap(line -> line.options().memory()).isPresent() ? actor.index : 0,
                actor.origin.description(),
                actor.attached,
                actor.props.isEmpty()
                        ? Map.of()
                        : actor.kind.source.props().stream()
                                .filter(prop -> actor.props.containsKey(prop.name()))
                                .collect(Collectors.toUnmodifiableMap(
                                        ActorKind.Prop::id, prop -> actor.props.get(prop.name()))),
                actor.startPosition,
                Optional.ofNullable(actor.checkpoint),
                actor.at(),
                actor.velocity(),
                actor.angle,
                actor.shape,
                actor.blocked.isEmpty()
                        ? List.of()
                        : actor.blocked.stream().sorted().map(Side::word).toList(),
                actor.age,
                actor.arrived,
                actor.pose.state(),
                actor.random.state(),
                actor.isGame() || actor.kind.chart == null
                        ? Optional.empty()
                        : Optional.of(actor.chart().snapshot()),
                List.of(scenes));
    }
}
