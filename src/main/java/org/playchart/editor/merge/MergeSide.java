package org.playchart.editor.merge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.playchart.project.Conflict;

/** One of the two versions that are merged. */
enum MergeSide {
    MINE,
    THEIRS;

    MergeSide other() {
        return this == MINE ? THEIRS : MINE;
    }

    /** A part in which this side has the first value. */
    Conflict.Part part(List<String> at, @Nullable Object own, @Nullable Object others) {
        return this == MINE ? new Conflict.Part(at, own, others) : new Conflict.Part(at, others, own);
    }

    @Nullable
    Object valueOf(Conflict.Part part) {
        return this == MINE ? part.mine() : part.theirs();
    }

    /** This side's one of two rivals. */
    Conflict.Part rival(Conflict conflict) {
        return conflict.parts().get(this == MINE ? 0 : 1);
    }
}
