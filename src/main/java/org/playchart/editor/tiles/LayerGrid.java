package org.playchart.editor.tiles;

import org.playchart.editor.scene.StageInput;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.TileLayer;

/** A layer's cells on the canvas, where cell 0, 0 has its corner at the origin. */
record LayerGrid(TileLayer layer, Point origin) {
    /** No further out than twice what a layer can hold, however far away the mouse is. */
    Cell cellAt(StageInput input) {
        double reach = 2.0 * TileLayer.MAX_SIDE * layer.size();
        return layer.cellAt(Box.around(Point.ORIGIN, 2 * reach, 2 * reach)
                .nearest(input.at().minus(origin)));
    }

    Box box(CellRange range) {
        return layer.box(range.first()).union(layer.box(range.last())).moved(origin);
    }
}
