package org.playchart.stage.simulation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The living actors of a world. */
final class Crowd {
    private final World world;
    private final Set<Actor> all = new LinkedHashSet<>();
    private final Map<KindPlan, Set<Actor>> byKind = new HashMap<>();
    private long born;

    Crowd(World world) {
        this.world = world;
    }

    Actor addGame(KindPlan kind, double seed) {
        return add(new Actor(world, kind, born++, null, false, seed));
    }

    Actor add(Placement placement, OpenScene home, double seed) {
        if (all.size() >= World.MAX_ACTORS) {
            throw new Overrun(
                    placement.where(), "There would be more than the limit of " + World.MAX_ACTORS + " actors");
        }
        if (home.depth >= World.MAX_DEPTH) {
            throw new Overrun(
                    placement.where(),
                    "Actors place each other deeper than the limit of " + World.MAX_DEPTH + " levels");
        }
        Actor actor = add(new Actor(world, placement.kind(), born++, home, placement.attached(), seed));
        home.actors.add(actor);
        return actor;
    }

    void remove(Actor actor) {
        all.remove(actor);
        of(actor.kind).remove(actor);
    }

    /** Oldest first, as they are now. */
    List<Actor> all() {
        return List.copyOf(all);
    }

    /** Oldest first. */
    Stream<Actor> of(List<KindPlan> group) {
        return group.size() == 1
                ? of(group.get(0)).stream()
                : group.stream().flatMap(kind -> of(kind).stream()).sorted(Actor.OLDEST_FIRST);
    }

    int count(List<KindPlan> group) {
        return group.stream().mapToInt(kind -> of(kind).size()).sum();
    }

    /** From edge to edge, and never the actor itself. A tie goes to the oldest. */
    Optional<Actor> nearest(Actor from, List<KindPlan> group) {
        return of(group)
                .filter(other -> !other.equals(from))
                .min(Comparator.comparingDouble(from::gapTo).thenComparing(Actor.OLDEST_FIRST));
    }

    private Set<Actor> of(KindPlan kind) {
        return byKind.computeIfAbsent(kind, each -> new LinkedHashSet<>());
    }

    private Actor add(Actor actor) {
        all.add(actor);
        of(actor.kind).add(actor);
        return actor;
    }
}
