package org.playchart.ui.game;

import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import org.playchart.project.FileProblem;
import org.playchart.project.Media;
import org.playchart.project.MediaFormat;
import org.playchart.stage.Figure;

/** A project's images, each read once. */
public final class Images {
    private final Supplier<Media> media;
    private final Map<String, Optional<Image>> read = new HashMap<>();
    private final Map<List<?>, Image> frames = new HashMap<>();
    private Media source = Media.NONE;

    public Images(Supplier<Media> media) {
        this.media = media;
    }

    /** The files may have changed. */
    public void forget() {
        read.clear();
        frames.clear();
    }

    /** Cut out of its sheet, so that scaling does not blend its neighbours in. */
    Optional<Image> frame(Figure.Image image) {
        Media now = media.get();
        if (!now.equals(source)) {
            source = now;
            forget();
        }
        return read.computeIfAbsent(image.file(), this::load)
                .map(sheet -> frames.computeIfAbsent(
                        List.of(image.file(), image.columns(), image.rows(), image.frame()), key -> cut(sheet, image)));
    }

    private static Image cut(Image sheet, Figure.Image image) {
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
            byte[] content = source.read(name);
            MediaFormat.size(name, content);
            return Optional.of(new Image(new ByteArrayInputStream(content))).filter(image -> !image.isError());
        } catch (FileProblem reportedByTheChecker) {
            return Optional.empty();
        }
    }
}
