package org.playchart.stage.simulation;

import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A fixed list of actors that reads ahead of whoever walks it. A large crowd does not fit in the processor's cache, and
 * the processor waits for one actor at a time if there is work between them, but for a whole block at once if there is none.
 */
final class Roll extends AbstractList<Actor> implements RandomAccess {
    private static final int BLOCK = 32;

    private final Actor[] actors;

    /** Kept, or the compiler would leave the reading out. */
    long glimpsed;

    Roll(Collection<Actor> actors) {
        this.actors = actors.toArray(new Actor[0]);
    }

    @Override
    public Actor get(int index) {
        readAhead(index);
        return actors[index];
    }

    @Override
    public int size() {
        return actors.length;
    }

    /** Walks a list that has an item, or null, for each of the actors. */
    <T> void walk(List<@Nullable T> items, Consumer<T> work) {
        for (int index = 0; index < actors.length; index++) {
            readAhead(index);
            T item = items.get(index);
            if (item != null) {
                work.accept(item);
            }
        }
    }

    private void readAhead(int from) {
        if (from % BLOCK != 0) {
            return;
        }
        long sum = 0;
        for (int i = from; i < Math.min(from + BLOCK, actors.length); i++) {
            sum += actors[i].glimpse();
        }
        glimpsed = sum;
    }
}
