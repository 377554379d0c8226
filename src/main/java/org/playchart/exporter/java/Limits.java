package org.playchart.exporter.java;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;

/** What one class file can hold. Long functions are split, but these cannot be. */
final class Limits {
    /** An enum's constants are all made in one method, which holds 64 KB. */
    private static final int MOST_IN_AN_ENUM = 2900;

    private static final int MOST_PARAMETERS = 127;
    /** Of the 65,535 entries, some go to what every class uses. */
    private static final int MOST_POOLED = 65_000;

    private Limits() {}

    /** What the program has too much of, such as {@code 3000 states, and Java allows 2900}. */
    static Optional<String> excess(Program program) {
        Stream<Routine> routines = Stream.concat(
                program.routines().stream(),
                program.all(Definition.Callbacks.class).flatMap(callbacks -> callbacks.routines().stream()));
        return Stream.of(
                        program.all(Definition.Choices.class)
                                .flatMap(choices -> over(
                                        choices.options().size(),
                                        MOST_IN_AN_ENUM,
                                        choices.name().isOwn()
                                                ? choices.name().words() + "s"
                                                : "values of " + choices.name().words())),
                        routines.flatMap(
                                routine -> over(routine.arguments().size(), MOST_PARAMETERS, "parameters in one call")),
                        over(pooled(program), MOST_POOLED, "entries of names, texts and numbers"))
                .flatMap(excesses -> excesses)
                .findFirst();
    }

    private static Stream<String> over(int count, int most, String what) {
        return count > most ? Stream.of(count + " " + what + ", and Java allows " + most) : Stream.empty();
    }

    /** The size of the constant pool: a name takes one entry, a use of it two more, and a literal two. */
    private static int pooled(Program program) {
        Set<Object> names =
                new HashSet<>(program.routines().stream().map(Routine::name).toList());
        Set<Object> uses = new HashSet<>();
        program.routines()
                .forEach(routine -> routine.body().visit(piece -> {
                    if (piece instanceof Formula.Member
                            || (piece instanceof Symbol symbol && symbol.role() != Symbol.Role.LOCAL)) {
                        names.add(piece);
                        uses.add(piece);
                    } else if (piece instanceof Formula.Call call && call.owner() != null) {
                        names.add(call.function());
                        uses.add(call.function());
                    } else if (piece instanceof Instruction.Tell tell) {
                        names.add(tell.function());
                        uses.add(tell.function());
                    } else if (piece instanceof Formula.Literal
                            && !(piece instanceof Formula.Whole whole && whole.value() == (short) whole.value())) {
                        uses.add(piece);
                    }
                }));
        return names.size() + 2 * uses.size();
    }
}
