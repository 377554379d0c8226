package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.editor.model.Lists;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.TileLayer;

/** Walks two trees, and lists where they differ. */
public final class ChangeFinder {
    private static final Map<String, String> LAYOUT_WORDS = Map.of(
            ProjectTree.POSITION,
            "moved",
            ProjectTree.SIZE,
            "resized",
            ProjectTree.COLLAPSED,
            "resized",
            ProjectTree.ROUTE,
            "redrawn");

    private final ProjectTree before;
    private final ProjectTree after;
    private final Wording wording;
    private final Wording oldWording;
    private final List<Change> changes = new ArrayList<>();

    /** The charts in which a change of whether states have boxes was listed. */
    private final Set<String> laidOut = new HashSet<>();

    private ChangeFinder(ProjectTree before, ProjectTree after) {
        this.before = before;
        this.after = after;
        wording = new Wording(after, before);
        oldWording = new Wording(before, after);
    }

    /** What affects only the drawing comes last, after the events, which mostly come and go with arrows. */
    static List<Change> between(ProjectTree before, ProjectTree after) {
        ChangeFinder finder = new ChangeFinder(before, after);
        finder.entries(List.of(), before.root(), after.root());
        finder.changes.sort(Comparator.comparing(Change::layoutOnly)
                .thenComparing(change -> change.spot().place() instanceof Place.AtDeclaration at
                        && at.subject() == Place.AtDeclaration.Subject.EVENT));
        return finder.changes;
    }

    /** Those of one value, and of all inside it. */
    public static List<Change> at(List<String> path, ProjectTree before, ProjectTree after) {
        ChangeFinder finder = new ChangeFinder(before, after);
        if (!Objects.equals(before.get(path), after.get(path))) {
            finder.compare(
                    path,
                    after.has(Nodes.within(Nodes.above(path, 1), ProjectTree.ORDER)),
                    before.get(path),
                    after.get(path));
        }
        return finder.changes;
    }

    private void entries(List<String> path, Map<String, Object> old, Map<String, Object> now) {
        boolean keyed = old.containsKey(ProjectTree.ORDER) || now.containsKey(ProjectTree.ORDER);
        Stream.concat(now.keySet().stream(), old.keySet().stream().filter(key -> !now.containsKey(key)))
                .filter(key -> !Objects.equals(old.get(key), now.get(key)))
                .filter(key -> now.containsKey(key) || !isSceneOfRemovedState(Nodes.within(path, key)))
                .forEach(key -> compare(Nodes.within(path, key), keyed, old.get(key), now.get(key)));
    }

    /** It goes with its state, so what it held is not listed. */
    private boolean isSceneOfRemovedState(List<String> path) {
        List<String> kind = Nodes.above(path, 2);
        if (!ProjectTree.isKind(kind) || !Nodes.step(path, 1).equals("while")) {
            return false;
        }
        List<String> state = ProjectTree.state(before.text(kind, "chart"), Nodes.step(path, 0));
        return before.has(state) && !after.has(state);
    }

    private void compare(List<String> path, boolean isThing, @Nullable Object old, @Nullable Object now) {
        if ((now == null ? before : after).isGenerated(path)) {
            return;
        }
        switch (NodeForm.of(path, isThing, old, now)) {
            case GROUP -> entries(path, Nodes.map(old), Nodes.map(now));
            case RECORD -> {
                if (old == null) {
                    added(path, Nodes.map(now));
                } else if (now == null) {
                    add(Change.Type.REMOVED, path, oldWording.done("removed", path));
                } else {
                    entries(path, Nodes.map(old), Nodes.map(now));
                }
            }
            case ORDER ->
                order(
                        path,
                        Nodes.texts(old),
                        Lists.without(Nodes.texts(now), id -> after.isGenerated(ProjectTree.inOrder(path, id))));
            case SET -> items(path, Nodes.list(old), Nodes.list(now), ItemMatcher::equal);
            case SEQUENCE -> items(path, Nodes.list(old), Nodes.list(now), ItemMatcher::alike);
            case CELLS -> cells(path, old, now);
            case VALUE -> value(path, old, now);
        }
    }

    private void added(List<String> path, Map<String, Object> fields) {
        boolean isState = ProjectTree.is(ProjectTree.STATES, path);
        String where = isState && after.owner(path).size() > 2 ? " inside " + wording.name(after.owner(path)) : "";
        String holds = wording.contents(path);
        Spot spot = spot(after, path);
        if (fields.containsKey(ProjectTree.CELLS)) {
            spot = spot.withCells(
                    CellGrids.differences(CellGrids.read(null), CellGrids.read(fields.get(ProjectTree.CELLS))));
        }
        changes.add(new Change(
                Change.Type.ADDED,
                spot,
                wording.done("added", path) + where + (holds.isEmpty() ? "" : ": " + holds),
                layoutWord(path)));
    }

    private void order(List<String> path, List<String> old, List<String> now) {
        List<String> kept = now.stream().filter(Set.copyOf(old)::contains).toList();
        if (!kept.equals(old.stream().filter(Set.copyOf(now)::contains).toList())) {
            add(Change.Type.CHANGED, path, subject(path) + ": now " + wording.value(path, now));
        } else if (TreeKeys.step(path, 0).equals(ProjectTree.orderOf(ProjectTree.STATES))) {
            List<String> state = Nodes.above(path, 1);
            String was = InitialStates.implied(before, state);
            String is = InitialStates.implied(after, state);
            if (!was.isEmpty() && !is.isEmpty() && !was.equals(is)) {
                value(Nodes.within(state, "initial"), List.of(was), List.of(is));
            }
        }
    }

    private void items(
            List<String> path,
            List<Object> old,
            List<Object> now,
            BiFunction<List<Object>, List<Object>, int[]> matcher) {
        int[] origins = matcher.apply(old, now);
        List<Integer> kept = Arrays.stream(origins)
                .filter(origin -> origin != ItemMatcher.NEW)
                .boxed()
                .toList();
        Set<Integer> stillThere = Set.copyOf(kept);
        for (int index = 0; index < old.size(); index++) {
            List<String> item = Nodes.within(path, String.valueOf(index));
            if (!stillThere.contains(index)) {
                add(Change.Type.REMOVED, item, listed(path, item) + ": removed " + wording.value(item, old.get(index)));
            }
        }
        for (int index = 0; index < now.size(); index++) {
            List<String> item = Nodes.within(path, String.valueOf(index));
            if (origins[index] == ItemMatcher.NEW) {
                add(Change.Type.ADDED, item, listed(path, item) + ": added " + wording.value(item, now.get(index)));
            } else if (!old.get(origins[index]).equals(now.get(index))) {
                compare(item, false, old.get(origins[index]), now.get(index));
            }
        }
        if (!kept.equals(kept.stream().sorted().toList())) {
            add(Change.Type.CHANGED, path, subject(path) + ": in another order");
        }
    }

    private String listed(List<String> list, List<String> item) {
        return subject(TreeKeys.step(list, 1).equals("keys") ? list : item);
    }

    private void cells(List<String> path, @Nullable Object old, @Nullable Object now) {
        TileLayer was = CellGrids.read(old);
        TileLayer is = CellGrids.read(now);
        List<Cell> cells = CellGrids.differences(was, is);
        if (!cells.isEmpty()) {
            changes.add(new Change(
                    Change.Type.CHANGED,
                    spot(after, path).withCells(cells),
                    subject(Nodes.above(path, 1)) + ": " + Wording.cells(cells) + ", now "
                            + wording.tiles(cells.stream().map(is::tileAt)),
                    ""));
        } else if (!CellGrids.strays(was).equals(CellGrids.strays(is))) {
            add(
                    Change.Type.CHANGED,
                    path,
                    subject(Nodes.above(path, 1)) + ": changed characters that its legend lacks");
        }
    }

    private void value(List<String> path, @Nullable Object old, @Nullable Object now) {
        List<String> owner = Nodes.above(path, 1);
        String key = TreeKeys.step(path, 0);
        if (key.equals("id") && ProjectTree.is(ProjectTree.VARIABLES, owner)) {
            return;
        }
        if ((key.equals(ProjectTree.POSITION) || key.equals(ProjectTree.SIZE)) && (old == null || now == null)) {
            if (laidOut.add(path.get(1))) {
                changes.add(new Change(
                        Change.Type.CHANGED,
                        spot(after, path.subList(0, 2)),
                        (old == null ? "Laid out " : "Removed the layout of ") + wording.subject(path.subList(0, 2)),
                        "laid out"));
            }
            return;
        }
        if (key.equals(ProjectTree.POSITION) && staysPut(owner)) {
            return;
        }
        Excerpts texts = Excerpts.of(oldWording.value(path, old), wording.value(path, now));
        String was = texts.before();
        String is = texts.after();
        add(
                Change.Type.CHANGED,
                path,
                switch (key) {
                    case ProjectTree.NAME ->
                        "Renamed " + oldWording.subject(owner) + " to "
                                + (now == null ? "nothing" : wording.name(owner));
                    case ProjectTree.POSITION -> "Moved " + wording.subject(owner) + " on the canvas";
                    case ProjectTree.SIZE -> "Resized " + wording.subject(owner);
                    case ProjectTree.COLLAPSED ->
                        (old == null ? "Collapsed " : now == null ? "Expanded " : "Resized ") + wording.subject(owner);
                    case ProjectTree.IN -> "Moved " + oldWording.subject(owner) + " from " + was + " to " + is;
                    default ->
                        subject(path) + ": "
                                + (old == null
                                        ? "now " + is
                                        : now == null ? "removed " + was : "was " + was + ", now " + is);
                });
    }

    private String subject(List<String> path) {
        return Wording.capitalised(wording.subject(path));
    }

    private void add(Change.Type type, List<String> path, String words) {
        changes.add(
                new Change(type, spot(type == Change.Type.REMOVED ? before : after, path), words, layoutWord(path)));
    }

    private Spot spot(ProjectTree tree, List<String> path) {
        return Spot.of(tree, path, subject(path));
    }

    private String layoutWord(List<String> path) {
        List<String> keys = TreeKeys.of(path);
        if (Nodes.step(keys, 0).equals(ProjectTree.COLLAPSED) && before.has(path) != after.has(path)) {
            return after.has(path) ? "collapsed" : "expanded";
        } else if (Nodes.step(keys, 0).equals("at") && Nodes.step(keys, 2).equals("notes")) {
            return "moved";
        }
        return keys.stream()
                .map(LAYOUT_WORDS::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    /** Dragging a left or a top edge changes the position of the box, and those of its children, but moves none. */
    private boolean staysPut(List<String> state) {
        return before.owner(state).equals(after.owner(state))
                && IntStream.of(0, 1).allMatch(axis -> {
                    int shift = corner(after, state, axis) - corner(before, state, axis);
                    return shift == 0
                            || shift
                                    == Nodes.whole(before.field(state, ProjectTree.SIZE), axis)
                                            - Nodes.whole(after.field(state, ProjectTree.SIZE), axis);
                });
    }

    private static int corner(ProjectTree tree, List<String> state, int axis) {
        return ProjectTree.is(ProjectTree.STATES, state)
                ? Nodes.whole(tree.field(state, ProjectTree.POSITION), axis) + corner(tree, tree.owner(state), axis)
                : 0;
    }
}
