package org.playchart.editor.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.ProjectSearch;
import org.playchart.check.search.SearchBudget;
import org.playchart.check.search.SearchFinding;
import org.playchart.check.search.SearchResult;
import org.playchart.check.search.model.WalledOff;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.Preset;
import org.playchart.project.FileProblem;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

class DungeonSearchTest {
    private static final String DIVIDED = "###############\n" + "#.....#.......#\n".repeat(8) + "###############";

    private static SearchResult search(Dungeon game) {
        return ProjectSearch.run(game.project(), SearchBudget.ofSeconds(300));
    }

    private static List<String> errors(Dungeon game) {
        return search(game).findings().stream()
                .map(SearchFinding::problem)
                .filter(Problem::isError)
                .map(Problem::message)
                .toList();
    }

    @Test
    void aDungeonWithAKeyEnemiesAndManyTreasuresIsProved() throws FileProblem {
        Dungeon game = Dungeon.withKeyIn("Cellar").preset(Preset.TREASURE, "Hall");
        for (String room : List.of("Hall", "Cellar", "Vault")) {
            game.place(
                    room, "2 Slime(x=400, y=100) stays gone", "6 by 4 Treasure(x=column * 50, y=row * 40) stays gone");
        }
        assertThat(ProjectChecker.problems(game.project())).isEmpty();
        SearchResult result = search(game);
        assertThat(result.isProof()).as(result.summary()).isTrue();
        assertThat(result.summary()).contains("The playthrough is Dungeon").doesNotContain("endless");
    }

    @Test
    void aKeyBehindItsOwnDoorIsASoftLock() throws FileProblem {
        assertThat(errors(Dungeon.withKeyIn("Vault").place("Cellar", "Slime(x=400, y=100) stays gone")))
                .containsExactly(
                        "From the start, nothing gives the key, and the door from Hall to Vault needs it. That comes only in"
                                + " Vault, which is out of reach. Won can no longer be reached");
    }

    @Test
    void soIsAKeyThatCanBeDestroyedAndADoorWithNoWayBack() throws FileProblem {
        assertThat(errors(Dungeon.withKeyIn("Cellar").rules("Key", "touch(Sword) / destroy")))
                .singleElement()
                .asString()
                .startsWith("After Sword touches Key in Cellar, nothing gives the key");
        Dungeon oneWay = Dungeon.withKeyIn("Hall");
        oneWay.edit(editor -> StageEdits.remove(editor, oneWay.scene("Cellar"), new SceneItem(SceneSection.PLACE, 0)));
        assertThat(errors(oneWay)).first().asString().startsWith("After the door from Hall to Cellar, ");
    }

    @Test
    void theRulesOfOneTouchAreOneMove() throws FileProblem {
        Dungeon game = Dungeon.withKeyIn("Cellar");
        game.edit(editor -> StageEdits.changeScene(
                editor, new SceneId("Key", ""), scene -> scene.withRules(List.of("touch(Hero) / destroy"))));
        assertThat(search(game.rules("Hero", "touch(Key) / Game.hasKey = true")).isProof())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"3, true", "4, false"})
    void treasuresThatStayGoneRunOut(int price, boolean proved) throws FileProblem {
        Dungeon game = Dungeon.withKeyIn("Cellar")
                .preset(Preset.TREASURE, "Hall")
                .place("Cellar", "2 Treasure(x=index * 50, y=100) stays gone");
        game.edit(editor ->
                EditableText.guard(game.arrow("Hall", "Vault").id()).write().apply(editor, "score >= " + price));
        assertThat(search(game).isProof()).isEqualTo(proved);
    }

    @ParameterizedTest
    @CsvSource({"3, true", "4, false"})
    void theActorsThatARowLeavesOutAreNotCounted(int price, boolean proved) throws FileProblem {
        Dungeon game = Dungeon.withKeyIn("Cellar")
                .preset(Preset.TREASURE, "Hall")
                .kind("Coin", "touch(Hero) / destroy; Game.score += 1");
        game.place("Dungeon", "4 Coin(x=index * 50, y=100, except=\"1, 2, 9\")")
                .edit(editor -> EditableText.guard(game.arrow("Hall", "Vault").id())
                        .write()
                        .apply(editor, "score >= " + price));

        assertThat(search(game).isProof()).isEqualTo(proved);
    }

    @Test
    void aKeyThatAppearsOnlyOnceAnEnemyBehindItsDoorIsGoneNeverComes() throws FileProblem {
        Dungeon game = Dungeon.withKeyIn("Vault")
                .place("Vault", "Slime(x=400, y=100) stays gone")
                .place("Hall", "Slime(x=400, y=100) stays gone");
        assertThat(errors(game.place("Cellar", "Key(x=100, y=100) [vaultSlimeGone]")))
                .hasSize(1);
        assertThat(errors(game.place("Cellar", "Key(x=100, y=100) [hallSlimeGone]")))
                .isEmpty();
    }

    @Test
    void aKeyThatTilesWallOffIsNoticedUntilThereIsAGap() throws FileProblem {
        Dungeon game = Dungeon.withKeyIn("Cellar").paint("Cellar", DIVIDED);
        assertThat(ProjectChecker.problems(game.project()))
                .extracting(Problem::rule)
                .containsExactly(WalledOff.RULE);
        assertThat(errors(game)).singleElement().asString().contains("Solid tiles wall off the Key in Cellar");
        game.paint("Cellar", DIVIDED.replaceFirst("\\.#\\.", "..."));
        assertThat(ProjectChecker.problems(game.project())).isEmpty();
        assertThat(search(game).isProof()).isTrue();
    }
}
