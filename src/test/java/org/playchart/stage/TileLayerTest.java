package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.playchart.stage.TileGame.kind;
import static org.playchart.stage.TileGame.room;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.playchart.chart.Problem;
import org.playchart.check.MissingMediaCheck;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileLayer;

class TileLayerTest {
    private static final Tile WALL = Tile.plain("Wall", "Wall", "#888", Tile.Collision.SOLID);

    @Test
    void paintingAndErasingAgreeWithAPlainMapAndSurviveTheFile() throws FileProblem {
        Random random = new Random(1);
        List<Tile> tiles = IntStream.range(0, 300)
                .mapToObj(index -> WALL.withId("t" + index))
                .toList();
        Map<Cell, String> expected = new HashMap<>();
        TileLayer layer = TileLayer.empty("Ground", 32);
        for (int stroke = 0; stroke < 900; stroke++) {
            List<Cell> cells = Stream.generate(() -> new Cell(random.nextInt(-12, 20), random.nextInt(-9, 15)))
                    .limit(3)
                    .toList();
            Tile tile = tiles.get(random.nextInt(tiles.size()));
            boolean erases = random.nextInt(4) == 0;
            layer = erases ? layer.erased(cells) : layer.painted(cells, tile);
            cells.forEach(cell -> expected.put(cell, erases ? "" : tile.id()));
        }
        Project project = with(TileGame.project(TileGame.tiles("#")), layer);
        TileLayer read = ground(ProjectFile.parse(ProjectFile.text(project).getBytes(StandardCharsets.UTF_8), "saved"));

        assertThat(read).isEqualTo(layer);
        assertThat(read.legend()).hasSizeGreaterThan(200);
        assertThat(expected)
                .allSatisfy((cell, id) -> assertThat(read.tileAt(cell)).isEqualTo(id));
        assertThat(read.erased(expected.keySet())).isEqualTo(TileLayer.empty("Ground", 32));
    }

    @Test
    void aRowIsALineOfTheFile() throws FileProblem {
        assertThat(ProjectFile.text(TileGame.project(TileGame.tiles("###\n#.~")))
                        .lines()
                        .map(String::strip))
                .containsSequence("\"rows\": [", "\"###\",", "\"#.~\"", "]");
    }

    @Test
    void anUnknownCharacterIsLocatedAndKeptAndTheGamePlaysOn() throws FileProblem {
        Project project = TileGame.project(room("#\n..w.#", "Hero(x=20, y=60, vx=600)"), kind("Hero", 20, ""));

        assertThat(project.compile().problems().map(Problem::described))
                .singleElement()
                .asString()
                .contains("Game while Room, tiles Ground", "Row 2, column 3: \"w\" is not in the legend");
        assertThat(new TileGame(project).ticks(60).at("Hero").x()).isEqualTo(150);
        assertThat(ground(project)
                        .painted(List.of(new Cell(0, 1)), WALL.withId("new"))
                        .rows())
                .containsExactly("#", "a.w.#");
    }

    @Test
    void aMissingSheetIsAProblemOfItsTile() throws FileProblem {
        Project project = TileGame.project(TileGame.tiles("#"));
        Stage stage = project.stage().orElseThrow();
        Project pictured = project.withStage(
                stage.withTiles(List.of(WALL.withPicture(new Tile.Picture("art/gone.png", 8, 2, 4)))));

        assertThat(MissingMediaCheck.in(pictured, MediaFiles.NONE).stream().map(Problem::described))
                .singleElement()
                .asString()
                .contains("tile Wall", "art/gone.png");
    }

    @Test
    void aLayerPastTheLimitIsRefused() throws FileProblem {
        TileLayer widest = ground(TileGame.project(TileGame.tiles("#".repeat(1000))));

        assertThat(widest.fits(List.of(new Cell(0, 999)))).isTrue();
        assertThat(widest.fits(List.of(new Cell(-1, 0)))).isFalse();
        assertThat(new TileLayer("Far", 40, 0, new Cell(-1000, 0), Map.of(), List.of("#"))
                        .fits(List.of(new Cell(-1001, 0))))
                .as("an origin that the file refuses")
                .isFalse();
        for (String rows : List.of("#".repeat(1001), "#\n".repeat(1001))) {
            assertThatThrownBy(() -> TileGame.project(TileGame.tiles(rows)))
                    .isInstanceOf(FileProblem.class)
                    .hasMessageContaining("at most 1000 by 1000");
        }
    }

    @Test
    void aWallPaintedOverTheHeroDuringPlayPutsItBesideItAndATouchIsNotRepeated() throws FileProblem {
        Project project = TileGame.project(
                room("~~~\n~~~\n~~~", "Hero(x=70, y=60)"),
                kind("Hero", 20, "{'type': 'steer', 'speed': 100}", "touch(Lava) / send Game.NOTE"));
        TileGame game = new TileGame(project).ticks(5);
        TileGame edited =
                new TileGame(with(project, ground(project).painted(List.of(new Cell(1, 1)), WALL)), game).ticks(5);

        assertThat(edited.at("Hero")).isEqualTo(new Point(90, 60));
        assertThat(edited.notes()).isOne();
    }

    private static TileLayer ground(Project project) {
        return project.stage()
                .orElseThrow()
                .kinds()
                .get(0)
                .scene("Room")
                .tiles()
                .get(0);
    }

    private static Project with(Project project, TileLayer ground) {
        Stage stage = project.stage().orElseThrow();
        return project.withStage(stage.withKinds(stage.kinds().stream()
                .map(kind -> kind.withLayers(old -> ground))
                .toList()));
    }

    @Test
    void aLayerCannotCreepFurtherFromTheOriginThanAFileCanSay() {
        Tile wall = Tile.plain("Wall", "Wall", "#888", Tile.Collision.SOLID);
        TileLayer far = TileLayer.empty("Ground", 40).painted(List.of(new Cell(-900, -900)), wall);

        assertThat(far.fits(List.of(new Cell(-1000, -1000)))).isTrue();
        assertThat(far.fits(List.of(new Cell(-1001, -900)))).isFalse();
        assertThat(far.fits(List.of(new Cell(-900, -1001)))).isFalse();
    }
}
