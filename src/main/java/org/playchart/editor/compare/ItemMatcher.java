package org.playchart.editor.compare;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds which items of a list with no ids are those of another version, unchanged, moved or edited. */
public final class ItemMatcher {
    public static final int NEW = -1;

    /** Beyond this many pairs, items are not all compared with each other. */
    private static final long MAX_PAIRS = 1_000_000;

    private static final double LEAST_LIKENESS = 0.6;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}_.#]+");

    private final List<Object> before;
    private final List<Object> after;
    private final int[] origins;
    private final boolean[] taken;

    /** {@code head} is a placement's kind, a rule's trigger or a part's type. */
    private record Summary(int index, String head, Set<String> words) {
        static Summary of(int index, Object item) {
            Map<String, Object> fields = Nodes.map(item);
            String text = item instanceof Map ? fields.values().toString() : item.toString();
            return new Summary(
                    index,
                    item instanceof Map
                            ? Nodes.text(fields.get("type")) + Nodes.text(fields.get("to"))
                            : text.split("[(/\\[]", 2)[0]
                                    .replaceAll("\\b(\\d+|by)\\b", "")
                                    .strip(),
                    BETWEEN_WORDS
                            .splitAsStream(text)
                            .filter(word -> !word.isEmpty())
                            .collect(Collectors.toSet()));
        }

        double likeness(Summary other) {
            long shared = words.stream().filter(other.words::contains).count();
            double share = 2.0 * shared / Math.max(1, words.size() + other.words.size());
            return head.equals(other.head) ? 0.4 + share : 0.8 * share;
        }
    }

    private record Pair(int before, int after, double likeness) {}

    private ItemMatcher(List<Object> before, List<Object> after) {
        this.before = before;
        this.after = after;
        origins = new int[after.size()];
        taken = new boolean[before.size()];
        Arrays.fill(origins, NEW);
    }

    /** For each item after, the index of the equal item before, or {@link #NEW}. */
    public static int[] equal(List<Object> before, List<Object> after) {
        ItemMatcher matcher = new ItemMatcher(before, after);
        matcher.matchInOrder();
        matcher.matchMoved();
        return matcher.origins;
    }

    /** The same, where an item that is much like one that is gone counts as an edit of it. */
    public static int[] alike(List<Object> before, List<Object> after) {
        ItemMatcher matcher = new ItemMatcher(before, after);
        matcher.matchInOrder();
        matcher.matchMoved();
        matcher.matchEdited();
        return matcher.origins;
    }

    /** The same for the longest run of equal items that are in the same order. */
    public static int[] inOrder(List<Object> before, List<Object> after) {
        ItemMatcher matcher = new ItemMatcher(before, after);
        matcher.matchInOrder();
        return matcher.origins;
    }

    private void matchInOrder() {
        int start = 0;
        int rows = before.size();
        int columns = after.size();
        for (; rows > 0 && columns > 0 && before.get(start).equals(after.get(start)); start++, rows--, columns--) {
            match(start, start);
        }
        for (;
                rows > 0 && columns > 0 && before.get(start + rows - 1).equals(after.get(start + columns - 1));
                rows--, columns--) {
            match(start + rows - 1, start + columns - 1);
        }
        if ((long) rows * columns > MAX_PAIRS) {
            return;
        }
        int[][] longest = new int[rows + 1][columns + 1];
        for (int row = rows - 1; row >= 0; row--) {
            for (int column = columns - 1; column >= 0; column--) {
                longest[row][column] = before.get(start + row).equals(after.get(start + column))
                        ? longest[row + 1][column + 1] + 1
                        : Math.max(longest[row + 1][column], longest[row][column + 1]);
            }
        }
        for (int row = 0, column = 0; row < rows && column < columns; ) {
            if (before.get(start + row).equals(after.get(start + column))) {
                match(start + row++, start + column++);
            } else if (longest[row + 1][column] >= longest[row][column + 1]) {
                row++;
            } else {
                column++;
            }
        }
    }

    private void matchMoved() {
        Map<Object, Deque<Integer>> left = new HashMap<>();
        gone().forEach(index -> left.computeIfAbsent(before.get(index), unused -> new ArrayDeque<>())
                .add(index));
        added().forEach(index -> Optional.ofNullable(left.get(after.get(index)))
                .map(Deque::poll)
                .ifPresent(origin -> match(origin, index)));
    }

    private void matchEdited() {
        List<Summary> gone =
                gone().mapToObj(index -> Summary.of(index, before.get(index))).toList();
        List<Summary> added =
                added().mapToObj(index -> Summary.of(index, after.get(index))).toList();
        boolean few = (long) gone.size() * added.size() <= MAX_PAIRS;
        List<Pair> pairs = new ArrayList<>();
        for (int old = 0; old < gone.size(); old++) {
            // Where too many have changed, they are taken to have kept their order.
            for (Summary item :
                    few ? added : added.subList(Math.min(old, added.size()), Math.min(old + 1, added.size()))) {
                int index = gone.get(old).index;
                double likeness = gone.get(old).likeness(item) + (index == item.index ? 0.15 : 0);
                if (likeness >= LEAST_LIKENESS) {
                    pairs.add(new Pair(index, item.index, likeness));
                }
            }
        }
        pairs.sort(Comparator.comparingDouble(pair -> -pair.likeness));
        for (Pair pair : pairs) {
            if (!taken[pair.before] && origins[pair.after] == NEW) {
                match(pair.before, pair.after);
            }
        }
    }

    private IntStream gone() {
        return IntStream.range(0, taken.length).filter(index -> !taken[index]);
    }

    private IntStream added() {
        return IntStream.range(0, origins.length).filter(index -> origins[index] == NEW);
    }

    private void match(int old, int index) {
        taken[old] = true;
        origins[index] = old;
    }
}
