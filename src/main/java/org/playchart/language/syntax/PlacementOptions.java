package org.playchart.language.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.playchart.language.Span;

/**
 * What may follow a placement's values: {@code [condition] takes Hero by TO_CELLAR to (40, 200) stays gone as keyGone}.
 *
 * @param onlyIf the condition as it was typed; empty for none
 */
public record PlacementOptions(
        @Nullable Expr condition,
        String onlyIf,
        @Nullable Door door,
        @Nullable StaysGone staysGone) {
    public static final PlacementOptions NONE = new PlacementOptions(null, "", null, null);

    /** {@code spot} is the x and y at which the traveller arrives, or empty. */
    public record Door(Expr.Name traveller, Expr.Name event, List<Expr> spot, Span span) {}

    /** {@code flag} is the variable that remembers it, which the editor names. */
    public record StaysGone(Expr.@Nullable Name flag, Span span) {}
}
