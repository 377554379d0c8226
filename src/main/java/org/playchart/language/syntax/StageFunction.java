package org.playchart.language.syntax;

import java.util.Optional;
import org.playchart.language.Keyword;

/** The functions that a stage adds to the built-in ones. A chart has the first four as well. */
public enum StageFunction implements Keyword {
    IN(ArgumentKind.STATE),
    TIME(ArgumentKind.STATE),
    HAS(ArgumentKind.VALUE),
    AMOUNT(ArgumentKind.VALUE),
    HELD(ArgumentKind.KEY),
    AXIS(ArgumentKind.KEY),
    COUNT(ArgumentKind.ACTOR_KIND),
    GAP(ArgumentKind.ACTOR_KIND),
    ANGLE_TO(ArgumentKind.ACTOR_KIND),
    SEES(ArgumentKind.ACTOR_KIND),
    BLOCKED(ArgumentKind.FIXED),
    FACING(ArgumentKind.FIXED),
    OFF_SCREEN(ArgumentKind.FIXED),
    ENDED(ArgumentKind.FIXED),
    ON_TOP(ArgumentKind.ACTOR_KIND),
    NEAREST(ArgumentKind.ACTOR_KIND);

    public final ArgumentKind arguments;

    StageFunction(ArgumentKind arguments) {
        this.arguments = arguments;
    }

    public static Optional<StageFunction> of(Expr.Call call) {
        return Keyword.find(values(), call.function().name());
    }

    /** The first argument, if the expression is a call of this function. */
    public Optional<Expr> argumentIn(Expr expression) {
        return expression instanceof Expr.Call call && call.function().name().equals(word())
                ? call.children().stream().findFirst()
                : Optional.empty();
    }

    @Override
    public String word() {
        return switch (this) {
            case ANGLE_TO -> "angleTo";
            case OFF_SCREEN -> "offScreen";
            case ON_TOP -> "onTop";
            default -> Keyword.super.word();
        };
    }
}
