package org.playchart.ui.window;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;
import org.playchart.ui.canvas.StageCanvas;
import org.playchart.ui.offscreen.OffscreenRenderer;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;
import org.testfx.service.query.PointQuery;

/** Follows a tutorial in the window. With {@code -Dplaychart.pictures=FOLDER}, it also takes its pictures. */
abstract class TutorialTestBase extends WindowTestBase {
    static final Optional<Path> PICTURES =
            Optional.ofNullable(System.getProperty("playchart.pictures")).map(Path::of);

    void picture(String name) throws IOException {
        if (PICTURES.isPresent()) {
            // The view glides, and the checks come a moment after an edit.
            moveTo(new Point2D(stage.getWidth() / 2, 2)).sleep(1200);
            ImageIO.write(
                    decoded(ask(() -> stage.getScene().snapshot(null))),
                    "png",
                    PICTURES.get().resolve(name + ".png").toFile());
        }
    }

    static BufferedImage decoded(Image image) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(OffscreenRenderer.encoded(image)));
    }

    Point2D onField(double x, double y) {
        StageCanvas canvas = (StageCanvas) stage.getScene().lookup("#stage");
        return ask(() -> {
            Point pixel = canvas.pixelOf(new Point(x, y));
            return canvas.localToScreen(pixel.x(), pixel.y());
        });
    }

    List<String> shownTexts() {
        return ask(() -> window.bench().playback().run().orElseThrow().frame().drawables().stream()
                .flatMap(figure ->
                        figure.shape() instanceof Drawable.Text text ? Stream.of(text.text()) : Stream.empty())
                .toList());
    }

    /** The pointer jumps, as a glide would repaint the window at every step. */
    @Override
    public FxRobot clickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        robotContext().getMouseRobot().move(target.query());
        return super.clickOn(target, motion, buttons);
    }
}
