package org.playchart.editor.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.playchart.editor.edit.PositionEdits;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.model.Selection;
import org.playchart.editor.scene.NearbyRooms;
import org.playchart.editor.stage.Preset;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;

class RoomMapTest {
    private final Dungeon game = new Dungeon();

    RoomMapTest() throws FileProblem {}

    @BeforeEach
    void addRoomsByTheirTabs() {
        game.edit(editor -> StateEdits.deleteSelection(
                editor.select(Selection.ofStates(List.of("Cellar", "Vault", "Paused", "Over", "Won")))));
        for (String name : List.of("Cellar", "Vault", "Crypt", "Garden")) {
            game.edit(editor -> new NearbyRooms(editor, game.scene("Hall")).added());
            game.edit(editor ->
                    RenameEdits.state(editor, editor.selection().states().get(0), name));
        }
    }

    @Test
    void roomsLieWhereTheirDoorsLeadInAChartThatStaysNarrow() {
        game.door("Hall", "Garden")
                .door("Hall", "Vault")
                .door("Garden", "Crypt")
                .door("Crypt", "Cellar");

        assertThat(box("Garden").corner().minus(box("Hall").corner())).isEqualTo(new Point(288, 0));
        assertThat(box("Vault").corner().minus(box("Hall").corner())).isEqualTo(new Point(0, -160));
        assertThat(box("Crypt").corner().minus(box("Garden").corner())).isEqualTo(new Point(0, 160));
        assertThat(box("Dungeon").width()).isLessThan(600);
    }

    @Test
    void aSignTakesAPlaceOnTheGrid() {
        game.preset(Preset.SIGN, "Hall");

        assertThat(box("Sign").corner().minus(box("Hall").corner())).isEqualTo(new Point(288, 0));
        assertThat(RoomMap.isOnGrid(game.session.current(), "Dungeon")).isTrue();
    }

    @Test
    void roomsStayOnceOneWasMovedByHand() {
        game.edit(editor -> PositionEdits.move(editor, List.of(game.driver.id("Crypt")), new Point(16, 0)));
        Box garden = box("Garden");

        game.door("Hall", "Garden");

        assertThat(box("Garden")).isEqualTo(garden);
    }

    private Box box(String room) {
        return game.session.current().box(game.driver.id(room));
    }
}
