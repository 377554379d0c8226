package org.playchart.editor.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.editor.MediaImport;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.media.PngImage;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.LookType;
import org.playchart.stage.animation.Clip;

class SceneArtTest {
    private static final SceneId ACTOR = new SceneId("Actor", "");

    private final StageDriver stage = new StageDriver();

    @ParameterizedTest
    @CsvSource({
        "knight, 8, 4",
        "fox, 4, 7",
        "blob, 4, 3",
        "slime, 4, 1",
        "hearts, 2, 1",
        "door, 4, 1",
        "potion, 1, 1",
        "lift, 1, 1",
        "sign, 1, 1"
    })
    void aSheetsGridIsFound(String name, int columns, int rows) throws FileProblem {
        String file = MediaImport.importBundled(stage.session, "art/" + name + ".png");
        assertThat(SheetGuess.of(PngImage.read(file, stage.session.media().read(file))))
                .isEqualTo(new SheetGuess(columns, rows));
    }

    @Test
    void artReplacesThePlaceholderAndSizesTheBody() {
        stage.focus.open(ACTOR);
        drop("lift", 10, 10);
        assertThat(kind().base().show())
                .containsExactly(
                        new ActorPart<>(LookType.IMAGE, Map.of("file", "art/lift.png", "width", "48", "height", "8")));
        assertThat(kind().body()).isEqualTo(new ActorPart<>(BodyType.BOX, Map.of("width", "48", "height", "8")));
    }

    @Test
    void aStripThatIsDroppedOnAnActorPlaysAtThePlaceholdersSize() {
        stage.session.edit(editor -> StageEdits.changeKind(
                editor, "Actor", kind -> kind.withBody(new ActorPart<>(BodyType.CIRCLE, Map.of("radius", "14")))));
        stage.place("Actor(x=100, y=100)");
        drop("coin", 100, 100);
        assertThat(stage.scene().show()).isEmpty();
        assertThat(kind().base().show())
                .singleElement()
                .satisfies(look ->
                        assertThat(look.texts()).containsEntry("width", "32").containsEntry("columns", "4"));
        assertThat(kind().clips())
                .singleElement()
                .satisfies(clip -> assertThat(clip.frames(Clip.ANY)).isEqualTo("0-3"));
        assertThat(kind().body()).isEqualTo(new ActorPart<>(BodyType.CIRCLE, Map.of("radius", "16")));
    }

    @Test
    void artThatIsDroppedBesideTheActorsIsALookOfTheScene() {
        stage.place("Actor(x=100, y=100)");
        drop("sign", 300, 100);
        assertThat(stage.scene().show())
                .singleElement()
                .satisfies(look -> assertThat(look.text("x")).isEqualTo("300"));
    }

    @Test
    void theFrameAndTheBodyFollowTheColumnsAndRows() {
        stage.focus.open(ACTOR);
        drop("potion", 0, 0);
        for (String columns : List.of("3", "7", "4")) {
            stage.focus.edit((editor, item) -> item.changeLook(editor, look -> look.with("columns", columns)));
        }
        stage.focus.edit((editor, item) -> item.changeLook(editor, look -> look.with("rows", "2")));
        assertThat(kind().body()).isEqualTo(new ActorPart<>(BodyType.BOX, Map.of("width", "8", "height", "16")));
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "4, 1", "-1, 1", "0-3, 1", "age * 8, 0"})
    void aFrameThatTheSheetLacksIsAWarning(String frame, int warnings) {
        stage.focus.open(ACTOR);
        drop("coin", 0, 0);
        stage.focus.edit((editor, item) -> item.changeLook(editor, look -> look.with("frame", frame)));
        assertThat(stage.session
                        .current()
                        .project()
                        .compile()
                        .stage()
                        .orElseThrow()
                        .problems())
                .filteredOn(problem -> problem.message().contains("subtraction")
                        || problem.message().contains("no frame " + frame))
                .hasSize(warnings);
    }

    private void drop(String name, double x, double y) {
        String file = MediaImport.importBundled(stage.session, "art/" + name + ".png");
        SceneArt.of(stage.session.media(), file).drop(stage.session, stage.focus, new Point(x, y));
    }

    private ActorKind kind() {
        return StageEdits.kind(stage.session.current(), "Actor");
    }
}
