package org.playchart;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.playchart.chart.Problem;
import org.playchart.check.search.ProjectSearch;
import org.playchart.check.search.SearchBudget;
import org.playchart.check.search.SearchFinding;
import org.playchart.check.search.SearchResult;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.Samples;
import org.playchart.editor.StageFocus;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.SelectionCommands;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/** What the sample promises beyond {@link SamplesTest}. */
class DungeonSampleTest {
    private static final Project DUNGEON = Samples.GAMES.load("dungeon");
    private static final String KEY = "Key(";

    @Test
    void itsStageHasNoFormulas() {
        String file = ProjectFile.text(DUNGEON);
        String stage = file.substring(file.indexOf("\"stage\": {"), file.indexOf("\"layout\": {"));
        assertThat(stage).contains(KEY).doesNotContain("?").doesNotContainPattern("\\b(floor|index|column|row|age)\\b");
    }

    @Test
    void aKeyThatIsCutAndPastedBehindItsDoorIsASoftLock() {
        EditorDriver driver = new EditorDriver();
        driver.bench.openSample(Samples.GAMES, "dungeon");
        StageFocus focus = driver.bench.focus();
        SelectionCommands commands = new SelectionCommands(driver.session, focus);
        focus.open(new SceneId("Game", "Cistern"));
        focus.pick(Optional.of(
                new SceneItem(SceneSection.PLACE, placed(DUNGEON, "Cistern").indexOf(key()))));
        commands.copy();
        commands.delete();
        focus.open(new SceneId("Game", "Forge"));
        commands.paste();
        assertSoftLock(driver.editor().project(), "Forge");
    }

    @Test
    void soIsOneWhoseLineIsMovedInTheFile() throws FileProblem {
        String moved = ProjectFile.text(DUNGEON)
                .replace("\"" + key() + "\",", "")
                .replace("\"King(", "\"" + key() + "\", \"King(");
        assertSoftLock(ProjectFile.parse(moved.getBytes(StandardCharsets.UTF_8), "moved"), "Throne");
    }

    private static void assertSoftLock(Project project, String room) {
        assertThat(placed(project, "Cistern")).noneMatch(line -> line.startsWith(KEY));
        assertThat(placed(project, room)).anyMatch(line -> line.startsWith(KEY));
        SearchResult search = ProjectSearch.run(project, new SearchBudget(100_000));
        assertThat(search.summary()).doesNotContain("a loss");
        assertThat(search.isProof()).isFalse();
        assertThat(search.findings())
                .map(SearchFinding::problem)
                .filteredOn(Problem::isError)
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.key()).startsWith("soft-lock");
                    assertThat(problem.message())
                            .contains(
                                    "nothing gives the key, and the door from Hall to Forge needs it. That comes only in "
                                            + room);
                });
    }

    private static String key() {
        return placed(DUNGEON, "Cistern").stream()
                .filter(line -> line.startsWith(KEY))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> placed(Project project, String room) {
        return project.stage().orElseThrow().kinds().get(0).scene(room).place();
    }
}
