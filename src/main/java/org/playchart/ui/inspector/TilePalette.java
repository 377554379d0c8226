package org.playchart.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.playchart.editor.EditorSession;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.Lists;
import org.playchart.editor.tiles.CellRange;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.editor.tiles.TileSheet;
import org.playchart.editor.tiles.TileStamp;
import org.playchart.geometry.Box;
import org.playchart.play.screen.FramePainter;
import org.playchart.stage.Drawable;
import org.playchart.stage.Frame;
import org.playchart.stage.Stage;
import org.playchart.stage.compiler.HexColours;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.ui.game.ImageCache;
import org.playchart.ui.game.JavaFxGameCanvas;

/** The tiles of one sheet, or the plain ones, to click or to drag round. A badge marks those that are solid, one-way or tagged. */
final class TilePalette extends ScrollPane {
    private static final int PLAIN_COLUMNS = 8;
    private static final double MIN_CELL = 20;
    private static final double MAX_CELL = 44;
    private static final double MAX_HEIGHT = 280;

    /** A larger canvas may be more than the graphics card holds. */
    private static final double MAX_PIXELS = 2048;

    private final Optional<TileSheet> sheet;
    private final TileBrush brush;
    private final EditorSession session;
    private final ImageCache images;
    private final Canvas canvas = new Canvas();
    private double side = MAX_CELL;
    private Cell pressed = new Cell(0, 0);
    private Optional<CellRange> dragged = Optional.empty();
    private List<?> painted = List.of();

    /** With no sheet, it shows the plain tiles. */
    TilePalette(InspectorForm form, Optional<TileSheet> sheet) {
        this.sheet = sheet;
        brush = form.services().brush();
        session = form.bench().session();
        images = form.services().images();
        setContent(canvas);
        getStyleClass().add("tile-palette");
        setFocusTraversable(false);
        setMinHeight(USE_PREF_SIZE);
        canvas.setAccessibleText("Tiles of " + sheet.map(TileSheet::file).orElse("one colour"));
        canvas.setOnMousePressed(event -> {
            form.services().focusCanvas();
            pressed = cellAt(event);
            // The scroll pane would take the focus.
            event.consume();
        });
        canvas.setOnMouseDragged(event -> {
            dragged = Optional.of(CellRange.between(pressed, cellAt(event)));
            paint();
        });
        canvas.setOnMouseReleased(event -> {
            dragged = Optional.empty();
            TileStamp stamp = TileStamp.of(CellRange.between(pressed, cellAt(event)), this::tileAt);
            if (!stamp.cells().isEmpty()) {
                brush.take(stamp);
            }
            paint();
        });
        widthProperty().addListener(width -> Platform.runLater(this::paint));
        form.onRead(editor -> paint());
    }

    private void paint() {
        double fitting = Math.floor((getWidth() - 16) / columns());
        side = Math.min(
                Math.floor(MAX_PIXELS / Math.max(columns(), rows())),
                getWidth() == 0 ? MAX_CELL : Math.max(MIN_CELL, Math.min(MAX_CELL, fitting)));
        List<Tile> chosen = brush.isInHand() ? brush.stamp().tiles() : List.of();
        List<?> wanted = List.of(side, stage().tiles(), chosen, dragged);
        if (wanted.equals(painted)) {
            return;
        }
        painted = wanted;
        canvas.setWidth(Math.max(1, columns() * side));
        canvas.setHeight(Math.max(1, rows() * side));
        setPrefViewportHeight(Math.min(MAX_HEIGHT, canvas.getHeight() + (getWidth() > 0 && fitting < side ? 12 : 0)));
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        FramePainter painter = new FramePainter(new JavaFxGameCanvas(graphics, images));
        Box whole = new Box(0, 0, canvas.getWidth(), canvas.getHeight());
        sheet.ifPresent(cut -> painter.paint(new Frame(
                whole.width(),
                whole.height(),
                HexColours.parse(stage().background()).orElse(0),
                List.of(new Drawable(
                        new Drawable.Image(cut.file(), whole.width(), whole.height(), 1, 1, 0, false),
                        whole.centre(),
                        0,
                        1,
                        0,
                        1,
                        0)))));
        for (Tile tile : stage().tiles()) {
            boxOf(tile).ifPresent(box -> {
                if (sheet.isEmpty()) {
                    painter.paint(List.of(TileBrush.picture(tile, box.grown(-1))));
                }
                badges(graphics, tile, box);
            });
        }
        dragged.map(range -> box(range.left(), range.top()).union(box(range.right(), range.bottom())))
                .map(Stream::of)
                .orElseGet(() -> chosen.stream().flatMap(tile -> boxOf(tile).stream()))
                .forEach(box -> {
                    outline(graphics, box.grown(-2), Color.BLACK, 4);
                    outline(graphics, box.grown(-1.5), Color.WHITE, 2);
                });
    }

    private static void badges(GraphicsContext graphics, Tile tile, Box box) {
        double size = Math.min(9, box.width() / 3);
        graphics.setStroke(Color.BLACK);
        graphics.setLineWidth(2);
        if (tile.collision() != Tile.Collision.NONE) {
            double height = tile.collision() == Tile.Collision.SOLID ? size : size / 3;
            graphics.setFill(Color.WHITE);
            graphics.strokeRect(box.right() - size - 4, box.bottom() - height - 4, size, height);
            graphics.fillRect(box.right() - size - 4, box.bottom() - height - 4, size, height);
        }
        if (!tile.tags().isEmpty()) {
            graphics.setFill(Color.GOLD);
            graphics.strokeOval(box.x() + 4, box.bottom() - size - 4, size, size);
            graphics.fillOval(box.x() + 4, box.bottom() - size - 4, size, size);
        }
    }

    private static void outline(GraphicsContext graphics, Box box, Color colour, double width) {
        graphics.setStroke(colour);
        graphics.setLineWidth(width);
        graphics.strokeRect(box.x(), box.y(), box.width(), box.height());
    }

    private Optional<Box> boxOf(Tile tile) {
        Tile.Picture picture = tile.picture();
        int index = sheet.isEmpty()
                ? picture == null ? plain().indexOf(tile) : -1
                : picture != null && sheet.get().holds(tile) ? picture.frame() : -1;
        return index < 0 ? Optional.empty() : Optional.of(box(index % columns(), index / columns()));
    }

    private Optional<Tile> tileAt(Cell cell) {
        int index = cell.row() * columns() + cell.column();
        return sheet.map(cut -> cut.tile(stage(), index))
                .or(() -> plain().stream().skip(index).findFirst());
    }

    private Cell cellAt(MouseEvent event) {
        return new Cell((int) Math.max(0, Math.min(columns() - 1, event.getX() / side)), (int)
                Math.max(0, Math.min(rows() - 1, event.getY() / side)));
    }

    private Box box(int column, int row) {
        return new Box(column * side, row * side, side, side);
    }

    private int columns() {
        return sheet.map(TileSheet::columns).orElse(PLAIN_COLUMNS);
    }

    private int rows() {
        return sheet.map(TileSheet::rows).orElseGet(() -> (plain().size() - 1) / PLAIN_COLUMNS + 1);
    }

    private List<Tile> plain() {
        return Lists.without(stage().tiles(), tile -> tile.picture() != null);
    }

    private Stage stage() {
        return StageEdits.stage(session.current().project());
    }
}
