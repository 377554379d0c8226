package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.playchart.editor.compare.Nodes;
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

    /** Makes one conflict of those about one door, and of those about one translated line. */
    void join(ProjectTree merged) {
        List<Conflict> joined = DoorConflict.joined(conflicts, merged);
        conflicts.clear();
        for (Conflict conflict : joined) {
            // A translation is right only for its own source.
            int last = conflicts.size() - 1;
            if (last >= 0 && lineOf(conflict).isPresent() && lineOf(conflict).equals(lineOf(conflicts.get(last)))) {
                conflict(
                        Conflict.Cause.EDITS,
                        Stream.of(conflict, conflicts.remove(last))
                                .flatMap(each -> each.parts().stream())
                                .sorted(Comparator.comparing(
                                        part -> Nodes.step(part.at(), 0).equals("source")))
                                .toList());
            } else {
                conflicts.add(conflict);
            }
        }
    }

    /** The path of the translated line that the conflict is in, if any. */
    static Optional<List<String>> lineOf(Conflict conflict) {
        List<String> path = conflict.parts().get(0).at();
        return conflict.cause() == Conflict.Cause.EDITS
                        && path.size() == 4
                        && path.get(0).equals("translations")
                ? Optional.of(path.subList(0, 3))
                : Optional.empty();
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
