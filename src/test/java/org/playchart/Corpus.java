package org.playchart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Outside charts, from the folder named by the property {@code playchart.corpus}. */
public final class Corpus {
    private Corpus() {}

    /** The files with the given ending at any depth below a folder of the corpus. Without a corpus, skips the test. */
    public static List<Path> files(String folder, String ending) throws IOException {
        String root = System.getProperty("playchart.corpus", "");
        assumeFalse(root.isBlank(), "Skipped: run with -Dplaychart.corpus=FOLDER to test on outside charts");
        try (Stream<Path> files = Files.walk(Path.of(root, folder))) {
            List<Path> found = files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
            assertThat(found).as("%s files in %s", ending, folder).isNotEmpty();
            return found;
        }
    }
}
