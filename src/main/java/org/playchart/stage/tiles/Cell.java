package org.playchart.stage.tiles;

/** A square of a layer of tiles. Column 0, row 0 has its top left corner at the scene's origin. */
public record Cell(int column, int row) {}
