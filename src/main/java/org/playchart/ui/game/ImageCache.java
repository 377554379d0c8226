package org.playchart.ui.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.playchart.project.FileProblem;
import org.playchart.project.media.MediaFiles;
import org.playchart.project.media.PngImage;
import org.playchart.stage.Drawable;

/** A project's images, each read once. */
public final class ImageCache {
    private final Supplier<MediaFiles> media;
    private final Map<String, Optional<Image>> read = new HashMap<>();
    private final Map<List<?>, Image> frames = new HashMap<>();
    private MediaFiles source = MediaFiles.NONE;

    public ImageCache(Supplier<MediaFiles> media) {
        this.media = media;
    }

    /** The files may have changed. */
    public void clear() {
        read.clear();
        frames.clear();
    }

    /** Cut out of its sheet, so that scaling does not blend its neighbours in. */
    public Optional<Image> frame(Drawable.Image image) {
        MediaFiles now = media.get();
        if (!now.equals(source)) {
            source = now;
            clear();
        }
        return read.computeIfAbsent(image.file(), this::load)
                .map(sheet -> frames.computeIfAbsent(
                        List.of(image.file(), image.columns(), image.rows(), image.frame()), key -> cut(sheet, image)));
    }

    private static Image cut(Image sheet, Drawable.Image image) {
        double width = sheet.getWidth() / image.columns();
        double height = sheet.getHeight() / image.rows();
        return new WritableImage(
                sheet.getPixelReader(),
                (int) (image.frame() % image.columns() * width),
                (int) (Math.floorDiv(image.frame(), image.columns()) * height),
                (int) Math.max(1, width),
                (int) Math.max(1, height));
    }

    private Optional<Image> load(String name) {
        try {
            PngImage png = PngImage.read(name, source.read(name));
            WritableImage image = new WritableImage(png.width(), png.height());
            for (int y = 0; y < png.height(); y++) {
                image.getPixelWriter()
                        .setPixels(0, y, png.width(), 1, PixelFormat.getIntArgbInstance(), png.row(y), 0, png.width());
            }
            return Optional.of(image);
        } catch (FileProblem reportedByTheChecker) {
            return Optional.empty();
        }
    }
}
