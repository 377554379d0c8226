package org.playchart.editor.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.Variable;
import org.playchart.editor.StageFocus;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.ReplacementEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.PickedItem;
import org.playchart.editor.model.Selection;
import org.playchart.editor.scene.NearbyRooms;
import org.playchart.editor.scene.SelectionCommands;
import org.playchart.editor.scene.StageInput;
import org.playchart.editor.scene.StageMark;
import org.playchart.editor.scene.StagePointer;
import org.playchart.editor.stage.ArrowCaptions;
import org.playchart.editor.stage.KindEdits;
import org.playchart.editor.stage.Preset;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

class DoorEditsTest {
    private final Dungeon game = new Dungeon().door("Hall", "Cellar");

    DoorEditsTest() throws FileProblem {}

    @Test
    void aDoorBackIsNotPutInACornerThatIsShutOff() throws FileProblem {
        Dungeon rooms = new Dungeon()
                .paint(
                        "Cellar",
                        "###############\n" + "#.............#\n".repeat(6)
                                + "#...........###\n#...........#.#\n###############")
                .preset(Preset.DOOR, "Vault")
                .place("Hall", "Door(x=20, y=340)")
                .lead("Hall", "Cellar");
        assertThat(rooms.lines("Cellar")).singleElement().asString().startsWith("Door(x=580, y=260)");
    }

    @Test
    void oneDragOverATabMakesBothDoorsAndTheSpotCanBeDraggedThen() {
        StageFocus focus = game.driver.bench.focus();
        StagePointer pointer = new StagePointer(game.session, focus);
        game.preset(Preset.DOOR, "Hall");
        Project before = game.project();
        focus.open(game.scene("Hall"));
        pointer.press(StageInput.of(new Point(300, 0), 4));
        pointer.drag(StageInput.of(new Point(300, -40), 4));
        focus.open(game.scene("Vault"));
        pointer.release(StageInput.of(new Point(200, 380), 4));
        assertThat(game.lines("Hall")).endsWith("Door(x=300, y=20) takes Hero by TO_VAULT to (200, 340)");
        assertThat(game.lines("Vault")).containsExactly("Door(x=200, y=380) takes Hero by VAULT_TO_HALL to (300, 60)");
        assertThat(ArrowCaptions.of(game.session.current()))
                .containsEntry(game.arrow("Hall", "Vault").id(), "‹Door at the top›");

        pointer.press(StageInput.of(new Point(200, 340), 4));
        pointer.drag(StageInput.of(new Point(400, 300), 4));
        pointer.release(StageInput.of(new Point(400, 300), 4));
        assertThat(game.lines("Hall").get(1)).endsWith("to (400, 300)");
        game.session.undo();
        game.session.undo();
        assertThat(game.project()).isEqualTo(before);
    }

    @Test
    void deletingADoorDeletesItsArrowAndItsEvent() {
        game.edit(editor -> StageEdits.remove(editor, game.scene("Hall"), new SceneItem(SceneSection.PLACE, 0)));
        assertThat(game.arrows("Hall")).isEmpty();
        assertThat(game.driver.events()).doesNotContain("TO_CELLAR").contains("TO_HALL");
    }

    @Test
    void deletingTheArrowOrTheRoomLeavesADoorThatLeadsNowhere() {
        game.edit(editor -> StateEdits.deleteSelection(editor.select(
                Selection.ofTransition(game.arrow("Cellar", "Hall").id()))));
        assertThat(game.lines("Cellar")).containsExactly("Door(x=20, y=200)");
        game.edit(editor -> StateEdits.deleteSelection(editor.select(Selection.ofState("Cellar"))));
        assertThat(game.lines("Hall")).containsExactly("Door(x=580, y=200)");
        assertThat(game.driver.events()).doesNotContain("TO_CELLAR", "TO_HALL");
    }

    @Test
    void aDoorFollowsItsArrowsTargetItsLabelAndRenames() throws FileProblem {
        String arrow = game.arrow("Hall", "Cellar").id();
        game.edit(editor -> TransitionEdits.retarget(editor, arrow, 0, "Vault"));
        assertThat(game.arrows("Hall")).containsExactly("TO_VAULT → Vault");
        game.edit(editor -> TransitionEdits.setLabel(editor, arrow, "DOWN [true]"));
        game.edit(editor -> KindEdits.rename(editor, "Hero", "Knight"));
        assertThat(game.lines("Hall")).containsExactly("Door(x=580, y=200) takes Knight by DOWN to (60, 200)");
        assertThat(game.driver.events()).doesNotContain("TO_CELLAR", "TO_VAULT");
        game.start().walkTo("Right", "Vault");
    }

    @Test
    void eventsThatAreNamedAfterRoomsFollowTheirRenames() throws FileProblem {
        game.door("Hall", "Vault");
        Project before = game.project();

        game.edit(editor -> RenameEdits.state(editor, "Hall", "Great hall"));
        assertThat(game.arrows("Cellar")).containsExactly("TO_GREAT_HALL → Great hall");
        assertThat(game.arrows("Vault")).containsExactly("VAULT_TO_GREAT_HALL → Great hall");

        game.edit(editor -> RenameEdits.state(editor, "Vault", "Crypt"));
        assertThat(game.driver.events())
                .filteredOn(event -> event.contains("TO_"))
                .containsExactlyInAnyOrder("TO_CELLAR", "TO_GREAT_HALL", "TO_CRYPT", "CRYPT_TO_GREAT_HALL");
        game.start().walkTo("Right", "Cellar");

        game.session.undo();
        game.session.undo();
        assertThat(game.project()).isEqualTo(before);
    }

    @Test
    void anEventThatTheDesignerNamedOrThatAShippedGameSendsKeepsItsName() {
        game.edit(editor -> TransitionEdits.setLabel(
                        editor, game.arrow("Hall", "Cellar").id(), "TO_CELLAR_STAIRS"))
                .edit(editor -> RenameEdits.state(editor, "Cellar", "Crypt"));
        assertThat(game.arrows("Hall")).containsExactly("TO_CELLAR_STAIRS → Crypt");

        game.edit(editor -> StateEdits.deleteSelection(ReplacementEdits.noting(
                                editor, ReplacementEdits.selectedStates(editor.select(Selection.ofState("Vault"))))
                        .select(Selection.ofState("Vault"))))
                .edit(editor -> RenameEdits.state(editor, "Hall", "Porch"));
        assertThat(game.arrows("Crypt")).containsExactly("TO_HALL → Porch");
    }

    @Test
    void theDoorOfACopiedRoomIsNotNamedAfterTheOriginalAndBothShowWhereTheyArrive() throws FileProblem {
        game.door("Hall", "Vault").edit(editor -> new NearbyRooms(editor, game.scene("Vault")).duplicated());
        game.edit(editor -> RenameEdits.state(editor, game.driver.id("Vault 2"), "Attic"));

        assertThat(game.arrows("Vault")).containsExactly("VAULT_TO_HALL → Hall");
        assertThat(game.arrows("Attic")).containsExactly("ATTIC_TO_HALL → Hall");
        game.driver.bench.focus().open(game.scene("Hall"));
        assertThat(new StagePointer(game.session, game.driver.bench.focus()).marks())
                .filteredOn(StageMark.Caption.class::isInstance)
                .map(mark -> ((StageMark.Caption) mark).text())
                .contains("from Cellar", "from Vault, Attic");
        game.start();
    }

    @Test
    void aRoomThatIsAddedFromAnOverlaysTabHasTheLastRoomsTiles() {
        game.paint("Vault", "###").edit(editor -> new NearbyRooms(editor, game.scene("Paused")).added());

        assertThat(StageEdits.scene(game.session.current(), game.scene("Room"))
                        .tiles()
                        .get(0)
                        .rows())
                .containsExactly("###");
    }

    @Test
    void theSpotBesideADoorMovesWithIt() {
        game.edit(editor -> new SceneItemEdits(game.scene("Cellar"), new SceneItem(SceneSection.PLACE, 0))
                .moved(editor, new Point(280, 180)));
        assertThat(game.lines("Hall").get(0)).endsWith("to (300, 340)");
    }

    @Test
    void aDuplicatedRoomHasItsOwnArrowsAndItsOwnMemory() throws FileProblem {
        game.preset(Preset.KEY, "Cellar")
                .edit(editor -> ChartPaster.duplicate(editor.select(Selection.ofState("Cellar"))));
        assertThat(game.arrows("Cellar 2")).containsExactly("TO_HALL → Hall");
        assertThat(game.lines("Cellar").get(1)).endsWith("stays gone as cellarKeyGone");
        assertThat(game.lines("Cellar 2").get(1)).endsWith("stays gone as cellar2KeyGone");
        assertThat(Generated.declaredVariables(game.driver.state("Dungeon")))
                .extracting(Variable::name)
                .containsExactly("hasKey");
        assertThat(Generated.declaredEvents(game.project().mainChart()))
                .extracting(Event::name)
                .doesNotContain("GONE");
        game.start();
    }

    @Test
    void anArrowThatWasDrawnFirstBecomesTheDoors() {
        game.draw("Cellar", "Vault", "DEEPER").door("Cellar", "Vault");
        assertThat(game.arrows("Cellar")).containsExactly("TO_HALL → Hall", "DEEPER → Vault");
    }

    @Test
    void aHeroInEachRoomBecomesOneOnTheStateThatHoldsThem() {
        game.edit(editor -> StageEdits.changeScene(editor, game.scene("Dungeon"), scene -> Scene.EMPTY));
        game.place("Hall", "Hero(x=50, y=50)")
                .place("Vault", "Hero(x=70, y=70)")
                .door("Hall", "Vault");
        assertThat(game.lines("Dungeon")).containsExactly("Hero(x=50, y=50)");
        assertThat(game.lines("Vault")).hasSize(1);
        assertThat(game.lines("Hall")).hasSize(2);
    }

    @Test
    void theLocksOnOfferAreTheKeysAndWhatStaysGone() {
        game.preset(Preset.KEY, "Hall").preset(Preset.KEY, "Vault").place("Cellar", "2 Slime stays gone");
        assertThat(DoorLocks.choices(
                        game.session.current(), game.arrow("Hall", "Cellar").id()))
                .containsEntry("hasKey", "Needs Key")
                .containsEntry("hasKey2", "Needs Key2")
                .containsEntry("cellarSlimeGone and cellarSlimeGone_2", "Until every Slime in Cellar is gone");
    }

    @Test
    void aDoorThatIsCutAndPastedKeepsItsArrowAndItsLock() throws FileProblem {
        game.preset(Preset.KEY, "Hall")
                .edit(editor -> TransitionEdits.setLabel(
                        editor, game.arrow("Hall", "Cellar").id(), "TO_CELLAR [hasKey]"));
        SelectionCommands commands = selecting("Hall", PickedItem.whole(new SceneItem(SceneSection.PLACE, 0)));
        commands.copy();
        commands.delete();
        game.driver.bench.focus().open(game.scene("Vault"));
        commands.paste();

        assertThat(game.lines("Vault")).containsExactly("Door(x=580, y=200) takes Hero by TO_CELLAR to (60, 200)");
        assertThat(game.arrows("Vault")).containsExactly("TO_CELLAR [hasKey] → Cellar");
        assertThat(game.arrows("Hall")).isEmpty();
        game.start();
    }

    @Test
    void theConditionsOfADuplicatedRoomAreAboutItsOwnActors() throws FileProblem {
        lockedBySlimes().place("Cellar", "Slime(x=500, y=300) [cellarSlimeGone_2]");
        game.edit(editor -> ChartPaster.duplicate(editor.select(Selection.ofState("Cellar"))));

        assertThat(game.arrows("Cellar 2")).containsExactly("TO_HALL [cellar2SlimeGone and cellar2SlimeGone_2] → Hall");
        assertThat(game.lines("Cellar 2").get(2)).endsWith("[cellar2SlimeGone_2]");
        assertThat(game.arrows("Cellar")).containsExactly("TO_HALL [cellarSlimeGone and cellarSlimeGone_2] → Hall");
        assertThat(game.lines("Cellar").get(2)).endsWith("[cellarSlimeGone_2]");
        game.start();
    }

    @Test
    void aLockOnEveryEnemyFollowsThoseThatAreMovedAddedAndDeleted() throws FileProblem {
        lockedBySlimes();
        SceneItem row = new SceneItem(SceneSection.PLACE, 1);

        selecting("Cellar", new PickedItem(row, 1)).nudge(new Point(0, 1), true);
        assertThat(game.arrows("Cellar")).containsExactly("TO_HALL [cellarSlimeGone and cellarSlimeGone2] → Hall");

        game.place("Cellar", "Slime(x=100, y=100) stays gone");
        selecting("Cellar", PickedItem.whole(row)).delete();
        assertThat(game.arrows("Cellar")).containsExactly("TO_HALL [cellarSlimeGone2 and cellarSlimeGone3] → Hall");
        game.start();
    }

    @Test
    void eachCopyOfWhatStaysGoneIsPastedBesideTheLast() {
        game.place("Vault", "Slime(x=100, y=100) stays gone");
        SelectionCommands commands = selecting("Vault", PickedItem.whole(new SceneItem(SceneSection.PLACE, 0)));
        commands.copy();
        commands.paste();
        commands.paste();
        commands.paste();

        assertThat(game.lines("Vault")).map(Door::positionOf).hasSize(4).doesNotHaveDuplicates();
    }

    private Dungeon lockedBySlimes() {
        return game.place("Cellar", "2 Slime(x=300 + index * 50, y=100) stays gone")
                .edit(editor -> TransitionEdits.setLabel(
                        editor, game.arrow("Cellar", "Hall").id(), "TO_HALL [cellarSlimeGone and cellarSlimeGone_2]"));
    }

    private SelectionCommands selecting(String room, PickedItem pick) {
        StageFocus focus = game.driver.bench.focus();
        focus.open(game.scene(room));
        focus.select(List.of(pick));
        return new SelectionCommands(game.session, focus);
    }
}
