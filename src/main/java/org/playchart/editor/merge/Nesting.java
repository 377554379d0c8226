package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.editor.compare.InitialStates;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.project.Conflict;

/** Mends the merged tree where two edits of how states lie in each other are each sound, and together are not. */
record Nesting(Versions versions, ProjectTree merged, MergeLog log) {
    /** Two moves can put states inside each other. They stay where my side has them. */
    void breakCycles() {
        Set<List<String>> rooted = new HashSet<>(merged.charts());
        for (List<String> state : merged.all(ProjectTree.STATES)) {
            Set<List<String>> way = new LinkedHashSet<>();
            List<String> outer = state;
            while (!rooted.contains(outer) && merged.has(outer)) {
                if (way.add(outer)) {
                    outer = merged.owner(outer);
                } else {
                    List<List<String>> passed = List.copyOf(way);
                    undo(passed.subList(passed.indexOf(outer), passed.size()));
                    way.clear();
                    outer = state;
                }
            }
            rooted.addAll(way);
        }
    }

    private void undo(List<List<String>> cycle) {
        List<Conflict.Part> parts = new ArrayList<>();
        for (List<String> state : cycle) {
            if (versions.mine().has(state)) {
                for (String key : List.of(ProjectTree.IN, ProjectTree.POSITION)) {
                    Object mine = versions.mine().field(state, key);
                    Object theirs = versions.theirs().field(state, key);
                    merged.put(Nodes.within(state, key), mine);
                    if (theirs != null && !theirs.equals(mine)) {
                        parts.add(new Conflict.Part(Nodes.within(state, key), mine, theirs));
                    }
                }
                if (!merged.has(merged.owner(state))) {
                    merged.put(Nodes.within(state, ProjectTree.IN), "");
                }
            }
        }
        log.conflict(Conflict.Cause.EDITS, parts);
    }

    /** A state that names no initial state starts in its first child, and a project in its first chart. */
    void keepStarts() {
        for (List<String> state : Stream.concat(merged.charts().stream(), merged.all(ProjectTree.STATES).stream())
                .toList()) {
            String now = InitialStates.implied(merged, state);
            if (now.isEmpty()) {
                continue;
            }
            String before = InitialStates.implied(versions.base(), state);
            List<String> wanted = Stream.of(versions.mine(), versions.theirs())
                    .map(side -> InitialStates.implied(side, state))
                    .filter(id -> !id.equals(before) && InitialStates.canStart(merged, state, id))
                    .distinct()
                    .toList();
            List<String> path = Nodes.within(state, "initial");
            if (!wanted.isEmpty() && !wanted.get(0).equals(now)) {
                merged.put(path, wanted.subList(0, 1));
            }
            if (wanted.size() > 1) {
                log.conflict(Conflict.Cause.EDITS, new Conflict.Part(path, wanted.subList(0, 1), wanted.subList(1, 2)));
            }
        }
        List<String> path = List.of(ProjectTree.CHARTS, ProjectTree.ORDER);
        List<String> mine = Nodes.texts(versions.mine().get(path));
        List<String> theirs = Nodes.texts(versions.theirs().get(path));
        if (!theirs.contains(mine.get(0)) && !mine.contains(theirs.get(0))) {
            merged.put(path, OrderMerge.joined(mine, theirs));
            log.conflict(
                    Conflict.Cause.EDITS,
                    new Conflict.Part(path, OrderMerge.joined(mine, theirs), OrderMerge.joined(theirs, mine)));
        }
    }
}
