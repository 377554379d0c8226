package org.playchart.diagram;

/** Text in one ink. */
record Run(String text, Ink ink) {
    double width() {
        return ink.face.width(text, ink.size);
    }
    /** As much of the start as fits with an ellipsis after it. */
    Run cut(double width) {
        double room = width - new Run("…", ink).width();
        int end = 0;
        while (end < text.length()) {
            int next = text.offsetByCodePoints(end, 1);
            room -= new Run(text.substring(end, next), ink).width();
            if (room < 0) {
                break;
            }
            end = next;
        }
        return new Run(text.substring(0, end).stripTrailing() + "…", ink);
    }
}
