package org.playchart.editor.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.playchart.check.MissingMediaCheck;
import org.playchart.editor.Messages;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.DrawnScene;
import org.playchart.editor.scene.NearbyRooms;
import org.playchart.editor.scene.StageDriver;
import org.playchart.editor.scene.StageInput;
import org.playchart.geometry.Box;
import org.playchart.project.Project;
import org.playchart.stage.Scene;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileLayer;

class TilePaintingTest {
    private static final Tile WALL = Tile.plain("wall", "Wall", "#888", Tile.Collision.SOLID);
    private static final Tile FLOOR = Tile.plain("floor", "floor", "#222", Tile.Collision.NONE);

    private final StageDriver stage = new StageDriver();
    private final TileBrush brush = new TileBrush(stage.session, stage.focus, stage.pointer);

    @BeforeEach
    void takeTheBrush() {
        stage.session.edit(editor -> TileEdits.add(editor, List.of(WALL, FLOOR)));
        brush.take();
    }

    @Test
    void aQuickStrokeLeavesNoGapsAndIsOneUndoStep() {
        stage.pointer.press(at(0, 0));
        stage.pointer.drag(at(3, 0));
        stage.pointer.drag(at(3, 2));
        stage.pointer.release(at(3, 2));
        assertThat(rows()).containsExactly("####", "...#", "...#");
        stage.session.undo();
        assertThat(stage.scene().tiles()).isEmpty();
    }

    @Test
    void anOutlineIsFilledOnlyInsideAndErasedWithShift() {
        paint(PaintMode.OUTLINE, 4, 3, 0, 0);
        brush.take(TileStamp.of(FLOOR));
        paint(PaintMode.FILL, 1, 1, 1, 1);
        stage.shift = true;
        paint(PaintMode.RECTANGLE, 3, 1, 4, 2);
        stage.shift = false;
        paint(PaintMode.ERASER, 0, 0, 1, 0);
        assertThat(rows()).containsExactly("..###", "#ff", "#ff", "#####");
    }

    @Test
    void aRectangleThatShrinksAgainLeavesNothingBehind() {
        brush.take(PaintMode.RECTANGLE);
        stage.pointer.press(at(0, 0));
        stage.pointer.drag(at(9, 9));
        stage.pointer.release(at(1, 0));
        assertThat(rows()).containsExactly("##");
    }

    @Test
    void escapeCancelsAStroke() {
        stage.pointer.press(at(0, 0));
        stage.pointer.cancel();
        stage.pointer.release(at(0, 0));
        assertThat(stage.session
                        .shown()
                        .project()
                        .stage()
                        .orElseThrow()
                        .kinds()
                        .get(0)
                        .scenes())
                .isEmpty();
    }

    @Test
    void aFillOfEmptyCellsStopsAtTheScreen() {
        paint(PaintMode.FILL, 2, 2, 2, 2);
        assertThat(brush.layer().bounds()).isEqualTo(new Box(0, 0, 600, 400));
    }

    @Test
    void theMapGrowsOnEverySideUpToItsLimit() {
        paint(PaintMode.RECTANGLE, -2, -3, 497, 496);
        assertThat(brush.layer().bounds()).isEqualTo(new Box(-80, -120, 20_000, 20_000));
        paint(PaintMode.RECTANGLE, 0, 0, 1_000_000, 1_000_000);
        assertThat(stage.driver.bench.messages().shown())
                .extracting(Messages.Message::text)
                .containsExactly(TileLayer.TOO_LARGE);
        assertThat(brush.layer().columns()).isEqualTo(500);
    }

    @Test
    void aBlockThatIsPickedFromTheMapRepeats() {
        paint(PaintMode.BRUSH, 0, 0, 0, 0);
        brush.take(TileStamp.of(FLOOR));
        paint(PaintMode.BRUSH, 1, 0, 1, 0);
        paint(PaintMode.PICKER, 0, 0, 1, 0);
        assertThat(brush.mode()).isEqualTo(PaintMode.BRUSH);
        paint(PaintMode.RECTANGLE, 1, 1, 5, 1);
        assertThat(rows()).containsExactly("#f", ".#f#f#");
    }

    @Test
    void pickingTakesTheFrontTileThatShowsAndItsLayer() {
        paint(PaintMode.BRUSH, 0, 0, 0, 0);
        stage.session.edit(editor -> layers().with(editor, layers().fresh(editor)));
        brush.take(TileStamp.of(FLOOR));
        paint(PaintMode.BRUSH, 0, 0, 0, 0);
        brush.setHidden("Layer", true);
        brush.pickAt(at(0, 0));
        assertThat(brush.stamp().tiles()).containsExactly(WALL);
        assertThat(brush.layer().name()).isEqualTo("Ground");
        assertThat(new DrawnScene(stage.focus).drawables())
                .filteredOn(brush::hides)
                .hasSize(1);
    }

    @Test
    void layersAreRenamedReorderedAndDeleted() {
        for (int count = 0; count < 3; count++) {
            stage.session.edit(editor -> layers().with(editor, layers().fresh(editor)));
        }
        stage.session.edit(editor -> brush.renameLayer(editor, "Layer", "Roof"));
        stage.session.edit(editor -> layers().remove(layers().reorder(editor, "Roof", -1), "Layer 2"));
        assertThat(stage.session.edit(editor -> brush.renameLayer(editor, "Roof", "Ground")))
                .isFalse();
        assertThat(stage.scene().tiles()).extracting(TileLayer::name).containsExactly("Roof", "Ground");
        assertThat(brush.layer().name()).isEqualTo("Roof");
    }

    @Test
    void aNewRoomStartsWithTheLastOnesTilesAndTheBrushStaysInHand() {
        paint(PaintMode.BRUSH, 0, 0, 1, 0);
        SceneId hall = layers().scene();
        stage.session.edit(editor -> new NearbyRooms(editor, hall).added());
        assertThat(brush.isInHand()).isTrue();
        paint(PaintMode.BRUSH, 2, 0, 2, 0);
        assertThat(rows()).containsExactly("###");
        stage.focus.open(new NearbyRooms(stage.session.current(), layers().scene())
                .neighbour(1)
                .orElseThrow());
        assertThat(rows()).containsExactly("##");
    }

    @ParameterizedTest
    @EnumSource
    void aReadySetMakesARoomWithNoProblemsInOneStep(ReadyTiles set) {
        Project before = stage.session.current().project();
        brush.addReady(set);
        Project project = stage.session.current().project();
        assertThat(project.compile().stage().orElseThrow().problems()).isEmpty();
        assertThat(MissingMediaCheck.in(project, stage.session.media())).isEmpty();
        assertThat(project.stage()
                        .orElseThrow()
                        .tile(brush.layer().tileAt(new Cell(0, 9)))
                        .orElseThrow()
                        .collision())
                .isEqualTo(Tile.Collision.SOLID);
        assertThat(project.stage().orElseThrow().tileWords()).contains("Lava", "Harmful");
        brush.addReady(set);
        stage.session.undo();
        assertThat(stage.session.current().project()).isEqualTo(before);
    }

    @Test
    void aSheetsTilesJoinTheStageAsTheyAreUsed() {
        TileSheet sheet = new TileSheet("art/mine.png", 4, 2);
        brush.addSheet(sheet, 32);
        brush.take(
                TileStamp.of(sheet.tile(StageEdits.stage(stage.session.current().project()), 6)));
        stage.click(40, 8);
        stage.session.edit(editor ->
                TileEdits.change(editor, brush.stamp().tiles(), tile -> tile.withCollision(Tile.Collision.ONE_WAY)));
        assertThat(StageEdits.stage(stage.session.current().project()).tiles())
                .extracting(Tile::id)
                .containsExactly("wall", "floor", "mine-0", "mine-6");
        assertThat(brush.layer().tileAt(new Cell(1, 0))).isEqualTo("mine-6");
        assertThat(brush.stamp().tiles()).extracting(Tile::collision).containsExactly(Tile.Collision.ONE_WAY);
    }

    @Test
    void aRuleFollowsARenamedTile() {
        stage.session.edit(editor -> StageEdits.append(
                editor, new SceneId("Actor", ""), Scene.EMPTY.withRules(List.of("touch(Wall) / destroy"))));
        stage.session.edit(editor -> TileEdits.rename(editor, List.of(WALL), "Thorns"));
        assertThat(StageEdits.kind(stage.session.current(), "Actor").base().rules())
                .containsExactly("touch(Thorns) / destroy");
    }

    private void paint(PaintMode mode, int column, int row, int toColumn, int toRow) {
        brush.take(mode);
        stage.pointer.press(at(column, row));
        stage.pointer.drag(at(toColumn, toRow));
        stage.pointer.release(at(toColumn, toRow));
    }

    private StageInput at(int column, int row) {
        return stage.at(column * 40.0 + 20, row * 40.0 + 20);
    }

    private List<String> rows() {
        return brush.layer().rows();
    }

    private SceneLayers layers() {
        return new SceneLayers(stage.focus.scene().orElseThrow());
    }
}
