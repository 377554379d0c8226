package org.playchart.editor.compare;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.model.Lists;

/** Finds again the things whose place in a {@link ProjectTree} an edit can change. */
public final class UnstableIds {
    private UnstableIds() {}

    /**
     * An arrow that a file gives no id is known by its position, which an arrow above it changes. This gives such
     * arrows the ids that they have in the reference.
     */
    public static void matchArrows(ProjectTree reference, ProjectTree version) {
        String key = ProjectTree.orderOf(ProjectTree.ARROWS);
        for (List<String> state : Stream.concat(version.charts().stream(), version.all(ProjectTree.STATES).stream())
                .toList()) {
            if (!positional(version, state).isEmpty()) {
                List<String> arrows = List.of(ProjectTree.CHARTS, state.get(1), ProjectTree.ARROWS);
                rekey(version, arrows, Nodes.within(state, key), matched(reference, version, arrows, state));
            }
        }
    }

    private static List<String> positional(ProjectTree tree, List<String> state) {
        List<String> order = Nodes.texts(tree.field(state, ProjectTree.orderOf(ProjectTree.ARROWS)));
        String prefix = Nodes.step(state, 0) + ".";
        return order.stream()
                .filter(id ->
                        id.startsWith(prefix) && id.substring(prefix.length()).matches("\\d+"))
                .toList();
    }

    private static Map<String, String> matched(
            ProjectTree reference, ProjectTree version, List<String> arrows, List<String> state) {
        Set<String> own = new LinkedHashSet<>(positional(version, state));
        Set<String> free = new LinkedHashSet<>(positional(reference, state));
        // One that the editor has moved to another state keeps its id.
        free.removeIf(id -> !own.contains(id) && version.has(Nodes.within(arrows, id)));
        own.removeIf(id -> !free.contains(id) && reference.has(Nodes.within(arrows, id)));
        Map<String, String> ids = new HashMap<>();
        for (List<String> fields : List.of(List.of("label", "to"), List.of("label"), List.of("to"))) {
            BiFunction<ProjectTree, String, List<String>> content = (tree, id) -> fields.stream()
                    .map(field -> tree.text(Nodes.within(arrows, id), field))
                    .toList();
            own.removeIf(id -> free.contains(id)
                    && content.apply(version, id).equals(content.apply(reference, id))
                    && free.remove(id));
            Map<List<String>, Deque<String>> waiting = new HashMap<>();
            free.forEach(id -> waiting.computeIfAbsent(content.apply(reference, id), unused -> new ArrayDeque<>())
                    .add(id));
            for (String id : List.copyOf(own)) {
                Optional.ofNullable(waiting.get(content.apply(version, id)))
                        .map(Deque::poll)
                        .ifPresent(found -> {
                            ids.put(id, found);
                            own.remove(id);
                            free.remove(found);
                        });
            }
        }
        Iterator<String> unused = IntStream.iterate(0, index -> index + 1)
                .mapToObj(index -> Nodes.step(state, 0) + "." + index)
                .filter(id -> !reference.has(Nodes.within(arrows, id)) && !version.has(Nodes.within(arrows, id)))
                .iterator();
        Set<String> given = Set.copyOf(ids.values());
        // An arrow whose id has gone to another is new.
        own.stream().filter(given::contains).forEach(id -> ids.put(id, unused.next()));
        return ids;
    }

    /** The paths of the variables that have moved to other states and the layers that were renamed, with their new keys. */
    public static Map<List<String>, String> moves(ProjectTree before, ProjectTree after) {
        Map<List<String>, String> moves = new LinkedHashMap<>();
        Map<List<String>, String> arrived = new HashMap<>();
        for (List<String> variable : after.all(ProjectTree.VARIABLES)) {
            if (!before.has(variable)) {
                arrived.putIfAbsent(List.of(variable.get(1), after.text(variable, "id")), variable.get(3));
            }
        }
        for (List<String> variable : before.all(ProjectTree.VARIABLES)) {
            String id = VariableEdits.movedFrom(
                            Nodes.step(before.owner(variable), 0), Variable.named(before.text(variable, "id"), "", ""))
                    .id();
            if (!after.has(variable)) {
                Optional.ofNullable(arrived.remove(List.of(variable.get(1), id)))
                        .or(() -> Optional.ofNullable(
                                arrived.remove(List.of(variable.get(1), before.text(variable, "id")))))
                        .ifPresent(key -> moves.put(variable, key));
            }
        }
        for (List<String> scene : before.scenes()) {
            List<String> layers = Nodes.within(scene, "tiles");
            List<List<String>> gone = Lists.without(before.items(layers), after::has);
            List<List<String>> added = Lists.without(after.items(layers), before::has);
            if (gone.size() == 1 && added.size() == 1) {
                moves.put(gone.get(0), Nodes.step(added.get(0), 0));
            }
        }
        return moves;
    }

    /** Gives things the keys that they have in another version, and changes nothing that the file holds. */
    public static void follow(ProjectTree tree, Map<List<String>, String> moves) {
        moves.forEach((thing, key) -> {
            List<String> list = Nodes.above(thing, 1);
            if (tree.has(thing) && !tree.has(Nodes.within(list, key))) {
                rekey(tree, list, tree.orderAround(thing), Map.of(Nodes.step(thing, 0), key));
            }
        });
    }

    public static void rekey(ProjectTree tree, List<String> list, List<String> order, Map<String, String> keys) {
        Map<String, Object> things = Nodes.map(tree.get(list));
        Map<String, Object> moved = new TreeMap<>();
        keys.forEach((old, key) -> Nodes.set(moved, key, things.remove(old)));
        things.putAll(moved);
        tree.put(
                order,
                Nodes.texts(tree.get(order)).stream()
                        .map(id -> keys.getOrDefault(id, id))
                        .toList());
    }
}
