package org.playchart.editor.merge;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.UnstableIds;
import org.playchart.editor.edit.FreshNames;

/** Gives what is one thing the same id in all versions, and what are two things different ids. */
final class Identities {
    /** Two of these with one name are one, as texts and the game know them only by that. */
    private static final Set<String> KNOWN_BY_NAME =
            Set.of("events", "inputs", "commands", "parameters", "enums", "values", "props");

    /** Two of these are one if they are alike in all but their ids. */
    private static final Set<String> KNOWN_BY_CONTENT = Set.of(ProjectTree.ARROWS, "kinds", "tiles", "clips", "tests");

    private final Versions versions;
    private final ProjectTree first;
    private final ProjectTree second;
    private final Map<List<String>, String> firstIds = new LinkedHashMap<>();
    private final Map<List<String>, String> secondIds = new LinkedHashMap<>();

    private Identities(Versions versions) {
        this.versions = versions;
        first = versions.sides().get(0);
        second = versions.sides().get(1);
    }

    static Versions matched(Versions given) {
        given.sides()
                .forEach(side -> UnstableIds.matchArrows(
                        given.hasBase() ? given.base() : given.sides().get(0), side));
        Identities apart = new Identities(given);
        apart.separate();
        Versions versions = apart.applied();
        // Things inside those that become one may become one in turn.
        for (int round = 0; round < 3; round++) {
            Identities together = new Identities(versions);
            together.unite();
            if (together.firstIds.isEmpty() && together.secondIds.isEmpty()) {
                break;
            }
            versions = together.applied();
        }
        return versions;
    }

    /** Makes moved variables and renamed layers meet their other versions. It is undone when a tree is made afresh. */
    static void followMoves(Versions versions) {
        for (ProjectTree side : List.of(versions.theirs(), versions.mine())) {
            Map<List<String>, String> moves = UnstableIds.moves(versions.base(), side);
            versions.all().forEach(tree -> UnstableIds.follow(tree, moves));
        }
    }

    private Versions applied() {
        return versions.changed(tree -> {
            Map<List<String>, String> ids = tree.equals(first) ? firstIds : tree.equals(second) ? secondIds : Map.of();
            return ids.isEmpty() ? tree : IdReplacer.replace(tree, ids);
        });
    }

    private void separate() {
        for (List<String> thing : second.things()) {
            String id = ProjectTree.is(ProjectTree.VARIABLES, thing) ? second.text(thing, "id") : Nodes.step(thing, 0);
            boolean isArrow = ProjectTree.is(ProjectTree.ARROWS, thing);
            if (!versions.hasBase()
                    || versions.base().has(thing)
                    || !first.has(thing)
                    || IdReplacer.isRandom(id)
                    || !(second.get(thing) instanceof Map)) {
                continue;
            }
            if (Stream.of(isArrow ? "label" : ProjectTree.NAME, isArrow ? ProjectTree.IN : ProjectTree.NAME)
                    .anyMatch(key -> !first.text(thing, key).equals(second.text(thing, key)))) {
                String key = Nodes.step(thing, 0);
                secondIds.put(
                        thing,
                        id
                                + FreshNames.names("", "_")
                                        .filter(ending -> versions.all().stream()
                                                .noneMatch(tree ->
                                                        tree.has(Nodes.within(Nodes.above(thing, 1), key + ending))))
                                        .findFirst()
                                        .orElseThrow());
            }
        }
    }

    private void unite() {
        Map<Object, List<String>> firsts = new HashMap<>();
        added(first, second)
                .forEach(thing -> likeness(first, thing).ifPresent(likeness -> firsts.putIfAbsent(likeness, thing)));
        added(second, first)
                .forEach(thing -> likeness(second, thing).map(firsts::remove).ifPresent(twin -> {
                    if (IdReplacer.isRandom(Nodes.step(twin, 0)) && !IdReplacer.isRandom(Nodes.step(thing, 0))) {
                        firstIds.put(twin, Nodes.step(thing, 0));
                    } else {
                        secondIds.put(thing, Nodes.step(twin, 0));
                    }
                }));
    }

    private Stream<List<String>> added(ProjectTree side, ProjectTree other) {
        return side.things().stream().filter(thing -> !versions.base().has(thing) && !other.has(thing));
    }

    /** What another thing must share with this to be the same. */
    private static Optional<Object> likeness(ProjectTree tree, List<String> thing) {
        List<String> list = Nodes.above(thing, 1);
        if (ProjectTree.isKind(thing)
                && Nodes.list(tree.field(list, ProjectTree.ORDER)).indexOf(Nodes.step(thing, 0)) == 0) {
            // The first kind is the game itself.
            return Optional.of(list);
        } else if (KNOWN_BY_NAME.contains(Nodes.step(thing, 1))) {
            return Optional.of(List.of(list, tree.text(thing, ProjectTree.NAME)));
        }
        return KNOWN_BY_CONTENT.contains(Nodes.step(thing, 1)) && tree.field(thing, ProjectTree.CELLS) == null
                ? Optional.of(List.of(list, withoutIds(Nodes.map(tree.get(thing)))))
                : Optional.empty();
    }

    private static Object withoutIds(Object value) {
        Map<String, Object> node = Nodes.map(value);
        if (node.containsKey(ProjectTree.ORDER)) {
            return Nodes.texts(node.get(ProjectTree.ORDER)).stream()
                    .map(id -> node.get(id) instanceof Map<?, ?> thing
                            ? withoutIds(thing)
                            : List.of(id, Nodes.list(node.get(id))))
                    .toList();
        }
        Map<String, Object> fields = new HashMap<>(node);
        fields.remove(ProjectTree.ROUTE);
        fields.replaceAll((key, inner) -> withoutIds(inner));
        return value instanceof Map ? fields : value;
    }
}
