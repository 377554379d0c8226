package org.playchart.ui.controls;

import java.util.Locale;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.stage.Attribute;
import org.playchart.stage.Form;
import org.playchart.stage.Look;
import org.playchart.stage.Move;

/** The stage's parts in a designer's words and icons. */
public final class StageLooks {
    private StageLooks() {}

    public static String name(Form form) {
        return form instanceof Move move
                ? switch (move) {
                    case DRIVE -> "Drive at a speed";
                    case GO -> "Go to an actor, or along a path";
                    case PUSH -> "Push: gravity, thrust, drag";
                    case SOLID -> "Keep out of solids";
                    case EDGES -> "At the edges";
                    case CAMERA -> "Camera follows";
                    case PIN -> "Pin to the screen";
                }
                : form.equals(Look.RECT) ? "Rectangle" : capitalised(form.word());
    }

    public static Ikon icon(Form form) {
        return form instanceof Look look
                ? switch (look) {
                    case RECT -> Feather.SQUARE;
                    case CIRCLE -> Feather.CIRCLE;
                    case POLYGON -> Feather.TRIANGLE;
                    case TEXT -> Feather.TYPE;
                    case IMAGE -> Feather.IMAGE;
                    case FILL -> Feather.DROPLET;
                }
                : form.equals(Move.CAMERA) ? Feather.VIDEO : Feather.MOVE;
    }

    public static String name(Attribute attribute) {
        return switch (attribute.name()) {
            case "if" -> "Only if";
            case "alpha" -> "Opacity";
            case "max" -> "Top speed";
            default -> capitalised(attribute.name());
        };
    }

    public static String trigger(String word) {
        return switch (word) {
            case "start" -> "At the start";
            case "press" -> "A key is pressed";
            case "release" -> "A key is let go";
            case "click" -> "A click on";
            case "touch" -> "It touches";
            case "when" -> "This becomes true";
            case "every" -> "Every";
            case "call" -> "Its chart calls";
            default -> "As typed";
        };
    }

    public static String verb(String word) {
        return switch (word) {
            case "" -> "Set";
            default -> capitalised(word);
        };
    }

    public static String explained(String verb) {
        return switch (verb) {
            case "send" -> "Send an event";
            case "spawn" -> "Spawn an actor";
            case "destroy" -> "Destroy an actor";
            case "sound" -> "Play a sound";
            case "let" -> "Let a name stand for a value";
            case "reseed" -> "Reseed: start its luck again";
            default -> "Set its speed or angle";
        };
    }

    public static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }
}
