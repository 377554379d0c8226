package org.playchart.play.screen;

import java.util.List;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;
import org.playchart.stage.body.Side;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileMap;

/** Paints the tiles that are in view. Their edges are put on whole pixels, so that no seam shows at any scale. */
final class TilePainter {
    /** From further away, one tile is drawn in the place of several. */
    private static final int MAX_DRAWN = 20_000;

    private final GameCanvas canvas;
    private final GameCanvas.PixelGrid pixels;
    private final TileMap map;
    private final GameCanvas.Paint paint;

    TilePainter(GameCanvas canvas, TileMap map, GameCanvas.Paint paint) {
        this.canvas = canvas;
        this.map = map;
        this.paint = paint;
        pixels = canvas.pixels();
    }

    void paint() {
        Box view = new Box(
                -pixels.origin().x() / pixels.scale(),
                -pixels.origin().y() / pixels.scale(),
                pixels.width() / pixels.scale(),
                pixels.height() / pixels.scale());
        view.intersection(map.bounds)
                .ifPresent(seen -> paint(
                        map.layer.cellAt(seen.corner()), map.layer.cellAt(new Point(seen.right(), seen.bottom()))));
    }

    private void paint(Cell first, Cell last) {
        double cells = (last.column() - first.column() + 1.0) * (last.row() - first.row() + 1);
        int stride = (int) Math.ceil(Math.sqrt(cells / MAX_DRAWN));
        for (int row = first.row() - Math.floorMod(first.row(), stride); row <= last.row(); row += stride) {
            double top = edge(row, pixels.origin().y());
            double height = edge(row + stride, pixels.origin().y()) - top;
            int column = first.column() - Math.floorMod(first.column(), stride);
            while (column <= last.column()) {
                TileMap.Entry entry = map.at(column, row);
                double left = edge(column, pixels.origin().x());
                column += stride;
                if (entry != null && paint.outline() > 0) {
                    outline(new Cell(column - stride, row), entry.tile().collision());
                } else if (entry != null) {
                    while (entry.tile().picture() == null
                            && column <= last.column()
                            && entry.equals(map.at(column, row))) {
                        column += stride;
                    }
                    paint(entry, new Box(left, top, edge(column, pixels.origin().x()) - left, height));
                }
            }
        }
    }

    private void outline(Cell cell, Tile.Collision collision) {
        Box box = map.layer.box(cell);
        for (Side side : Side.values()) {
            Point out = side.outward();
            TileMap.Entry beside = map.at(cell.column() + (int) out.x(), cell.row() + (int) out.y());
            boolean stops =
                    collision == Tile.Collision.SOLID || (collision == Tile.Collision.ONE_WAY && side == Side.UP);
            if (stops && (beside == null || beside.tile().collision() != Tile.Collision.SOLID)) {
                Point middle = box.centre().plus(out.times(box.width() / 2));
                Point half = new Point(out.y(), out.x()).times(box.width() / 2);
                canvas.polygon(List.of(middle.minus(half), middle.plus(half)), paint);
            }
        }
    }

    /** A tile whose picture cannot be read is drawn in its colour, so that a wall can still be seen. */
    private void paint(TileMap.Entry entry, Box box) {
        Tile.Picture picture = entry.tile().picture();
        if (picture == null || !canvas.tile(Drawable.Image.of(picture, box), box.corner(), paint.alpha())) {
            double shade = picture == null || entry.tile().collision() != Tile.Collision.NONE ? 1 : 0.25;
            canvas.rectangle(box, 0, GameCanvas.Paint.fill(entry.colour(), paint.alpha() * shade));
        }
    }

    /** Where a column or a row begins, moved to the nearest pixel. */
    private double edge(int index, double origin) {
        return (Math.floor(origin + pixels.scale() * index * map.layer.size() + 0.5) - origin) / pixels.scale();
    }
}
