package org.playchart.ui.controls;

import java.util.Locale;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.language.syntax.EffectVerb;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.PartAttribute;
import org.playchart.stage.PartType;

/** The names and icons of the stage's looks, moves, triggers and effects. */
public final class StageLabels {
    private StageLabels() {}

    public static String name(PartType type) {
        return type instanceof MoveType move
                ? switch (move) {
                    case DRIVE -> "Drive at a speed";
                    case GO -> "Go to an actor, or along a path";
                    case PUSH -> "Push: gravity, thrust, drag";
                    case SOLID -> "Keep out of solids";
                    case GHOST -> "Pass through tiles";
                    case EDGES -> "At the edges";
                    case CAMERA -> "Camera follows";
                    case PIN -> "Pin to the screen";
                    case STEER -> "Steer with the keys";
                    case WALK -> "Walk ahead, and turn round";
                    case JUMP -> "Jump";
                    case STAND -> "Stand still";
                    case HOLD -> "Be held in front of its owner";
                    case PLAY -> "Play a clip";
                    case BLINK -> "Blink";
                }
                : type.equals(LookType.RECT) ? "Rectangle" : capitalised(type.word());
    }

    public static Ikon icon(PartType type) {
        return type instanceof LookType look
                ? switch (look) {
                    case RECT -> Feather.SQUARE;
                    case CIRCLE -> Feather.CIRCLE;
                    case POLYGON -> Feather.TRIANGLE;
                    case TEXT -> Feather.TYPE;
                    case IMAGE -> Feather.IMAGE;
                    case FILL -> Feather.DROPLET;
                    case MENU -> Feather.LIST;
                    case DIALOGUE -> Feather.MESSAGE_SQUARE;
                }
                : type.equals(MoveType.CAMERA) ? Feather.VIDEO : Feather.MOVE;
    }

    public static String name(PartAttribute attribute) {
        return switch (attribute.name()) {
            case "if" -> "Only if";
            case "alpha" -> "Opacity";
            case "carry" -> "Moves along with it";
            case "max" -> "Top speed";
            default -> capitalised(attribute.name());
        };
    }

    public static String trigger(RuleTrigger trigger) {
        return switch (trigger) {
            case START -> "At the start";
            case PRESS -> "A key is pressed";
            case RELEASE -> "A key is released";
            case CLICK -> "A click on";
            case TOUCH -> "It touches";
            case WHEN -> "This becomes true";
            case EVERY -> "Every";
            case CALL -> "Its chart calls";
        };
    }

    public static String verb(EffectVerb verb) {
        return capitalised(verb.name().toLowerCase(Locale.ROOT));
    }

    public static String explained(EffectVerb verb) {
        return switch (verb) {
            case SEND -> "Send an event";
            case SPAWN -> "Spawn an actor";
            case DESTROY -> "Destroy an actor";
            case SOUND -> "Play a sound";

            case KNOCKBACK -> "Be knocked back";
            case SET -> "Change a variable, or its speed";
            case RESPAWN -> "Send an actor back to its checkpoint";
            case CHECKPOINT -> "Be the other actor's checkpoint";
            case LET -> "Give a value a name";
            case RESEED -> "Seed its random numbers";
        };
    }

    public static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }
}
