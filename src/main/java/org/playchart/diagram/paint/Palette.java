package org.playchart.diagram.paint;

import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.text.TextRole;

/** The colours of a diagram. */
public record Palette(
        Colour background,
        Colour grid,
        Colour container,
        Colour state,
        Colour border,
        Colour arrow,
        Colour text,
        Colour muted,
        Colour event,
        Colour guard,
        Colour action,
        Colour accent,
        Colour active,
        Colour frozen,
        Colour warning,
        Colour error) {
    public static final Palette DARK = new Palette(
            Colour.of(0x0d1117),
            Colour.of(0x262c36),
            Colour.of(0x151b23),
            Colour.of(0x252c37),
            Colour.of(0x414a57),
            Colour.of(0x7d8896),
            Colour.of(0xe6edf3),
            Colour.of(0x939eab),
            Colour.of(0xa5d6ff),
            Colour.of(0xf0b866),
            Colour.of(0xcdadfa),
            Colour.of(0x4493f8),
            Colour.of(0x3fd47a),
            Colour.of(0x76d9ea),
            Colour.of(0xe3b341),
            Colour.of(0xff6b63));
    public static final Palette LIGHT = new Palette(
            Colour.of(0xf9fafc),
            Colour.of(0xd5dae1),
            Colour.of(0xeff2f6),
            Colour.of(0xffffff),
            Colour.of(0xbdc6d1),
            Colour.of(0x768190),
            Colour.of(0x1f2328),
            Colour.of(0x5c6672),
            Colour.of(0x0a4a9e),
            Colour.of(0x9a5200),
            Colour.of(0x7440c9),
            Colour.of(0x0969da),
            Colour.of(0x14964a),
            Colour.of(0x0b7c94),
            Colour.of(0xa87400),
            Colour.of(0xcf222e));

    /** The fill of a parent that shows its name in place of its inside. */
    Colour closed() {
        return state.mixed(accent, 0.09);
    }

    public Colour of(DiagramMarks.Tone tone) {
        return switch (tone) {
            case ADDED -> active;
            case CHANGED -> warning;
            case REMOVED, CONFLICT -> error;
            case REACHED -> accent;
            case MOVED, UNREACHED -> arrow;
        };
    }

    Colour of(TextRole role) {
        return switch (role) {
            case TITLE, PLAIN -> text;
            case NOTE, KEYWORD -> muted;
            case EVENT -> event;
            case GUARD -> guard;
            case ACTION -> action;
            case FREEZE -> frozen;
            case LINK -> accent;
        };
    }
}
