package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.playchart.Sketch;
import org.playchart.chart.Event;
import org.playchart.diagram.layout.AutoLayout;
import org.playchart.editor.Messages;
import org.playchart.editor.model.Selection;
import org.testfx.util.WaitForAsyncUtils;

class RoomToWorkTest extends WindowTestBase {
    @Test
    void foldedPanelsStayFoldedButForARunAndTheGameCanHaveItsOwnWindow() {
        double width = ask(() -> canvas().getWidth());
        clickButton("Fold or unfold the left panels");
        clickButton("Fold or unfold the right panels");
        interact(() -> {
            stage.hide();
            launch();
        });
        openSketch("events GO\nA\n  on GO -> B\nB\n");
        await("the canvas has the window", () -> ask(() -> canvas().getWidth() > 1270));

        push(KeyCode.F5);
        awaitLit("A");
        clickButton("Game in its own window, or back");
        Window own = ask(() -> lookup("#game").query().getScene().getWindow());
        assertThat(own).isNotSameAs(stage);
        await("the right column has folded again", () -> ask(() -> canvas().getWidth() > 1270));
        clickOn(ask(() -> lookup("#game").query().localToScreen(5, 5))).push(KeyCode.DIGIT1);
        awaitLit("B");
        push(KeyCode.F8);
        awaitLit("A");

        interact(own::hide);
        assertThat(ask(() -> lookup("#game").query().getScene().getWindow())).isSameAs(stage);
        targetWindow(stage);
        clickButton("Fold or unfold the left panels");
        await("the columns are as wide as before", () -> ask(() -> Math.abs(canvas().getWidth() - width) < 12));
    }

    @Test
    void problemsAndMessagesMoveNothing() {
        openSketch("A\n");
        clickOn(title("A"));
        List<Bounds> before = places();

        interact(() -> {
            window.bench()
                    .session()
                    .edit(editor -> editor.changeState(
                            "A",
                            state -> state.withDetails(
                                    state.details().withEntry("lives = 1").withSays("{gold}"))));
            window.bench().messages().show(Messages.Topic.DISK, "The file has changed");
        });
        await(
                "they are shown",
                () -> ask(() -> !lookup("#inspector .banner").queryAll().isEmpty()));
        WaitForAsyncUtils.waitForFxEvents();

        assertThat(places()).isEqualTo(before);
    }

    @Test
    void theDeclarationsOfTheSelectionComeFirstAndAllCanBeFiltered() {
        openSketch("""
            events A B C D E F DIG DIVE
            var int gold = 0
            var int air = 0
            Mine
              on DIG / gold += 1 -> Sea
            Sea
              on DIVE / air -= 1 -> Mine
            """);

        clickOn(title("Mine"));
        assertThat(declarations()).startsWith("Used by Mine", "DIG", "gold", "Events", "A");
        control("Filter events and values");
        write("di", 0);
        assertThat(declarations()).containsExactly("Used by Mine", "DIG", "Events", "DIG", "DIVE");
    }

    @Test
    void aChoiceAsksForTheNumberThatComesWithIt() {
        openSketch("event BET int stake\nTable\n  on BET(stake) [stake == 7] -> Won\nWon\n");
        clickOn("#play");
        awaitLit("Table");

        push(KeyCode.DIGIT1);
        await("it asks", () -> ask(() -> stage.getScene().getFocusOwner() instanceof TextField));
        assertThat(ask(() -> ((TextField) stage.getScene().getFocusOwner()).getSelectedText()))
                .isEqualTo("0");
        enter("7");

        awaitLit("Won");
    }

    @Test
    void aNewOverlayAndItsEventAreNamedForWhatTheyAre() {
        openSketch("Hall\n");
        clickOn(title("Hall"));

        push(KeyCode.O).push(KeyCode.ENTER).push(KeyCode.ENTER);

        assertThat(states()).containsExactly("Hall", "Overlay");
        assertThat(ask(() -> outline().chart().events()))
                .extracting(Event::name)
                .containsOnly("OPEN_OVERLAY", "BACK");
    }

    @Test
    void theInspectorShowsALongSpeechWholeAndTheEndOfALongPath() {
        String speech =
                "Wolves took my flock, and then my boy. Bring me a pelt, and I will give you the key to the castle.";
        openSketch("events GO\nElder\n  says " + speech + "\n  on GO -> Road\nRoad\n");
        clickOn(title("Elder"));
        await(
                "the speech shows",
                () -> ask(() -> lookup(".whole-text").<Label>queryAll().stream()
                        .anyMatch(label -> label.isVisible() && label.getText().equals(speech))));

        interact(() -> window.bench()
                .session()
                .select(Selection.ofTransition(
                        outline().state(id("Elder")).transitions().get(0).id())));
        await(
                "a path is cut at its start",
                () -> ask(() -> lookup(".state-choice > .list-cell").<ListCell<?>>queryAll().stream()
                        .anyMatch(cell -> cell.getTextOverrun() == OverrunStyle.LEADING_ELLIPSIS)));
    }

    private void openSketch(String text) {
        interact(() ->
                window.bench().open(AutoLayout.completed(new Sketch(text).project()), "Sketch", Optional.empty()));
    }

    private List<Bounds> places() {
        return ask(() -> Stream.of("#chart", "#inspector .text-field", "#game")
                .map(stage.getScene()::lookup)
                .map(node -> node.localToScene(node.getLayoutBounds()))
                .toList());
    }

    /** The rows in view, from the top. */
    private List<String> declarations() {
        WaitForAsyncUtils.waitForFxEvents();
        return ask(() -> {
            stage.getScene().getRoot().layout();
            return lookup("#declarations .list-cell").<ListCell<?>>queryAll().stream()
                    .filter(cell -> cell.isVisible() && cell.getParent().isVisible() && !cell.isEmpty())
                    .sorted(Comparator.comparingInt(ListCell::getIndex))
                    .map(Node::getAccessibleText)
                    .toList();
        });
    }
}
