package org.playchart.editor.rooms;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.chart.Generated;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TypeChoices;
import org.playchart.editor.model.EditorState;
import org.playchart.language.Type;
import org.playchart.stage.ActorKind;

/** An effect that changes something, such as {@code Game.score += 1}, in the parts that a form shows. */
public record ChangeText(String target, String sign, String value) {
    private static final Pattern PARTS = Pattern.compile("(?s)\\s*([^=]*?)\\s*([-+*/]?=)\\s*(.*)");

    public static ChangeText of(String text) {
        Matcher parts = PARTS.matcher(text);
        return parts.matches()
                ? new ChangeText(parts.group(1), parts.group(2), parts.group(3))
                : new ChangeText(text, "=", "");
    }

    /** A likely change of each thing that a rule of the kind can change: the game's variables, its own, and its motion. */
    public static List<ChangeText> choices(EditorState editor, String kind) {
        ActorKind game = StageEdits.game(editor);
        ActorKind own = StageEdits.kind(editor, kind);
        return Stream.of(
                        own.equals(game) ? Stream.<ChangeText>empty() : ofVariables(editor, game, game.name() + "."),
                        ofVariables(editor, own, ""),
                        Stream.of(of("vy = -300"), of("vx = 0"), of("angle = 0")))
                .flatMap(changes -> changes)
                .toList();
    }

    private static Stream<ChangeText> ofVariables(EditorState editor, ActorKind kind, String prefix) {
        return editor.project().chartWithId(kind.chart()).stream()
                .flatMap(chart -> chart.root().subtree().stream())
                .flatMap(state -> Generated.declaredVariables(state).stream())
                .map(variable -> {
                    String type = variable.bagOf().orElse(variable.type());
                    boolean number = type.equals(Type.INT.name()) || type.equals(Type.NUM.name());
                    return new ChangeText(
                            prefix + variable.name(),
                            number || variable.bagOf().isPresent() ? "+=" : "=",
                            number ? "1" : type.equals(Type.BOOL.name()) ? "true" : TypeChoices.zero(editor, type));
                })
                .distinct();
    }

    public String text() {
        return target + " " + sign + " " + value;
    }
}
