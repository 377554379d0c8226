package org.playchart.editor.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.ProjectSearch;
import org.playchart.check.search.SearchBudget;
import org.playchart.check.search.SearchFinding;
import org.playchart.check.search.SearchResult;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.Samples;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.model.Selection;
import org.playchart.editor.stage.Preset;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;

/** Whole games that are made of presets, as a designer makes them. */
class PresetGamesTest {
    private static Dungeon empty() throws FileProblem {
        Dungeon game = new Dungeon();
        game.edit(editor ->
                StateEdits.deleteSelection(editor.select(Selection.ofStates(List.of("Paused", "Over", "Won")))));
        return game.edit(editor -> editor.with(editor.project()
                .withCharts(List.of(
                        editor.chart().withEvents(editor.chart().events().subList(0, 1))))
                .withStage(StageEdits.stage(editor.project())
                        .withKinds(List.of(ActorKind.named("Game")
                                .withChart("Main")
                                .withKeys(Map.of("START", List.of("Enter"))))))));
    }

    private static Dungeon dungeon(String keyRoom) throws FileProblem {
        Dungeon game = empty();
        for (String room : List.of("Hall", "Cellar", "Vault")) {
            game.paint(room, "###############\n" + "#.............#\n".repeat(8) + "###############");
        }
        game.door("Hall", "Cellar").door("Hall", "Vault").preset(Preset.KEY, keyRoom);
        game.edit(editor ->
                EditableText.guard(game.arrow("Hall", "Vault").id()).write().apply(editor, "hasKey"));
        Stream.of(Preset.SWORD, Preset.HEARTS, Preset.ENEMY, Preset.SIGN)
                .forEach(preset -> game.preset(preset, "Cellar"));
        Stream.of(Preset.PAUSE_OVERLAY, Preset.GAME_OVER_SCREEN, Preset.VICTORY_SCREEN)
                .forEach(preset -> game.preset(preset, "Dungeon"));
        game.edit(editor -> StageEdits.changeScene(
                editor,
                game.scene("Cellar"),
                scene -> scene.withPlace(scene.place().stream()
                        .map(line -> line.contains("Door") || line.contains("Sign")
                                ? line
                                : PlacementEnding.changed(line, ending -> ending.withStaysGone(true)))
                        .toList())));
        return game.preset(Preset.TREASURE, "Hall").preset(Preset.EXIT, "Vault").lead("Vault", "Won");
    }

    @Test
    void aDungeonHasNoProblemsAndIsProved() throws FileProblem {
        Project project = dungeon("Cellar").project();
        assertThat(ProjectChecker.problems(project)).isEmpty();
        SearchResult result = ProjectSearch.run(project, SearchBudget.ofSeconds(300));
        assertThat(result.findings()).isEmpty();
        assertThat(result.isProof()).as(result.summary()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Hall", "Library", "Cellar", "Cistern", "Forge", "Throne"})
    void theStatesOfSignsAndTalksCoverNoOthers(String room) {
        EditorDriver driver = new EditorDriver();
        driver.bench.open(Samples.GAMES.load("dungeon"), "sample", Optional.empty());
        Stream.of(Preset.VILLAGER, Preset.SIGN, Preset.SIGN, Preset.VILLAGER)
                .forEach(preset -> driver.edit(editor -> preset.apply(editor, driver.id(room))));
        List<Box> boxes = driver.state("Playing").children().stream()
                .map(state -> driver.editor().box(state.id()))
                .toList();
        assertThat(boxes)
                .hasSize(12)
                .allSatisfy(box -> assertThat(boxes).filteredOn(box::overlaps).hasSize(1));
    }

    @Test
    void itsKeyBehindTheLockedDoorIsASoftLock() throws FileProblem {
        assertThat(ProjectSearch.run(dungeon("Vault").project(), SearchBudget.ofSeconds(300)).findings().stream()
                        .map(SearchFinding::problem)
                        .filter(Problem::isError))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("nothing gives the key, and the door from Hall to Vault needs it. That comes only in Vault");
    }

    @Test
    void aFallInAPlatformerCostsOneHeartAndLeadsBackToTheCheckpointOfThatLevel() throws FileProblem {
        Dungeon game = empty();
        game.paint("Hall", ".\n".repeat(9) + "#".repeat(40))
                .paint("Cellar", ".\n".repeat(9) + "#".repeat(30) + "....######");
        game.preset(Preset.EXIT, "Hall").preset(Preset.CHECKPOINT, "Cellar");
        game.edit(editor -> StageEdits.changeScene(
                editor, game.scene("Hall"), scene -> scene.withPlace(List.of("Exit(x=1540, y=340)"))));
        game.edit(editor -> StageEdits.changeScene(
                editor, game.scene("Cellar"), scene -> scene.withPlace(List.of("Checkpoint(x=300, y=340)"))));
        game.lead("Hall", "Cellar")
                .start()
                .walk("Right", 200)
                .walkTo("Right", "Cellar")
                .ticks(30);
        assertThat(game.all("Fox")).containsExactly(new Point(60, 344));
        assertThat(game.run.read(0, "hearts").shown()).isEqualTo("3");
        game.walk("Right", 335).reload().ticks(120);
        assertThat(game.all("Fox")).containsExactly(new Point(300, 344));
        assertThat(game.run.read(0, "hearts").shown()).isEqualTo("2");
    }
}
