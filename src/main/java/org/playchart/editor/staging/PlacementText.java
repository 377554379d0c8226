package org.playchart.editor.staging;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.playchart.editor.words.Grammar;
import org.playchart.editor.words.Mention;
import org.playchart.geometry.Point;
import org.playchart.language.Lexer;
import org.playchart.language.Numbers;
import org.playchart.language.Span;
import org.playchart.stage.ActorKind;
import org.playchart.stage.simulation.StagePlan;

/** A placement in the parts that a form shows. {@code ending} is what follows the values, such as {@code attached}. */
public record PlacementText(String count, String kind, Map<String, String> values, String ending) {
    public static PlacementText of(String kind, Point at) {
        return new PlacementText("", kind, Map.of(), "")
                .with("x", Numbers.format(at.x()))
                .with("y", Numbers.format(at.y()));
    }

    /** Nothing if no kind can be made out. */
    public static Optional<PlacementText> of(String text) {
        return Mention.in(text, Grammar.PLACEMENT).stream()
                .filter(mention -> mention.role() == Mention.Role.KIND
                        && depth(text, mention.span().start()) == 0)
                .findFirst()
                .map(kind -> {
                    String rest = text.substring(kind.span().end()).strip();
                    int close = rest.startsWith("(") ? rest.lastIndexOf(')') : -1;
                    Map<String, String> values = new LinkedHashMap<>();
                    Pieces.of(close < 0 ? "" : rest.substring(1, close), ",").stream()
                            .map(value -> value.split("=", 2))
                            .forEach(pair -> values.put(pair[0].strip(), pair[pair.length - 1].strip()));
                    return new PlacementText(
                            text.substring(0, kind.span().start()).strip(),
                            kind.name(),
                            values,
                            rest.substring(close + 1).strip());
                });
    }

    public String text() {
        String given = values.entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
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
                .removeIf(name -> !StagePlan.TRAITS.contains(name)
                        && other.props().stream().noneMatch(prop -> prop.name().equals(name)));
        return new PlacementText(count, other.name(), kept, ending);
    }

    private static int depth(String text, int at) {
        return Lexer.tokens(new Span(text, 0, at)).stream()
                .mapToInt(token -> token.is("(") ? 1 : token.is(")") ? -1 : 0)
                .sum();
    }
}
