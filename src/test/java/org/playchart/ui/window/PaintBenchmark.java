package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.Viewport;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.StageInput;
import org.playchart.editor.scene.StagePointer;
import org.playchart.editor.tiles.PaintMode;
import org.playchart.editor.tiles.ReadyTiles;
import org.playchart.geometry.Point;
import org.playchart.stage.tiles.TileLayer;
import org.playchart.ui.canvas.StageCanvas;

/** What painting tiles costs on a large map against a small one, from the mouse to the last pixel of the window. */
class PaintBenchmark extends WindowTestBase {
    private static final int STROKES = 25;

    @Test
    void aMapOf500By500() {
        for (boolean playing : List.of(false, true)) {
            // This only warms up the compiler.
            costs(20, 15, playing);
            List<Double> large = costs(500, 500, playing);
            List<Double> small = costs(20, 15, playing);
            for (int part = 0; part < 2; part++) {
                System.out.printf(
                        Locale.ROOT,
                        "%s%s: %.1f ms on 20 by 15, %.1f ms on 500 by 500; ratio %.1f%n",
                        part == 0 ? "A cell of a stroke" : "The end of a stroke",
                        playing ? ", during play" : "",
                        small.get(part),
                        large.get(part),
                        large.get(part) / small.get(part));
            }
        }
    }

    /** The medians of a press and of a release, in milliseconds. Both maps are seen at the same zoom. */
    private List<Double> costs(int columns, int rows, boolean playing) {
        StageCanvas canvas = (StageCanvas) stage.getScene().lookup("#stage");
        StagePointer pointer = canvas.pointer();
        interact(() -> {
            window.bench()
                    .open(new EditorDriver().state("Hall", 100, 100).editor().project(), "map", Optional.empty());
            window.bench().focus().open(new SceneId("Game", ""));
            canvas.brush().addReady(ReadyTiles.DUNGEON);
            canvas.brush().take(PaintMode.RECTANGLE);
            pointer.press(at(0, 0));
            pointer.drag(at(columns - 1, rows - 1));
            pointer.release(at(columns - 1, rows - 1));
            canvas.brush().take(PaintMode.ERASER);
            canvas.changeView(view -> view.show(new Viewport(Point.ORIGIN, 1)));
            if (playing) {
                window.bench().playback().play();
            }
        });
        assertThat(ask(() -> canvas.brush().layer().columns())).isEqualTo(columns);
        List<Double> presses = new ArrayList<>();
        List<Double> releases = new ArrayList<>();
        for (int stroke = 0; stroke < STROKES; stroke++) {
            StageInput cell = at(stroke % 5, stroke / 5);
            presses.add(ask(() -> WindowCost.of(canvas, () -> pointer.press(cell))));
            releases.add(ask(() -> WindowCost.of(canvas, () -> pointer.release(cell))));
        }
        return Stream.of(presses, releases)
                .map(each -> each.stream().sorted().toList().get(STROKES / 2))
                .toList();
    }

    private static StageInput at(int column, int row) {
        return StageInput.of(new Point(column + 0.5, row + 0.5).times(TileLayer.DEFAULT_SIZE), 1);
    }
}
