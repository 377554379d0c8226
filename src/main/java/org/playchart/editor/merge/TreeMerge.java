package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.compare.ItemMatcher;
import org.playchart.editor.compare.NodeForm;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.project.Conflict;

/** Merges three trees value by value. Whatever it has no finer rule for conflicts where both sides have changed it. */
final class TreeMerge {

    private final Versions versions;
    private final MergeLog log;

    TreeMerge(Versions versions, MergeLog log) {
        this.versions = versions;
        this.log = log;
    }

    ProjectTree merged() {
        return new ProjectTree(entries(
                List.of(),
                versions.base().root(),
                versions.mine().root(),
                versions.theirs().root(),
                versions.hasBase()));
    }

    /** Unless the base is {@code known}, a value that one side lacks may as well have been removed as added. */
    private @Nullable Object merged(
            List<String> path,
            boolean isThing,
            boolean known,
            @Nullable Object base,
            @Nullable Object mine,
            @Nullable Object theirs) {
        if (Objects.equals(mine, theirs)) {
            return mine;
        }
        NodeForm form = NodeForm.of(path, isThing, base, mine, theirs);
        if (known || form != NodeForm.VALUE || TreeKeys.step(path, 0).startsWith("#")) {
            if (Objects.equals(base, theirs)) {
                return mine;
            } else if (Objects.equals(base, mine)) {
                return theirs;
            }
        }
        return switch (form) {
            case GROUP -> entries(path, Nodes.map(base), Nodes.map(mine), Nodes.map(theirs), true);
            case RECORD ->
                mine == null || theirs == null
                        ? conflict(path, mine, theirs)
                        : entries(
                                path,
                                Nodes.map(base),
                                Nodes.map(mine),
                                Nodes.map(theirs),
                                base != null
                                        || (versions.hasBase() && !path.get(0).equals(ProjectTree.CHARTS)));
            case ORDER -> order(path, Nodes.texts(base), Nodes.texts(mine), Nodes.texts(theirs));
            case SET, SEQUENCE -> items(path, form, Nodes.list(base), Nodes.list(mine), Nodes.list(theirs));
            case CELLS ->
                CellMerge.of(path, base, mine, theirs, versions.first(), log)
                        .orElseGet(() -> Nodes.map(conflict(path, mine, theirs)));
            case VALUE ->
                base instanceof String old && mine instanceof String own && theirs instanceof String other
                        ? TextMerge.of(path, old, own, other).orElseGet(() -> Nodes.text(conflict(path, mine, theirs)))
                        : conflict(path, mine, theirs);
        };
    }

    private Map<String, Object> entries(
            List<String> path,
            Map<String, Object> base,
            Map<String, Object> mine,
            Map<String, Object> theirs,
            boolean known) {
        boolean keyed = Stream.of(base, mine, theirs).anyMatch(node -> node.containsKey(ProjectTree.ORDER));
        Map<String, Object> merged = new LinkedHashMap<>();
        for (String key : OrderMerge.joined(
                List.copyOf(first(mine, theirs).keySet()),
                List.copyOf(first(theirs, mine).keySet()))) {
            Nodes.set(
                    merged,
                    key,
                    merged(Nodes.within(path, key), keyed, known, base.get(key), mine.get(key), theirs.get(key)));
        }
        if (keyed) {
            merged.putIfAbsent(ProjectTree.ORDER, List.of());
        }
        return merged;
    }

    private List<String> order(List<String> path, List<String> base, List<String> mine, List<String> theirs) {
        // With no base, two orders that differ may each be the one that was changed.
        boolean open = !versions.hasBase()
                && !mine.stream()
                        .filter(Set.copyOf(theirs)::contains)
                        .toList()
                        .equals(theirs.stream()
                                .filter(Set.copyOf(mine)::contains)
                                .toList());
        return OrderMerge.of(base, first(mine, theirs), first(theirs, mine))
                .filter(unused -> !open)
                .orElseGet(() -> {
                    conflict(path, OrderMerge.joined(mine, theirs), OrderMerge.joined(theirs, mine));
                    return OrderMerge.joined(mine, theirs);
                });
    }

    private List<Object> items(
            List<String> path, NodeForm form, List<Object> base, List<Object> mine, List<Object> theirs) {
        if (TreeKeys.step(path, 0).equals("script")) {
            return TextMerge.lines(base, mine, theirs).orElseGet(() -> Nodes.list(conflict(path, mine, theirs)));
        }
        BiFunction<List<Object>, List<Object>, int[]> matcher =
                form == NodeForm.SET ? ItemMatcher::equal : ItemMatcher::alike;
        // With no base, an item of one side may be an edit of one of the other's.
        List<Object> reference = versions.hasBase() ? base : first(mine, theirs);
        Map<String, Object> old =
                byKey(reference, IntStream.range(0, reference.size()).toArray());
        Map<String, Object> own = byKey(mine, matcher.apply(reference, mine));
        Map<String, Object> other = byKey(theirs, matcher.apply(reference, theirs));
        List<String> ownOrder = List.copyOf(own.keySet());
        List<String> otherOrder = List.copyOf(other.keySet());
        Optional<List<String>> order =
                OrderMerge.of(List.copyOf(old.keySet()), first(ownOrder, otherOrder), first(otherOrder, ownOrder));
        if (order.isEmpty() && form != NodeForm.SET) {
            return Nodes.list(conflict(path, mine, theirs));
        }
        List<Object> merged = new ArrayList<>();
        for (String key :
                order.orElseGet(() -> OrderMerge.joined(first(ownOrder, otherOrder), first(otherOrder, ownOrder)))) {
            Optional.ofNullable(item(
                            Nodes.within(path, String.valueOf(merged.size())),
                            versions.hasBase() ? old.get(key) : null,
                            own.get(key),
                            other.get(key)))
                    .ifPresent(merged::add);
        }
        return merged;
    }

    /** An item with no id conflicts as a whole, as it is found again by what it holds. */
    private @Nullable Object item(
            List<String> path, @Nullable Object base, @Nullable Object mine, @Nullable Object theirs) {
        if (mine == null || theirs == null || mine.equals(theirs)) {
            return merged(path, false, true, base, mine, theirs);
        }
        MergeLog inside = new MergeLog();
        TreeMerge trial = new TreeMerge(versions, inside);
        Object own = trial.merged(path, false, true, base, mine, theirs);
        if (base != null && !inside.hasConflicts()) {
            return own;
        }
        Object other = trial.merged(path, false, true, base, theirs, mine);
        return base == null || Objects.equals(own, other) ? conflict(path, mine, theirs) : conflict(path, own, other);
    }

    /** An item goes by the index of its origin, and a new one by what it holds, so that one added on both sides is one. */
    private static Map<String, Object> byKey(List<Object> items, int[] origins) {
        Map<String, Object> byKey = new LinkedHashMap<>();
        Map<Object, Integer> repeats = new HashMap<>();
        for (int index = 0; index < items.size(); index++) {
            Object item = items.get(index);
            byKey.put(
                    origins[index] == ItemMatcher.NEW
                            ? repeats.merge(item, 1, Integer::sum) + " " + item
                            : String.valueOf(origins[index]),
                    item);
        }
        return byKey;
    }

    /** Returns what the project holds until someone chooses: mine, or else what only they have. */
    private @Nullable Object conflict(List<String> path, @Nullable Object mine, @Nullable Object theirs) {
        if (mine != null && theirs != null) {
            log.conflict(Conflict.Cause.EDITS, new Conflict.Part(path, mine, theirs));
            return mine;
        }
        log.deletion(versions.hasBase() ? "It was changed" : "", List.of(new Conflict.Part(path, mine, theirs)));
        return mine == null ? theirs : mine;
    }

    private <T> T first(T mine, T theirs) {
        return versions.first() == MergeSide.MINE ? mine : theirs;
    }
}
