package org.playchart.stage;

import java.util.List;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileMap;

/**
 * A shape that is scaled, turned clockwise by {@code angle} degrees, and put at a place on the field.
 *
 * @param colour {@code 0xRRGGBB}
 * @param alpha from 0, unseen, to 1
 * @param outline the width of its line on the field, or 0 if it is filled
 */
public record Drawable(Shape shape, Point at, double angle, double scale, int colour, double alpha, double outline) {
    /** A shape around the origin. */
    public sealed interface Shape {}

    public record Rect(double width, double height, double corner) implements Shape {}

    public record Circle(double radius) implements Shape {}

    public record Polygon(List<Point> points) implements Shape {
        public Polygon {
            points = List.copyOf(points);
        }
    }

    /** Lines of text, centred from top to bottom. They break at {@code wrap} pixels, unless that is 0. */
    public record Text(String text, double size, Typeface typeface, boolean bold, Align align, double wrap)
            implements Shape {}

    /** An open line through the points. */
    public record Line(List<Point> points) implements Shape {
        public Line {
            points = List.copyOf(points);
        }
    }

    /** One frame of a sheet that has so many columns and rows. */
    public record Image(String file, double width, double height, int columns, int rows, int frame, boolean flipped)
            implements Shape {
        /** A tile's picture, at the size of its cell. */
        public static Image of(Tile.Picture picture, Box cell) {
            int frame = picture.frame() % (picture.columns() * picture.rows());
            return new Image(
                    picture.file(), cell.width(), cell.height(), picture.columns(), picture.rows(), frame, false);
        }
    }

    /** A layer of tiles, of which only those in view are painted. It is never turned. Its outline is the edge of the tiles that stop a body. */
    public record Tiles(TileMap map) implements Shape {}

    /**
     * A menu or a dialogue box. Its rows have places that no language or font changes, so that a recorded click always means the same.
     *
     * @param framed whether it is a dialogue box, whose {@code text} is fitted into the room above the rows
     * @param panel {@code 0xRRGGBB}, as is {@code highlight}
     */
    public record Menu(
            double width,
            double height,
            boolean framed,
            String text,
            List<MenuRow> rows,
            double size,
            Typeface typeface,
            int panel,
            int highlight)
            implements Shape {
        /** Of the choices that are in view. */
        public List<String> captions() {
            return rows.stream()
                    .filter(row -> row.role != RowRole.MORE_ABOVE && row.role != RowRole.MORE_BELOW)
                    .map(MenuRow::caption)
                    .toList();
        }
    }

    /** The box is measured from the middle of the menu. */
    public record MenuRow(String caption, Box box, RowRole role) {}

    public enum RowRole {
        CHOICE,
        CURRENT,
        BLOCKED,
        MORE_ABOVE,
        MORE_BELOW
    }

    public Drawable moved(Point step) {
        return new Drawable(shape, at.plus(step), angle, scale, colour, alpha, outline);
    }

    public Drawable faded(double factor) {
        return new Drawable(shape, at, angle, scale, colour, alpha * factor, outline);
    }

    public enum Typeface {
        SANS,
        SERIF,
        MONO
    }

    public enum Align {
        CENTRE,
        LEFT,
        RIGHT
    }
}
