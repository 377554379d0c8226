package org.playchart.language.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code 3 Rock(x=10)}, or a grid, {@code 8 by 4 Brick}, as it was typed. */
public record PlacementSyntax(
        @Nullable Expr count, @Nullable Expr rows, Expr.Call kind, boolean attached, PlacementOptions options) {
    /** The names that tell the actors of one placement apart in its values. */
    public static final List<String> COUNTERS = List.of("index", "column", "row");

    public static ParseResult<PlacementSyntax> read(String source) {
        return TokenCursor.read(source, tokens -> new RuleParser(tokens).placement(true));
    }

    /** Empty if no kind can be made out. */
    public String kindName() {
        return kind.function().name();
    }
}
