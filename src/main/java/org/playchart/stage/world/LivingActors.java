package org.playchart.stage.world;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.stage.StageLimitException;

/** The living actors of a world. */
public final class LivingActors {
    private final World world;
    private final Map<Long, Actor> all = new LinkedHashMap<>();
    private final Map<CompiledKind, Set<Actor>> byKind = new HashMap<>();

    /** How many have a rule on {@code when} or {@code every}. */
    public int withPolledRules;

    long createdCount;
    private @Nullable List<Actor> copy;

    LivingActors(World world) {
        this.world = world;
    }

    Actor addGame(CompiledKind kind, double seed) {
        return add(new Actor(world, kind, createdCount++, null, false, new Place.InProject(""), seed));
    }

    Actor add(CompiledPlacement placement, OpenScene home, double seed) {
        if (all.size() >= World.MAX_ACTORS) {
            throw new StageLimitException(
                    placement.where(), "There would be more than the limit of " + World.MAX_ACTORS + " actors");
        }
        if (home.depth >= World.MAX_DEPTH) {
            throw new StageLimitException(
                    placement.where(),
                    "Actors place each other deeper than the limit of " + World.MAX_DEPTH + " levels");
        }
        Actor actor = add(new Actor(
                world, placement.kind(), createdCount++, home, placement.attached(), placement.where(), seed));
        home.actors.add(actor);
        return actor;
    }

    void remove(Actor actor) {
        all.remove(actor.id);
        copy = null;

        of(actor.kind).remove(actor);
    }

    public Optional<Actor> withId(long id) {
        return Optional.ofNullable(all.get(id));
    }

    /** Oldest first. The list does not change when actors come and go. */
    public List<Actor> all() {
        if (copy == null) {
            copy = List.copyOf(all.values());
        }
        return copy;
    }

    /** Oldest first. */
    public Stream<Actor> of(List<CompiledKind> group) {
        return group.size() == 1
                ? of(group.get(0)).stream()
                : group.stream().flatMap(kind -> of(kind).stream()).sorted(Actor.OLDEST_FIRST);
    }

    public int count(List<CompiledKind> group) {
        int count = 0;
        for (CompiledKind kind : group) {
            count += of(kind).size();
        }
        return count;
    }

    /** From edge to edge, and never the actor itself. A tie goes to the oldest. */
    public Optional<Actor> nearest(Actor from, List<CompiledKind> group) {
        Actor nearest = null;
        double least = 0;
        for (CompiledKind kind : group) {
            for (Actor other : of(kind)) {
                double gap = from.gapTo(other);
                if (!other.equals(from)
                        && (nearest == null || gap < least || (gap == least && other.id < nearest.id))) {
                    nearest = other;
                    least = gap;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    public Set<Actor> of(CompiledKind kind) {
        return byKind.computeIfAbsent(kind, each -> new LinkedHashSet<>());
    }

    Actor add(Actor actor) {
        all.put(actor.id, actor);
        copy = null;

        of(actor.kind).add(actor);
        return actor;
    }
}
