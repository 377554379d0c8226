package org.playchart.stage;

import static org.playchart.stage.PartAttribute.IF;
import static org.playchart.stage.PartAttribute.choice;
import static org.playchart.stage.PartAttribute.number;
import static org.playchart.stage.PartAttribute.required;

import java.util.List;
import org.playchart.stage.PartAttribute.Syntax;

/** How a scene can move its actor. */
public enum MoveType implements PartType {
    /** A velocity for this tick only. */
    DRIVE,
    /** Toward the nearest actor of a kind, or along a path in a loop. */
    GO,
    /** A lasting change of velocity: gravity, thrust, drag. */
    PUSH,
    /** Keeps it out of the actors of a kind, or out of tiles. */
    SOLID,
    /** Lets it pass through all tiles but those that a {@link #SOLID} names. */
    GHOST,
    /** What happens at the sides of the field. */
    EDGES,
    /** The view follows it, in a world of this size, or that of the tiles if they reach further. */
    CAMERA,
    /** Scales the camera's shift: 0 for a button, 0.5 for distant hills. */
    PIN,
    /** The player moves it with the keys, as fast on a diagonal as straight. */
    STEER,
    /** Straight ahead, turning round at walls, or at ledges too. */
    WALK,
    /** Off the ground, and higher the longer a key is held. */
    JUMP,
    /** Suspends its drive, go, steer, walk and jump. */
    STAND,
    /** Keeps it in front of its owner. */
    HOLD,
    /** Shows a clip, whatever its motion. */
    PLAY,
    BLINK;

    @Override
    public List<PartAttribute> attributes() {
        return switch (this) {
            case DRIVE -> List.of(number("x", "0"), number("y", "0"), number("forward", "0"), number("turn", "0"), IF);
            case GO ->
                List.of(
                        required("to", Syntax.KIND),
                        required("speed", Syntax.NUMBER),
                        choice("axis", "both", "x", "y"),
                        IF);
            case PUSH ->
                List.of(
                        number("x", "0"),
                        number("y", "0"),
                        number("forward", "0"),
                        number("drag", "0"),
                        number("max", "1e9"),
                        IF);
            case SOLID ->
                List.of(
                        required("kind", Syntax.KIND),
                        number("bounce", "0"),
                        PartAttribute.of("carry", Syntax.CONDITION, "true"),
                        IF);
            case GHOST -> List.of(IF);
            case CAMERA -> List.of(number("width", "0"), number("height", "0"), IF);
            case STEER ->
                List.of(
                        required("speed", Syntax.NUMBER),
                        choice("axis", "both", "x", "y"),
                        choice("keys", "both", "arrows", "wasd"),
                        IF);
            case WALK -> List.of(required("speed", Syntax.NUMBER), choice("turns", "ledges", "walls", "never"), IF);
            case JUMP ->
                List.of(
                        required("height", Syntax.NUMBER),
                        PartAttribute.of("while", Syntax.CONDITION, "held(Space) or held(Up) or held(W)"),
                        PartAttribute.of("sound", Syntax.CONDITION, "true"),
                        IF);
            case HOLD ->
                List.of(required("distance", Syntax.NUMBER), PartAttribute.of("turns", Syntax.CONDITION, "true"), IF);
            case PLAY -> List.of(required("clip", Syntax.CLIP), IF);
            case STAND, BLINK -> List.of(IF);
            case PIN -> List.of(number("drift", "0"), IF);
            case EDGES -> List.of(edge("x"), edge("y"), edge("left"), edge("right"), edge("top"), edge("bottom"), IF);
        };
    }

    /** The attribute of {@code edges} that holds for a side which has none of its own. */
    public static String axisOf(String side) {
        return side.equals("left") || side.equals("right") ? "x" : "y";
    }

    private static PartAttribute edge(String name) {
        return choice(name, "pass", "stop", "bounce", "wrap", "remove");
    }
}
