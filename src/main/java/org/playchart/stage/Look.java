package org.playchart.stage;

import static org.playchart.stage.Attribute.choice;
import static org.playchart.stage.Attribute.number;
import static org.playchart.stage.Attribute.required;

import java.util.ArrayList;
import java.util.List;
import org.playchart.stage.Attribute.Sort;

/** What a scene can show. */
public enum Look implements Form {
    RECT,
    CIRCLE,
    POLYGON,
    TEXT,
    /** A PNG, or one frame of a sheet of them, counted from 0 row by row. */
    IMAGE,
    /** Covers the whole field. */
    FILL;

    @Override
    public List<Attribute> attributes() {
        List<Attribute> all = new ArrayList<>(own());
        if (this != FILL) {
            all.addAll(List.of(number("x", "0"), number("y", "0"), number("angle", "0"), number("scale", "1")));
        }
        if (this != FILL && this != IMAGE) {
            all.add(number("outline", "0"));
        }
        if (this != IMAGE) {
            all.add(Attribute.of("colour", Sort.COLOUR, "#fff"));
        }
        all.addAll(List.of(number("alpha", "1"), number("layer", "0"), Attribute.IF));
        return List.copyOf(all);
    }

    private List<Attribute> own() {
        return switch (this) {
            case RECT ->
                List.of(required("width", Sort.NUMBER), required("height", Sort.NUMBER), number("corner", "0"));
            case CIRCLE -> List.of(required("radius", Sort.NUMBER));
            case POLYGON -> List.of(required("points", Sort.POINTS));
            case TEXT ->
                List.of(
                        required("text", Sort.WORDS),
                        number("size", "16"),
                        choice("font", "sans", "serif", "mono"),
                        Attribute.of("bold", Sort.CONDITION, "false"),
                        choice("align", "centre", "left", "right"),
                        number("wrap", "0"));
            case IMAGE ->
                List.of(
                        required("file", Sort.FILE),
                        required("width", Sort.NUMBER),
                        required("height", Sort.NUMBER),
                        number("columns", "1"),
                        number("rows", "1"),
                        number("frame", "0"),
                        Attribute.of("flip", Sort.CONDITION, "false"));
            case FILL -> List.of();
        };
    }
}
