package org.playchart.project;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;

/**
 * Two edits that a merge could not combine. It stays in the project, as an error, until a designer chooses.
 *
 * @param about its place in words, as the merge found it
 * @param detail for a deletion, what the other side did with the thing; else empty
 */
public record Conflict(Cause cause, String about, String detail, List<Part> parts) {
    public static final String RULE = "conflict";

    public enum Cause {
        /** Each side gave another value. The project holds mine. */
        EDITS,
        /** One side lacks what the other changed or uses. The project holds it. */
        DELETION,
        /** Two things have one name, or two arrows one trigger. The project holds both, and mine is the first part. */
        RIVALS,
        /** Each side painted the same cells. The project holds mine. */
        CELLS,
        /** The project holds both edits, which together make an error. */
        ERROR
    }

    /** The keys and ids that lead to one value, and what each side has there, as plain JSON. */
    public record Part(
            List<String> at,
            @Nullable Object mine,
            @Nullable Object theirs) {
        public Part {
            at = List.copyOf(at);
        }

        /** The version that the project holds: mine, or else what only they have. */
        public @Nullable Object held() {
            return mine == null ? theirs : mine;
        }
    }

    public Conflict {
        parts = List.copyOf(parts);
    }

    public Conflict(Cause cause, String about, List<Part> parts) {
        this(cause, about, "", parts);
    }

    public Conflict withParts(UnaryOperator<Part> change) {
        return new Conflict(cause, about, detail, parts.stream().map(change).toList());
    }

    public Problem problem() {
        return Problem.error(
                RULE, new Place.InProject(about), "A merge left a conflict here. Choose mine or theirs in the editor");
    }
}
