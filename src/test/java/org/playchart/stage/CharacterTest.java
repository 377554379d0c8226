package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.stage.animation.FrameList;

class CharacterTest {
    private static final String SHEET =
            "'body': {'type': 'box', 'width': 20, 'height': 20}, 'show': [{'type': 'image', 'file': 'a.png', 'width': 20, 'height': 20, 'columns': 10, 'rows': 4}]";
    private static final String WALKER = "'name': 'Hero', " + SHEET + ", 'move': [{'type': 'steer', 'speed': 100}],"
            + " 'clips': [{'name': 'walk', 'speed': 10, 'down': '0-2', 'up': '10-12', 'right': '20-22'}]";
    private static final String JUMPER =
            "'name': 'Hero', " + SHEET + ", 'move': [{'type': 'steer', 'speed': 100, 'axis': 'x'},"
                    + " {'type': 'push', 'y': 1600}, {'type': 'jump', 'height': 100}, {'type': 'solid', 'kind': 'Ledge'}],"
                    + " 'clips': [{'name': 'idle', 'right': '0'}, {'name': 'jump', 'right': '1'}, {'name': 'fall', 'right': '2'}]";
    private static final String LEDGE = "'name': 'Ledge', 'body': {'type': 'box', 'width': 100, 'height': 20}";

    @Test
    void itShowsTheVariantOfItsFacingAndKeepsThatOnADiagonalAndAtRest() throws FileProblem {
        TestGame game = new TestGame("'place': ['Hero(x=300, y=200)']", WALKER);
        game.controls().hold("Left");
        assertThat(shown(game.pass(150))).isEqualTo("21 mirrored");
        game.controls().hold("Up");
        assertThat(shown(game.pass(100))).isEqualTo("22 mirrored");
        game.controls().release("Left");
        assertThat(shown(game.pass(100))).isEqualTo("10");
        game.controls().release("Up");
        assertThat(shown(game.pass(150))).isEqualTo("10");
    }

    @Test
    void aDiagonalIsNoFaster() throws FileProblem {
        TestGame game = new TestGame("'place': ['Hero(x=0, y=0)']", WALKER);
        game.controls().hold("D");
        game.controls().hold("Down");
        assertThat(game.pass(1000).places()).containsExactly(new Point(71, 71));
    }

    @Test
    void aClipWaitsWhileItsSceneIsFrozen() throws FileProblem {
        TestGame game = new TestGame("'place': ['Hero(x=300, y=200)']", WALKER);
        game.controls().hold("Down");
        assertThat(shown(game.pass(150).press("P").pass(1100))).isEqualTo("1");
        assertThat(shown(game.press("P").pass(100))).isEqualTo("2");
    }

    @Test
    void aHeldJumpReachesItsHeightAndATapFarLess() throws FileProblem {
        TestGame game = onLedge();
        game.controls().hold("Space");
        assertThat(shown(game.pass(100))).isEqualTo("1");
        assertThat(highest(game)).isCloseTo(100, within(4.0));
        assertThat(shown(game)).as("no second jump while the key stays down").isEqualTo("0");
        game.controls().release("Space");
        assertThat(highest(game.pass(50).press("Space"))).isBetween(15.0, 40.0);
    }

    @ParameterizedTest
    @CsvSource({"50, 1", "200, 2"})
    void aJumpStillWorksJustPastALedge(long late, String frame) throws FileProblem {
        TestGame game = onLedge();
        game.controls().hold("Right");
        assertThat(shown(game.pass(617 + late))).isEqualTo("2");
        assertThat(shown(game.press("Space"))).isEqualTo(frame);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0-3|0-3", "3 – 1; 7|3, 2, 1, 7", " 4,5 , 4 6 |4-5, 4, 6", "1..2|1-2"})
    void framesAreReadAsTheyAreTyped(String typed, String tidy) {
        assertThat(FrameList.text(FrameList.parse(typed))).isEqualTo(tidy);
    }

    @Test
    void mistakesInClipsAreLocated() throws FileProblem {
        assertThatThrownBy(() -> FrameList.parse("0-99999999")).hasMessageContaining("at most 1000");
        assertThat(ProjectChecker.problems(TestGame.project(
                        "'place': ['Hero']",
                        "'name': 'Hero', " + SHEET + ", 'move': [{'type': 'play', 'clip': 'wlak'}],"
                                + " 'clips': [{'name': 'walk', 'frames': '38-40'}, {'name': 'idle', 'up': 'x'}]")))
                .extracting(Problem::described)
                .anyMatch(text -> text.contains("Did you mean \"walk\"?"))
                .anyMatch(text -> text.contains("clip walk") && text.contains("no frame 40"))
                .anyMatch(text -> text.contains("clip idle") && text.contains("Frames are numbers"));
    }

    private static TestGame onLedge() throws FileProblem {
        return new TestGame("'place': ['Hero(x=300, y=280)', 'Ledge(x=300, y=300)']", JUMPER, LEDGE).pass(100);
    }

    private static double highest(TestGame game) {
        return IntStream.range(0, 60)
                .mapToDouble(tick -> 280 - game.pass(17).places().get(0).y())
                .max()
                .orElseThrow();
    }

    private static String shown(TestGame game) {
        Drawable.Image image =
                (Drawable.Image) game.run().frame().drawables().get(0).shape();
        return image.frame() + (image.flipped() ? " mirrored" : "");
    }
}
