package org.playchart.exporter.interchange;

import java.util.OptionalLong;
import org.playchart.language.Term;
import org.playchart.machine.Memory;

/** What is known of a delay before the chart runs. */
final class Delays {
    private Delays() {}

    static OptionalLong millis(Term<Memory> seconds) {
        return seconds instanceof Term.Constant<Memory> constant
                ? OptionalLong.of(Math.max(0, Math.round(constant.value().number() * 1000)))
                : OptionalLong.empty();
    }
}
