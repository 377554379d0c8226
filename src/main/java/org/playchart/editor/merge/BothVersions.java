package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.edit.FreshNames;
import org.playchart.language.syntax.ActionParser;

/** Keeps their version of a value as well as mine, where there is a way to. */
final class BothVersions {
    private static final Set<String> ACTIONS = Set.of("entry", "exit", "initialActions");
    private static final Set<String> PROSE = Set.of("note", "says", "text");
    private static final Set<String> COPIED = Set.of("label", "to", "script");

    private BothVersions() {}

    static boolean canKeep(ProjectTree tree, List<String> path) {
        String key = TreeKeys.step(path, 0);
        return tree.has(path)
                && !path.isEmpty()
                && !path.get(0).equals("translations")
                && !TreeKeys.of(path).contains(ProjectTree.ROUTE)
                && (ACTIONS.contains(key)
                        || PROSE.contains(key)
                        || COPIED.contains(key)
                        || key.equals("always")
                        || tree.get(Nodes.above(path, 1)) instanceof List);
    }

    static void keep(ProjectTree tree, List<String> path, @Nullable Object theirs) {
        String key = TreeKeys.step(path, 0);
        List<String> owner = Nodes.above(path, 1);
        String own = Nodes.text(tree.get(path));
        if (tree.get(owner) instanceof List<?> items) {
            List<Object> both = new ArrayList<>(items);
            both.add(Integer.parseInt(Nodes.step(path, 0)) + 1, theirs);
            tree.put(owner, both);
        } else if (COPIED.contains(key)) {
            addCopy(tree, owner, key, theirs);
        } else if (key.equals("always")) {
            tree.put(path, "(" + own + ") && (" + Nodes.text(theirs) + ")");
        } else if (PROSE.contains(key)) {
            tree.put(path, joined(own, Nodes.text(theirs), "\n"));
        } else {
            String joined = joined(own, Nodes.text(theirs), "; ");
            tree.put(path, ActionParser.read(joined).mistake().isEmpty() ? joined : own + "; " + Nodes.text(theirs));
        }
    }

    /** What the two have in common at their start and their end stands once. */
    private static String joined(String mine, String theirs, String separator) {
        List<String> own = List.of(mine.split(separator, -1));
        List<String> other = List.of(theirs.split(separator, -1));
        int most = Math.min(own.size(), other.size());
        int start = 0;
        int end = 0;
        while (start < most && own.get(start).equals(other.get(start))) {
            start++;
        }
        while (start + end < most && own.get(own.size() - 1 - end).equals(other.get(other.size() - 1 - end))) {
            end++;
        }
        return Stream.concat(own.subList(0, own.size() - end).stream(), other.subList(start, other.size()).stream())
                .collect(Collectors.joining(separator));
    }

    /** A second arrow or test, right after the first. */
    private static void addCopy(ProjectTree tree, List<String> thing, String key, @Nullable Object theirs) {
        Map<String, Object> copy = Nodes.map(Nodes.copy(Nodes.map(tree.get(thing))));
        Nodes.set(copy, key, theirs);
        copy.remove(ProjectTree.ROUTE);
        List<String> list = Nodes.above(thing, 1);
        copy.computeIfPresent(
                ProjectTree.NAME,
                (unused, name) -> FreshNames.name(
                        name.toString(),
                        " ",
                        tree.items(list).stream()
                                .map(other -> tree.text(other, ProjectTree.NAME))
                                .toList()));
        String id = FreshNames.id("t");
        List<String> order = new ArrayList<>(Nodes.texts(tree.get(tree.orderAround(thing))));
        order.add(order.indexOf(Nodes.step(thing, 0)) + 1, id);
        tree.put(tree.orderAround(thing), order);
        tree.put(Nodes.within(list, id), copy);
    }
}
