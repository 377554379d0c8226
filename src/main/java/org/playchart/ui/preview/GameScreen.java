package org.playchart.ui.preview;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.playchart.editor.Viewport;
import org.playchart.editor.Workbench;
import org.playchart.editor.playback.Playback;
import org.playchart.editor.playback.Take;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.Run;
import org.playchart.stage.Frame;
import org.playchart.stage.simulation.Performer;
import org.playchart.stage.simulation.Pose;
import org.playchart.ui.controls.CanvasPane;
import org.playchart.ui.controls.KeyButton;
import org.playchart.ui.game.FramePainter;
import org.playchart.ui.game.Images;

/** The game's canvas. It paints a run, and passes keys and clicks to its stage. */
final class GameScreen extends StackPane {
    private final Playback playback;
    private final Workbench bench;
    private final Supplier<Optional<Run>> poster;
    private final Images images;
    private final CanvasPane canvas = new CanvasPane(this::paint);

    private Viewport field = Viewport.START;
    private boolean guides;
    private boolean alone;

    /** {@code eventKeys} is offered each press. */
    GameScreen(Workbench bench, Supplier<Optional<Run>> poster, Consumer<String> eventKeys) {
        this.bench = bench;
        this.playback = bench.playback();
        this.poster = poster;
        images = new Images(bench.session()::media);
        getChildren().add(canvas);
        setId("game");
        setMinHeight(0);
        setFocusTraversable(true);
        setAccessibleText("Game");
        setOnMousePressed(event -> {
            requestFocus();
            Point point = field.toChart(new Point(event.getX(), event.getY()));
            Optional<Performer> picked = playback.run()
                    .flatMap(Run::observer)
                    .filter(unused -> !alone)
                    .flatMap(stage -> stage.performerAt(point));
            // Picking an actor to watch must not end a replay.
            if (playback.status() == Playback.Status.PLAYING && (picked.isEmpty() || !playback.isReplaying())) {
                playback.hands().click(point);
            }
            picked.ifPresent(actor -> {
                bench.watch(actor);
                requestFocus();
            });
        });
        setOnMouseMoved(event -> playback.hands().point(field.toChart(new Point(event.getX(), event.getY()))));
        setOnMouseDragged(getOnMouseMoved());
        setOnKeyPressed(event -> {
            if (isForTheGame(event)) {
                event.consume();
                String key = name(event);
                // A key that is already down is only repeating.
                if (playback.hands().hold(key)) {
                    eventKeys.accept(key);
                }
            }
        });
        setOnKeyReleased(event -> playback.hands().release(name(event)));
        focusedProperty().addListener((property, was, is) -> playback.hands().releaseAll());
    }

    void toggleGuides() {
        guides = !guides;
        repaint();
        requestFocus();
    }

    void showAlone(boolean alone) {
        this.alone = alone;
    }

    /** Its images may have changed. */
    void reread() {
        images.forget();
    }

    void repaint() {
        canvas.repaint();
    }

    private boolean isForTheGame(KeyEvent event) {
        return playback.run().isPresent()
                && !name(event).isEmpty()
                && (event.getCode().isModifierKey() || !event.isShortcutDown())
                && event.getCode() != KeyCode.TAB;
    }

    private static String name(KeyEvent event) {
        return KeyButton.nameOf(event).orElse("");
    }

    private void paint(GraphicsContext graphics) {
        graphics.setFill(Color.web("#05070b"));
        graphics.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        Optional<Frame> scene = playback.run().isPresent()
                        || bench.session().draft().selection().onlyState().isEmpty()
                ? Optional.empty()
                : bench.focus().pose().map(Pose::played).filter(frame -> !frame.isEmpty());
        scene.ifPresentOrElse(
                frame -> paint(graphics, frame),
                () -> playback.run().or(poster).ifPresent(run -> {
                    if (run.frame().isEmpty()) {
                        new AutomaticScreen(graphics)
                                .paint(
                                        run.chart(),
                                        playback.take()
                                                .map(take -> take.countdowns(run.chart()))
                                                .orElse(List.of()),
                                        playback.take().map(Take::notices).orElse(List.of()));
                    } else {
                        paint(graphics, run.frame());
                    }
                }));
        if (isFocused() && !alone && playback.run().isPresent()) {
            graphics.setStroke(Color.web("#4493f8"));
            graphics.setLineWidth(2);
            graphics.strokeRect(1, 1, canvas.getWidth() - 2, canvas.getHeight() - 2);
        }
    }

    private void paint(GraphicsContext graphics, Frame frame) {
        double scale = Math.max(0.01, Math.min(canvas.getWidth() / frame.width(), canvas.getHeight() / frame.height()));
        field = new Viewport(Point.ORIGIN, scale)
                .centredOn(new Point(frame.width() / 2, frame.height() / 2), canvas.getWidth(), canvas.getHeight());
        Box area = field.toScreen(new Box(0, 0, frame.width(), frame.height()));
        graphics.save();
        graphics.translate(area.x(), area.y());
        graphics.scale(scale, scale);
        FramePainter.paint(graphics, frame, images);
        playback.run()
                .flatMap(Run::observer)
                .filter(unused -> guides)
                .ifPresent(stage -> FramePainter.paint(graphics, stage.guides(), images));
        FramePainter.paint(
                graphics,
                playback.take().flatMap(Take::performer).filter(unused -> !alone).map(Performer::ring).stream()
                        .toList(),
                images);
        graphics.restore();
        // Covering the margins is far cheaper than clipping to the field.
        graphics.fillRect(0, 0, canvas.getWidth(), area.y());
        graphics.fillRect(0, area.bottom(), canvas.getWidth(), area.y() + 1);
        graphics.fillRect(0, 0, area.x(), canvas.getHeight());
        graphics.fillRect(area.right(), 0, area.x() + 1, canvas.getHeight());
    }
}
