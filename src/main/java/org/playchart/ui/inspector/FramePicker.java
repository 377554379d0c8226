package org.playchart.ui.inspector;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.playchart.diagram.text.FontFace;
import org.playchart.geometry.Box;
import org.playchart.stage.Drawable;
import org.playchart.stage.SpriteSheet;
import org.playchart.stage.animation.FrameList;
import org.playchart.ui.game.ImageCache;
import org.playchart.ui.paint.Fonts;

/** A sprite sheet whose frames are picked by clicking or dragging. With Shift, they are added to those picked. */
final class FramePicker extends Region {
    private static final double MAX_CELL = 44;
    private static final int MAX_COLUMNS = 16;
    private static final int MAX_ROWS = 40;
    /** A sheet with more frames shows only these. The others can be typed. */
    private static final int MAX_SHOWN = 1024;

    private static final Color PICKED = Color.web("#38bdf8");
    private static final Color BACKDROP = Color.web("#3b4659");

    private final Canvas canvas = new Canvas();
    private final ImageCache images;
    private SpriteSheet sheet = new SpriteSheet("", 1, 1);
    private List<Integer> picked = List.of();
    private List<Integer> kept = List.of();
    private int anchor = -1;

    FramePicker(ImageCache images, Consumer<List<Integer>> onPick) {
        this.images = images;
        canvas.setManaged(false);
        canvas.setCursor(Cursor.HAND);
        getChildren().add(canvas);
        getStyleClass().add("frame-picker");
        setAccessibleText("Sprite sheet");
        canvas.setOnMousePressed(press -> {
            kept = press.isShiftDown() || press.isShortcutDown() ? picked : List.of();
            anchor = frameAt(press);
            dragTo(press);
        });
        canvas.setOnMouseDragged(this::dragTo);
        canvas.setOnMouseReleased(release -> {
            dragTo(release);
            onPick.accept(picked);
        });
    }

    void show(SpriteSheet shown, List<Integer> frames) {
        sheet = shown;
        picked = frames;
        requestLayout();
    }

    /** Draws one frame in the middle of a square, with its proportions kept. */
    static void drawFrame(
            GraphicsContext graphics, ImageCache images, SpriteSheet sheet, int frame, boolean mirrored, Box square) {
        graphics.setFill(BACKDROP);
        graphics.fillRect(square.x(), square.y(), square.width(), square.height());
        images.frame(new Drawable.Image(
                        sheet.file(), 0, 0, sheet.columns(), sheet.rows(), frame % sheet.frames(), false))
                .ifPresent(image -> {
                    double scale = (square.width() - 2) / Math.max(image.getWidth(), image.getHeight());
                    double width = image.getWidth() * scale * (mirrored ? -1 : 1);
                    double height = image.getHeight() * scale;
                    graphics.setImageSmoothing(scale < 1);
                    graphics.drawImage(
                            image,
                            square.centre().x() - width / 2,
                            square.centre().y() - height / 2,
                            width,
                            height);
                });
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return cell(width) * rows();
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        double cell = cell(getWidth());
        canvas.setWidth(cell * columns());
        canvas.setHeight(cell * rows());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.setFont(Fonts.of(FontFace.BOLD, 9));
        for (int frame = 0; frame < count(); frame++) {
            Box box = new Box(frame % columns() * cell, Math.floorDiv(frame, columns()) * cell, cell - 1, cell - 1);
            drawFrame(graphics, images, sheet, frame, false, box);
            if (picked.contains(frame)) {
                graphics.setStroke(PICKED);
                graphics.setLineWidth(2);
                graphics.strokeRect(box.x() + 1, box.y() + 1, box.width() - 2, box.height() - 2);
            }
            graphics.setFill(picked.contains(frame) ? Color.WHITE : Color.gray(0.7));
            graphics.fillText(cell < 28 ? "" : String.valueOf(frame), box.x() + 2, box.y() + 10);
        }
    }

    /** Along the rows, or down a column if the drag keeps to one. */
    private void dragTo(MouseEvent mouse) {
        int end = frameAt(mouse);
        boolean inColumn = end % columns() == anchor % columns();
        show(
                sheet,
                Stream.concat(
                                kept.stream(),
                                FrameList.run(anchor, end).stream()
                                        .filter(frame -> !inColumn || frame % columns() == end % columns()))
                        .toList());
    }

    private int frameAt(MouseEvent mouse) {
        double cell = cell(getWidth());
        int column = (int) Math.max(0, Math.min(columns() - 1, mouse.getX() / cell));
        int row = (int) Math.max(0, Math.min(rows() - 1, mouse.getY() / cell));
        return Math.min(count() - 1, row * columns() + column);
    }

    private double cell(double width) {
        return width <= 0 ? MAX_CELL : Math.max(1, Math.floor(Math.min(MAX_CELL, width / columns())));
    }

    /** A long strip is wrapped, so that its frames can be seen. */
    private int columns() {
        return sheet.columns() > MAX_COLUMNS || sheet.rows() > MAX_ROWS ? MAX_COLUMNS / 2 + 2 : sheet.columns();
    }

    private int rows() {
        return (count() + columns() - 1) / columns();
    }

    private int count() {
        return Math.min(MAX_SHOWN, sheet.frames());
    }
}
