package org.playchart.stage;

import static org.playchart.stage.PartAttribute.choice;
import static org.playchart.stage.PartAttribute.number;
import static org.playchart.stage.PartAttribute.required;

import java.util.ArrayList;
import java.util.List;
import org.playchart.stage.PartAttribute.Syntax;

/** What a scene can show. */
public enum LookType implements PartType {
    RECT,
    CIRCLE,
    POLYGON,
    TEXT,
    /** A PNG, or one frame of a sheet of them, counted from 0 row by row. */
    IMAGE,
    /** Covers the whole field. */
    FILL,
    /** The choices of its state, as buttons from the top of its box down. */
    MENU,
    /** What its state says, and then its choices, in a panel at the bottom of its box. */
    DIALOGUE;

    public boolean offersChoices() {
        return this == MENU || this == DIALOGUE;
    }

    @Override
    public List<PartAttribute> attributes() {
        List<PartAttribute> all = new ArrayList<>(own());
        if (this != FILL && !offersChoices()) {
            all.addAll(List.of(number("x", "0"), number("y", "0"), number("angle", "0"), number("scale", "1")));
        }
        if (this != FILL && this != IMAGE && !offersChoices()) {
            all.add(number("outline", "0"));
        }
        if (this != IMAGE) {
            all.add(PartAttribute.of("colour", Syntax.COLOUR, "#fff"));
        }
        all.addAll(List.of(number("alpha", "1"), number("layer", "0"), PartAttribute.IF));
        return List.copyOf(all);
    }

    private List<PartAttribute> own() {
        return switch (this) {
            case RECT ->
                List.of(required("width", Syntax.NUMBER), required("height", Syntax.NUMBER), number("corner", "0"));
            case CIRCLE -> List.of(required("radius", Syntax.NUMBER));
            case POLYGON -> List.of(required("points", Syntax.POINTS));
            case TEXT ->
                List.of(
                        required("text", Syntax.TEMPLATE),
                        number("size", "16"),
                        choice("font", "sans", "serif", "mono"),
                        PartAttribute.of("bold", Syntax.CONDITION, "false"),
                        choice("align", "centre", "left", "right"),
                        number("wrap", "0"));
            case IMAGE ->
                List.of(
                        required("file", Syntax.FILE),
                        required("width", Syntax.NUMBER),
                        required("height", Syntax.NUMBER),
                        number("columns", "1"),
                        number("rows", "1"),
                        number("frame", "0"),
                        PartAttribute.of("flip", Syntax.CONDITION, "false"),
                        number("repeat", "1"));
            case FILL -> List.of();
            case MENU, DIALOGUE ->
                List.of(
                        required("width", Syntax.NUMBER),
                        required("height", Syntax.NUMBER),
                        number("x", "0"),
                        number("y", "0"),
                        number("size", "18"),
                        choice("font", "sans", "serif", "mono"),
                        choice("blocked", "dim", "hide"),
                        PartAttribute.of("panel", Syntax.COLOUR, "#141a30"),
                        PartAttribute.of("highlight", Syntax.COLOUR, "#fcd34d"));
        };
    }
}
