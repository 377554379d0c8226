package org.playchart.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.chart.Command;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.project.format.ProjectFile;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A file of each released format, which is never edited. */
class FrozenFormatTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void eachFormatOpensWholeAndPlaysAsItDid(int format) throws IOException, FileProblem {
        byte[] frozen = FrozenFormatTest.class
                .getResourceAsStream("format-" + format + ".playchart.json")
                .readAllBytes();
        Project project = ProjectFile.parse(frozen, "frozen");
        ObjectNode expected = new JsonMapper().readTree(frozen).asObject().put("playchart", ProjectFile.VERSION);
        if (format == 1) {
            expected.get("stage").asObject().put("placedOrder", true);
        }
        assertThat(new JsonMapper().readTree(ProjectFile.text(project))).isEqualTo(expected);
        Script script = Script.parse(
                String.join("\n", project.tests().get(0).script()),
                "test",
                project.compile().mainChart());
        assertThat(ScriptPlayer.play(project, script, moment -> {})).isEmpty();
    }

    @Test
    void namesThatFormat1CouldRepeatGetIdsOfTheirOwn() throws FileProblem {
        Project project = ProjectFile.parse("""
{"playchart": 1, "enums": [{"name": "Mood", "values": ["calm", "calm"]}],
 "charts": [{"name": "Game", "commands": [{"name": "beep"}, {"name": "beep"}, {"name": ""}]}],
 "tests": [{"name": "a"}, {"name": "a"}, {"name": "a 1"}]}
""".getBytes(StandardCharsets.UTF_8), "repeats");

        assertThat(project.enums().get(0).values()).containsExactly("calm", "calm");
        assertThat(project.mainChart().commands()).extracting(Command::name).containsExactly("beep", "beep", "");
        assertThat(project.tests()).extracting(ProjectTest::name).containsExactly("a", "a", "a 1");
        assertThat(ProjectFile.parse(ProjectFile.text(project).getBytes(StandardCharsets.UTF_8), "again"))
                .isEqualTo(project);
    }
}
