package org.playchart.compiler;

import java.util.List;
import org.playchart.chart.Generated;
import org.playchart.language.evaluation.Term;

/** What a variable's name stands for: one slot, or a slot for each item of a bag. */
public sealed interface CompiledVariable permits ValueSlot, CompiledBag {
    /** With the states that link its chart before it, as in {@code Wolves.got}. */
    String name();

    /** What reading its name gives: for a bag, its list as text. */
    Term<ChartContext> term();

    /** Its one slot, or a bag's count of each item. */
    List<ValueSlot> slots();

    /** What a save calls it, which a rename does not change. */
    String key();

    /** Whether its chart has it only for its stage. */
    default boolean isGenerated() {
        return key().contains(Generated.PREFIX);
    }
}
