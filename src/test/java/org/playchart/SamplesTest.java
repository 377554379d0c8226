package org.playchart;

import org.playchart.check.Check;
import org.playchart.project.FileProblem;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.ParameterizedTest;
import java.nio.file.Path;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;
import org.playchart.project.ProjectTest;
import org.playchart.editor.Samples;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import static org.assertj.core.api.Assertions.assertThat;

class SamplesTest {
    static List<String> names() { return Samples.NAMES; }

    @ParameterizedTest
    @MethodSource("names")
    void aSampleHasNoProblemAndIsSavedAsItIs(String name) throws FileProblem, IOException {
        Project sample = Samples.load(name);
        assertThat(Check.problems(sample)).isEmpty();
        assertThat(ProjectFile.text(sample)).isEqualTo(Files.readString(Path.of("samples", name + ProjectFile.EXTENSION)));
    }

    @ParameterizedTest
    @MethodSource("names")
    void aSamplePassesItsOwnTests(String name) throws FileProblem {
        Project sample = Samples.load(name);
        assertThat(sample.tests()).isNotEmpty();
        for (ProjectTest test : sample.tests()) {
            Script script = Script.parse(String.join("\n", test.script()), test.name(), sample.compile(sample.mainChart()));
            assertThat(ScriptPlayer.play(sample, script, moment -> assertThat(moment.faults()).isEmpty())).isEmpty();
        }
    }
}
