package org.playchart.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.playchart.editor.Viewport;
import org.playchart.editor.scene.StageMark;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

class ScenePainterTest {
    private static final Box CANVAS = new Box(0, 0, 600, 400);

    @Test
    void theCaptionOfADoorAtTheEdgeIsWholeAndThatOfOneOutOfViewStaysOut() {
        assertThat(captionAt(5).x()).isZero();
        assertThat(captionAt(300).centre().x()).isCloseTo(300, within(1e-6));
        assertThat(captionAt(595).right()).isCloseTo(600, within(1e-6));
        assertThat(captionAt(900).x()).isGreaterThan(600);
    }

    private static Box captionAt(double x) {
        return ScenePainter.captionBox(
                new StageMark.Caption(new Point(x, 200), "to Front porch"), Viewport.START, CANVAS);
    }
}
