package org.playchart.exporter;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.playchart.Corpus;
import org.playchart.importer.Importers;

class CorpusExportTest {
    @Test
    void everySemanticsCasePassesOnItsCompiledExportWithTheEnginesLines() throws Exception {
        Replays replays = new Replays();
        for (Path chart : Corpus.files("semantics", ".scxml")) {
            String script = Files.readString(Path.of(chart.toString().replace(".scxml", ".play")));
            assertThat(replays.add(chart.toString(), Importers.open(chart).project(), script)
                            .passed())
                    .as("%s", chart)
                    .isTrue();
        }
        replays.verify();
    }
}
