package org.playchart;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.playchart.check.Check;
import org.playchart.check.MissingMedia;
import org.playchart.editor.Samples;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;
import org.playchart.project.ProjectTest;

class SamplesTest {
    static List<String> names() {
        return Samples.GAMES.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aSampleHasNoProblemAndIsSavedAsItIs(String name) throws FileProblem, IOException {
        Project sample = Samples.GAMES.load(name);
        assertThat(Check.problems(sample)).isEmpty();
        assertThat(MissingMedia.in(sample, Samples.GAMES.media(sample))).isEmpty();
        assertThat(ProjectFile.text(sample))
                .isEqualTo(Files.readString(Path.of("samples", name + ProjectFile.EXTENSION)));
    }

    @ParameterizedTest
    @MethodSource("names")
    void aSamplePassesItsOwnTests(String name) throws FileProblem {
        Project sample = Samples.GAMES.load(name);
        assertThat(sample.tests()).isNotEmpty();
        for (ProjectTest test : sample.tests()) {
            Script script =
                    Script.parse(String.join("\n", test.script()), test.name(), sample.compile(sample.mainChart()));
            assertThat(ScriptPlayer.play(
                            sample,
                            script,
                            moment -> assertThat(moment.faults()).isEmpty()))
                    .isEmpty();
        }
    }
}
