package org.playchart.editor.merge;

import java.util.List;
import java.util.Optional;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.project.Conflict;
import org.playchart.project.Project;

/**
 * The two sides of a merge, with the choices taken back that they have made differently between two rivals of the base.
 * Merged as they are, each would delete the one that the other has kept.
 */
record SettledRivals(Project mine, Project theirs) {
    static SettledRivals reopened(Project base, Project mine, Project theirs) {
        SettledRivals sides = new SettledRivals(mine, theirs);
        for (Conflict rivals : Lists.without(
                SettledConflicts.of(Optional.of(base), mine, theirs).conflicts(),
                conflict -> conflict.cause() != Conflict.Cause.RIVALS)) {
            Optional<OpenConflict.Pick> own = choice(mine, rivals);
            Optional<OpenConflict.Pick> other = choice(theirs, rivals);
            if (own.isPresent() && other.isPresent() && !own.equals(other)) {
                Conflict again = own.get() == OpenConflict.Pick.THEIRS || other.get() == OpenConflict.Pick.MINE
                        ? swapped(rivals)
                        : rivals;
                sides = new SettledRivals(
                        undone(sides.mine, base, rivals, own.get(), again),
                        undone(sides.theirs, base, rivals, other.get(), again));
            }
        }
        return sides;
    }

    private static Optional<OpenConflict.Pick> choice(Project side, Conflict rivals) {
        ProjectTree tree = ProjectTree.of(side);
        boolean second = tree.has(MergeSide.THEIRS.rival(rivals).at());
        return tree.has(MergeSide.MINE.rival(rivals).at())
                ? Optional.of(second ? OpenConflict.Pick.BOTH : OpenConflict.Pick.MINE)
                : Optional.of(OpenConflict.Pick.THEIRS).filter(unused -> second);
    }

    /** Going from the choice back to the base is an edit like any other, so it can be merged into the side. */
    private static Project undone(
            Project side, Project base, Conflict rivals, OpenConflict.Pick choice, Conflict again) {
        Project open = base.withConflicts(List.of());
        Project chosen =
                ConflictEdits.choose(EditorState.of(open), rivals, choice).project();
        Project undone = ProjectMerge.of(Optional.of(chosen), side, open).project();
        return undone.withConflicts(Lists.plus(undone.conflicts(), again));
    }

    private static Conflict swapped(Conflict rivals) {
        return new Conflict(
                        rivals.cause(),
                        rivals.about(),
                        List.of(MergeSide.THEIRS.rival(rivals), MergeSide.MINE.rival(rivals)))
                .withParts(part -> new Conflict.Part(part.at(), part.theirs(), part.mine()));
    }
}
