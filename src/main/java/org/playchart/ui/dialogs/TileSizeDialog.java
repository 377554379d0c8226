package org.playchart.ui.dialogs;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.playchart.editor.tiles.SheetCut;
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
    private final TextField size;
    private final TextField gap;
    private final TextField margin;
    private final Label outcome = Widgets.paragraph("", Styles.TEXT_MUTED);
    private final Canvas picture;
    private Optional<SheetCut> cut;

    public TileSizeDialog(String file, PngImage png, ImageCache images) {
        this.file = file;
        this.png = png;
        this.images = images;
        double scale = Math.min(PICTURE_WIDTH / png.width(), PICTURE_HEIGHT / png.height());
        picture = new Canvas(png.width() * scale, png.height() * scale);
        cut = SheetCut.likeliest(png);
        size = field("Tile size", cut.map(SheetCut::size));
        gap = field("Gap between tiles", cut.map(SheetCut::gap));
        margin = field("Margin", cut.map(SheetCut::margin));
        outcome.setPrefHeight(54);
        outcome.setAlignment(Pos.TOP_LEFT);
    }

    /** Empty if it is cancelled. */
    public Optional<SheetCut> ask(Dialogs dialogs) {
        VBox content = new VBox(
                10,
                Widgets.paragraph("How many pixels wide is a tile?", Styles.TITLE_4),
                new StackPane(picture),
                Widgets.row(
                        Widgets.label("Tile size"), size, Widgets.label("Gap"), gap, Widgets.label("Margin"), margin),
                outcome);
        content.setPrefWidth(PICTURE_WIDTH + 40);
        ButtonType answer = dialogs.show(
                content,
                pane -> {
                    Runnable update = () -> {
                        read();
                        paint();
                        pane.lookupButton(ButtonType.OK).setDisable(cut.isEmpty());
                    };
                    Stream.of(size, gap, margin)
                            .forEach(field -> field.textProperty().addListener(text -> update.run()));
                    update.run();
                    Platform.runLater(size::requestFocus);
                },
                ButtonType.OK,
                ButtonType.CANCEL);
        return cut.filter(unused -> answer.equals(ButtonType.OK));
    }

    private static TextField field(String name, Optional<Integer> pixels) {
        TextField field = new TextField(pixels.map(String::valueOf).orElse(""));
        field.setAccessibleText(name);
        field.setPrefColumnCount(3);
        return field;
    }

    private void read() {
        try {
            SheetCut typed = SheetCut.typed(png, size.getText(), gap.getText(), margin.getText());
            cut = Optional.of(typed);
            outcome.setText(typed.columns() + " × " + typed.rows() + " tiles"
                    + (typed.isPacked() ? "" : ". The game uses a copy of the sheet, with the gaps taken out."));
        } catch (EditRefusal refusal) {
            cut = Optional.empty();
            outcome.setText(refusal.reason() + ".");
        }
    }

    private void paint() {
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
        double scale = box.width() / png.width();
        cut.ifPresent(tiles -> {
            IntStream.range(1, tiles.columns())
                    .forEach(line -> graphics.fillRect(Math.rint(tiles.start(line) * scale) - 1, 0, 1, box.height()));
            IntStream.range(1, tiles.rows())
                    .forEach(line -> graphics.fillRect(0, Math.rint(tiles.start(line) * scale) - 1, box.width(), 1));
        });
    }
}
