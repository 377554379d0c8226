package org.playchart.diagram;

/** What a piece of text is, which decides how it looks. */
enum Ink {
    TITLE(Face.SEMI_BOLD, 14),
    EVENT(Face.SEMI_BOLD, 12),
    GUARD(Face.REGULAR, 12),
    ACTION(Face.REGULAR, 12),
    KEYWORD(Face.REGULAR, 12),
    SPEECH(Face.REGULAR, 12),
    FROST(Face.REGULAR, 12),
    NOTE(Face.ITALIC, 12);
    final Face face;
    final double size;

    Ink(Face face, double size) {
        this.face = face;
        this.size = size;
    }
}
