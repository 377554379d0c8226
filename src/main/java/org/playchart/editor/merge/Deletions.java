package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.compare.CellGrids;
import org.playchart.editor.compare.Change;
import org.playchart.editor.compare.ChangeFinder;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.model.Lists;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.project.Conflict;
import org.playchart.stage.tiles.TileLayer;

/**
 * Finds what one side has deleted and the other has changed or newly uses. That is put back, with all that went with
 * it, and is a conflict. Whatever else the side has deleted is taken out of all versions.
 */
final class Deletions {
    /** Stands in a conflict for a thing that a side has, and which the project holds. */
    static final String KEPT = "kept";

    private static final int MAX_REASONS = 4;

    private final MergeSide side;
    private final ProjectTree base;
    private final ProjectTree deleter;
    private final ProjectTree keeper;
    private final MergeLog log;

    Deletions(Versions versions, MergeSide side, MergeLog log) {
        this.side = side;
        this.log = log;
        base = versions.base();
        deleter = versions.of(side);
        keeper = versions.of(side.other());
    }

    /** {@code named} gives the things that the other side's texts newly name. It is slow, and is asked only if need be. {@code wanted} tells what else that side has shown that it wants. */
    void settle(Supplier<Map<List<String>, String>> named, Predicate<List<String>> wanted) {
        Set<List<String>> gone = new LinkedHashSet<>();
        for (List<String> thing : base.things()) {
            if (!deleter.has(thing) && keeper.has(thing) && (thing.size() <= 3 || deleter.has(holder(thing)))) {
                gone.add(thing);
            }
        }
        if (gone.isEmpty()) {
            return;
        }
        List<DoorLine> doors = DoorLine.in(keeper);
        Map<List<String>, Supplier<Stream<String>>> used = used(named.get(), doors);
        Map<List<String>, List<List<String>>> followers = followers(gone, doors);
        Map<List<String>, Set<String>> needed = new LinkedHashMap<>();
        for (List<String> thing : gone) {
            boolean edited = wanted.test(thing)
                    || (!content(base, thing).equals(content(keeper, thing)) && !followers.containsKey(thing));
            if ((edited || used.containsKey(thing)) && !keeper.isGenerated(thing)) {
                (edited
                                ? changes(thing)
                                : used.getOrDefault(thing, Stream::empty).get())
                        .forEach(needed.computeIfAbsent(outermost(thing, gone), outer -> new LinkedHashSet<>())::add);
            }
        }
        Map<List<String>, Set<Conflict.Part>> returns = returns(gone);
        Restoration restoration = new Restoration(base, deleter);
        gone.stream()
                .filter(thing -> ProjectTree.is(ProjectTree.STATES, thing)
                        ? needed.containsKey(outermost(thing, gone))
                        : needed.containsKey(thing) && !ProjectTree.isMember(thing))
                .forEach(restoration::restore);
        restoration.restoreUsers();
        needed.forEach((thing, reasons) -> {
            // An arrow or a variable that came back with its state is no conflict of its own.
            if (!deleter.has(thing) || ProjectTree.is(ProjectTree.STATES, thing) || !ProjectTree.isMember(thing)) {
                restoration.restore(thing);
                conflict(thing, reasons, returns.getOrDefault(thing, Set.of()));
            }
        });
        followers.forEach((event, arrows) -> {
            if (arrows.stream().anyMatch(deleter::has)) {
                restoration.restore(event);
            }
        });
        restoration.finish();
        gone.stream().filter(thing -> !deleter.has(thing)).forEach(thing -> {
            keeper.put(thing, null);
            base.put(thing, null);
        });
    }

    /** The events of doors that have only been renamed along with a room, each with its arrows. They share their fate. */
    private Map<List<String>, List<List<String>>> followers(Set<List<String>> gone, List<DoorLine> doors) {
        Map<String, List<DoorLine>> byEvent = doors.stream().collect(Collectors.groupingBy(DoorLine::event));
        Map<List<String>, List<List<String>>> followers = new LinkedHashMap<>();
        for (List<String> event :
                gone.stream().filter(thing -> ProjectTree.is("events", thing)).toList()) {
            Map<String, Object> renamed = content(base, event);
            renamed.put(ProjectTree.NAME, keeper.text(event, ProjectTree.NAME));
            List<List<String>> arrows = byEvent.getOrDefault(keeper.text(event, ProjectTree.NAME), List.of()).stream()
                    .flatMap(door -> door.arrows(keeper))
                    .toList();
            if (renamed.equals(content(keeper, event)) && arrows.stream().anyMatch(this::hasRenamedEnd)) {
                followers.put(event, arrows);
            }
        }
        return followers;
    }

    private boolean hasRenamedEnd(List<String> arrow) {
        return Stream.concat(
                        Stream.of(keeper.owner(arrow)),
                        Nodes.texts(keeper.field(arrow, "to")).stream().map(id -> ProjectTree.state(arrow.get(1), id)))
                .anyMatch(room -> !base.text(room, ProjectTree.NAME).equals(keeper.text(room, ProjectTree.NAME)));
    }

    /** The thing whose list this one is in. A layer is in a scene, which is no thing, so that gives its kind. */
    private static List<String> holder(List<String> thing) {
        return Nodes.above(thing, TreeKeys.step(thing, 3).equals("while") ? 4 : 2);
    }

    /** The things that the other side newly uses, each with a way to say how. */
    private Map<List<String>, Supplier<Stream<String>>> used(Map<List<String>, String> named, List<DoorLine> doors) {
        // A text that names something deleted may as well mean what has taken its name, or a tile that shares it.
        Set<String> successors = deleter.things().stream()
                .filter(thing -> !base.has(thing) || thing.equals(ProjectTree.tile(Nodes.step(thing, 0))))
                .map(thing -> scopedName(deleter, thing))
                .collect(Collectors.toSet());
        Map<List<String>, Supplier<Stream<String>>> used = new HashMap<>();
        named.forEach((thing, how) -> {
            if (!successors.contains(scopedName(keeper, thing))) {
                used.put(thing, () -> Stream.of(how));
            }
        });
        for (ThingUse use : ThingUse.byId(keeper)) {
            if (!Objects.equals(base.get(use.user()), keeper.get(use.user()))) {
                used.putIfAbsent(
                        use.thing(),
                        () -> changes(
                                TreeKeys.step(use.user(), 0).equals(ProjectTree.IN)
                                        ? Nodes.above(use.user(), 1)
                                        : use.user()));
            }
        }
        for (List<String> cells : keeper.grids()) {
            if (!Objects.equals(base.get(cells), keeper.get(cells))) {
                TileLayer painted = CellGrids.read(keeper.get(cells));
                CellGrids.differences(CellGrids.read(base.get(cells)), painted).stream()
                        .map(painted::tileAt)
                        .distinct()
                        .forEach(tile -> used.putIfAbsent(ProjectTree.tile(tile), () -> changes(cells)));
            }
        }
        Set<DoorLine> known = Set.copyOf(DoorLine.in(base));
        for (DoorLine door : Lists.without(doors, known::contains)) {
            door.arrows(keeper)
                    .flatMap(arrow -> Stream.concat(
                            Stream.of(arrow),
                            Nodes.texts(keeper.field(arrow, "to")).stream()
                                    .map(id -> ProjectTree.state(arrow.get(1), id))))
                    .forEach(thing -> used.putIfAbsent(thing, () -> changes(door.list())));
        }
        Map<String, List<String>> kinds = new HashMap<>();
        Lists.without(keeper.items(ProjectTree.KINDS), kind -> successors.contains(scopedName(keeper, kind)))
                .forEach(kind -> kinds.put(keeper.text(kind, ProjectTree.NAME), kind));
        for (List<String> scene : keeper.scenes()) {
            List<String> list = Nodes.within(scene, "place");
            for (String line :
                    Lists.without(Nodes.texts(keeper.get(list)), Set.copyOf(Nodes.texts(base.get(list)))::contains)) {
                Optional.ofNullable(kinds.get(PlacementSyntax.read(line).tree().kindName()))
                        .ifPresent(kind -> used.putIfAbsent(kind, () -> changes(list)));
            }
        }
        return used;
    }

    private Stream<String> changes(List<String> path) {
        List<Change> all = ChangeFinder.at(path, base, keeper);
        List<Change> weighty = Lists.without(all, Change::layoutOnly);
        return (weighty.isEmpty() ? all : weighty).stream().map(Change::words);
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

    /** What the other side has moved into a deleted state, or pointed at one, goes back if that state is to go after all. */
    private Map<List<String>, Set<Conflict.Part>> returns(Set<List<String>> gone) {
        Map<List<String>, Set<Conflict.Part>> returns = new HashMap<>();
        for (ThingUse use : ThingUse.byId(keeper)) {
            List<String> member = use.user().subList(0, Math.min(4, use.user().size()));
            boolean isState = ProjectTree.is(ProjectTree.STATES, member);
            if (!gone.contains(use.thing())
                    || !ProjectTree.isMember(member)
                    || !deleter.has(member)
                    || (isState && !TreeKeys.step(use.user(), 0).equals(ProjectTree.IN))) {
                continue;
            }
            List<String> outer = outermost(use.thing(), gone);
            for (String key : List.of(ProjectTree.IN, isState ? ProjectTree.POSITION : "to")) {
                Object own = key.equals(ProjectTree.IN) && !keeper.has(deleter.owner(member))
                        ? keeper.field(outer, key)
                        : deleter.field(member, key);
                if (!Objects.equals(own, keeper.field(member, key))) {
                    returns.computeIfAbsent(outer, unused -> new LinkedHashSet<>())
                            .add(side.part(Nodes.within(member, key), own, null));
                }
            }
        }
        return returns;
    }

    /** The doors of an arrow that the side has deleted too, which go with it if it is to go after all. */
    private List<Conflict.Part> deletedDoors(List<String> arrow) {
        if (!ProjectTree.is(ProjectTree.ARROWS, arrow)
                || DoorLine.firing(base, arrow).stream().anyMatch(door -> door.standsIn(deleter))) {
            return List.of();
        }
        return DoorLine.firing(keeper, arrow).stream()
                .map(door -> side.part(
                        Nodes.within(
                                door.list(),
                                String.valueOf(
                                        Nodes.list(keeper.get(door.list())).indexOf(door.text()))),
                        null,
                        door.text()))
                .toList();
    }

    private void conflict(List<String> thing, Set<String> reasons, Set<Conflict.Part> returns) {
        List<Conflict.Part> parts = new ArrayList<>(List.of(side.part(thing, null, KEPT)));
        parts.addAll(returns);
        parts.addAll(deletedDoors(thing));
        List<String> replacement = Nodes.within(Nodes.above(thing, 2), "deleted", Nodes.step(thing, 0));
        if (List.of(ProjectTree.STATES, "values").contains(Nodes.step(thing, 1)) && deleter.has(replacement)) {
            parts.add(side.part(replacement, deleter.get(replacement), null));
            deleter.put(replacement, null);
        }
        log.deletion(
                reasons.stream()
                        .limit(MAX_REASONS)
                        .collect(Collectors.joining("; ", "", reasons.size() > MAX_REASONS ? "; and more" : "")),
                parts);
    }
}
