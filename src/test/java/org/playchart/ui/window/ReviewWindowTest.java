package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.playchart.Sketch;
import org.playchart.diagram.DiagramMarks;
import org.playchart.editor.compare.Change;
import org.playchart.editor.merge.ProjectMerge;
import org.playchart.editor.model.EditorState;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.ui.debugger.TimelinePanel;

class ReviewWindowTest extends WindowTestBase {
    private static final Project BASE = new Sketch("""
            events LEAVE
            Inn
              on LEAVE -> Road
            Road
            """).project();

    @Test
    void aConflictIsMarkedOnTheCanvasAndSettledWithAButton() {
        Project merged = ProjectMerge.of(Optional.of(BASE), renamed("Path"), renamed("Street"))
                .project();
        interact(() -> window.bench().open(merged, "inn", Optional.empty()));
        await("the conflict is painted", () -> marks().containsValue(DiagramMarks.Mark.CONFLICT));

        clickButton("Next conflict");
        assertThat(ask(() -> window.bench().session().current().selection().states()))
                .containsExactly(id("Path"));
        clickButton("Take theirs");

        assertThat(states()).containsExactly("Inn", "Street");
        await("the mark is gone", () -> marks().isEmpty());
        assertThat(lookup("#conflicts").query().isVisible()).isFalse();
        shortcut(KeyCode.Z);
        assertThat(lookup("#conflicts").query().isVisible()).isTrue();
    }

    @Test
    void aComparisonIsSteppedThroughAndSavedAsAPicture() throws FileProblem, IOException {
        ProjectFile.write(BASE, willPick("old.playchart.json"));
        interact(() -> window.bench().open(renamed("Street"), "inn", Optional.empty()));

        shortcut(KeyCode.K);
        enter("Compare with a file");
        await("the change is painted", () -> marks().containsValue(DiagramMarks.Mark.CHANGED));
        clickButton("Next change");
        assertThat(ask(() -> window.bench().session().current().selection().states()))
                .containsExactly(id("Street"));

        Path picture = willPick("review.svg");
        pickFrom("Picture of the changes", "Save as a picture…");
        await("the picture", () -> Files.exists(picture));
        assertThat(Files.readString(picture)).contains(">changed<", "Road", "Street");

        clickButton("Done");
        await("the marks are gone", () -> marks().isEmpty());
    }

    @Test
    void aComparisonIsReplacedAndEndedWithNoChangeSelected() throws FileProblem {
        interact(() -> window.bench().open(renamed("Street"), "inn", Optional.empty()));

        for (String name : List.of("Path", "Lane")) {
            ProjectFile.write(renamed(name), willPick(name + ".playchart.json"));
            shortcut(KeyCode.K);
            enter("Compare with a file");
            await(
                    "the change is listed",
                    () -> ask(() -> lookup("#changes").<Change>queryListView().getItems().stream()
                            .anyMatch(change -> change.words().equals("Renamed state " + name + " to Street"))));
        }

        clickButton("Done");
        assertThat(ask(() -> window.bench().messages().shown())).isEmpty();
        assertThat(lookup("#changes").query().getParent().isVisible()).isFalse();
    }

    @Test
    void aTestersRunIsPaintedAndWatched() throws IOException {
        Files.writeString(willPick("ann.play"), "wait 1s\nsend LEAVE\n");
        interact(() -> window.bench().open(BASE, "inn", Optional.empty()));

        shortcut(KeyCode.K);
        enter("Show testers");
        await(
                "the stop is painted",
                () -> ask(() -> canvas().painted().marks().stops().containsKey(id("Road"))));

        clickButton("Watch");
        awaitLit("Inn");
        assertThat(lookup("#testers").query().isVisible()).isFalse();
        assertThat(lookup(node -> node instanceof TimelinePanel && node.isVisible())
                        .tryQuery())
                .isPresent();
    }

    private Map<String, DiagramMarks.Mark> marks() {
        return ask(() -> canvas().painted().marks().states());
    }

    private static Project renamed(String name) {
        EditorState editor = EditorState.of(BASE);
        String road = BASE.mainChart().root().children().get(1).id();
        return BASE.withChart(editor.outline().changed(road, state -> state.withName(name)));
    }
}
