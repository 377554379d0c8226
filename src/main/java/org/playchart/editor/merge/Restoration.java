package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.playchart.editor.compare.CellGrids;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.model.Lists;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.TileLayer;

/** Puts things of the base back into a side that has deleted them, with what the editor deleted along with them. */
final class Restoration {
    private final ProjectTree base;
    private final ProjectTree side;
    private final Set<List<String>> restored = new LinkedHashSet<>();

    Restoration(ProjectTree base, ProjectTree side) {
        this.base = base;
        this.side = side;
    }

    void restore(List<String> thing) {
        Object old = base.get(thing);
        if (old != null && !side.has(thing)) {
            restored.add(thing);
            side.put(thing, Nodes.copy(old));
        }
    }

    /** The arrows, variables, scenes, keys and settings that need what has been restored. */
    void restoreUsers() {
        Map<List<String>, List<List<String>>> needs = ThingUse.byId(base).stream()
                .collect(Collectors.groupingBy(
                        ThingUse::user, LinkedHashMap::new, Collectors.mapping(ThingUse::thing, Collectors.toList())));
        needs.forEach((user, things) -> {
            List<String> home = ProjectTree.isMember(user)
                    ? user.subList(0, 2)
                    : user.get(0).equals("stage") ? user.subList(0, 3) : Nodes.above(user, 1);
            if (side.has(home)
                    && !TreeKeys.step(user, 0).equals(ProjectTree.IN)
                    && things.stream().anyMatch(restored::contains)
                    && things.stream().allMatch(side::has)) {
                restore(user);
            }
        });
        Set<String> kinds = restoredKinds();
        Lists.without(
                        DoorLine.in(base),
                        door -> !kinds.contains(
                                PlacementSyntax.read(door.text()).tree().kindName()))
                .stream()
                .flatMap(door -> door.arrows(base))
                .filter(arrow -> needs.getOrDefault(arrow, List.of()).stream().allMatch(side::has))
                .forEach(this::restore);
    }

    /** Restores placements, doors and cells, and gives each thing its old place in its order. */
    void finish() {
        if (restored.isEmpty()) {
            return;
        }
        List<DoorLine> doors =
                Lists.without(DoorLine.in(base), door -> door.arrows(base).noneMatch(restored::contains));
        restoreEvents(doors);
        restorePlacements(doors);
        if (restored.stream().anyMatch(thing -> thing.equals(ProjectTree.tile(Nodes.step(thing, 0))))) {
            base.grids().stream().filter(side::has).forEach(this::restoreCells);
        }
        restored.stream()
                .map(base::orderAround)
                .distinct()
                .filter(order -> base.has(order) && side.has(Nodes.above(order, 1)))
                .forEach(order ->
                        side.put(order, OrderMerge.joined(Nodes.texts(side.get(order)), Nodes.texts(base.get(order)))));
    }

    /** A door's event goes with its arrow. */
    private void restoreEvents(List<DoorLine> doors) {
        Set<List<String>> wanted = doors.stream()
                .map(door -> List.of(door.chart(base), door.event()))
                .collect(Collectors.toCollection(HashSet::new));
        side.all("events").forEach(event -> wanted.remove(List.of(event.get(1), side.text(event, ProjectTree.NAME))));
        base.all("events").stream()
                .filter(event -> wanted.contains(List.of(event.get(1), base.text(event, ProjectTree.NAME))))
                .forEach(this::restore);
    }

    private Set<String> restoredKinds() {
        return restored.stream()
                .filter(ProjectTree::isKind)
                .map(kind -> base.text(kind, ProjectTree.NAME))
                .collect(Collectors.toSet());
    }

    private void restorePlacements(List<DoorLine> doors) {
        Set<String> kinds = restoredKinds();
        for (List<String> scene : base.scenes()) {
            List<String> old = Nodes.texts(base.field(scene, "place"));
            List<Object> left = Nodes.list(side.field(scene, "place"));
            List<String> lost = Lists.without(
                    old,
                    line -> !(doors.stream()
                                            .anyMatch(door -> door.scene().equals(scene)
                                                    && door.text().equals(line))
                                    || kinds.contains(
                                            PlacementSyntax.read(line).tree().kindName()))
                            || left.contains(line));
            if (!lost.isEmpty() && side.has(scene.subList(0, 3))) {
                // A door whose arrow was deleted is still there, and leads nowhere.
                Set<String> spots = lost.stream().map(DoorLine::spot).collect(Collectors.toSet());
                List<Object> lines = new ArrayList<>(Lists.without(left, line -> spots.contains(DoorLine.spot(line))));
                Set<String> back = Set.copyOf(lost);
                for (int index = 0; index < old.size(); index++) {
                    if (back.contains(old.get(index))) {
                        lines.add(Math.min(index, lines.size()), old.get(index));
                    }
                }
                side.put(Nodes.within(scene, "place"), lines);
            }
        }
    }

    private void restoreCells(List<String> cells) {
        TileLayer old = CellGrids.read(base.get(cells));
        TileLayer left = CellGrids.read(side.get(cells));
        List<Cell> lost = Lists.without(
                CellGrids.differences(old, left),
                cell -> !left.tileAt(cell).isEmpty() || !restored.contains(ProjectTree.tile(old.tileAt(cell))));
        CellGrids.painted(left, lost, old::tileAt).ifPresent(layer -> side.put(cells, CellGrids.write(layer)));
    }
}
