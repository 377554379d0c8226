package org.playchart.ui.inspector;

import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.canvas.Canvas;
import javafx.util.Duration;
import org.playchart.editor.character.ClipEdits;
import org.playchart.geometry.Box;
import org.playchart.stage.SpriteSheet;
import org.playchart.stage.animation.Clip;
import org.playchart.ui.game.ImageCache;

/** Plays a clip over and over, for as long as it is in a window. */
final class ClipPreview extends Canvas {
    private static final double SIZE = 68;
    private static final long STEP_MILLIS = 25;
    /** How long a clip that does not loop rests on its last frame. */
    private static final long REST_MILLIS = 600;

    private final Timeline clock = new Timeline(new KeyFrame(Duration.millis(STEP_MILLIS), tick -> advance()));
    private final ImageCache images;
    private SpriteSheet sheet = new SpriteSheet("", 1, 1);
    private Clip clip = Clip.of("", "");
    private List<Integer> frames = List.of();
    private boolean mirrored;
    private long millis;
    private int drawn;

    ClipPreview(ImageCache images) {
        super(SIZE, SIZE);
        this.images = images;
        clock.setCycleCount(Animation.INDEFINITE);
    }

    void show(SpriteSheet shownSheet, Clip shownClip, String variant) {
        sheet = shownSheet;
        clip = shownClip;
        frames = ClipEdits.frames(clip, clip.variantFor(variant));
        mirrored = clip.isMirrored(variant);
        millis = 0;
        draw(frameNow());
        clock.play();
    }

    private void advance() {
        if (frames.size() < 2
                || getScene() == null
                || getScene().getWindow() == null
                || !getScene().getWindow().isShowing()) {
            clock.stop();
            return;
        }
        millis += STEP_MILLIS;
        if (frameNow() != drawn) {
            draw(frameNow());
        }
    }

    private int frameNow() {
        double round = frames.size() * 1000 / clip.speed() + (clip.loop() ? 0 : REST_MILLIS);
        return frames.isEmpty()
                ? 0
                : frames.get((int) Math.min(frames.size() - 1, millis % round * clip.speed() / 1000));
    }

    private void draw(int frame) {
        drawn = frame;
        FramePicker.drawFrame(getGraphicsContext2D(), images, sheet, frame, mirrored, new Box(0, 0, SIZE, SIZE));
    }
}
