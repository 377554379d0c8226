package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Merges orders of ids. The result has every id of either side. */
final class OrderMerge {
    private OrderMerge() {}

    /** Empty if each side has put the ids of the base in an order of its own. */
    static Optional<List<String>> of(List<String> base, List<String> first, List<String> second) {
        Set<String> shared = new HashSet<>(base);
        shared.retainAll(Set.copyOf(first));
        shared.retainAll(Set.copyOf(second));
        List<String> before = only(base, shared);
        if (only(second, shared).equals(before) || only(second, shared).equals(only(first, shared))) {
            return Optional.of(joined(first, second));
        }
        return only(first, shared).equals(before) ? Optional.of(joined(second, first)) : Optional.empty();
    }

    /** The leading order, with each id that it lacks after the one that this follows in the other, or last if it is last there. */
    static List<String> joined(List<String> leading, List<String> other) {
        Set<String> known = Set.copyOf(leading);
        Set<String> inOther = Set.copyOf(other);
        Map<String, List<String>> following = new HashMap<>();
        List<String> waiting = new ArrayList<>();
        List<String> run = waiting;
        for (String id : other) {
            if (known.contains(id)) {
                run = new ArrayList<>();
                following.put(id, run);
            } else {
                run.add(id);
            }
        }
        List<String> last = List.copyOf(run);
        run.clear();
        List<String> joined = new ArrayList<>();
        for (String id : leading) {
            if (inOther.contains(id)) {
                joined.addAll(waiting);
                waiting = following.getOrDefault(id, List.of());
            }
            joined.add(id);
        }
        joined.addAll(waiting);
        joined.addAll(last);
        return joined;
    }

    private static List<String> only(List<String> order, Set<String> wanted) {
        return order.stream().filter(wanted::contains).toList();
    }
}
