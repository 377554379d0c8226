package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.compare.ItemMatcher;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.model.Lists;
import org.playchart.project.Conflict;
import org.playchart.project.Project;

/**
 * The base's conflicts that both sides have settled. To keep what the project held is as much a choice as to change it,
 * though it leaves no edit behind, so two choices that differ are a conflict again.
 */
record SettledConflicts(List<Conflict> conflicts) {
    static SettledConflicts of(Optional<Project> base, Project mine, Project theirs) {
        Set<List<String>> open = Stream.concat(mine.conflicts().stream(), theirs.conflicts().stream())
                .map(SettledConflicts::path)
                .collect(Collectors.toSet());
        return new SettledConflicts(Lists.without(
                base.map(Project::conflicts).orElse(List.of()), conflict -> open.contains(path(conflict))));
    }

    /** If so, a side that still has the thing has chosen to keep it. */
    boolean isAbout(List<String> thing) {
        return conflicts.stream().anyMatch(conflict -> path(conflict).equals(thing));
    }

    /** Where both sides have changed what the base held, the merge has found the conflict itself. */
    void reopen(Versions versions, ProjectTree merged, MergeLog log) {
        for (Conflict old : conflicts) {
            List<Conflict.Part> parts = old.parts();
            switch (old.cause()) {
                case CELLS -> CellMerge.reopen(parts.get(0), versions, merged, log);
                case EDITS -> reopenValues(parts, versions, merged, log);
                case DELETION -> reopenValues(parts.subList(0, 1), versions, merged, log);
                case ERROR -> parts.forEach(part -> reopenValues(List.of(part), versions, merged, log));
                case RIVALS -> {
                    // SettledRivals has done so before the merge.
                }
            }
        }
    }

    private static void reopenValues(List<Conflict.Part> parts, Versions versions, ProjectTree merged, MergeLog log) {
        List<Conflict.Part> again = new ArrayList<>();
        for (Conflict.Part old : parts) {
            List<String> path = ConflictEdits.located(versions.base(), old);
            Object held = versions.base().get(path);
            Object mine = version(path, versions.base(), versions.mine());
            Object theirs = version(path, versions.base(), versions.theirs());
            boolean isItem = versions.base().get(Nodes.above(path, 1)) instanceof List;
            // A whole thing that one side has deleted is left to Deletions.
            if (!Deletions.KEPT.equals(old.held())
                    && Objects.equals(held, mine) != Objects.equals(held, theirs)
                    && versions.sides().stream().allMatch(side -> side.has(Nodes.above(path, isItem ? 2 : 1)))) {
                Object changed = Objects.equals(held, mine) ? theirs : mine;
                Conflict.Part part = new Conflict.Part(isItem ? item(merged, path, changed) : path, mine, theirs);
                if (!log.hasConflictAt(part.at())) {
                    if (isItem && !merged.has(Nodes.above(path, 1))) {
                        merged.put(Nodes.above(path, 1), List.of());
                    }
                    ConflictEdits.put(merged, part.at(), part.held());
                    again.add(part);
                }
            }
        }
        List<Conflict.Part> edits = Lists.without(again, part -> part.mine() == null || part.theirs() == null);
        if (!edits.isEmpty()) {
            log.conflict(Conflict.Cause.EDITS, edits);
        }
        Lists.without(again, edits::contains).forEach(part -> log.conflict(Conflict.Cause.DELETION, part));
    }

    /** What has become of a value of the base. */
    private static @Nullable Object version(List<String> path, ProjectTree base, ProjectTree side) {
        if (!(base.get(Nodes.above(path, 1)) instanceof List<?> old)) {
            return side.get(path);
        }
        List<Object> items = Nodes.list(side.get(Nodes.above(path, 1)));
        int[] origins = ItemMatcher.alike(Nodes.list(old), items);
        return IntStream.range(0, origins.length)
                .filter(index -> String.valueOf(origins[index]).equals(Nodes.step(path, 0)))
                .mapToObj(items::get)
                .findFirst()
                .orElse(null);
    }

    /** Where the merged list has an item of the base that was changed so, or its end if that was deleted. */
    private static List<String> item(ProjectTree merged, List<String> path, @Nullable Object changed) {
        List<Object> items = Nodes.list(merged.get(Nodes.above(path, 1)));
        int index = changed == null ? -1 : items.indexOf(changed);
        return Nodes.within(Nodes.above(path, 1), String.valueOf(index < 0 ? items.size() : index));
    }

    private static List<String> path(Conflict conflict) {
        return conflict.parts().get(0).at();
    }
}
