package org.playchart.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.playchart.language.evaluation.Term;

/** What sets a compiled transition off. */
public sealed interface CompiledTrigger {
    /** Whether it waits for the event or, given null, needs none. A timer waits for neither. */
    boolean matches(@Nullable CompiledEvent event);

    record Events(List<CompiledEvent> events) implements CompiledTrigger {
        @Override
        public boolean matches(@Nullable CompiledEvent event) {
            return event != null && events.contains(event);
        }
    }

    /** It lets the events that are generated for the stage pass, which the designer never sees. */
    record Any() implements CompiledTrigger {
        @Override
        public boolean matches(@Nullable CompiledEvent event) {
            return event != null && !event.isGenerated();
        }
    }

    /** A guard alone, {@code always}, or a choice's branch. */
    record Always() implements CompiledTrigger {
        @Override
        public boolean matches(@Nullable CompiledEvent event) {
            return event == null;
        }
    }

    /** {@code after}, or {@code every} when it repeats; {@code index} is its place among the chart's timers. */
    record Timer(int index, Term<ChartContext> seconds, boolean repeats) implements CompiledTrigger {
        @Override
        public boolean matches(@Nullable CompiledEvent event) {
            return false;
        }
    }
}
