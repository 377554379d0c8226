package org.playchart.editor.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.playchart.chart.StateKind;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.NearbyRooms;
import org.playchart.editor.stage.MusicEdits;
import org.playchart.editor.stage.Preset;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.stage.Scene;

/** A whole game is made in one state, and only then gets a second room. */
class RoomHolderTest {
    private static final String TO_THE_DOOR = "hold Down; wait 100ms; release Down; hold Right; wait 3s; release Right";

    private final EditorDriver driver = new EditorDriver();

    @BeforeEach
    void makeAGameOfOneRoom() {
        driver.edit(editor -> Preset.TITLE_SCREEN.apply(editor, ""));
        Stream.of(
                        Preset.TOP_DOWN_HERO,
                        Preset.HEARTS,
                        Preset.SIGN,
                        Preset.PAUSE_OVERLAY,
                        Preset.GAME_OVER_SCREEN,
                        Preset.KEY)
                .forEach(preset -> add(preset, "Playing"));
        driver.edit(editor -> new MusicEdits(scene("Playing")).useTune(editor, "art/dungeon.ogg"));
    }

    @Test
    void aNewRoomBringsAStateThatHoldsBoth() throws FileProblem {
        driver.edit(editor -> new NearbyRooms(editor, scene("Playing")).added());
        assertThat(driver.selected()).containsExactly("Room 2");
        lead("Room", "Room 2");
        assertSharedWith("Room 2");
    }

    @Test
    void soDoesADoorToAStateBesideIt() throws FileProblem {
        driver.edit(editor -> withState(editor, "Cellar"));
        lead("Playing", "Cellar");
        assertSharedWith("Cellar");

        driver.edit(editor -> withState(editor, "Vault"));
        lead("Vault", "Cellar");
        assertThat(driver.paths()).contains("Playing/Vault");
    }

    @Test
    void aRoomKeepsANameOfItsOwn() {
        driver.edit(editor -> RenameEdits.state(editor, driver.id("Playing"), "Hall"));
        driver.edit(editor -> new NearbyRooms(editor, scene("Hall")).added());
        assertThat(driver.paths()).contains("Playing/Hall", "Playing/Room");
    }

    @Test
    void levelsThatEachHaveAHeroStayAsTheyAre() {
        addCellarWithAHero();
        List<String> before = driver.paths();
        lead(Preset.EXIT, "Playing", "Cellar");
        assertThat(driver.paths()).isEqualTo(before);
    }

    @Test
    void aRoomWithAHeroJoinsIfThereIsAWayBack() throws FileProblem {
        addCellarWithAHero();
        lead("Playing", "Cellar");
        assertSharedWith("Cellar");
    }

    @Test
    void itAlsoJoinsIfTheDoorIsLedFromIt() {
        addCellarWithAHero();
        lead("Cellar", "Playing");
        assertThat(driver.paths()).contains("Playing/Room", "Playing/Cellar");
        assertThat(StageEdits.scene(driver.editor(), scene("Cellar")).placedKinds())
                .containsExactly("Door");
        assertThat(ProjectChecker.problems(driver.editor().project())).isEmpty();
    }

    @Test
    void theTitleIsNoRoom() {
        List<String> before = driver.paths();
        lead("Playing", "Title");
        assertThat(driver.paths()).isEqualTo(before);
        assertThat(StageEdits.scene(driver.editor(), scene("Title")).place()).isEmpty();
    }

    private void assertSharedWith(String room) throws FileProblem {
        assertThat(ProjectChecker.problems(driver.editor().project())).isEmpty();
        Scene holder = StageEdits.scene(driver.editor(), scene("Playing"));
        assertThat(holder.placedKinds()).containsExactly("Hero");
        assertThat(holder.show()).hasSize(2);
        assertThat(holder.music().file()).isEqualTo("art/dungeon.ogg");
        assertThat(StageEdits.scene(driver.editor(), scene("Room")).placedKinds())
                .containsExactly("Sign", "Key", "Door");
        String there = "expect in(\"" + room + "\")";
        driver.play(String.join(
                "; ",
                "press Enter",
                TO_THE_DOOR,
                there + " and hasKey",
                "press P; expect in(Paused); press P",
                "hold Left; wait 600ms; release Left; expect in(Room) and hasKey",
                "hold Right; wait 1s; release Right",
                there,
                "change hearts = 0; wait 50ms; expect in(GameOver); press Enter",
                "expect in(Room) and hearts == 3 and not hasKey"));
    }

    private static EditorState withState(EditorState editor, String name) {
        EditorState added =
                StateEdits.add(editor, StateKind.PLAIN, editor.chart().id(), new Point(0, -300));
        return RenameEdits.state(added, added.selection().states().get(0), name);
    }

    private void addCellarWithAHero() {
        driver.edit(editor -> withState(editor, "Cellar"));
        driver.edit(
                editor -> StageEdits.append(editor, scene("Cellar"), Scene.EMPTY.withPlace(List.of("Hero(x=1, y=1)"))));
    }

    private void lead(String room, String target) {
        lead(Preset.DOOR, room, target);
    }

    private void lead(Preset door, String room, String target) {
        add(door, room);
        int last = StageEdits.scene(driver.editor(), scene(room)).place().size() - 1;
        driver.edit(editor -> new DoorEdits(scene(room), last).linked(editor, driver.id(target)));
    }

    private void add(Preset preset, String state) {
        driver.edit(editor -> preset.apply(editor, driver.id(state)));
    }

    private SceneId scene(String state) {
        return new SceneId("Game", driver.id(state));
    }
}
