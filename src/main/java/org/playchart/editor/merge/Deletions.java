package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.compare.CellGrids;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.model.Lists;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.project.Conflict;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.TileLayer;

/**
 * Finds what one side has deleted and the other has changed or newly uses. That is put back, with all that went with
 * it, and is a conflict. Whatever else the side has deleted is taken out of all versions.
 */
final class Deletions {
    /** Stands in a conflict for a thing that a side has, and which the project holds. */
    static final String KEPT = "kept";

    private final MergeSide side;
    private final ProjectTree base;
    private final ProjectTree deleter;
    private final ProjectTree keeper;
    private final MergeLog log;
    private final Set<List<String>> restored = new LinkedHashSet<>();

    Deletions(Versions versions, MergeSide side, MergeLog log) {
        this.side = side;
        this.log = log;
        base = versions.base();
        deleter = versions.of(side);
        keeper = versions.of(side.other());
    }

    /** {@code named} gives the things that the other side's texts newly name. It is slow, and is asked only if need be. */
    void settle(Supplier<Set<List<String>>> named, Predicate<List<String>> wasMoved) {
        Set<List<String>> gone = new LinkedHashSet<>();
        for (List<String> thing : base.things()) {
            if (!deleter.has(thing) && keeper.has(thing) && (thing.size() <= 3 || deleter.has(holder(thing)))) {
                gone.add(thing);
            }
        }
        if (gone.isEmpty()) {
            return;
        }
        Set<List<String>> used = used(named.get());
        Set<List<String>> needed = new LinkedHashSet<>();
        gone.stream()
                .filter(thing -> used.contains(thing)
                        || wasMoved.test(thing)
                        || !content(base, thing).equals(content(keeper, thing)))
                .forEach(thing -> needed.add(outermost(thing, gone)));
        gone.stream()
                .filter(thing -> ProjectTree.is(ProjectTree.STATES, thing) && needed.contains(outermost(thing, gone)))
                .forEach(this::restore);
        needed.stream().filter(thing -> !ProjectTree.isMember(thing)).forEach(this::restore);
        restoreUsers();
        for (List<String> thing : needed) {
            // An arrow or a variable that came back with its state is no conflict of its own.
            boolean alone = !deleter.has(thing);
            if (alone || ProjectTree.is(ProjectTree.STATES, thing) || !ProjectTree.isMember(thing)) {
                restore(thing);
                conflict(thing);
            }
        }
        restored.stream()
                .map(base::orderAround)
                .distinct()
                .filter(order -> deleter.has(Nodes.above(order, 1)))
                .forEach(order -> deleter.put(
                        order, OrderMerge.joined(Nodes.texts(deleter.get(order)), Nodes.texts(base.get(order)))));
        gone.stream().filter(thing -> !deleter.has(thing)).forEach(thing -> {
            keeper.put(thing, null);
            base.put(thing, null);
        });
    }

    /** The thing whose list this one is in. A layer is in a scene, which is no thing, so that gives its kind. */
    private static List<String> holder(List<String> thing) {
        return Nodes.above(thing, Nodes.step(thing, 3).equals("while") ? 4 : 2);
    }

    private Set<List<String>> used(Set<List<String>> named) {
        // A text that names something deleted may as well mean what has taken its name.
        Set<String> successors = deleter.things().stream()
                .filter(thing -> !base.has(thing))
                .map(thing -> scopedName(deleter, thing))
                .collect(Collectors.toSet());
        Set<List<String>> used = new HashSet<>(named);
        used.removeIf(thing -> successors.contains(scopedName(keeper, thing)));
        ThingUse.byId(keeper).stream()
                .filter(use -> !Objects.equals(base.get(use.user()), keeper.get(use.user())))
                .forEach(use -> used.add(use.thing()));
        for (List<String> cells : grids(keeper)) {
            if (!Objects.equals(base.get(cells), keeper.get(cells))) {
                TileLayer painted = CellGrids.read(keeper.get(cells));
                CellGrids.differences(CellGrids.read(base.get(cells)), painted).stream()
                        .map(painted::tileAt)
                        .distinct()
                        .forEach(tile -> used.add(tile(tile)));
            }
        }
        return used;
    }

    private static String scopedName(ProjectTree tree, List<String> thing) {
        return Nodes.above(thing, 2) + " " + Nodes.step(thing, 1).replace("inputs", ProjectTree.VARIABLES) + " "
                + tree.text(thing, ProjectTree.NAME);
    }

    /** Without its box, and the orders of what is in it. */
    private static Map<String, Object> content(ProjectTree tree, List<String> thing) {
        Map<String, Object> content = new HashMap<>(Nodes.map(tree.get(thing)));
        if (ProjectTree.is(ProjectTree.STATES, thing)) {
            content.keySet().removeIf(key -> key.startsWith("#") && !key.equals(ProjectTree.IN));
        }
        return content;
    }

    /** For a state, the outermost deleted one around it. */
    private List<String> outermost(List<String> thing, Set<List<String>> gone) {
        List<String> outer = thing;
        while (ProjectTree.is(ProjectTree.STATES, outer) && gone.contains(keeper.owner(outer))) {
            outer = keeper.owner(outer);
        }
        return outer;
    }

    private void restore(List<String> thing) {
        Object old = base.get(thing);
        if (old != null && restored.add(thing)) {
            deleter.put(thing, Nodes.copy(old));
        }
    }

    private void restoreUsers() {
        Map<List<String>, List<List<String>>> needs = ThingUse.byId(base).stream()
                .collect(Collectors.groupingBy(
                        ThingUse::user, LinkedHashMap::new, Collectors.mapping(ThingUse::thing, Collectors.toList())));
        needs.forEach((user, things) -> {
            boolean hasHome = deleter.has(
                    ProjectTree.isMember(user)
                            ? user.subList(0, 2)
                            : user.get(0).equals("stage") ? user.subList(0, 3) : Nodes.above(user, 1));
            if (hasHome
                    && !deleter.has(user)
                    && !Nodes.step(user, 0).equals(ProjectTree.IN)
                    && things.stream().anyMatch(restored::contains)
                    && things.stream().allMatch(deleter::has)) {
                if (ProjectTree.isMember(user)) {
                    restore(user);
                } else {
                    deleter.put(user, Nodes.copy(Objects.requireNonNull(base.get(user))));
                }
            }
        });
        Set<String> kinds = restored.stream()
                .filter(ProjectTree::isKind)
                .map(kind -> keeper.text(kind, ProjectTree.NAME))
                .collect(Collectors.toSet());
        for (List<String> scene : base.scenes()) {
            List<Object> left = Nodes.list(deleter.field(scene, "place"));
            List<Object> lost = Lists.without(
                    kinds.isEmpty() ? List.of() : Nodes.list(base.field(scene, "place")),
                    line -> !kinds.contains(
                                    PlacementSyntax.read(line.toString()).tree().kindName())
                            || left.contains(line));
            if (!lost.isEmpty() && deleter.has(scene.subList(0, 3))) {
                deleter.put(
                        Nodes.within(scene, "place"),
                        Stream.concat(left.stream(), lost.stream()).toList());
            }
        }
        if (restored.stream().anyMatch(thing -> thing.equals(tile(Nodes.step(thing, 0))))) {
            grids(base).stream().filter(deleter::has).forEach(this::restoreCells);
        }
    }

    private void restoreCells(List<String> cells) {
        TileLayer old = CellGrids.read(base.get(cells));
        TileLayer left = CellGrids.read(deleter.get(cells));
        List<Cell> lost = Lists.without(
                CellGrids.differences(old, left),
                cell -> !left.tileAt(cell).isEmpty() || !restored.contains(tile(old.tileAt(cell))));
        CellGrids.painted(left, lost, old::tileAt).ifPresent(layer -> deleter.put(cells, CellGrids.write(layer)));
    }

    private void conflict(List<String> thing) {
        List<Conflict.Part> parts = new ArrayList<>(List.of(side.part(thing, null, KEPT)));
        List<String> replacement = Nodes.within(Nodes.above(thing, 2), "deleted", Nodes.step(thing, 0));
        if (List.of(ProjectTree.STATES, "values").contains(Nodes.step(thing, 1)) && deleter.has(replacement)) {
            parts.add(side.part(replacement, deleter.get(replacement), null));
            deleter.put(replacement, null);
        }
        log.conflict(Conflict.Cause.DELETION, parts);
    }

    private static List<List<String>> grids(ProjectTree tree) {
        return tree.scenes().stream()
                .flatMap(scene -> tree.items(Nodes.within(scene, "tiles")).stream())
                .map(layer -> Nodes.within(layer, ProjectTree.CELLS))
                .toList();
    }

    private static List<String> tile(String id) {
        return List.of("stage", "tiles", id);
    }
}
