package org.playchart.editor.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.character.ClipEdits;
import org.playchart.editor.compare.Change;
import org.playchart.editor.compare.Comparison;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.merge.OpenConflict;
import org.playchart.editor.merge.ProjectMerge;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.scene.NearbyRooms;
import org.playchart.editor.stage.KindEdits;
import org.playchart.editor.stage.Preset;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.ActorKind;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/** Two designers build on one dungeon. */
class RoomMergeTest {
    private Project base = new Dungeon().project();

    RoomMergeTest() throws FileProblem {}

    @Test
    void eachAddsADoorAndBothLeadWhereTheyDid() throws FileProblem {
        Dungeon game = merged(fork().door("Hall", "Cellar"), fork().door("Cellar", "Vault"));
        assertThat(StageEdits.kinds(game.session.current()))
                .extracting(ActorKind::name)
                .containsOnlyOnce("Door")
                .doesNotContain("Door2");
        game.start()
                .walkTo("Right", "Cellar")
                .walkTo("Right", "Vault")
                .walkTo("Left", "Cellar")
                .walkTo("Left", "Hall");
    }

    @Test
    void aConditionFollowsAFlagWhoseRoomTheOtherSideRenames() throws FileProblem {
        base = fork().preset(Preset.TREASURE, "Vault").project();

        Dungeon game = merged(
                fork().edit(editor -> RenameEdits.state(editor, "Vault", "Attic")),
                fork().place("Hall", "Slime(x=9, y=9) [vaultTreasureGone]"));

        assertThat(game.lines("Hall")).containsExactly("Slime(x=9, y=9) [atticTreasureGone]");
    }

    @ParameterizedTest
    @EnumSource(names = {"TREASURE", "DOOR"})
    void whatOneSideDeletesFromARoomThatTheOtherRenamesIsGone(Preset thing) throws FileProblem {
        base = (thing == Preset.DOOR ? fork().door("Hall", "Vault") : fork().preset(thing, "Vault")).project();
        SceneId room = fork().scene(thing == Preset.DOOR ? "Hall" : "Vault");
        Dungeon game = merged(
                fork().edit(editor -> RenameEdits.state(editor, "Vault", "Attic")),
                fork().edit(editor -> StageEdits.remove(editor, room, new SceneItem(SceneSection.PLACE, 0))));

        assertThat(StageEdits.scene(game.session.current(), room).place()).isEmpty();
    }

    @Test
    void aDeletedDoorThatTheOtherSideMovesAndRenamesWorksOnceItIsKept() throws FileProblem {
        base = fork().door("Hall", "Vault").project();
        SceneId hall = fork().scene("Hall");
        Dungeon mine = fork().edit(editor -> RenameEdits.state(editor, "Vault", "Attic"))
                .edit(editor -> StageEdits.changeScene(
                        editor,
                        hall,
                        scene -> scene.withPlace(
                                Lists.changed(scene.place(), 0, line -> line.replace("y=200", "y=220")))));
        Dungeon theirs = fork().edit(editor -> StageEdits.remove(editor, hall, new SceneItem(SceneSection.PLACE, 0)));
        Project merged = ProjectMerge.of(Optional.of(base), mine.project(), theirs.project())
                .project();

        assertThat(OpenConflict.in(merged)).hasSize(1);
        opened(merged)
                .edit(editor -> OpenConflict.in(merged).get(0).choose(editor, OpenConflict.Pick.MINE))
                .start()
                .walkTo("Right", "Attic");
    }

    @Test
    void roomsThatBothSidesAddToTheGridDoNotOverlap() throws FileProblem {
        base = fork().edit(editor -> StateEdits.deleteSelection(
                        editor.select(Selection.ofStates(List.of("Cellar", "Vault", "Paused", "Over", "Won")))))
                .project();
        SceneId hall = fork().scene("Hall");
        List<Dungeon> sides = new ArrayList<>();
        for (String name : List.of("Attic", "Crypt")) {
            sides.add(fork().edit(editor -> new NearbyRooms(editor, hall).added())
                    .edit(editor -> RenameEdits.state(
                            editor, editor.selection().states().get(0), name))
                    .door("Hall", name));
        }

        Dungeon game = merged(sides.get(0), sides.get(1));

        EditorState editor = game.session.current();
        assertThat(editor.box(game.driver.id("Attic")).overlaps(editor.box(game.driver.id("Crypt"))))
                .isFalse();
    }

    @Test
    void anOpenDoorOnOneSideDoesNotUnlockTheOthersToTheSameRoom() throws FileProblem {
        Dungeon locked = fork().door("Hall", "Cellar").preset(Preset.KEY, "Vault");
        locked.edit(editor ->
                EditableText.guard(locked.arrow("Hall", "Cellar").id()).write().apply(editor, "hasKey"));
        Dungeon game = merged(
                locked,
                fork().preset(Preset.DOOR, "Hall")
                        .preset(Preset.DOOR, "Hall")
                        .lead("Hall", "Cellar")
                        .edit(editor ->
                                StageEdits.remove(editor, locked.scene("Hall"), new SceneItem(SceneSection.PLACE, 0))));
        assertThat(game.arrows("Hall")).hasSize(2);
        assertThat(game.start().walk("Right", 400).active()).containsExactly("Hall");
    }

    @Test
    void eachAddsAKeyThatStaysGoneAndEachKeyKeepsItsOwnLock() throws FileProblem {
        base = fork().door("Hall", "Cellar").door("Hall", "Vault").project();
        List<Dungeon> sides = new ArrayList<>();
        for (String room : List.of("Cellar", "Vault")) {
            int count = 2 + sides.size();
            Dungeon side =
                    fork().preset(Preset.KEY, "Hall").place("Hall", count + " Slime(x=" + count + ", y=9) stays gone");
            sides.add(side.edit(
                    editor -> EditableText.guard(side.arrow("Hall", room).id())
                            .write()
                            .apply(editor, "hasKey && hallSlimeGone_" + count)));
        }
        ProjectMerge merge = ProjectMerge.of(
                Optional.of(base), sides.get(0).project(), sides.get(1).project());
        assertThat(merge.remarks()).anyMatch(remark -> remark.contains("there is now also kind Key2"));
        Dungeon game = merged(sides.get(0), sides.get(1));
        for (int count = 2; count <= 3; count++) {
            String prefix = count + " Slime";
            String flag = game.lines("Hall").stream()
                    .filter(line -> line.startsWith(prefix))
                    .findFirst()
                    .orElseThrow()
                    .replaceFirst(".* ", "");
            assertThat(game.arrow("Hall", count == 2 ? "Cellar" : "Vault").label())
                    .endsWith("[hasKey" + flag.replaceAll("\\D", "") + " && " + flag + "_" + count + "]");
        }
        assertThat(StageEdits.kind(game.session.current(), "Key2")
                        .base()
                        .rules()
                        .toString())
                .contains("hasKey2");
    }

    @Test
    void oneOfTwoDoorsOnOneSpotMovesAlongItsWallAndItsOtherEndFollows() throws FileProblem {
        Dungeon game = merged(fork().door("Hall", "Cellar"), fork().door("Hall", "Vault"));
        EditorState editor = game.session.current();
        List<Door> doors = Lists.without(Door.all(editor), door -> !door.room().equals("Hall"));
        assertThat(doors)
                .extracting(door -> door.position().orElseThrow())
                .containsExactly(new Point(580, 200), new Point(580, 280));
        assertThat(Door.arrivingIn(editor, "Hall"))
                .hasSize(2)
                .allSatisfy(back -> assertThat(doors)
                        .anyMatch(door -> door.target(editor).equals(Optional.of(back.room()))
                                && door.position().equals(back.spot().map(spot -> spot.plus(new Point(40, 0))))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"room", "door", "kind"})
    void aDoorThatOneSideMovesIsWholeOrGoneAfterTheOtherDeletesIts(String part) throws FileProblem {
        base = fork().door("Hall", "Cellar")
                .place("Hall", "Slime(x=9, y=9)")
                .door("Cellar", "Vault")
                .project();
        SceneId hall = fork().scene("Hall");
        Project mine = fork().edit(editor -> switch (part) {
                    case "room" -> StateEdits.deleteSelection(editor.select(Selection.ofState("Cellar")));
                    case "door" -> StageEdits.remove(editor, hall, new SceneItem(SceneSection.PLACE, 0));
                    default -> KindEdits.remove(editor, "Door");
                })
                .project();
        Project theirs = fork().edit(editor -> StageEdits.changeScene(
                        editor,
                        hall,
                        scene -> scene.withPlace(
                                Lists.changed(scene.place(), 0, line -> line.replace("y=200", "y=100")))))
                .project();
        Project merged = ProjectMerge.of(Optional.of(base), mine, theirs).project();
        assertThat(merged.conflicts()).hasSize(1);
        OpenConflict open = OpenConflict.in(merged).get(0);
        assertThat(Comparison.of(
                                theirs,
                                opened(merged)
                                        .edit(editor -> open.choose(editor, OpenConflict.Pick.THEIRS))
                                        .project())
                        .changes())
                .isEmpty();
        Dungeon deleted = opened(merged).edit(editor -> open.choose(editor, OpenConflict.Pick.MINE));
        assertThat(deleted.lines("Hall")).hasSameSizeAs(opened(mine).lines("Hall"));
        assertThat(deleted.arrows("Hall")).hasSameSizeAs(opened(mine).arrows("Hall"));
        assertThat(ProjectChecker.errors(deleted.project().compile())).isEmpty();
    }

    @Test
    void aDeletedRoomThatTheOtherSideFurnishesComesBackWithItsDoors() throws FileProblem {
        base = fork().door("Hall", "Cellar").project();
        Dungeon mine = fork().edit(editor -> StateEdits.deleteSelection(editor.select(Selection.ofState("Cellar"))));
        Dungeon theirs = fork().preset(Preset.TREASURE, "Cellar");
        Project merged = ProjectMerge.of(Optional.of(base), mine.project(), theirs.project())
                .project();
        assertThat(merged.conflicts()).hasSize(1);
        OpenConflict open = OpenConflict.in(merged).get(0);
        assertThat(Comparison.of(
                                theirs.project(),
                                opened(merged)
                                        .edit(editor -> open.choose(editor, OpenConflict.Pick.THEIRS))
                                        .project())
                        .changes())
                .isEmpty();
        assertThat(opened(merged)
                        .edit(editor -> open.choose(editor, OpenConflict.Pick.MINE))
                        .lines("Hall"))
                .isEqualTo(mine.lines("Hall"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDoorThatBothSidesLeadElsewhereIsOneConflict(boolean linked) throws FileProblem {
        base = (linked ? fork().door("Hall", "Won") : fork().preset(Preset.DOOR, "Hall")).project();
        Dungeon mine = fork().lead("Hall", "Cellar");
        Dungeon theirs = fork().lead("Hall", "Vault");
        Project merged = ProjectMerge.of(Optional.of(base), mine.project(), theirs.project())
                .project();
        assertThat(OpenConflict.in(merged))
                .extracting(open -> open.words() + "; " + open.mine() + "; " + open.theirs() + open.choices())
                .containsExactly(
                        "Door at 580, 200 in Hall: you and they lead it differently; Leads to Cellar; Leads to Vault[MINE, THEIRS]");
        List<Project> settled = new ArrayList<>();
        for (OpenConflict.Pick pick : List.of(OpenConflict.Pick.MINE, OpenConflict.Pick.THEIRS)) {
            boolean own = pick == OpenConflict.Pick.MINE;
            Dungeon game =
                    opened(merged).edit(editor -> OpenConflict.in(merged).get(0).choose(editor, pick));
            assertThat(game.arrows("Hall")).isEqualTo((own ? mine : theirs).arrows("Hall"));
            assertThat(game.project().mainChart().events())
                    .noneMatch(event -> event.name().equals(own ? "TO_VAULT" : "TO_CELLAR"));
            settled.add(game.project());
            game.start().walkTo("Right", own ? "Cellar" : "Vault");
        }
        Project again = ProjectMerge.of(Optional.of(merged), settled.get(1), settled.get(0))
                .project();
        assertThat(OpenConflict.in(again)).hasSize(1);
        for (OpenConflict.Pick pick : List.of(OpenConflict.Pick.MINE, OpenConflict.Pick.THEIRS)) {
            opened(again)
                    .edit(editor -> OpenConflict.in(again).get(0).choose(editor, pick))
                    .start()
                    .walkTo("Right", pick == OpenConflict.Pick.MINE ? "Vault" : "Cellar");
        }
    }

    @Test
    void eachPutsASignInOneRoomAndEachSignOpensItsOwnText() throws FileProblem {
        Dungeon game = merged(fork().preset(Preset.SIGN, "Hall"), fork().preset(Preset.SIGN, "Hall"));
        assertThat(game.lines("Hall"))
                .extracting(line -> line.replaceFirst("\\(.*", ""))
                .containsExactly("Sign", "Sign2");
        assertThat(game.lines("Hall")).extracting(Door::positionOf).doesNotHaveDuplicates();
        assertThat(game.arrows("Hall")).hasSize(2);
    }

    @Test
    void twoDoorsOnOneSpotArePartedInACrowdedRoomToo() throws FileProblem {
        base = fork().place(
                        "Hall",
                        "Slime(x=540, y=40)",
                        "Slime(x=540, y=120)",
                        "Slime(x=540, y=280)",
                        "Slime(x=540, y=360)")
                .project();

        Dungeon game = merged(
                fork().place("Hall", "Slime(x=580, y=200)").lead("Hall", "Cellar"),
                fork().place("Hall", "Slime(x=580, y=200)").lead("Hall", "Vault"));
        assertThat(Lists.without(
                        Door.all(game.session.current()), door -> !door.room().equals("Hall")))
                .extracting(Door::position)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void aRenamedClipReachesANewUse() throws FileProblem {
        ClipEdits clips = new ClipEdits("Hero");
        base = fork().edit(editor -> clips.add(editor, "walk")).project();
        Project merged = ProjectMerge.of(
                        Optional.of(base),
                        fork().edit(editor -> clips.rename(
                                        editor, clips.newest(editor).id(), "run"))
                                .project(),
                        fork().edit(editor -> clips.play(editor, "Hurt", "walk"))
                                .rules("Hero", "when(ended(walk)) / send HIT")
                                .project())
                .project();
        assertThat(clips.playedIn(EditorState.of(merged), "Hurt")).isEqualTo("run");
        assertThat(StageEdits.kind(EditorState.of(merged), "Hero").base().rules())
                .contains("when(ended(run)) / send HIT");
    }

    @Test
    void whatTheEditorDeclaresForTheStageIsNoChange() throws FileProblem {
        assertThat(Comparison.of(base, fork().place("Hall", "Slime stays gone").project())
                        .changes())
                .extracting(Change::words)
                .containsExactly("Scene of Hall, placement: added “Slime stays gone as hallSlimeGone”");
    }

    private Dungeon fork() throws FileProblem {
        return opened(base);
    }

    private Dungeon merged(Dungeon mine, Dungeon theirs) throws FileProblem {
        Project merged = ProjectMerge.of(Optional.of(base), mine.project(), theirs.project())
                .project();
        assertThat(ProjectChecker.errors(merged.compile())).isEmpty();
        assertThat(ProjectMerge.of(Optional.of(base), theirs.project(), mine.project())
                        .project())
                .isEqualTo(merged);
        return opened(merged);
    }

    private static Dungeon opened(Project project) throws FileProblem {
        Dungeon game = new Dungeon();
        game.session.open(project, "Dungeon", Optional.empty(), MediaFiles.NONE);
        return game;
    }
}
