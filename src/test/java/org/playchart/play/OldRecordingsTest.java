package org.playchart.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

/** Two minutes of random keys on projects of format 1, which expect the states and values that its release reached. */
class OldRecordingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"asteroids", "boss", "defrag-cycle", "rally"})
    void aRecordingReachesTheSameStates(String name) throws IOException, FileProblem {
        Project project = ProjectFile.parse(read(name + ProjectFile.EXTENSION), name);
        Script script = Script.parse(new String(read(name + Script.EXTENSION), StandardCharsets.UTF_8), name, project);

        assertThat(script.lines()).anyMatch(line -> line.instruction() instanceof Instruction.ExpectActive);
        assertThat(ScriptPlayer.play(project, script, step -> {})).isEmpty();
    }

    private static byte[] read(String file) throws IOException {
        try (InputStream stream = OldRecordingsTest.class.getResourceAsStream("recordings-1/" + file)) {
            return stream.readAllBytes();
        }
    }
}
