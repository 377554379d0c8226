package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.model.Lists;
import org.playchart.language.syntax.LabelParts;
import org.playchart.project.Conflict;

/** Finds the things that the merge has brought together with one name, and the arrows with one trigger. */
final class Rivals {
    /** Two of these with one name are simply two, so one is numbered. Of anything else, the designers may mean one. */
    private static final Set<String> NUMBERED =
            Set.of(ProjectTree.STATES, ProjectTree.CHARTS, "kinds", "tests", "clips");

    private static final Map<String, String> SEPARATORS =
            Map.of(ProjectTree.STATES, " ", ProjectTree.CHARTS, " ", "tests", " ", "events", "_");
    private static final Set<String> MAY_REPEAT = Set.of("deleted", "tiles");

    /** {@code theirs} is the thing that gives up the name. Unless they are surely two things, it is a conflict. */
    record NameClash(List<String> mine, List<String> theirs, String name, String numbered, boolean surelyTwo) {
        void apply(ProjectTree merged, MergeLog log) {
            if (!merged.has(theirs)) {
                return;
            }
            merged.put(Nodes.within(theirs, ProjectTree.NAME), numbered);
            if (merged.isGenerated(theirs)) {
                return;
            }
            if (surelyTwo) {
                log.remark(wording -> "Both sides used the name " + wording.name(mine) + ", so there is now also "
                        + wording.subject(theirs));
            } else {
                log.conflict(
                        Conflict.Cause.RIVALS,
                        List.of(new Conflict.Part(mine, name, null), new Conflict.Part(theirs, null, name)));
            }
        }
    }

    private final Versions versions;
    private final ProjectTree merged;

    Rivals(Versions versions, ProjectTree merged) {
        this.versions = versions;
        this.merged = merged;
    }

    List<NameClash> names() {
        List<List<String>> things = Lists.without(
                merged.things(),
                thing -> MAY_REPEAT.contains(Nodes.step(thing, 1)) || merged.field(thing, ProjectTree.NAME) == null);
        Set<String> taken = things.stream()
                .map(thing -> merged.text(thing, ProjectTree.NAME))
                .collect(Collectors.toCollection(HashSet::new));
        List<NameClash> clashes = new ArrayList<>();
        ProposedNames own = new ProposedNames(versions.base(), versions.mine());
        ProposedNames others = new ProposedNames(versions.base(), versions.theirs());
        Set<List<String>> renamed = new HashSet<>();
        pairs(things, Rivals::scopedName, (rivals, theirs) -> {
            List<String> mine = rivals.stream()
                    .filter(rival -> seeEachOther(rival, theirs) && !renamed.contains(rival))
                    .findFirst()
                    .orElse(null);
            if (mine == null || renamed.contains(theirs)) {
                return;
            }
            boolean surelyTwo =
                    NUMBERED.contains(Nodes.step(theirs, 1)) || own.includes(mine) || others.includes(theirs);
            boolean swap = surelyTwo && versions.first() == MergeSide.THEIRS;
            List<String> yielding = swap ? mine : theirs;
            String name = merged.text(mine, ProjectTree.NAME);
            // The editor may have numbered a flag or a kind already.
            String numbered = FreshNames.name(
                    merged.isGenerated(yielding)
                            ? name.replaceFirst("(?<=Gone)\\d+$", "")
                            : ProjectTree.isKind(yielding) && (own.includes(mine) || others.includes(theirs))
                                    ? name.replaceFirst("\\d+$", "")
                                    : name,
                    SEPARATORS.getOrDefault(Nodes.step(yielding, 1), ""),
                    taken);
            taken.add(numbered);
            renamed.add(yielding);
            clashes.add(new NameClash(swap ? theirs : mine, yielding, name, numbered, surelyTwo));
        });
        clashes.addAll(furtherFlags(clashes));
        return clashes;
    }

    /** The flags of a row of actors that stay gone are named after the first. These come last, and so win. */
    private List<NameClash> furtherFlags(List<NameClash> clashes) {
        ProjectTree side = versions.sides().get(1);
        Map<String, String> names = new HashMap<>();
        clashes.stream()
                .filter(clash -> side.isGenerated(clash.theirs))
                .forEach(clash -> names.put(clash.name, clash.numbered));
        List<NameClash> further = new ArrayList<>();
        for (List<String> flag :
                Lists.without(side.all(ProjectTree.VARIABLES), variable -> !side.isGenerated(variable))) {
            String name = side.text(flag, ProjectTree.NAME);
            String first = name.replaceFirst("_\\d+$", "");
            if (names.containsKey(first)) {
                further.add(new NameClash(flag, flag, name, names.get(first) + name.substring(first.length()), true));
            }
        }
        return further;
    }

    /** Of two arrows for one trigger the first wins. One with a guard goes before one without. */
    void arrows(MergeLog log) {
        List<List<String>> arrows = merged.all(ProjectTree.ARROWS);
        pairs(arrows, (tree, arrow) -> scopedTrigger(tree, arrow) + guard(tree, arrow), (mine, theirs) -> {
            log.conflict(
                    Conflict.Cause.RIVALS,
                    List.of(
                            new Conflict.Part(mine.get(0), merged.field(mine.get(0), "label"), null),
                            new Conflict.Part(theirs, null, merged.field(theirs, "label"))));
            putBefore(mine.get(0), theirs);
        });
        pairs(arrows, Rivals::scopedTrigger, (mine, theirs) -> {
            boolean open = guard(merged, theirs).isEmpty();
            mine.stream()
                    .filter(own -> guard(merged, own).isEmpty() != open)
                    .forEach(own -> putBefore(open ? own : theirs, open ? theirs : own));
        });
    }

    private static String guard(ProjectTree tree, List<String> arrow) {
        return LabelParts.of(tree.text(arrow, "label")).guard().strip();
    }

    private void putBefore(List<String> first, List<String> second) {
        List<String> path = merged.orderAround(first);
        List<String> order = new ArrayList<>(Nodes.texts(merged.get(path)));
        int early = order.indexOf(Nodes.step(first, 0));
        int late = order.indexOf(Nodes.step(second, 0));
        if (late >= 0 && late < early) {
            order.add(early, order.remove(late));
            merged.put(path, order);
        }
    }

    /** Calls back with each thing that lacks its key on my side, and the others that lack the same key on theirs. */
    private void pairs(
            List<List<String>> things,
            BiFunction<ProjectTree, List<String>, String> key,
            BiConsumer<List<List<String>>, List<String>> found) {
        Map<String, List<List<String>>> groups = things.stream()
                .collect(Collectors.groupingBy(
                        thing -> key.apply(merged, thing), LinkedHashMap::new, Collectors.toList()));
        groups.forEach((shared, group) -> {
            if (group.size() > 1) {
                Predicate<List<String>> isMine = thing -> versions.mine().has(thing)
                        && key.apply(versions.mine(), thing).equals(shared);
                Predicate<List<String>> isTheirs = thing -> versions.theirs().has(thing)
                        && key.apply(versions.theirs(), thing).equals(shared);
                List<List<String>> mine = Lists.without(group, isTheirs);
                for (List<String> theirs : Lists.without(group, isMine)) {
                    List<List<String>> others = Lists.without(mine, theirs::equals);
                    if (!others.isEmpty()) {
                        found.accept(others, theirs);
                    }
                }
            }
        });
    }

    private static String scopedName(ProjectTree tree, List<String> thing) {
        String list = Nodes.step(thing, 1);
        String scope = ProjectTree.is(ProjectTree.STATES, thing)
                ? tree.owner(thing).toString()
                : ProjectTree.isKind(thing) || list.equals("enums")
                        ? "types"
                        : Nodes.above(thing, 2) + list.replace("inputs", ProjectTree.VARIABLES);
        return scope + " " + tree.text(thing, ProjectTree.NAME);
    }

    private static String scopedTrigger(ProjectTree tree, List<String> arrow) {
        return tree.owner(arrow) + " "
                + LabelParts.of(tree.text(arrow, "label")).trigger().strip();
    }

    /** Variables may share a name unless one's state is inside the other's. */
    private boolean seeEachOther(List<String> one, List<String> other) {
        return !ProjectTree.is(ProjectTree.VARIABLES, one)
                || !ProjectTree.is(ProjectTree.VARIABLES, other)
                || isWithin(merged.owner(one), merged.owner(other))
                || isWithin(merged.owner(other), merged.owner(one));
    }

    private boolean isWithin(List<String> state, List<String> outer) {
        return state.equals(outer) || (state.size() > 2 && isWithin(merged.owner(state), outer));
    }
}
