package org.playchart.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import tools.jackson.databind.json.JsonMapper;

/** A file of each released format, which is never edited. */
class FrozenFormatTest {
    @Test
    void format1OpensWholeAndPlaysAsItDid() throws IOException, FileProblem {
        byte[] frozen = FrozenFormatTest.class
                .getResourceAsStream("format-1.playchart.json")
                .readAllBytes();
        Project project = ProjectFile.parse(frozen, "frozen");
        assertThat(new JsonMapper().readTree(ProjectFile.text(project))).isEqualTo(new JsonMapper().readTree(frozen));
        Script script = Script.parse(
                String.join("\n", project.tests().get(0).script()), "test", project.compile(project.mainChart()));
        assertThat(ScriptPlayer.play(project, script, moment -> {})).isEmpty();
    }
}
