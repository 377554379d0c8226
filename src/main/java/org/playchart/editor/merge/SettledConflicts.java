package org.playchart.editor.merge;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    void reopen(Versions versions, ProjectTree merged, MergeLog log) {
        for (Conflict old : conflicts) {
            Conflict again = old.withParts(part -> new Conflict.Part(
                    part.at(), versions.mine().get(part.at()), versions.theirs().get(part.at())));
            Conflict swapped = again.withParts(part -> MergeSide.THEIRS.part(part.at(), part.mine(), part.theirs()));
            if (old.cause() == Conflict.Cause.EDITS
                    && (again.equals(old) || swapped.equals(old))
                    && old.parts().stream()
                            .allMatch(part ->
                                    part.theirs() != null && part.theirs().equals(merged.get(part.at())))) {
                again.parts().forEach(part -> ConflictEdits.put(merged, part.at(), part.mine()));
                log.conflict(Conflict.Cause.EDITS, again.parts());
            }
        }
    }

    private static List<String> path(Conflict conflict) {
        return conflict.parts().get(0).at();
    }
}
