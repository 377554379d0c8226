package org.playchart.editor.merge;

import java.util.List;
import java.util.function.UnaryOperator;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Wording;

/**
 * The three trees of a merge.
 *
 * @param base empty if the version that both sides came from is not known
 * @param first the side that comes first where nothing else decides. It is picked by content, so that the result does
 *     not depend on whose side is whose
 */
record Versions(ProjectTree base, ProjectTree mine, ProjectTree theirs, MergeSide first) {
    boolean hasBase() {
        return !base.root().isEmpty();
    }

    ProjectTree of(MergeSide side) {
        return side == MergeSide.MINE ? mine : theirs;
    }

    /** The first side, and then the other. */
    List<ProjectTree> sides() {
        return List.of(of(first), of(first.other()));
    }

    List<ProjectTree> all() {
        return List.of(base, mine, theirs);
    }

    Versions changed(UnaryOperator<ProjectTree> change) {
        return new Versions(hasBase() ? change.apply(base) : base, change.apply(mine), change.apply(theirs), first);
    }

    Wording wording(ProjectTree merged) {
        return new Wording(merged, mine, theirs, base);
    }
}
