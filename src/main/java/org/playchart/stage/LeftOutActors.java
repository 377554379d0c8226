package org.playchart.stage;

import java.util.Collection;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.playchart.language.LabelException;
import org.playchart.language.Type;
import org.playchart.language.evaluation.ConstantEvaluator;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.PlacementSyntax;

/** The actors that a row or a grid leaves out, by their {@code index}, as in {@code except="3, 17"}. */
public final class LeftOutActors {
    /** The name of the value that lists them. */
    public static final String VALUE = "except";

    private LeftOutActors() {}

    public static SortedSet<Integer> parse(Expr list) {
        String text = ConstantEvaluator.value(list, Type.TEXT).text();
        SortedSet<Integer> members = new TreeSet<>();
        for (String part : text.split(",", -1)) {
            if (part.strip().matches("[0-9]{1,9}")) {
                members.add(Integer.parseInt(part.strip()));
            } else if (!part.isBlank()) {
                throw new LabelException(
                        "List the actors to leave out, counted from 0, such as \"3, 17\"", list.span());
            }
        }
        return members;
    }

    /** None if they cannot be read. */
    public static Set<Integer> of(PlacementSyntax placement) {
        try {
            return placement.kind().arguments().stream()
                    .filter(value -> value.name() != null && value.name().name().equals(VALUE))
                    .findFirst()
                    .<Set<Integer>>map(value -> parse(value.value()))
                    .orElse(Set.of());
        } catch (LabelException reportedByTheCompiler) {
            return Set.of();
        }
    }

    public static String text(Collection<Integer> members) {
        return members.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
