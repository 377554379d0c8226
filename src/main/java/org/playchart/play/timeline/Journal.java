package org.playchart.play.timeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The steps of every chart of a run, by actor; the game's is 0. Past a limit, it forgets the oldest, the game's last. */
public final class Journal {
    public static final int MAX_ENTRIES = 100_000;

    private final Map<Long, List<Entry>> entries = new HashMap<>();
    private int size;
    private int revision;

    /** Oldest first. */
    public List<Entry> of(long actor) {
        return Collections.unmodifiableList(entries.getOrDefault(actor, List.of()));
    }

    /** Those that can be seen at this moment. */
    public List<Entry> of(long actor, Position now) {
        List<Entry> all = of(actor);
        return all.subList(0, Sorted.count(all, entry -> !now.isBefore(entry.at())));
    }

    /** Changes whenever entries are forgotten. */
    public int revision() {
        return revision;
    }

    void add(long actor, Entry entry) {
        entries.computeIfAbsent(actor, id -> new ArrayList<>()).add(entry);
        if (++size > MAX_ENTRIES) {
            forget((id, steps) ->
                    steps.subList(0, id == 0 && steps.size() < MAX_ENTRIES / 2 ? 0 : (steps.size() + 1) / 2));
        }
    }

    void forgetAfter(Position position) {
        forget((id, steps) -> steps.subList(of(id, position).size(), steps.size()));
    }

    private void forget(BiFunction<Long, List<Entry>, List<Entry>> part) {
        entries.forEach((id, steps) -> part.apply(id, steps).clear());
        entries.values().removeIf(List::isEmpty);
        size = entries.values().stream().mapToInt(List::size).sum();
        revision++;
    }
}
