package org.playchart.exporter.program;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A type or a field that a program declares. */
public sealed interface Definition {
    Symbol name();

    /** An enum. If it nests, a member may have a parent. */
    record Choices(Symbol name, String doc, boolean nests, List<Option> options) implements Definition {
        public List<Formula> labels() {
            return options.stream().map(option -> Code.text(option.label())).toList();
        }

        public List<Formula> parents() {
            return options.stream()
                    .map(option -> Optional.ofNullable(option.parent())
                            .<Formula>map(parent -> new Formula.Member(name, parent))
                            .orElse(new Formula.Absent(new Shape.Maybe(new Shape.Named(name)))))
                    .toList();
        }
    }
    /** A member of an enum. Its parent comes before it. */
    record Option(
            Symbol name, String label, String doc, @Nullable Symbol parent) {}
    /** How a program reaches the game's code. */
    enum Manner {
        /** Functions that the game must provide when it makes the program, or signals. */
        COMMANDS,
        /** Functions that the game may listen to: a listener, events or signals. */
        NOTICES,
        /** The methods of an object, any of which it may leave out. */
        OBJECT
    }

    /** Functions of the game's. A program has at most one set in each manner. */
    record Callbacks(Symbol name, String doc, Manner manner, List<Routine> routines) implements Definition {}
    /** A private record whose fields may be assigned. */
    record Bundle(Symbol name, String doc, List<Storage> fields) implements Definition {}
    /** A field or a constant. With no value, it starts as false, 0, the empty text, an enum's first member or absent. */
    record Storage(Symbol name, Shape shape, @Nullable Formula value, String doc) implements Definition {
        /** Whether it is a container, whose contents change while it stays the same. */
        public boolean isFixed() {
            return shape instanceof Shape.Sequence || shape instanceof Shape.Cells || shape instanceof Shape.Table;
        }
    }
}
