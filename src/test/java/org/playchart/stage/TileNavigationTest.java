package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.playchart.stage.TileGame.kind;
import static org.playchart.stage.TileGame.room;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.TestEffort;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.tiles.TileFilter;

class TileNavigationTest {
    private static final String CHASE = "{'type': 'go', 'to': 'Hero', 'speed': 120}";
    private static final String HERO = kind("Hero", 20, "{'type': 'steer', 'speed': 100}");
    private static final String TWO_WAYS = """
        ###########
        #....#....#
        #.........#
        #....#....#
        #....#....#
        #.........#
        #.........#
        ###########
        """;

    @ParameterizedTest
    @CsvSource({"10, false", "40, false", "41, true", "70, true"})
    void aChaserTakesTheNearestGapThatItFitsThrough(double side, boolean takesWideGap) throws FileProblem {
        TileGame game = new TileGame(
                room(TWO_WAYS, "Hero(x=350, y=55)", "Chaser(x=85, y=85)"), HERO, kind("Chaser", side, CHASE));
        double lowest = 0;
        for (int tick = 0; tick < 400 && !game.actor("Chaser").arrived; tick++) {
            lowest = Math.max(lowest, game.ticks(1).at("Chaser").y());
        }

        assertThat(game.actor("Chaser").arrived).isTrue();
        assertThat(lowest > 200).isEqualTo(takesWideGap);
    }

    @Test
    void theWayIsCloseToTheShortestAndHasFewTurns() throws FileProblem {
        TileGame game = new TileGame(
                room(".......#\n".repeat(7), "Hero(x=540, y=20)", "Chaser(x=20, y=20)"),
                HERO,
                kind("Chaser", 20, CHASE));
        int ticks = 0;
        double turned = 0;
        for (double heading = Double.NaN; !game.ticks(1).actor("Chaser").arrived && ticks < 1000; ticks++) {
            double now = Vectors.angle(game.actor("Chaser").travel());
            turned += Double.isNaN(heading) ? 0 : Math.abs(now - heading);
            heading = now;
        }

        // Round the wall's end, at y = 290, it is 770 pixels and turns by 99 degrees.
        assertThat(2 * ticks).isBetween(768, 800);
        assertThat(turned).isLessThan(200);
    }

    @Test
    void withNoWayAChaserWaitsAsNearAsItCanGet() throws FileProblem {
        TileGame game = new TileGame(
                room("#######\n#..#..#\n#..#..#\n#..#..#\n#######", "Hero(x=180, y=140)", "Chaser(x=60, y=60)"),
                HERO,
                kind("Chaser", 20, CHASE));

        assertThat(game.ticks(90).at("Chaser"))
                .isEqualTo(new Point(110, 140))
                .isEqualTo(game.ticks(7).at("Chaser"));
        assertThat(game.actor("Chaser").arrived).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"both, '280, 0; 0, 0', 360", "both, '400, 0; 0, 0', 390", "x, '280, 0; 0, 0', 190"})
    void aPatrolGoesRoundWallsOrAsFarAsItCanAndComesBack(String axis, String route, int furthest) throws FileProblem {
        TileGame game = new TileGame(
                room(TWO_WAYS.replace("#\n", "####\n"), "Guard(x=80, y=60)"),
                kind("Guard", 20, "{'type': 'go', 'to': 'route', 'speed': 240, 'axis': '" + axis + "'}")
                        + ", 'props': [{'name': 'route', 'type': 'path', 'initial': '\\'" + route + "\\''}]");
        double reached = 0;
        for (int tick = 0; tick < 400 && !game.actor("Guard").arrived; tick++) {
            reached = Math.max(reached, game.ticks(1).at("Guard").x());
        }

        assertThat(reached).isEqualTo(furthest);
        assertThat(game.at("Guard")).isEqualTo(new Point(80, 60));
    }

    @Test
    void chasersOfManySizesCrossAMazeAndALoadedGameGoesTheSameWay() throws FileProblem {
        for (int seed = 0; seed < TestEffort.of(2, 12); seed++) {
            Project project = TileGame.project(
                    room(maze(41, seed), "Hero(x=60, y=60)", "Small(x=1580, y=1580)", "Large(x=60, y=1580)"),
                    HERO,
                    kind("Small", 8, CHASE.replace("120", "900")),
                    kind("Large", 40, CHASE.replace("120", "700")));
            TileGame game = new TileGame(project).hold("Right").hold("Down");
            for (int round = 0; round < 40; round++) {
                TileGame loaded = new TileGame(project, game);

                assertThat(loaded.ticks(100).world.state())
                        .isEqualTo(game.ticks(100).world.state());
            }
            assertThat(List.of(game.actor("Small"), game.actor("Large"))).allMatch(chaser -> chaser.arrived);
        }
    }

    @Test
    void onRandomLayersOfMixedSizesNobodyEntersAWallAndALoadedGameGoesTheSameWay() throws FileProblem {
        for (int seed = 0; seed < TestEffort.of(8, 60); seed++) {
            Random random = new Random(seed);
            String layers = Stream.of(40, List.of(8, 25, 40, 64).get(seed % 4))
                    .map(size ->
                            "{'name': '%s', 'size': %d, 'origin': [%d, %d], 'legend': {'#': 'Wall', '-': 'Plank'}, 'rows': [%s]}"
                                    .formatted(
                                            random.nextInt(),
                                            size,
                                            random.nextInt(-3, 2),
                                            random.nextInt(-3, 2),
                                            scattered(random)))
                    .collect(Collectors.joining(", "));
            String anywhere = "(x=roll(-100, 700), y=roll(-100, 500))";
            Project project = TileGame.project(
                    "'tiles': [%s], 'place': ['Hero%s', '6 Chaser%<s', '3 Ball%<s', '3 Lift%<s']"
                            .formatted(layers, anywhere),
                    HERO,
                    kind(
                            "Chaser",
                            random.nextInt(2, 90),
                            CHASE.replace("120", "" + random.nextInt(30, 3000))
                                    + ", {'type': 'solid', 'kind': 'Chaser'}"),
                    kind(
                            "Ball",
                            12,
                            "{'type': 'push', 'y': 900}, {'type': 'solid', 'kind': 'Lift'}, {'type': 'solid', 'kind': 'Wall', 'bounce': 0.8}",
                            "every(0.5s) / vx = roll(-2000, 2000); vy = -500"),
                    kind("Lift", 70, "{'type': 'ghost'}, {'type': 'drive', 'x': 90, 'y': -60}"));
            TileGame game = new TileGame(project).hold("Right").hold("Down");
            for (int round = 0; round < 6; round++) {
                TileGame loaded = new TileGame(project, game);

                assertThat(loaded.ticks(20).world.state())
                        .isEqualTo(game.ticks(20).world.state());
                assertThat(game.world.actors.all())
                        .as("seed " + seed)
                        .filteredOn(
                                actor -> actor.hasBody() && !actor.kind.name().equals("Lift"))
                        .noneMatch(actor -> actor.world
                                .tiles
                                .around(actor, TileFilter.WALLS)
                                .overlaps(actor.at(), actor.shape.reach()));
            }
        }
    }

    private static String scattered(Random random) {
        return Stream.generate(() -> random.ints(16, 0, 12)
                        .mapToObj(pick -> pick < 2 ? "#" : pick == 2 ? "-" : ".")
                        .collect(Collectors.joining("", "'", "'")))
                .limit(11)
                .collect(Collectors.joining(", "));
    }

    /** One with a single way between any two places. Its side is odd. */
    private static String maze(int side, int seed) {
        char[][] cells = new char[side][];
        Arrays.setAll(cells, row -> "#".repeat(side).toCharArray());
        carve(cells, 1, 1, new Random(seed));
        return Arrays.stream(cells).map(String::new).collect(Collectors.joining("\n"));
    }

    private static void carve(char[][] cells, int column, int row, Random random) {
        cells[row][column] = '.';
        List<Side> sides = Arrays.asList(Side.values());
        Collections.shuffle(sides, random);
        for (Side side : sides) {
            int x = column + 2 * (int) side.outward().x();
            int y = row + 2 * (int) side.outward().y();
            if (x > 0 && y > 0 && x < cells.length && y < cells.length && cells[y][x] == '#') {
                cells[(row + y) / 2][(column + x) / 2] = '.';
                carve(cells, x, y, random);
            }
        }
    }
}
