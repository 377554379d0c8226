package org.playchart.editor.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.Sketch;
import org.playchart.chart.Place;
import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.RemovedShapes;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.compare.Change;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.model.Selection;
import org.playchart.exporter.picture.SvgSurface;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Note;

class ReviewTest {
    private static final String GAME = """
            events START WIN DIE AGAIN
            Title
              on START -> Level
            Level
              Cave
                on DIE -> Lost
                on WIN -> Castle
              Castle
                on WIN -> Won
            Lost
              on AGAIN -> Title
            Won
            """;

    private final EditorDriver driver = new EditorDriver();
    private final Review review = new Review(driver.bench);

    @TempDir
    Path folder;

    @BeforeEach
    void open() {
        driver.bench.open(new Sketch(GAME).project(), "game", Optional.empty());
    }

    @Test
    void runsAreCountedOnTheStatesThatTheyReachAndStopIn() throws IOException {
        review.showRuns(List.of(
                run("ann", "send START\nsend WIN\nsend WIN"),
                run("bo", "\uFEFFsend START\r\nsend DIE\r\nsend AGAIN\r\nsend START\r\nwait 90s\r\n"),
                run("cy", "send START"),
                run("damaged", "send NOTHING")));

        assertThat(texts())
                .containsOnly(
                        entry("Title", "3 of 3"),
                        entry("Level", "3 of 3"),
                        entry("Cave", "3 of 3"),
                        entry("Castle", "1 of 3"),
                        entry("Lost", "1 of 3"),
                        entry("Won", "1 of 3"));
        assertThat(review.marks().stops()).containsOnly(entry(driver.id("Cave"), 2), entry(driver.id("Won"), 1));
        assertThat(review.playtest().testers().get(3).problem()).contains("damaged.play", "line 1", "NOTHING");

        driver.edit(editor ->
                editor.with(editor.layout().withCollapsed(Map.of(driver.id("Level"), new Point(400, 300)))));
        assertThat(review.marks().stops()).containsOnly(entry(driver.id("Level"), 2), entry(driver.id("Won"), 1));

        open();
        assertThat(review.marks()).isEqualTo(DiagramMarks.NONE);
    }

    @Test
    void aRunThatIsSavedAgainCountsOnceEvenAfterARename() throws IOException {
        review.showRuns(List.of(
                run("ann early", "seed 7\nsend START\nwait 1s\nexpect active Cave"),
                run("ann late", "seed 7\nsend START\nwait 2s\nsend WIN\nexpect active Keep"),
                run("ann late (copy)", "seed 7\nsend START\nwait 2s\nsend WIN\nexpect active Keep"),
                run("bo", "seed 8\nsend START")));

        assertThat(review.marks().stops()).containsOnly(entry(driver.id("Castle"), 1), entry(driver.id("Cave"), 1));
        assertThat(review.playtest().testers())
                .allMatch(tester -> tester.problem().isEmpty());
    }

    @Test
    void aRunThatNowEndsElsewhereSaysSo() throws IOException {
        review.showRuns(List.of(run("ann", "send START\nexpect in(Castle)")));

        assertThat(review.playtest().testers().get(0).problem()).contains("line 2");
        assertThat(review.marks().stops()).containsOnly(entry(driver.id("Cave"), 1));
    }

    @Test
    void aComparisonFollowsEditsAndDrawsWhatWasRemovedWhereThereIsRoom() {
        review.compareWith(driver.editor().project(), "yesterday");
        assertThat(review.changes().summary()).isEqualTo("No changes since yesterday");
        String lost = driver.id("Lost");
        Box was = driver.box("Lost");

        driver.edit(editor -> StateEdits.deleteSelection(editor.select(Selection.ofState(lost))));
        driver.state("Ghost", was.centre().x(), was.centre().y());
        driver.edit(editor -> editor.changeState(driver.id("Won"), state -> state.withName("Victory")));

        assertThat(texts())
                .contains(entry("Ghost", "added"), entry("Victory", "changed"))
                .doesNotContainKey("Title");
        RemovedShapes removed = review.marks().removed();
        assertThat(removed.shapes()).singleElement().satisfies(shape -> {
            assertThat(shape.state().name()).isEqualTo("Lost");
            assertThat(Stream.of("Ghost", "Title", "Level", "Victory").map(driver::box))
                    .noneMatch(shape.box()::overlaps);
        });
        assertThat(removed.arrows())
                .extracting(arrow -> arrow.request().label())
                .containsOnly("DIE", "AGAIN");
        assertThat(SvgSurface.of(review.changes().picture(Palette.LIGHT), ""))
                .contains(">Lost<", ">removed<", ">added<", "changes since yesterday");

        driver.bench.view().centreOn(new Point(9000, 9000));
        review.changes().changes().orElseThrow().stream()
                .filter(change ->
                        change.type() == Change.Type.REMOVED && change.spot().place() instanceof Place.AtState)
                .forEach(review.changes()::goTo);
        assertThat(driver.bench
                        .view()
                        .visible()
                        .contains(removed.shapes().get(0).box()))
                .isTrue();

        review.changes().close();
        assertThat(review.marks()).isEqualTo(DiagramMarks.NONE);
    }

    @Test
    void whatWasRemovedIsNotDrawnUnderAStickyNote() {
        review.compareWith(driver.editor().project(), "yesterday");
        Note note = new Note("n", "To do", driver.box("Castle").corner());

        driver.edit(editor -> StateEdits.deleteSelection(editor.select(Selection.ofState(driver.id("Castle")))));
        driver.edit(editor -> editor.with(editor.layout().withNotes(List.of(note))));

        assertThat(review.marks().removed().shapes())
                .singleElement()
                .matches(shape -> !shape.box().overlaps(driver.session.diagram().noteBox("n")));
    }

    @Test
    void aChangeInACollapsedStateIsMarkedOnThatState() {
        driver.edit(editor ->
                editor.with(editor.layout().withCollapsed(Map.of(driver.id("Level"), new Point(400, 300)))));
        review.compareWith(driver.editor().project(), "yesterday");

        driver.edit(editor -> StateEdits.deleteSelection(editor.select(Selection.ofState(driver.id("Castle")))));

        assertThat(texts()).containsOnly(entry("Level", "changed"));

        review.changes().goTo(review.changes().changes().orElseThrow().get(0));
        assertThat(review.marks().removed().shapes())
                .extracting(shape -> shape.state().name())
                .containsExactly("Castle");
    }

    private Path run(String name, String script) throws IOException {
        return Files.writeString(folder.resolve(name + ".play"), script);
    }

    private Map<String, String> texts() {
        return review.marks().states().entrySet().stream()
                .collect(Collectors.toMap(
                        mark -> driver.editor().state(mark.getKey()).name(),
                        mark -> mark.getValue().text()));
    }
}
