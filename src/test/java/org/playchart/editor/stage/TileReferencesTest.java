package org.playchart.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.playchart.stage.TileGame.kind;
import static org.playchart.stage.TileGame.room;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.clipboard.ChartCopier;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.editor.tiles.TileEdits;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.stage.Scene;
import org.playchart.stage.TileGame;
import org.playchart.stage.tiles.Tile;

class TileReferencesTest {
    private final EditorDriver driver = new EditorDriver();

    @BeforeEach
    void open() throws FileProblem {
        driver.bench.open(
                TileGame.project(
                        room("##", "Hero", "Wall").replace(", '-': 'Plank', '~': 'Lava'", ""),
                        kind("Hero", 20, "{'type': 'solid', 'kind': 'Lava'}", "touch(Lava) [gap(Wall) > 5] / destroy"),
                        kind("Wall", 20, "")),
                "game",
                Optional.empty());
    }

    @Test
    void textsFollowATilesNameUnlessItStillMeansSomething() {
        driver.edit(editor -> rename(editor, "Lava", "hot rock")).edit(editor -> rename(editor, "Wall", "Stone"));
        Scene hero = StageEdits.kind(driver.editor(), "Hero").base();

        assertThat(hero.rules()).containsExactly("touch(hotRock) [gap(Wall) > 5] / destroy");
        assertThat(hero.move().get(0).text("kind")).isEqualTo("hotRock");
        assertThatThrownBy(() -> rename(driver.editor(), "Lava", "")).isInstanceOf(EditRefusal.class);
    }

    @Test
    void renamingAKindRenamesTheTilesOfItsName() {
        driver.edit(editor -> KindEdits.rename(editor, "Wall", "Block"));

        assertThat(StageEdits.stage(driver.editor().project()).tile("Wall").map(Tile::name))
                .contains("Block");
    }

    @Test
    void aPastedRoomBringsTheTilesThatItNeedsOnce() {
        Project clipping = ChartCopier.copy(driver.editor().select(Selection.ofState("Room")));
        EditorDriver other = new EditorDriver();
        for (int paste = 0; paste < 2; paste++) {
            other.edit(editor -> ChartPaster.paste(editor, clipping, other.root(), Point.ORIGIN));
        }

        assertThat(StageEdits.stage(other.editor().project()).tiles())
                .extracting(Tile::name)
                .containsExactly("Wall", "Lava");
        assertThat(StageEdits.game(other.editor()).scenes().values())
                .extracting(scene -> scene.tiles().get(0).rows())
                .containsExactly(List.of("##"), List.of("##"));
        assertThat(other.editor().project().compile().problems()).isEmpty();
    }

    private static EditorState rename(EditorState editor, String tile, String typed) {
        return TileEdits.rename(
                editor, StageEdits.stage(editor.project()).tile(tile).stream().toList(), typed);
    }
}
