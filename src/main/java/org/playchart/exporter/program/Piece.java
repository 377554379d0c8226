package org.playchart.exporter.program;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A formula or an instruction, as a tree. */
public sealed interface Piece permits Formula, Instruction {
    default List<? extends Piece> parts() {
        return List.of();
    }

    /** Visits this piece and all inside it. */
    default void visit(Consumer<Piece> visitor) {
        visitor.accept(this);
        parts().forEach(part -> part.visit(visitor));
    }

    default boolean has(Predicate<Piece> wanted) {
        return wanted.test(this) || parts().stream().anyMatch(part -> part.has(wanted));
    }
}
