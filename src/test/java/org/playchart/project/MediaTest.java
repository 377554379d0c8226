package org.playchart.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.chart.Problem;
import org.playchart.check.MissingMediaCheck;
import org.playchart.editor.CopiedMedia;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.MediaImport;
import org.playchart.editor.Samples;
import org.playchart.editor.StageFocus;
import org.playchart.editor.clipboard.ChartCopier;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.gesture.KeyboardSelection;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.SelectionCommands;
import org.playchart.geometry.Point;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

class MediaTest {
    private static final Path HEART = Path.of("samples/art/heart.png");

    @TempDir
    Path folder;

    private final EditorDriver designer = new EditorDriver();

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
                        MediaImport.importFile(designer.session, HEART),
                        MediaImport.importFile(designer.session, other),
                        MediaImport.importFile(designer.session, HEART)))
                .containsExactly("art/heart.png", "art/2-heart.png", "art/heart.png");
    }

    @Test
    void pastedStatesBringTheirFilesAndReplaceNoneOfTheProjectsOwn() throws FileProblem, IOException {
        byte[] bell = {1, 2, 3};
        designer.bench.openSample(Samples.GAMES, "platformer");
        designer.session.addMedia("art/bell.wav", bell);
        designer.edit(editor -> StageEdits.append(
                editor,
                new SceneId("Fox", ""),
                Scene.EMPTY.withRules(List.of("start / sound 'art/bell.wav'; vx = 0"))));
        KeyboardSelection.selectAll(designer.session);
        Project copied = ChartCopier.copy(designer.editor());
        ByteBuffer clipboard = CopiedMedia.of(copied, designer.session.media()).bytes();

        EditorDriver other = new EditorDriver();
        other.session.addMedia("art/heart.png", new byte[1]);
        other.session.addMedia("art/bell.wav", new byte[1]);
        Project brought = CopiedMedia.read(clipboard).bringInto(other.session, copied);
        other.edit(editor -> ChartPaster.paste(editor, brought, other.root(), Point.ORIGIN));
        other.session.save(folder.resolve("other.playchart.json"));

        assertThat(other.editor().project().files())
                .containsKeys("art/fox.png", "art/slime.png", "art/2-heart.png", "art/2-bell.wav")
                .doesNotContainKeys("art/heart.png", "art/bell.wav");
        assertThat(folder.resolve("art/fox.png")).hasSameBinaryContentAs(Path.of("samples/art/fox.png"));
        assertThat(folder.resolve("art/2-heart.png")).hasSameBinaryContentAs(HEART);
        assertThat(folder.resolve("art/2-bell.wav")).hasBinaryContent(bell);
    }

    @Test
    void aLookPastedIntoAnotherProjectBringsItsImage() throws FileProblem {
        StageFocus focus = designer.bench.focus();
        designer.bench.openSample(Samples.GAMES, "platformer");
        focus.open(new SceneId("Slime", ""));
        focus.pick(Optional.of(new SceneItem(SceneSection.SHOW, 0)));
        SelectionCommands commands = new SelectionCommands(designer.session, focus);
        commands.copy();
        designer.bench.openSample(Samples.GAMES, "rally");
        focus.open(new SceneId("Ball", ""));
        commands.paste();
        assertThat(designer.session.media().read("art/slime.png")).isNotEmpty();
    }

    @Test
    void aDamagedFileIsRefusedWhenItIsDropped() throws IOException {
        byte[] whole = Files.readAllBytes(HEART);
        Path cut = Files.write(folder.resolve("cut.png"), Arrays.copyOf(whole, whole.length - 20));
        assertThatThrownBy(() -> MediaImport.importFile(designer.session, cut)).hasMessageContaining("cut short");
        assertThat(designer.session.media().held()).isEmpty();
    }

    @Test
    void nothingOutsideTheProjectsFolderIsRead() throws IOException {
        Path secret = Files.copy(HEART, folder.resolve("secret.png"));
        Path home = Files.createDirectory(folder.resolve("game"));
        Files.createSymbolicLink(home.resolve("link.png"), secret);
        for (String name : List.of("../secret.png", secret.toString(), "link.png")) {
            assertThatThrownBy(() -> MediaFiles.beside(home.resolve("game.playchart.json"))
                            .read(name))
                    .hasMessageContaining("outside the project's folder");
        }
    }

    @Test
    void aMissingOrFalseImageIsAWarningWithItsPlace() {
        MediaFiles media = MediaFiles.NONE.with("art/fox.png", new byte[] {1, 2, 3});
        assertThat(MissingMediaCheck.in(Samples.GAMES.load("platformer"), media))
                .noneMatch(Problem::isError)
                .extracting(Problem::described)
                .contains(
                        "Game while Title, image: art/fox.png: This is not a PNG image",
                        "Slime, image: art/slime.png: There is no such file");
    }
}
