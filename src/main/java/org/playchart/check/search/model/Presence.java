package org.playchart.check.search.model;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledPlacement;
import org.playchart.stage.world.CompiledScene;

/**
 * Actors that can be on the stage while a state of the main chart is active.
 *
 * @param placement the line or the spawn that makes them; none for the game itself
 * @param origin the line of the game's scene that they last no longer than, if there is one
 */
record Presence(
        CompiledKind kind,
        CompiledState scene,
        @Nullable CompiledPlacement placement,
        @Nullable CompiledPlacement origin) {
    /** The game in each of its scenes, and all that those can bring about. */
    static List<Presence> allOf(CompiledKind game, CompiledChart chart) {
        Set<Presence> all = new LinkedHashSet<>();
        Deque<Presence> next = new ArrayDeque<>();
        chart.states().stream()
                .filter(state -> state.isRoot() || game.scenes.containsKey(state))
                .forEach(state -> next.add(new Presence(game, state, null, null)));
        while (!next.isEmpty()) {
            Presence presence = next.remove();
            if (all.add(presence)) {
                presence.scenes().flatMap(presence::created).forEach(next::add);
            }
        }
        return List.copyOf(all);
    }

    boolean isGame() {
        return placement == null;
    }

    /** Whether the game's own scene places them. */
    boolean isPlacedByGame() {
        return placement != null && placement.equals(origin);
    }

    /** Present if they stay gone, and the main chart remembers it. */
    Optional<CompiledPlacement.Memory> memory() {
        return Optional.ofNullable(origin)
                .filter(line -> isPlacedByGame())
                .flatMap(line -> line.options().memory());
    }

    /** Any state of an actor's own chart is supposed to come about. */
    Stream<CompiledScene> scenes() {
        if (isGame()) {
            return Stream.concat(
                    Stream.of(kind.base).filter(base -> scene.isRoot()), Stream.ofNullable(kind.scenes.get(scene)));
        }
        return Stream.concat(
                Stream.of(kind.base),
                kind.scenes.entrySet().stream()
                        .sorted(Comparator.comparingInt(entry -> entry.getKey().index()))
                        .map(Map.Entry::getValue));
    }

    private Stream<Presence> created(CompiledScene open) {
        return Stream.concat(
                open.placements().stream()
                        .map(line -> new Presence(line.kind(), scene, line, isGame() ? line : origin)),
                open.rules().stream()
                        .flatMap(rule -> rule.summary.spawns().stream())
                        .map(spawn -> new Presence(
                                spawn.placement().kind(),
                                Objects.requireNonNullElse(spawn.state(), scene),
                                spawn.placement(),
                                null)));
    }
}
