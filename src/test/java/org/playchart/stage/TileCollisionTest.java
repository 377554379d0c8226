package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.playchart.stage.TileGame.kind;
import static org.playchart.stage.TileGame.room;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.format.ProjectFile;

class TileCollisionTest {
    private static final String STEER = "{'type': 'steer', 'speed': 120}";
    private static final String GRAVITY = "{'type': 'push', 'y': 1400}";
    private static final String RUNNER = "{'type': 'drive', 'x': 'axis(Left, Right) * 120'}, " + GRAVITY;
    private static final String CELL = """
        #####
        #...#
        #...#
        #...#
        #####
        """;

    @ParameterizedTest
    @ValueSource(doubles = {50, 900, 20_000, 1e9})
    void noSpeedPassesThroughAWall(double speed) throws FileProblem {
        for (String move : List.of(
                "{'type': 'drive', 'forward': %s}",
                "{'type': 'push', 'forward': %s}", "{'type': 'go', 'to': 'Bait', 'speed': %s}")) {
            TileGame game = new TileGame(
                    room(CELL, "24 Mover(x=100, y=100, angle=index * 15)", "Bait(x=300, y=260)"),
                    kind("Mover", 6, move.formatted(speed), "every(0.5s) / knockback " + speed),
                    "'name': 'Bait'");
            for (int tick = 0; tick < 60; tick++) {
                assertThat(game.ticks(1).all("Mover"))
                        .allMatch(mover -> new Box(43, 43, 114, 114).grown(1e-6).contains(mover.at()));
            }
        }
    }

    @Test
    void aRunnerNeverCatchesOnTheSeamsOfAFloorAndStopsAtTheWall() throws FileProblem {
        TileGame game = new TileGame(
                room(".\n.........#\n##########", "Hero(x=20, y=65)"),
                kind("Hero", 30, RUNNER, "when(!blocked(down) or blocked(right)) / send Game.NOTE"));
        game.hold("Right").ticks(120);

        assertThat(game.at("Hero")).isEqualTo(new Point(260, 65));
        assertThat(game.notes()).isZero();
        assertThat(game.ticks(60).at("Hero")).isEqualTo(new Point(345, 65));
        assertThat(game.notes()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"30, 82, true", "30, 118, true", "40, 111, true", "30, 75, false", "42, 100, false"})
    void aHeroSlipsIntoADoorwayThatItsCentreIsInFrontOf(double side, int y, boolean passes) throws FileProblem {
        TileGame game =
                new TileGame(room("..#\n..#\n...\n..#\n..#", "Hero(x=30, y=" + y + ")"), kind("Hero", side, STEER));

        assertThat(game.hold("Right").ticks(90).at("Hero").x() > 120).isEqualTo(passes);
    }

    @Test
    void aHeroAsWideAsADoorwayTurnsIntoItWhileSlidingAlongTheWall() throws FileProblem {
        TileGame game = new TileGame(room("..#\n..#\n...\n..#\n..#", "Hero(x=60, y=21)"), kind("Hero", 40, STEER));

        assertThat(game.hold("Right").hold("Down").ticks(120).at("Hero").x()).isGreaterThan(120);
    }

    @Test
    void aOneWayTileIsJumpedThroughAndLandedOn() throws FileProblem {
        TileGame game = new TileGame(
                room(".\n.\n---\n.\n###", "Hero(x=60, y=150)"),
                kind(
                        "Hero",
                        20,
                        GRAVITY + ", {'type': 'ghost', 'if': 'held(Down)'}, {'type': 'solid', 'kind': 'Wall'}",
                        "press(Up) / vy = -600"));

        assertThat(game.hold("Up").ticks(120).at("Hero").y()).isEqualTo(70);
        assertThat(game.hold("Down").ticks(120).at("Hero").y()).isEqualTo(150);
    }

    @Test
    void whatDoesNotMoveMayStandInAWallAndWhatMovesGetsOutIntoTheRoom() throws FileProblem {
        TileGame game = new TileGame(
                        room(CELL, "Door(x=20, y=100)", "Hero(x=15, y=100)"),
                        kind("Door", 40, "{'type': 'drive', 'turn': 90}"),
                        kind("Hero", 20, STEER) + ", 'place': ['Sword(x=x - 20) attached']",
                        kind("Sword", 10, ""))
                .ticks(5);

        assertThat(List.of(game.at("Door"), game.at("Hero"), game.at("Sword")))
                .containsExactly(new Point(20, 100), new Point(50, 100), new Point(30, 100));
    }

    @Test
    void aBulletFiredFromInsideAWallDoesNotComeOutBehindIt() throws FileProblem {
        TileGame game = new TileGame(
                room("..#..\n..#..", "Bullet(x=106, y=40, vx=600)"),
                kind("Bullet", 4, "", "touch(Solid) / send Game.NOTE; destroy"));

        assertThat(game.ticks(1).all("Bullet")).isEmpty();
        assertThat(game.notes()).isOne();
    }

    @Test
    void solidMakesOtherTilesStopAnActorAndSetsTheBounce() throws FileProblem {
        TileGame game = new TileGame(
                room("#...~", "Ball(x=100, y=20, vx=300)"),
                kind("Ball", 10, "{'type': 'solid', 'kind': 'Lava', 'bounce': 1}", "touch(Lava) / send Game.NOTE"));

        assertThat(game.ticks(120).at("Ball")).isEqualTo(new Point(45, 20));
        assertThat(game.notes()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"200, 20, 1", "90000, 20, 1", "200, 44, 1", "200, 47, 0"})
    void aStretchOfTaggedTilesIsTouchedOnceAndNotByGrazingIt(int speed, int y, int touches) throws FileProblem {
        TileGame game = new TileGame(
                room("..~~~", "Hero(x=20, y=%d, vx=%d)".formatted(y, speed)),
                kind("Hero", 20, "", "touch(Harmful) / send Game.NOTE"));

        assertThat(game.ticks(90).notes()).isEqualTo(touches);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        20 | gap(Lava) == 90 and angleTo(Lava) == 0 and gap(Plank) == 9999
        20 | sees(Bait) and sees(Bait, Wall) and !sees(Bait, Lava)
        60 | !sees(Bait) and !sees(Bait, Wall) and sees(Bait, Lava)
        """)
    void sensesKnowTiles(int y, String condition) throws FileProblem {
        TileGame game = new TileGame(
                room("...~\n..#", "Bait(x=200, y=" + y + ")", "Hero(x=20, y=" + y + ")"),
                kind("Hero", 20, "", "when(" + condition + ") / send Game.NOTE"),
                "'name': 'Bait'");

        assertThat(game.ticks(1).notes()).isOne();
    }

    @Test
    void theCameraAndTheEdgesTakeTheSizeOfTheMap() throws FileProblem {
        TileGame game = new TileGame(
                room(".".repeat(29) + "~", "Hero(x=20, y=100, vx=3000)")
                        .replace("'legend'", "'origin': [-5, 0], 'legend'"),
                kind("Hero", 20, "{'type': 'camera'}, {'type': 'edges', 'x': 'stop'}", "press(Left) / vx = -3000"));

        assertThat(game.ticks(60).at("Hero").x()).isEqualTo(990);
        assertThat(game.drawables().get(0).at().x()).isEqualTo(-400);
        assertThat(game.hold("Left").ticks(60).at("Hero").x()).isEqualTo(-190);
        assertThat(game.drawables().get(0).at().x()).isEqualTo(200);
    }

    @Test
    void theCameraShowsOneWhoStandsOnTheHighestTile() throws FileProblem {
        TileGame game = new TileGame(
                room("#", "Hero(x=20, y=-220)").replace("'legend'", "'origin': [0, -5], 'legend'"),
                kind("Hero", 20, "{'type': 'camera'}, {'type': 'push', 'y': 1000}"));

        assertThat(game.ticks(60).at("Hero").y()).isEqualTo(-210);
        assertThat(game.drawables().get(0).at().y()).isEqualTo(260);
    }

    @Test
    void theTilesOfAnOverlayAndOfWhatItCoversKeepToTheirOwnActors() throws FileProblem {
        TileGame game = new TileGame(
                room("..#", "Hero(x=20, y=20)") + "}, 'Map': {" + room(".....#", "Marker(x=20, y=20, vx=600)"),
                kind("Hero", 20, STEER),
                kind("Marker", 20, ""));

        assertThat(game.hold("P").ticks(60).at("Marker").x()).isEqualTo(190);
        assertThat(game.release("P")
                        .ticks(1)
                        .hold("P")
                        .hold("Right")
                        .ticks(120)
                        .at("Hero")
                        .x())
                .isEqualTo(70);
    }

    @ParameterizedTest
    @CsvSource({"60, 0", "0, 90", "-200, -150"})
    void theTilesOfAnActorMoveWithItAndCarryWhatStandsOnThem(int vx, int vy) throws FileProblem {
        TileGame game = new TileGame(
                "'place': ['Hero(x=140, y=90)', 'Raft(x=100, y=100, vx=%d, vy=%d)']".formatted(vx, vy),
                kind("Hero", 20, GRAVITY),
                kind("Raft", 20, "") + ", " + TileGame.tiles("##"));

        assertThat(game.ticks(60).at("Hero")).isEqualTo(new Point(140 + vx, 90 + vy));
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 240, 1500})
    void aLiftOnAPathCarriesItsRiderEveryWay(int speed) throws FileProblem {
        TileGame game = new TileGame(
                room("#", "Hero(x=110, y=270)", "Lift(x=100, y=300)"),
                kind(
                        "Hero",
                        20,
                        GRAVITY + ", {'type': 'solid', 'kind': 'Lift'}",
                        "when(!blocked(down)) / send Game.NOTE"),
                kind("Lift", 40, "{'type': 'go', 'to': 'route', 'speed': " + speed + "}")
                        + ", 'props': [{'name': 'route', 'type': 'path', 'initial': '\\'90, 0; 150, -80; 150, 30; 0, 0\\''}]");
        for (int tick = 0; tick < 480; tick++) {
            assertThat(game.ticks(1)
                            .actor("Hero")
                            .at()
                            .minus(game.actor("Lift").at())
                            .rounded())
                    .isEqualTo(new Point(10, -30));
        }
        assertThat(game.notes()).isZero();
    }

    @Test
    void aWallSweepsARiderOffItsLift() throws FileProblem {
        TileGame game = new TileGame(
                room("....#\n.\n.\n#######", "Hero(x=60, y=30)", "Lift(x=60, y=60, vx=120)"),
                kind("Hero", 20, GRAVITY + ", {'type': 'solid', 'kind': 'Lift'}"),
                kind("Lift", 40, ""));

        assertThat(game.ticks(180).at("Hero")).isEqualTo(new Point(150, 110));
    }

    @Test
    void theTilesOfALinkedChartComeAndGoWithItsStates() throws FileProblem {
        String json = """
            {"playchart": 2, "charts": [
              {"name": "Main", "states": [{"name": "Cave", "runs": "Trap"}]},
              {"name": "Trap", "states": [{"name": "Shut", "transitions": [{"label": "after(1s)", "to": ["Open"]}]}, {"name": "Open"}]}],
             "stage": {"size": [600, 400], "tiles": [{"name": "Wall", "solid": true}], "kinds": [
               {"name": "Game", "chart": "Main", "place": ["Hero(x=20, y=20)"]},
               {"name": "Trap", "chart": "Trap", "while": {"Shut": {"tiles": [{"name": "Bars", "legend": {"#": "Wall"}, "rows": ["..#"]}]}}},
               {"name": "Hero", "body": {"type": "circle", "radius": 10}, "move": [{"type": "drive", "x": 120}]}]}}
            """;
        TileGame game = new TileGame(ProjectFile.parse(json.getBytes(StandardCharsets.UTF_8), "linked"));

        assertThat(game.ticks(60).at("Hero").x()).isEqualTo(70);
        assertThat(game.ticks(60).at("Hero").x()).isEqualTo(190);
    }
}
