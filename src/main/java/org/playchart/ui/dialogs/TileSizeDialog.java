package org.playchart.ui.dialogs;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.tiles.TileSheet;
import org.playchart.geometry.Box;
import org.playchart.play.screen.FramePainter;
import org.playchart.project.media.PngImage;
import org.playchart.stage.Drawable;
import org.playchart.stage.Frame;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.game.ImageCache;
import org.playchart.ui.game.JavaFxGameCanvas;

/** Asks how large the tiles of a sheet are, and shows how that would cut it. */
public final class TileSizeDialog {
    private static final double PICTURE_WIDTH = 440;
    private static final double PICTURE_HEIGHT = 260;

    private final String file;
    private final PngImage png;
    private final ImageCache images;
    private final TextField size = new TextField();
    private final Label outcome = Widgets.paragraph("", Styles.TEXT_MUTED);
    private final Canvas picture;
    private Optional<TileSheet> sheet = Optional.empty();

    public TileSizeDialog(String file, PngImage png, ImageCache images) {
        this.file = file;
        this.png = png;
        this.images = images;
        double scale = Math.min(PICTURE_WIDTH / png.width(), PICTURE_HEIGHT / png.height());
        picture = new Canvas(png.width() * scale, png.height() * scale);
        size.setAccessibleText("Tile size");
        size.setPrefColumnCount(4);
        size.setText(TileSheet.tileSizes(png.width(), png.height()).stream()
                .findFirst()
                .map(String::valueOf)
                .orElse(""));
        outcome.setPrefHeight(54);
        outcome.setAlignment(Pos.TOP_LEFT);
    }

    /** Empty if it is cancelled. */
    public Optional<TileSheet> ask(Dialogs dialogs) {
        VBox content = new VBox(
                10,
                Widgets.paragraph("How large is a tile on this sheet?", Styles.TITLE_4),
                new StackPane(picture),
                Widgets.row(Widgets.label("Tile size"), size, Widgets.label("pixels")),
                outcome);
        content.setPrefWidth(PICTURE_WIDTH + 40);
        ButtonType answer = dialogs.show(
                content,
                pane -> {
                    Runnable update = () -> {
                        cut();
                        pane.lookupButton(ButtonType.OK).setDisable(sheet.isEmpty());
                    };
                    size.textProperty().addListener((property, was, is) -> update.run());
                    update.run();
                    Platform.runLater(size::requestFocus);
                },
                ButtonType.OK,
                ButtonType.CANCEL);
        return sheet.filter(unused -> answer.equals(ButtonType.OK));
    }

    private void cut() {
        try {
            TileSheet cut = TileSheet.cut(file, png.width(), png.height(), size.getText());
            sheet = Optional.of(cut);
            outcome.setText(cut.columns() + " × " + cut.rows() + " tiles");
        } catch (EditRefusal refusal) {
            sheet = Optional.empty();
            outcome.setText(refusal.reason() + ".");
        }
        Box box = new Box(0, 0, picture.getWidth(), picture.getHeight());
        GraphicsContext graphics = picture.getGraphicsContext2D();
        new FramePainter(new JavaFxGameCanvas(graphics, images))
                .paint(new Frame(
                        box.width(),
                        box.height(),
                        0x1b2334,
                        List.of(new Drawable(
                                new Drawable.Image(file, box.width(), box.height(), 1, 1, 0, false),
                                box.centre(),
                                0,
                                1,
                                0,
                                1,
                                0))));
        graphics.setFill(Color.gray(1, 0.7));
        sheet.ifPresent(cut -> {
            IntStream.range(1, cut.columns())
                    .forEach(line ->
                            graphics.fillRect(Math.rint(line * box.width() / cut.columns()), 0, 1, box.height()));
            IntStream.range(1, cut.rows())
                    .forEach(line -> graphics.fillRect(0, Math.rint(line * box.height() / cut.rows()), box.width(), 1));
        });
    }
}
