package org.playchart.check;

import java.util.Optional;
import org.playchart.language.Constants;
import org.playchart.language.LabelException;
import org.playchart.language.Term;
import org.playchart.language.Type;
import org.playchart.machine.Edge;
import org.playchart.machine.Memory;

/** What can be said of a guard without playing. */
final class Guards {
    private Guards() {}

    static boolean alwaysHolds(Edge edge) {
        return constant(edge).orElse(false);
    }

    static boolean neverHolds(Edge edge) {
        return !constant(edge).orElse(true);
    }

    private static Optional<Boolean> constant(Edge edge) {
        Edge.Guard guard = edge.guard();
        if (guard == null) {
            return Optional.of(true);
        }
        if (reads(guard.condition())) {
            return Optional.empty();
        }
        try {
            return Optional.of(Constants.value(guard.text(), Type.BOOL).number() != 0);
        } catch (LabelException drawsOrFaults) {
            return Optional.empty();
        }
    }

    private static boolean reads(Term<Memory> term) {
        return term instanceof Term.Reference<Memory>
                || term.operands().stream().anyMatch(Guards::reads);
    }
}
