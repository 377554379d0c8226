package org.playchart.stage.world;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.playchart.language.syntax.RenameMatcher;
import org.playchart.stage.MoveType;

/** What an open scene remembers for its rules and moves. */
public final class SceneMemory {
    /** A rule whose trigger and guard held when they were last checked; {@code with} is the actor touched. */
    record Contact(CompiledRule rule, Actor with) {}

    /** For each move along a path, the point that it is heading for. */
    public final Map<CompiledPart<MoveType>, Integer> nextWaypoints = new HashMap<>();

    final Map<CompiledRule, Long> deadlines = new HashMap<>();
    final Set<CompiledRule> trueConditions = new HashSet<>();
    final Set<Contact> contacts = new HashSet<>();
    /** The placements whose conditions are false. */
    final Set<Integer> waitingLines = new HashSet<>();

    long clock;

    public WorldState.MenuCursor menuCursor = WorldState.MenuCursor.NONE;

    /** The keys that an overlay has left otherwise than the rules last saw them: true for one that was released. */
    final Map<String, Boolean> missedKeys = new TreeMap<>();

    WorldState.SceneState state(OpenScene scene) {
        List<CompiledRule> rules = scene.compiled.rules();
        return new WorldState.SceneState(
                OpenScene.key(scene.state),
                clock,
                menuCursor,
                missedKeys.isEmpty() ? Map.of() : new TreeMap<>(missedKeys),
                numbered(nextWaypoints, scene.compiled.moves()),
                numbered(deadlines, rules),
                trueConditions.isEmpty()
                        ? List.of()
                        : trueConditions.stream().map(rules::indexOf).sorted().toList(),
                contacts.isEmpty()
                        ? List.of()
                        : contacts.stream()
                                .filter(contact -> contact.with.alive)
                                .map(contact ->
                                        new WorldState.SavedContact(rules.indexOf(contact.rule), contact.with.id))
                                .sorted(Comparator.comparingInt(WorldState.SavedContact::rule)
                                        .thenComparingLong(WorldState.SavedContact::with))
                                .toList(),
                waitingLines.isEmpty()
                        ? List.of()
                        : waitingLines.stream().sorted().toList());
    }

    /** {@code oldRules} are the texts of the rules that the state was written for. A new or changed timer starts now. */
    void restore(OpenScene scene, WorldState.SceneState state, List<String> oldRules, Map<Long, Actor> actors) {
        clock = state.clock();
        menuCursor = state.menuCursor();
        missedKeys.putAll(state.missedKeys());
        List<CompiledPart<MoveType>> moves = scene.compiled.moves();
        for (int i = 0; i < moves.size(); i++) {
            Integer waypoint = state.nextWaypoints().get(i);
            String path = moves.get(i).path();
            if (waypoint != null && !path.isEmpty()) {
                nextWaypoints.put(
                        moves.get(i),
                        Math.floorMod(
                                waypoint, Math.max(1, scene.actor.path(path).size())));
            }
        }
        List<CompiledRule> rules = scene.compiled.rules();
        List<Integer> places =
                RenameMatcher.of(oldRules, rules.stream().map(rule -> rule.text).toList());
        for (int old = 0; old < places.size(); old++) {
            if (places.get(old) >= 0) {
                CompiledRule rule = rules.get(places.get(old));
                restore(rule, old, state, actors);
                if (RenameMatcher.differ(oldRules.get(old), rule.text, scene.actor.world.definition.isKnownName())) {
                    deadlines.remove(rule);
                }
            }
        }
        scene.actor.inContact |= !contacts.isEmpty();
    }

    private void restore(CompiledRule rule, int old, WorldState.SceneState state, Map<Long, Actor> actors) {
        Long deadline = state.deadlines().get(old);
        if (deadline != null && rule.trigger instanceof CompiledRule.Every) {
            deadlines.put(rule, Math.max(deadline, clock));
        }
        if (state.trueConditions().contains(old)) {
            trueConditions.add(rule);
        }
        for (WorldState.SavedContact contact : state.contacts()) {
            Actor with = actors.get(contact.with());
            if (contact.rule() == old && with != null) {
                contacts.add(new Contact(rule, with));
            }
        }
    }

    private static <K, V> Map<Integer, V> numbered(Map<K, V> values, List<K> keys) {
        return values.isEmpty()
                ? Map.of()
                : values.entrySet().stream()
                        .collect(Collectors.toUnmodifiableMap(
                                entry -> keys.indexOf(entry.getKey()), Map.Entry::getValue));
    }
}
