package org.playchart.editor.tiles;

/** What a press or a drag does to a layer of tiles. */
public enum PaintMode {
    BRUSH("Brush", "B", "Drag to paint. Shift erases, and a right click picks a tile from the map."),
    RECTANGLE("Rectangle", "R", "Drag to paint a rectangle. Shift erases one."),
    OUTLINE("Outline", "O", "Drag to paint the four sides of a room."),
    FILL("Fill", "F", "Click to paint all the like cells that are joined to one."),
    ERASER("Eraser", "E", "Drag to erase from this layer."),
    PICKER("Pick", "I", "Click a tile to paint with it, or drag round several.");

    public final String title;
    public final String key;
    public final String hint;

    PaintMode(String title, String key, String hint) {
        this.title = title;
        this.key = key;
        this.hint = hint;
    }
}
