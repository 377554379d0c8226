package org.playchart.editor.merge;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.compare.UnstableIds;
import org.playchart.editor.compare.Wording;
import org.playchart.editor.edit.FreshNames;

/** Gives what is one thing the same id in all versions, and what are two things different ids. */
final class Identities {
    /** Two of these with one name are one, as texts and the game know them only by that. */
    private static final Set<String> KNOWN_BY_NAME =
            Set.of("events", "inputs", "commands", "parameters", "enums", "values", "props");

    /** Two of these are one if they are alike in all but their ids. */
    private static final Set<String> KNOWN_BY_CONTENT =
            Set.of(ProjectTree.VARIABLES, "kinds", "tiles", "clips", "tests");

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

    /** Adds the things that have become one, in words, to {@code united}. */
    static Versions matched(Versions given, List<String> united) {
        given.sides()
                .forEach(side -> UnstableIds.matchArrows(
                        given.hasBase() ? given.base() : given.sides().get(0), side));
        return repeated(repeated(given, Identities::separate), step -> step.unite(united));
    }

    /** What is inside things whose ids have changed may change in turn. */
    private static Versions repeated(Versions given, Consumer<Identities> search) {
        Versions versions = given;
        for (int round = 0; round < Chart.MAX_DEPTH; round++) {
            Identities found = new Identities(versions);
            search.accept(found);
            if (found.firstIds.isEmpty() && found.secondIds.isEmpty()) {
                break;
            }
            versions = found.applied();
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
            String id = id(second, thing);
            boolean isArrow = ProjectTree.is(ProjectTree.ARROWS, thing);
            if (!versions.hasBase() || versions.base().has(thing) || !first.has(thing) || IdReplacer.isRandom(id)) {
                continue;
            }
            if (Stream.of(isArrow ? "label" : ProjectTree.NAME, ProjectTree.IN)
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

    private static String id(ProjectTree tree, List<String> thing) {
        return ProjectTree.is(ProjectTree.VARIABLES, thing) ? tree.text(thing, "id") : Nodes.step(thing, 0);
    }

    private void unite(List<String> united) {
        ProposedNames firstNames = new ProposedNames(versions.base(), first);
        ProposedNames secondNames = new ProposedNames(versions.base(), second);
        Map<Object, List<String>> firsts = new HashMap<>();
        added(first, second)
                .forEach(thing ->
                        likeness(first, firstNames, thing).ifPresent(likeness -> firsts.putIfAbsent(likeness, thing)));
        added(second, first)
                .forEach(thing -> likeness(second, secondNames, thing)
                        .map(firsts::remove)
                        .ifPresent(twin -> {
                            if (IdReplacer.isRandom(id(first, twin)) && !IdReplacer.isRandom(id(second, thing))) {
                                firstIds.put(twin, id(second, thing));
                            } else {
                                secondIds.put(thing, id(first, twin));
                            }
                            if (thing.size() <= 4 && !first.isGenerated(twin)) {
                                united.add(new Wording(first).subject(twin));
                            }
                        }));
    }

    private Stream<List<String>> added(ProjectTree side, ProjectTree other) {
        return side.things().stream().filter(thing -> !versions.base().has(thing) && !other.has(thing));
    }

    /** What another thing must share with this to be the same. */
    private static Optional<Object> likeness(ProjectTree tree, ProposedNames proposed, List<String> thing) {
        List<String> list = Nodes.above(thing, 1);
        if (ProjectTree.isKind(thing)
                && Nodes.list(tree.field(list, ProjectTree.ORDER)).indexOf(Nodes.step(thing, 0)) == 0) {
            // The first kind is the game itself.
            return Optional.of(list);
        } else if (KNOWN_BY_NAME.contains(Nodes.step(thing, 1))) {
            return Optional.of(List.of(
                    list, tree.text(thing, ProjectTree.NAME), proposed.doorsOf(thing), proposed.openedBy(thing)));
        } else if (proposed.includes(thing)) {
            return Optional.empty();
        } else if (ProjectTree.is(ProjectTree.ARROWS, thing)) {
            return Optional.of(List.of(
                    list,
                    withoutIds(thing, Nodes.map(tree.get(thing))),
                    DoorLine.events(tree, thing).stream()
                            .map(proposed::doorsFiring)
                            .toList()));
        }
        return KNOWN_BY_CONTENT.contains(Nodes.step(thing, 1)) && tree.field(thing, ProjectTree.CELLS) == null
                ? Optional.of(List.of(list, withoutIds(thing, Nodes.map(tree.get(thing)))))
                : Optional.empty();
    }

    private static Object withoutIds(List<String> path, Object value) {
        Map<String, Object> node = Nodes.map(value);
        if (node.containsKey(ProjectTree.ORDER)) {
            return Nodes.texts(node.get(ProjectTree.ORDER)).stream()
                    .map(id -> node.get(id) instanceof Map<?, ?> thing
                            ? withoutIds(Nodes.within(path, id), thing)
                            : List.of(id, Nodes.list(node.get(id))))
                    .toList();
        }
        Map<String, Object> fields = new HashMap<>(node);
        fields.keySet()
                .removeIf(key -> List.of("id", ProjectTree.ROUTE).contains(TreeKeys.step(Nodes.within(path, key), 0)));
        fields.replaceAll((key, inner) -> withoutIds(Nodes.within(path, key), inner));
        return value instanceof Map ? fields : value;
    }
}
