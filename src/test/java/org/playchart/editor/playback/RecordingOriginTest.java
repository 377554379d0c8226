package org.playchart.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.project.format.ProjectFile;

class RecordingOriginTest {
    @TempDir
    Path folder;

    @Test
    void theNamedProjectIsFoundNearbyOrAmongTheRecent() throws FileProblem {
        Path above = project("a/b/c/game/Cave");
        project("a/b/c/game/runs/other");
        Path far = project("far/Tower");

        assertThat(origin(
                                "a/b/c/game/runs/bug.play",
                                "\uFEFF" + org.playchart.play.Script.origin("cave") + "\r\nsend GO")
                        .project(List.of(far)))
                .contains(above);
        assertThat(origin("a/b/c/game/bug.play", org.playchart.play.Script.origin("Tower"))
                        .project(List.of(far)))
                .contains(far);
        assertThat(origin("a/b/c/game/bug.play", org.playchart.play.Script.origin("Gone"))
                        .project(List.of(far)))
                .isEmpty();
    }

    @Test
    void aRecordingThatNamesNoneGoesByItsNameOrTheOnlyProject() throws FileProblem {
        Path cave = project("a/b/c/cave");
        assertThat(origin("a/b/c/log.play", "send GO").project(List.of())).contains(cave);

        Path tower = project("a/b/c/tower");
        assertThat(origin("a/b/c/log.play", "send GO").project(List.of())).isEmpty();
        assertThat(origin("a/b/c/tower.play", "send GO").project(List.of())).contains(tower);
    }

    private Path project(String name) throws FileProblem {
        Path file = folder.resolve(name + ProjectFile.EXTENSION);
        Disk.write(file, "{}");
        return file;
    }

    private RecordingOrigin origin(String name, String text) throws FileProblem {
        Disk.write(folder.resolve(name), text);
        return RecordingOrigin.of(folder.resolve(name));
    }
}
