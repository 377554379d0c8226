package org.playchart.editor.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.chart.Chart;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Generated;
import org.playchart.chart.Problem;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.assist.Diagnostic;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.assist.TextFix;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.links.ChartExtraction;
import org.playchart.editor.links.LinkInlining;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.stage.KindEdits;
import org.playchart.editor.stage.Preset;
import org.playchart.editor.stage.SceneTexts;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.generated.StageDeclarations;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

class MemoryTest {
    private final Dungeon game = new Dungeon().door("Hall", "Cellar").preset(Preset.TREASURE, "Vault");

    MemoryTest() throws FileProblem {}

    @Test
    void whatIsTakenStaysGoneThroughRoomsPausesAndSavesButNotInANewGame() throws FileProblem {
        game.place("Hall", "3 by 2 Treasure(x=200 + column * 100, y=220 + row * 100) stays gone")
                .start();
        game.walk("Right", 110)
                .walk("P", 1)
                .ticks(1)
                .walk("P", 1)
                .reload()
                .send("TO_CELLAR")
                .send("TO_HALL");
        assertThat(game.all("Treasure")).hasSize(4).doesNotContain(new Point(200, 220), new Point(300, 220));
        game.reload().walk("Down", 10).walk("Left", 75).send("TO_CELLAR").send("TO_HALL");
        assertThat(game.all("Treasure")).hasSize(3).allMatch(at -> at.y() == 320);
        assertThat(game.read("Game.score")).isEqualTo("3");
        assertThat(game.send("LOSE").send("START").all("Treasure")).hasSize(6);
    }

    @Test
    void aCopyHasItsOwnMemoryEvenInAnEarlierRoom() {
        String original = game.lines("Vault").get(0);
        game.place("Hall", original).place("Vault", original);
        assertThat(game.lines("Vault")).startsWith(original).last().asString().endsWith("as vaultTreasureGone2");
        assertThat(game.lines("Hall")).last().asString().endsWith("as hallTreasureGone");
    }

    @Test
    void theNamesFollowTheRoomAndTheKindAndSavesKeepWhatWasTaken() throws FileProblem {
        game.place(
                        "Hall",
                        "2 Treasure(x=140 + index * 200, y=220) stays gone",
                        "Slime(x=400, y=100) [hallTreasureGone_2]")
                .start()
                .walk("Right", 30);

        game.edit(editor -> RenameEdits.state(editor, "Hall", "Great hall"));
        game.edit(editor -> KindEdits.rename(editor, "Treasure", "Gem"));

        assertThat(game.driver.file())
                .contains("as greatHallGemGone", "[greatHallGemGone_2]", "as vaultGemGone")
                .doesNotContain("TreasureGone");
        assertThat(game.reload().all("Gem")).containsExactly(new Point(340, 220));
        game.walk("Right", 100).send("TO_CELLAR").send("TO_GREAT_HALL");
        assertThat(game.all("Gem")).isEmpty();
        assertThat(game.all("Slime")).hasSize(1);
    }

    @Test
    void aNameFollowsAnActorThatIsCutAndPastedButOneThatWasTypedStays() {
        String line = game.lines("Vault").get(0);
        game.place("Hall", "Treasure(x=140, y=220) stays gone as robbed", "Slime(x=400, y=100) [vaultTreasureGone]");
        game.edit(editor -> StageEdits.remove(editor, game.scene("Vault"), new SceneItem(SceneSection.PLACE, 0)));

        game.place("Cellar", line).edit(editor -> RenameEdits.state(editor, "Hall", "Yard"));

        assertThat(game.driver.file()).contains("as robbed", "as cellarTreasureGone", "[cellarTreasureGone]");
    }

    @Test
    void aFlagThatIsWrittenIntoTheFileDoesNotGetTheIdOfARenamedOne() throws FileProblem {
        Project bare = StageDeclarations.removed(game.project());
        game.edit(editor -> editor.with(StageDeclarations.updated(bare)))
                .edit(editor -> RenameEdits.state(editor, "Vault", "Attic"));
        Project written = StageEdits.append(
                        game.session.current(),
                        game.scene("Hall"),
                        Scene.EMPTY.withPlace(List.of("Treasure stays gone as vaultTreasureGone")))
                .project();

        assertThat(StageDeclarations.updated(written).mainChart().root().subtree())
                .flatMap(State::variables)
                .extracting(Variable::id)
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void aKindCanBeRenamedThatStaysGoneInASceneWithNoState() {
        game.edit(editor -> StageEdits.changeKind(
                editor,
                "Game",
                kind -> kind.withScene("lost", Scene.EMPTY.withPlace(List.of("Treasure stays gone as treasureGone")))));
        game.edit(editor -> KindEdits.rename(editor, "Treasure", "Gem"));
        assertThat(game.lines("Vault")).singleElement().asString().endsWith("as vaultGemGone");
    }

    @Test
    void aKindsOwnChartFollowsItsName() {
        game.preset(Preset.ENEMY, "Hall").edit(editor -> KindEdits.rename(editor, "Blob", "Ogre"));
        game.edit(editor -> KindEdits.rename(editor, "Slime", "Ooze"));

        assertThat(game.project().charts()).extracting(Chart::name).containsExactly("Main", "Life", "Ogre");
    }

    @Test
    void eachCopyOfTheGameReadsAndChangesItsOwnVariables() throws FileProblem {
        game.place("Hall", "Treasure(x=140, y=220)").rules("Hero", "press(X) [Game.score == 1] / Game.score += 10");
        game.edit(editor -> ChartPaster.duplicate(editor.select(Selection.ofState("Dungeon"))));
        game.draw("Paused", "Dungeon 2", "LOSE").start();

        assertThat(game.walk("Right", 30).walk("X", 1).read("Game.score")).isEqualTo("11");
        assertThat(game.send("PAUSE").send("LOSE").read("Game.score")).isEqualTo("0");
        assertThat(game.walk("Right", 30).walk("X", 1).read("Game.score")).isEqualTo("11");
    }

    @Test
    void eachCopyOfTheGameHasItsOwnBag() throws FileProblem {
        addPack();
        game.rules("Hero", "press(X) [amount(Game.pack, Rope) < 2] / Game.pack += Rope");
        game.edit(editor -> ChartPaster.duplicate(editor.select(Selection.ofState("Dungeon"))));
        game.draw("Paused", "Dungeon 2", "LOSE").start();

        assertThat(game.walk("X", 1).read("Game.pack")).isEqualTo("Rope");
        assertThat(game.send("PAUSE").send("LOSE").read("Game.pack")).isEqualTo("nothing");
        IntStream.range(0, 3).forEach(press -> game.ticks(1).walk("X", 1));
        assertThat(game.read("Game.pack")).isEqualTo("Rope x2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Dungeon", "Dungeon 2"})
    void variablesThatTheStageKnowsByOneNameAreRenamedTogether(String owner) throws FileProblem {
        game.place("Hall", "Treasure(x=140, y=220)");
        game.edit(editor -> ChartPaster.duplicate(editor.select(Selection.ofState("Dungeon"))));
        game.edit(editor -> RenameEdits.declaration(
                editor, Declaration.variable(editor.chart(), game.driver.id(owner), 0), "gold"));

        assertThat(game.driver.file()).doesNotContain("score");
        assertThat(game.start().walk("Right", 30).read("Game.gold")).isEqualTo("1");
    }

    @Test
    void aKeyIsListedOnceAmongTheLocks() {
        game.preset(Preset.KEY, "Cellar");

        assertThat(DoorLocks.choices(
                                game.session.current(),
                                game.arrow("Hall", "Cellar").id())
                        .values())
                .containsExactly("Not locked", "Needs Key", "Until the Treasure in Vault is gone");
    }

    @ParameterizedTest
    @ValueSource(strings = {"start / Game.alarm = true", "touch(Sword) / destroy; Game.alarm = false"})
    void anEnemyThatSetsAVariableIsStillListedAmongTheLocks(String rule) {
        game.edit(editor -> VariableEdits.add(editor, "Dungeon", "alarm", "bool"));
        game.kind("Boss", rule).place("Hall", "Boss stays gone");
        assertThat(DoorLocks.choices(
                        game.session.current(), game.arrow("Hall", "Cellar").id()))
                .containsValue("Until the Boss in Hall is gone");
    }

    @Test
    void theAdviceForARoomThatIsOutOfReachSpeaksOfDoors() {
        game.paint("Vault", "###").paint("Won", "###");

        assertThat(ProjectChecker.problems(game.project()))
                .extracting(Problem::described)
                .anyMatch(text ->
                        text.contains("Vault: The hero can never get here. In a room that he reaches, add a Door"))
                .anyMatch(text -> text.contains("Won: Play can never get here"));
    }

    @Test
    void nothingIsLeftInTheChartOnceTheStageNoLongerNeedsIt() {
        assertThat(Generated.isIn(game.project().mainChart())).isTrue();
        game.edit(editor -> KindEdits.remove(editor, "Treasure"));
        assertThat(game.driver.file()).doesNotContain(Generated.PREFIX);
    }

    @Test
    void aSaveLoadsAfterWhatItHadTakenWasDeleted() throws FileProblem {
        game.place("Hall", "Treasure(x=140, y=220) stays gone").start().walk("Right", 30);
        game.edit(editor -> StageEdits.remove(editor, game.scene("Hall"), new SceneItem(SceneSection.PLACE, 1)));
        game.place("Hall", "Treasure(x=400, y=100) stays gone");
        assertThat(game.reload().all("Treasure")).containsExactly(new Point(400, 100));
    }

    @Test
    void aPlacementIsThereWhileItsConditionHolds() throws FileProblem {
        game.place(
                        "Hall",
                        "Treasure(x=140, y=220)",
                        "Treasure(x=300, y=220) [score == 1]",
                        "Slime(x=400, y=100) [score < 2]")
                .start();
        assertThat(game.all("Treasure")).hasSize(1);
        assertThat(game.reload().walk("Right", 30).all("Treasure")).containsExactly(new Point(300, 220));
        assertThat(game.reload().ticks(2).all("Treasure")).hasSize(1);
        assertThat(game.all("Slime")).hasSize(1);
        assertThat(game.walk("Right", 80).all("Slime")).isEmpty();
    }

    @Test
    void aRuleChangesVariablesAndBagsOfTheGameOfItsOwnChartAndOfTheOther() throws FileProblem {
        addPack();
        game.kind(
                        "Potion",
                        "touch(Hero) / other.hearts += 2; Game.pack += Rope; Game.pack += Bomb; Game.pack -= Bomb; Game.score = 7; destroy")
                .rules("Hero", "press(X) / hearts *= 2; Game.pack = nothing; Game.score *= 3")
                .place("Hall", "Potion(x=140, y=220)")
                .start()
                .walk("Right", 30);
        assertThat(game.read("\"{hearts} {Game.pack} {Game.score}\"")).isEqualTo("5 Rope 7");
        assertThat(game.walk("X", 1).read("\"{hearts} {Game.pack} {Game.score}\""))
                .isEqualTo("10 nothing 21");
    }

    @Test
    void aRuleInAnOverlayChangesAVariableOfWhatItCovers() throws FileProblem {
        game.edit(editor -> StageEdits.append(
                editor, game.scene("Paused"), Scene.EMPTY.withRules(List.of("press(X) / score += 5"))));
        assertThat(game.start().walk("P", 1).walk("X", 1).read("Game.score")).isEqualTo("5");
    }

    @Test
    void aRenamedVariableIsFollowedAndANewOneStaysSelected() {
        game.edit(
                editor -> RenameEdits.declaration(editor, Declaration.variable(editor.chart(), "Dungeon", 0), "gold"));
        assertThat(game.driver.file())
                .contains("Game.gold += 1", "ADD_GOLD(change) / gold += change")
                .doesNotContain("SCORE");
        game.edit(editor -> VariableEdits.add(editor, "Dungeon", "mana", "int"));
        EditorState editor = game.session.current();
        assertThat(VariableEdits.of(editor, editor.selection().declaration().orElseThrow())
                        .name())
                .isEqualTo("mana");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        touch(Hero) / score += 1        | score is the game's. Write Game.score
        touch(Hero) / Game.scor += 1    | Did you mean "score"?
        touch(Hero) / x = 1             | but not x
        touch(Hero) / Game.score = true | a whole number
        start / checkpoint              | needs a rule on touch(Kind)
        """)
    void aChangeThatCannotBeMadeSaysWhy(String rule, String message) {
        assertThat(ProjectChecker.errors(game.kind("Thing", rule).project().compile()))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains(message);
    }

    @Test
    void aChangeCannotBeWorkedOutFromAnEarlierOneOfItsRule() {
        aChangeThatCannotBeMadeSaysWhy(
                "start / Game.score += 1; Game.score = Game.score * 2", "Game.score still has its old value");
    }

    @Test
    void roomsBesideTheTitleForgetThereAndOnlyThere() throws FileProblem {
        game.edit(editor -> editor.with(editor.chart()
                        .withRoot(editor.chart()
                                .root()
                                .withChildren(List.of(
                                        editor.state("Title")
                                                .withTransitions(
                                                        List.of(new Transition("t", "START", List.of("Hall"), false))),
                                        editor.state("Hall"),
                                        editor.state("Cellar")
                                                .withTransitions(Lists.plus(
                                                        editor.state("Cellar").transitions(),
                                                        new Transition("q", "QUIT", List.of("Title"), false)))))))
                .withoutOrphans());
        game.edit(editor -> KindEdits.remove(editor, "Treasure")).kind("Gem", "touch(Hero) / destroy");
        game.edit(editor -> StageEdits.append(
                editor, new SceneId("Game", ""), Scene.EMPTY.withPlace(List.of("Hero(x=100, y=220)"))));
        game.place("Hall", "Gem(x=140, y=220) stays gone").start().walk("Right", 30);
        assertThat(game.send("TO_CELLAR").send("TO_HALL").all("Gem")).isEmpty();
        assertThat(game.send("TO_CELLAR").send("QUIT").send("START").all("Gem")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"EXIT, Dungeon", "EXIT, Title", "DOOR, Title"})
    void aLevelBesideTheFirstForgetsInANewGameAndOnlyThen(Preset door, String afterLoss) throws FileProblem {
        withTower()
                .edit(editor -> VariableEdits.add(editor, "Dungeon", "mana", "int"))
                .edit(editor -> VariableEdits.add(editor, "Tower", "floors", "int"))
                .draw("Tower", afterLoss, "LOSE")
                .draw("Tower", "Tower", "QUIT")
                .place("Tower", "Hero(x=100, y=220)")
                .preset(door, "Hall")
                .lead("Hall", "Tower")
                .preset(Preset.KEY, "Tower")
                .rules("Key", "press(K) / destroy; Game.hasKey = true");
        game.start().send("TO_TOWER").walk("K", 1);
        assertThat(game.reload().send("QUIT").all("Key")).isEmpty();
        assertThat(game.read("Game.hasKey")).isEqualTo("true");

        game.send("LOSE").send("START").send("TO_TOWER");
        assertThat(game.all("Key")).hasSize(1);
        assertThat(game.read("Game.hasKey")).isEqualTo("false");
    }

    @Test
    void aNewGameResetsMoreFlagsThanOneLabelCanName() throws FileProblem {
        String row = "200 Gem(x=140, y=220) stays gone as " + "long".repeat(150);
        withTower()
                .kind("Gem", "press(K) / destroy")
                .draw("Hall", "Tower", "QUIT")
                .draw("Tower", "Dungeon", "LOSE")
                .place("Tower", row);

        assertThat(game.start().send("QUIT").walk("K", 1).all("Gem")).isEmpty();
        assertThat(game.send("LOSE").send("QUIT").all("Gem")).hasSize(200);
    }

    @Test
    void aChangeThatIsBeingTypedHasNoMistakeAndAnUnknownVariableIsOfferedForDeclaring() {
        game.kind("Thing", "start / destroy");
        EditableText rule = new SceneTexts(new SceneId("Thing", "")).line(new SceneItem(SceneSection.REACT, 0));
        EditorState editor = game.session.current();
        assertThat(Diagnostic.on(rule, editor, "start / Game.score -= 1")).isEmpty();
        assertThat(Diagnostic.on(rule, editor, "start / Game.gems += 1")
                        .orElseThrow()
                        .fixes())
                .extracting(TextFix::title)
                .anyMatch(title -> title.startsWith("Declare gems"));
    }

    @Test
    void roomsThatBecomeALinkedChartAndComeBackKeepTheirDoorsAndTheirMemory() throws FileProblem {
        String floor = "Dungeon";
        game.edit(editor ->
                StateEdits.deleteSelection(editor.select(Selection.ofStates(List.of("Paused", "Over", "Won")))));
        game.edit(editor -> StageEdits.changeScene(editor, new SceneId("Hero", "Dead"), scene -> Scene.EMPTY));
        game.place("Hall", "Treasure(x=140, y=220) stays gone");
        for (UnaryOperator<EditorState> step : List.<UnaryOperator<EditorState>>of(
                editor -> ChartExtraction.of(editor, floor), editor -> LinkInlining.of(editor, floor))) {
            game.edit(step).start().walkTo("Right", "Cellar").reload();
            assertThat(game.hero()).isEqualTo(new Point(60, 200));
            assertThat(game.walkTo("Left", "Hall").all("Treasure")).isEmpty();
            assertThat(game.read("Game.score")).isEqualTo("1");
            assertThat(game.project().charts())
                    .flatMap(chart -> chart.root().subtree())
                    .flatMap(Generated::declaredVariables)
                    .extracting(Variable::name)
                    .containsExactlyInAnyOrder("score", "hearts");
        }
    }

    private void addPack() {
        game.edit(editor -> VariableEdits.add(
                editor.with(editor.project()
                        .withEnums(List.of(new Enumeration(
                                "Item",
                                "Item",
                                List.of(
                                        new Enumeration.Member("Bomb", "Bomb"),
                                        new Enumeration.Member("Rope", "Rope")))))),
                "Dungeon",
                "pack",
                "bag of Item"));
    }

    private Dungeon withTower() {
        State root = game.project().mainChart().root();
        State tower = State.of("Tower", "Tower", StateKind.PLAIN);
        return game.edit(editor ->
                editor.with(editor.chart().withRoot(root.withChildren(Lists.plus(root.children(), tower)))));
    }
}
