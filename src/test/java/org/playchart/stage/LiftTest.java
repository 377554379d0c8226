package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;

/** The hero counts the times that it leaves the ground. */
class LiftTest {
    private static final String BOX = "'body': {'type': 'box', 'width': 20, 'height': 20}";
    private static final String SHOWN = "'show': [{'type': 'circle', 'radius': 5}]";
    private static final String STANDING = "'place': ['Hero(x=300, y=180)', 'Lift(x=300, y=200)']";
    private static final String HERO = hero(BOX, "'y': 1400", "down");

    @ParameterizedTest
    @CsvSource({
        "down, 0, 1, 1400, 60",
        "down, 0, 1, 20, 900",
        "down, 0, 1, 1400, 4000",
        "up, 0, -1, 1400, 300",
        "left, -1, 0, 500, 300",
        "right, 1, 0, 9000, 1500"
    })
    void aRiderStaysOnALiftThatGoesToAndFro(String side, int x, int y, int gravity, int speed) throws FileProblem {
        for (String body : List.of(BOX, "'body': {'type': 'circle', 'radius': 10}")) {
            TestGame game = new TestGame(
                    "'place': ['Hero(x=%s, y=%s)', 'Lift(x=300, y=200)']".formatted(300 - 20 * x, 200 - 20 * y),
                    hero(body, "'x': %s, 'y': %s".formatted(x * gravity, y * gravity), side),
                    "'name': 'Lift', 'tags': ['Floor'], %s, %s, 'move': [{'type': 'drive', '%s': 'age %% 1 < 0.4 ? %s : -%<s'}]"
                            .formatted(BOX, SHOWN, x == 0 ? "y" : "x", speed));
            for (int look = 0; look < 10; look++) {
                List<Point> places = game.pass(300).places();
                assertThat(places.get(1).minus(places.get(0)).distanceTo(new Point(20 * x, 20 * y)))
                        .isLessThanOrEqualTo(1);
            }
            assertThat(game.total()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'Hero(x=355, y=180)', 'Lift(x=300, y=200, vy=700)'",
                "'Lift(x=300, y=200, vy=700)', 'Hero(x=355, y=180)'"
            })
    void aRiderAtTheVeryEndStaysOnALiftThatBouncesBetweenSolids(String placed) throws FileProblem {
        TestGame game = new TestGame(
                "'place': [" + placed + ", '2 Buffer(x=260, y=index * 400)']",
                HERO,
                lift("{'type': 'solid', 'kind': 'Buffer', 'bounce': 1}"),
                "'name': 'Buffer', " + BOX);
        assertThat(game.pass(3000).total()).isZero();
        assertThat(game.places()).extracting(Point::x).containsExactlyInAnyOrder(355.0, 300.0);
    }

    @Test
    void aJumpLeavesTheLiftAndLandsOnItAgain() throws FileProblem {
        TestGame game = new TestGame(STANDING, HERO, lift("{'type': 'drive', 'y': 120}")).pass(500);
        assertThat(height(game.press("Up").pass(200))).isGreaterThan(60);
        assertThat(height(game.pass(2000))).isEqualTo(20);
        assertThat(game.total()).isOne();
    }

    @Test
    void aRiderThatWalksOffTheEndFalls() throws FileProblem {
        TestGame game = new TestGame(STANDING, HERO, lift("{'type': 'drive', 'y': 120}"));
        game.controls().hold("Right");
        assertThat(game.pass(550).total()).isZero();
        assertThat(game.pass(100).total()).isOne();
        assertThat(height(game.pass(1000))).isNegative();
    }

    @Test
    void aLiftThatSinksThroughTheFloorLeavesItsRiderThere() throws FileProblem {
        TestGame game = new TestGame(
                "'place': ['Hero(x=300, y=180)', 'Lift(x=300, y=200)', 'Ground(x=300, y=300)']",
                HERO,
                lift("{'type': 'drive', 'y': 2500}"),
                "'name': 'Ground', 'tags': ['Floor'], " + BOX);
        assertThat(game.pass(1000).places().get(0)).isEqualTo(new Point(300, 280));
        assertThat(game.total()).isZero();
    }

    @Test
    void aLiftThatWrapsLeavesItsRiderBehind() throws FileProblem {
        TestGame game =
                new TestGame(STANDING, HERO, lift("{'type': 'drive', 'y': 200}, {'type': 'edges', 'y': 'wrap'}"));
        assertThat(game.pass(1500).places().get(0).y()).isGreaterThan(400);
    }

    @Test
    void aRiderStaysOnACrateOnAnAttachedLiftAndKeepsItsHat() throws FileProblem {
        TestGame game = new TestGame(
                "'place': ['Hero(x=300, y=160)', 'Crate(x=300, y=180)', 'Crane(x=300, y=200)']",
                HERO + ", 'place': ['Hat attached']",
                "'name': 'Hat', " + SHOWN,
                "'name': 'Crate', 'tags': ['Floor'], " + BOX
                        + ", 'move': [{'type': 'push', 'y': 900}, {'type': 'solid', 'kind': 'Lift'}]",
                "'name': 'Crane', 'place': ['Lift attached'], 'move': [{'type': 'drive', 'y': 'age < 1 ? 300 : -900'}]",
                lift(""));
        for (int look = 0; look < 3; look++) {
            List<Point> places = game.pass(700).places();
            assertThat(places.get(1)).isEqualTo(places.get(0));
            assertThat(places.get(2).y() - places.get(0).y()).isCloseTo(40, within(1.0));
        }
        assertThat(game.total()).isZero();
    }

    @Test
    void aBodyWithNoGravityIsNotDraggedAfterASolidThatItWalksInto() throws FileProblem {
        TestGame game = new TestGame(
                STANDING,
                "'name': 'Hero', " + BOX + ", " + SHOWN
                        + ", 'move': [{'type': 'drive', 'y': 30}, {'type': 'solid', 'kind': 'Lift'}]",
                lift("{'type': 'drive', 'y': 120}"));
        assertThat(game.pass(1000).places().get(0)).isEqualTo(new Point(300, 210));
    }

    @Test
    void inFormatOneALiftThatGoesSidewaysLeavesItsRiderBehind() throws FileProblem {
        TestGame game = new TestGame(STANDING, HERO, lift("{'type': 'drive', 'x': 60}"));

        assertThat(game.pass(500).places().get(0)).isEqualTo(new Point(300, 180));
    }

    private static double height(TestGame game) {
        return game.places().get(1).y() - game.places().get(0).y();
    }

    private static String hero(String body, String gravity, String side) {
        return """
                'name': 'Hero', %s, %s,
                'move': [{'type': 'drive', 'x': 'axis(Left, Right) * 100'}, {'type': 'push', %s},
                         {'type': 'solid', 'kind': 'Floor'}],
                'rules': ['press(Up) [blocked(down)] / vy = -300', 'when(!blocked(%s)) / send Game.NOTE']
                """.formatted(body, SHOWN, gravity, side);
    }

    private static String lift(String moves) {
        return "'name': 'Lift', 'tags': ['Floor'], 'body': {'type': 'box', 'width': 100, 'height': 20}, " + SHOWN
                + ", 'move': [" + moves + "]";
    }
}
