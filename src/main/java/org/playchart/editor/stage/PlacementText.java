package org.playchart.editor.stage;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.playchart.geometry.Point;
import org.playchart.language.Numbers;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.ActorKind;
import org.playchart.stage.LeftOutActors;
import org.playchart.stage.compiler.CompiledStage;

/** A placement in the parts that a form shows. {@code ending} is what follows the values, such as {@code attached}. Values that lack a name are kept under the empty one. */
public record PlacementText(String count, String kind, Map<String, String> values, String ending) {
    public static PlacementText of(String kind, Point at) {
        return new PlacementText("", kind, Map.of(), "")
                .with("x", Numbers.format(at.x()))
                .with("y", Numbers.format(at.y()));
    }

    /** Empty if no kind can be made out. */
    public static Optional<PlacementText> of(String text) {
        Expr.Call kind = PlacementSyntax.read(text).tree().kind();
        Map<String, String> values = new LinkedHashMap<>();
        for (Expr.Argument argument : kind.arguments()) {
            Expr.Name name = argument.name();
            values.merge(
                    name == null ? "" : name.name(),
                    argument.typed().text().strip(),
                    (first, next) -> name == null ? first + ", " + next : next);
        }
        String count = text.substring(0, kind.span().start()).strip();
        String ending = text.substring(kind.span().end()).strip();
        return Optional.of(new PlacementText(count, kind.function().name(), values, ending))
                .filter(placed -> !placed.kind.isEmpty());
    }

    public String text() {
        String given = values.entrySet().stream()
                .map(value -> (value.getKey().isEmpty() ? "" : value.getKey() + "=") + value.getValue())
                .collect(Collectors.joining(", "));
        return (count + " " + kind + (given.isEmpty() ? "" : "(" + given + ")") + " " + ending).strip();
    }

    public String value(String name) {
        return values.getOrDefault(name, "");
    }

    /** A blank text leaves the value to its default. */
    public PlacementText with(String name, String text) {
        Map<String, String> changed = new LinkedHashMap<>(values);
        changed.compute(name, (key, old) -> text.isBlank() ? null : text.strip());
        return new PlacementText(count, kind, changed, ending);
    }

    public PlacementText withCount(String count) {
        return new PlacementText(count.strip(), kind, values, ending);
    }

    public PlacementText withEnding(String ending) {
        return new PlacementText(count, kind, values, ending);
    }

    /** Without the values of props that the other kind lacks. */
    public PlacementText withKind(ActorKind other) {
        Map<String, String> kept = new LinkedHashMap<>(values);
        kept.keySet()
                .removeIf(name -> !CompiledStage.ACTOR_PROPERTIES.contains(name)
                        && !name.equals(LeftOutActors.VALUE)
                        && other.props().stream().noneMatch(prop -> prop.name().equals(name)));
        return new PlacementText(count, other.name(), kept, ending);
    }
}
