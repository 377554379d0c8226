package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Wording;
import org.playchart.project.Conflict;

/** What a merge has left to the designers, and what it has decided for them. */
final class MergeLog {
    private final List<Conflict> conflicts = new ArrayList<>();
    private final List<Function<Wording, String>> remarks = new ArrayList<>();

    void conflict(Conflict.Cause cause, List<Conflict.Part> parts) {
        conflicts.add(new Conflict(cause, "", parts));
    }

    void deletion(String detail, List<Conflict.Part> parts) {
        conflicts.add(new Conflict(Conflict.Cause.DELETION, "", detail, parts));
    }

    void conflict(Conflict.Cause cause, Conflict.Part part) {
        conflict(cause, List.of(part));
    }

    /** It is put in words at the end, when things have their final names. */
    void remark(Function<Wording, String> sentence) {
        remarks.add(sentence);
    }

    void forget(Predicate<List<String>> paths) {
        conflicts.removeIf(conflict -> paths.test(conflict.parts().get(0).at()));
    }

    boolean hasConflictAt(List<String> path) {
        return conflicts.stream()
                .flatMap(conflict -> conflict.parts().stream())
                .anyMatch(part -> part.at().equals(path));
    }

    /** Makes one conflict of those about one door. */
    void joinDoors(ProjectTree merged) {
        List<Conflict> joined = DoorConflict.joined(conflicts, merged);
        conflicts.clear();
        conflicts.addAll(joined);
    }

    boolean hasConflicts() {
        return !conflicts.isEmpty();
    }

    List<Conflict> conflicts(Wording wording) {
        return conflicts.stream()
                .map(conflict -> new Conflict(
                        conflict.cause(),
                        ConflictWording.about(conflict, wording),
                        conflict.detail(),
                        conflict.parts()))
                .toList();
    }

    List<String> remarks(Wording wording) {
        return remarks.stream().map(remark -> remark.apply(wording)).toList();
    }
}
