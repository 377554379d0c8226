package org.playchart.stage;

import java.util.List;
import java.util.Objects;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.PlacementSyntax;

/** An attached actor's x and y are measured from its owner, unless their formula reads that coordinate itself, as {@code x + 20} does. */
public final class AttachedPositions {
    private AttachedPositions() {}

    /** Whether this value of an attached placement is added to the owner's. */
    public static boolean isOffset(Expr.Argument value) {
        Expr.Name axis = value.name();
        return axis != null
                && (axis.name().equals("x") || axis.name().equals("y"))
                && value.value()
                        .subtree()
                        .noneMatch(part ->
                                (part instanceof Expr.Member member ? member.member() : part) instanceof Expr.Name name
                                        && name.name().equals(axis.name()));
    }

    /** In format 1 they were always positions in the world. Adding a nought that reads the coordinate keeps them so, to the last bit. */
    public static String fromFormat1(String line) {
        PlacementSyntax placement = PlacementSyntax.read(line).tree();
        StringBuilder text = new StringBuilder(line);
        List<Expr.Argument> values = placement.kind().arguments();
        for (int index = values.size() - 1; placement.attached() && index >= 0; index--) {
            Expr.Argument value = values.get(index);
            if (isOffset(value)) {
                String typed = value.typed().text().strip();
                text.replace(
                        value.typed().start(),
                        value.typed().end(),
                        (value.value() instanceof Expr.Conditional ? "(" + typed + ")" : typed) + " + 0 * "
                                + Objects.requireNonNull(value.name()).name());
            }
        }
        return text.toString();
    }
}
