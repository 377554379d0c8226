package org.playchart.stage.rooms;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Generated;
import org.playchart.language.Type;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.PlacementOptions;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.LeftOutActors;

/** The variables that remember the actors of a placement that stays gone: one for each, set by one generated event. */
public final class GoneFlags {
    public static final String EVENT_ID = Generated.PREFIX + "gone";

    /** How many actors one such placement may have. */
    public static final int MAX_ACTORS = 500;

    private GoneFlags() {}

    /** How many actors the line places. Empty unless that is written as plain numbers, and is within the limit. */
    public static OptionalInt count(PlacementSyntax placement) {
        double count = number(placement.count()) * number(placement.rows());
        return count >= 1 && count <= MAX_ACTORS ? OptionalInt.of((int) count) : OptionalInt.empty();
    }

    /** The first has the name that stands in the line. */
    public static List<String> names(String flag, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> number == 1 ? flag : flag + "_" + number)
                .toList();
    }

    /** Those of the actors that the line really places. None if it has no flag. */
    public static List<String> placed(PlacementSyntax placement) {
        List<String> all = declared(placement);
        Set<Integer> leftOut = all.isEmpty() ? Set.of() : LeftOutActors.of(placement);
        return IntStream.range(0, all.size())
                .filter(index -> !leftOut.contains(index))
                .mapToObj(all::get)
                .toList();
    }

    /** The same, with those of the actors that it leaves out. */
    public static List<String> declared(PlacementSyntax placement) {
        return Optional.ofNullable(placement.options().staysGone())
                .map(PlacementOptions.StaysGone::flag)
                .map(flag -> names(flag.name(), count(placement).orElse(1)))
                .orElse(List.of());
    }

    private static double number(@Nullable Expr count) {
        return count == null
                ? 1
                : count instanceof Expr.Literal literal
                                && literal.value().type().equals(Type.INT)
                        ? literal.value().number()
                        : 0;
    }
}
