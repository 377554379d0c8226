package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.playchart.Sketch;
import org.playchart.project.Project;

class CheckingTest extends WindowTestBase {
    @Test
    void typingInTheTableMakesAnArrowWhichTheCsvThenHolds() throws IOException {
        open("asteroids");
        clickButton("Table");
        clickOn("By key");
        Point2D corner = ask(() -> lookup("#table").query().localToScreen(0, 0));
        clickOn(corner.add(160, 36));
        push(KeyCode.RIGHT).push(KeyCode.RIGHT);
        assertThat(text("#table-words")).isEqualTo("In Menu, Escape: nothing happens");

        enter("Paused");
        assertThat(text("#table-words")).isEqualTo("In Menu, Escape: QUIT → Paused (an overlay)");
        assertThat(states()).as("no letter was taken for a shortcut").hasSize(12);

        Path csv = willPick("keys.csv");
        clickButton("Export CSV…");
        assertThat(Files.readAllLines(csv)).contains("Menu,START → Run,,QUIT → Paused (an overlay)");
        assertThat(csv.resolveSibling(".keys.csv.playchart"))
                .as("the checksums by which a later export sees that the table was edited")
                .content()
                .startsWith("Exported by Playchart");
    }

    @Test
    void aSoftLockIsFoundPlayedOnTheTimelineAndDismissed() {
        sketch("""
events BUY PAY
var int coins = 1
Town
  on BUY [coins > 0] / coins -= 1
  on PAY [coins > 0] -> Castle
final Castle
""");
        clickButton("Search for soft-locks");
        // A finding shows early, and its row moves when the search ends.
        await(
                "the search has ended",
                () -> ask(() -> window.bench().softLockSearch().result().isPresent()));
        await(
                "it is marked",
                () -> ask(() -> canvas().painted().problems().states().containsKey("Town")));
        await(
                "what is out of reach is shown",
                () -> ask(() -> canvas().painted().problems().lostStates().equals(Set.of("Castle"))));
        clickButton("Play it");
        awaitLit("Town");
        await(
                "its steps are shown",
                () -> ask(() -> lookup("#log").queryListView().getItems().size() == 2));

        clickButton("Problems");
        clickButton("Dismiss");
        assertThat(ask(() -> window.bench().problems())).isEmpty();
        assertThat(text("#search-summary")).startsWith("The search found 1 problem (1 dismissed)");
        assertThat(text("#search-summary")).doesNotContain("situations");
        interact(() -> lookup("Details").queryAs(Hyperlink.class).fire());
        assertThat(text("#search-details")).contains("situations");
        clickButton("Restore 1 dismissed");
        assertThat(ask(() -> window.bench().problems())).hasSize(1);
    }

    @Test
    void aTestIsWrittenRunAndDebuggedAndGeneratedOnesCoverTheRest() {
        sketch("""
events GO BACK
A
  on GO -> B
B
  on BACK -> A
""");
        clickButton("Tests");
        clickButton("New test");
        enter("send GO");
        enter("expect active A");
        write("send BACK", 0);
        clickButton("Run all");
        await("it has run", () -> ask(() -> canvas().painted().uncovered().isPresent()));
        assertThat(ask(() -> canvas().painted().uncovered().orElseThrow().transitions()))
                .containsExactly(outline().state("B").transitions().get(0).id());
        assertThat(lookup("Line 3: Expected active A, but found B").tryQuery()).isPresent();

        clickButton("Debug: play it on the timeline, up to where it fails");
        awaitLit("B");
        clickButton("Tests");
        clickButton("Generate");
        await(
                "all is covered",
                () -> ask(() -> canvas().painted()
                        .uncovered()
                        .filter(missed -> missed.transitions().isEmpty())
                        .isPresent()));
        assertThat(ask(() -> window.bench().testRunner().status())).startsWith("1 of 2 tests passed");
    }

    private void sketch(String chart) {
        interact(() ->
                window.bench().open(Project.of(new Sketch(chart).chart().definition()), "sketch", Optional.empty()));
    }

    private String text(String label) {
        return ask(() -> lookup(label).queryLabeled().getText());
    }
}
