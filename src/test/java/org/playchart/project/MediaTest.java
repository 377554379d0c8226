package org.playchart.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.chart.Problem;
import org.playchart.check.MissingMedia;
import org.playchart.editor.Designer;
import org.playchart.editor.MediaImport;
import org.playchart.editor.Samples;

class MediaTest {
    private static final Path HEART = Path.of("samples/art/heart.png");

    @TempDir
    Path folder;

    private final Designer designer = new Designer();

    @Test
    void aSamplesImagesAreSavedBesideItAndFollowASaveElsewhere() throws FileProblem, IOException {
        designer.bench.openSample(Samples.GAMES, "platformer");
        for (String place : List.of("one", "two")) {
            designer.session.save(Files.createDirectory(folder.resolve(place)).resolve("fox.playchart.json"));
            assertThat(folder.resolve(place + "/art/heart.png")).hasSameBinaryContentAs(HEART);
        }
    }

    @Test
    void aSaveReplacesNoOtherFileOfTheSameName() throws IOException {
        designer.bench.openSample(Samples.GAMES, "platformer");
        Path theirs =
                Files.writeString(Files.createDirectory(folder.resolve("art")).resolve("fox.png"), "theirs");
        assertThatThrownBy(() -> designer.session.save(folder.resolve("fox.playchart.json")))
                .hasMessageContaining("fox.png");
        assertThat(theirs).hasContent("theirs");
    }

    @Test
    void twoFilesOfOneNameAreKeptApart() throws FileProblem, IOException {
        Path other = Files.copy(Path.of("samples/art/slime.png"), folder.resolve("heart.png"));
        assertThat(List.of(
                        MediaImport.adopt(designer.session, HEART),
                        MediaImport.adopt(designer.session, other),
                        MediaImport.adopt(designer.session, HEART)))
                .containsExactly("art/heart.png", "art/2-heart.png", "art/heart.png");
    }

    @Test
    void nothingOutsideTheProjectsFolderIsRead() throws IOException {
        Path secret = Files.copy(HEART, folder.resolve("secret.png"));
        Path home = Files.createDirectory(folder.resolve("game"));
        Files.createSymbolicLink(home.resolve("link.png"), secret);
        for (String name : List.of("../secret.png", secret.toString(), "link.png")) {
            assertThatThrownBy(() ->
                            Media.beside(home.resolve("game.playchart.json")).read(name))
                    .hasMessageContaining("outside the project's folder");
        }
    }

    @Test
    void aMissingOrFalseImageIsAWarningWithItsPlace() {
        Media media = Media.NONE.with("art/fox.png", new byte[] {1, 2, 3});
        assertThat(MissingMedia.in(Samples.GAMES.load("platformer"), media))
                .noneMatch(Problem::isError)
                .extracting(Problem::described)
                .contains(
                        "Game while Title, image: art/fox.png: This is not a PNG image",
                        "Slime, image: art/slime.png: There is no such file");
    }
}
