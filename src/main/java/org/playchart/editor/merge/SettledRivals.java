package org.playchart.editor.merge;

import java.util.List;
import java.util.Optional;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.project.Conflict;
import org.playchart.project.Project;

/**
 * The two sides of a merge, with the choices taken back that they have made differently between two rivals of the base,
 * or two ways of a door. Merged as they are, each would delete what the other has kept.
 */
record SettledRivals(Project mine, Project theirs) {
    static SettledRivals reopened(Project base, Project mine, Project theirs) {
        SettledRivals sides = new SettledRivals(mine, theirs);
        for (Conflict rivals : Lists.without(
                SettledConflicts.of(Optional.of(base), mine, theirs).conflicts(),
                conflict -> conflict.cause() != Conflict.Cause.RIVALS
                        && DoorConflict.of(conflict)
                                .filter(DoorConflict::leadsApart)
                                .isEmpty())) {
            Optional<OpenConflict.Pick> own = choice(mine, rivals);
            Optional<OpenConflict.Pick> other = choice(theirs, rivals);
            if (own.isPresent() && other.isPresent() && !own.equals(other)) {
                boolean swap = own.get() == OpenConflict.Pick.THEIRS || other.get() == OpenConflict.Pick.MINE;
                sides = new SettledRivals(
                        withOpen(undone(sides.mine, base, rivals, own.get()), rivals, swap),
                        withOpen(undone(sides.theirs, base, rivals, other.get()), rivals, swap));
            }
        }
        return sides;
    }

    private static Optional<OpenConflict.Pick> choice(Project side, Conflict rivals) {
        ProjectTree tree = ProjectTree.of(side);
        if (rivals.cause() != Conflict.Cause.RIVALS) {
            return DoorConflict.of(rivals).flatMap(door -> door.choiceIn(tree));
        }
        boolean second = tree.has(MergeSide.THEIRS.rival(rivals).at());
        return tree.has(MergeSide.MINE.rival(rivals).at())
                ? Optional.of(second ? OpenConflict.Pick.BOTH : OpenConflict.Pick.MINE)
                : Optional.of(OpenConflict.Pick.THEIRS).filter(unused -> second);
    }

    /** Going from the choice back to the base is an edit like any other, so it can be merged into the side. */
    private static Project undone(Project side, Project base, Conflict rivals, OpenConflict.Pick choice) {
        Project open = base.withConflicts(List.of());
        Project chosen =
                ConflictEdits.choose(EditorState.of(open), rivals, choice).project();
        return ProjectMerge.of(Optional.of(chosen), side, open).project();
    }

    /** With the conflict open again. {@code swap} says that what was theirs is now mine. */
    private static Project withOpen(Project side, Conflict old, boolean swap) {
        if (!swap) {
            return side.withConflicts(Lists.plus(side.conflicts(), old));
        }
        boolean isDoor = old.cause() == Conflict.Cause.EDITS;
        Conflict swapped = new Conflict(
                        old.cause(),
                        old.about(),
                        isDoor ? old.parts() : List.of(MergeSide.THEIRS.rival(old), MergeSide.MINE.rival(old)))
                .withParts(part -> new Conflict.Part(part.at(), /* mine= */ part.theirs(), /* theirs= */ part.mine()));
        return (isDoor ? ConflictEdits.set(side, old.parts(), MergeSide.THEIRS) : side)
                .withConflicts(Lists.plus(side.conflicts(), swapped));
    }
}
