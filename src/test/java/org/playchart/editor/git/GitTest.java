package org.playchart.editor.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.playchart.project.FileProblem;

class GitTest {
    @Test
    void gitIsNotLookedForRelativeToTheWorkingFolder() throws FileProblem {
        Path installed = Path.of(Git.program(System.getenv("PATH"))).getParent();
        String relative = Path.of("").toAbsolutePath().relativize(installed).toString();
        assertThat(Path.of(Git.program(relative + File.pathSeparator + installed))
                        .getParent())
                .isEqualTo(installed);
    }
}
