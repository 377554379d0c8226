package org.playchart.editor.rooms;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.language.syntax.PlacementOptions;
import org.playchart.language.syntax.PlacementSyntax;

/** What follows a placement's values, in the parts that a form shows. Each is empty if it is left out. */
public record PlacementEnding(boolean attached, String onlyIf, String door, String staysGone) {
    public static PlacementEnding of(String line) {
        PlacementSyntax syntax = PlacementSyntax.read(line).tree();
        PlacementOptions options = syntax.options();
        return new PlacementEnding(
                syntax.attached(),
                options.onlyIf(),
                Optional.ofNullable(options.door())
                        .map(door -> door.span().text())
                        .orElse(""),
                Optional.ofNullable(options.staysGone())
                        .map(gone -> gone.span().text())
                        .orElse(""));
    }

    public static String changed(String line, UnaryOperator<PlacementEnding> change) {
        return (line.substring(
                                0,
                                PlacementSyntax.read(line).tree().kind().span().end()) + " "
                        + change.apply(of(line)).text())
                .strip();
    }

    public PlacementEnding withAttached(boolean attached) {
        return new PlacementEnding(attached, onlyIf, door, staysGone);
    }

    public PlacementEnding withOnlyIf(String onlyIf) {
        return new PlacementEnding(attached, onlyIf, door, staysGone);
    }

    public PlacementEnding withDoor(String door) {
        return new PlacementEnding(attached, onlyIf, door, staysGone);
    }

    /** It gets its flag when the edit is over. */
    public PlacementEnding withStaysGone(boolean stays) {
        return new PlacementEnding(
                attached, onlyIf, door, !stays ? "" : staysGone.isEmpty() ? "stays gone" : staysGone);
    }

    public String text() {
        return Stream.of(attached ? "attached" : "", onlyIf.isEmpty() ? "" : "[" + onlyIf + "]", door, staysGone)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
