package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.application.Application;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.playchart.chart.Chart;
import org.playchart.chart.Problem;
import org.playchart.chart.Transition;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.model.Selection;
import org.playchart.editor.persistence.Settings;
import org.playchart.editor.references.Declaration;
import org.testfx.util.WaitForAsyncUtils;

class EditingTest extends WindowTestBase {
    @Test
    void aChartIsBuiltByKeyboardAlone() {
        type(KeyCode.S);
        enter("Menu");
        type(KeyCode.N);
        enter("Playing");
        enter("START");
        type(KeyCode.A);
        enter("men");
        enter("QUIT");
        assertThat(labels()).containsExactly("START", "QUIT");
        assertThat(states()).containsExactly("Menu", "Playing");
        push(KeyCode.F5);
        awaitLit("Menu");
    }

    @Test
    void aLabelIsCompletedAndItsMistakeIsFixedInPlace() {
        open("arcade");
        shortcut(KeyCode.F);
        enter("resume");
        push(KeyCode.ENTER);
        write("RESUME [liv", 0);
        awaitText("lives", ".suggestion .label");
        push(KeyCode.TAB);
        write(" > 0] / naps += 1", 0);
        awaitText("Declare naps, reset each time Game starts", ".suggestion .label");
        push(KeyCode.TAB).push(KeyCode.ENTER);
        assertThat(labels()).contains("RESUME [lives > 0] / naps += 1");
        assertThat(ask(() -> ProjectChecker.problems(
                        window.bench().session().current().project())))
                .noneMatch(Problem::isError);
    }

    @Test
    void aClickInTheInspectorKeepsALabelThatReplacesTheClickedForm() throws Throwable {
        type(KeyCode.S);
        enter("Menu");
        type(KeyCode.N);
        enter("Playing");
        enter("START");
        push(KeyCode.ENTER);
        write("after 2s", 0);

        clickButton("Key");

        WaitForAsyncUtils.checkException();
        assertThat(labels()).containsExactly("after(2s)");
    }

    @Test
    void renamingAnEventInThePanelChangesItsArrowsAndUndoChangesThemBack() {
        open("arcade");
        clickOn(lookup("#declarations").lookup("HIT").queryAs(Node.class));
        clickOn((Node node) -> node instanceof TextField field && "HIT".equals(field.getText()));
        shortcut(KeyCode.A);
        enter("OUCH");
        assertThat(labels()).contains("OUCH / lives = 0", "OUCH [lives > 1] / lives -= 1");
        shortcut(KeyCode.Z);
        assertThat(labels()).contains("HIT / lives = 0");
    }

    @Test
    void statesAreCopiedIntoAnotherProjectAndThePaletteWrapsThem() {
        open("arcade");
        shortcut(KeyCode.A);
        shortcut(KeyCode.C);
        shortcut(KeyCode.N);
        shortcut(KeyCode.V);
        shortcut(KeyCode.K);
        enter("wrap");
        enter("All");
        assertThat(states()).containsExactly("All", "Menu", "Game 2", "Playing", "Paused", "GameOver");
    }

    @Test
    void theContextMenuActsOnWhatWasClicked() {
        open("arcade");
        rightClickOn(title("Menu"));
        clickOn("Duplicate");
        assertThat(states()).contains("Menu 2");
    }

    @Test
    void escapeCancelsADrag() {
        open("arcade");
        drag(title("Menu"), MouseButton.PRIMARY).moveBy(-120, 10).drop();
        assertThat(ask(() -> window.bench().session().isModified())).isTrue();
        shortcut(KeyCode.Z);
        drag(title("Menu"), MouseButton.PRIMARY)
                .moveBy(-120, 10)
                .push(KeyCode.ESCAPE)
                .drop();
        assertThat(ask(() -> window.bench().session().isModified())).isFalse();
    }

    @Test
    void theNextStartHasTheSameSizeAndThemeAndOffersTemplatesAndRecentFiles() {
        open("arcade");
        willPick("mine.playchart.json");
        shortcut(KeyCode.S);
        shortcut(KeyCode.K);
        enter("theme");
        interact(() -> {
            stage.hide();
            Application.setUserAgentStylesheet(null);
            launch();
        });
        assertThat(ask(Application::getUserAgentStylesheet)).contains("light");
        assertThat(new Settings(home()).number("width", 0)).isEqualTo(1280);
        clickButton("mine");
        assertThat(states()).contains("GameOver");
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.O);
        clickButton("Enemy");
        assertThat(states()).contains("Patrol");
    }

    @Test
    void anUnexpectedErrorIsShownAndTheWorkSurvivesIt() {
        type(KeyCode.S);
        enter("Menu");
        interact(() -> window.report(new IllegalStateException("boom")));
        awaitText("boom", ".banner .label");
        assertThat(states()).containsExactly("Menu");
    }

    @Test
    void everyControlHasAName() {
        open("asteroids");
        push(KeyCode.F7);
        Chart chart = ask(() -> outline().chart());
        for (Selection selection : List.of(
                Selection.NONE,
                Selection.ofState("Run"),
                Selection.ofTransition(
                        chart.root().children().get(0).transitions().get(0).id()),
                Selection.of(Declaration.of(Declaration.Category.EVENT, chart, 6)),
                Selection.of(Declaration.variable(chart, "Run", 0)))) {
            interact(() -> window.bench().session().select(selection));
            assertThat(lookup((Node node) -> node instanceof ButtonBase
                                    || node instanceof TextInputControl
                                    || node instanceof ComboBoxBase
                                    || node instanceof TreeView)
                            .<Node>queryAll())
                    .hasSizeGreaterThan(30)
                    .filteredOn(node -> node.getAccessibleText() == null
                            && !(node instanceof Labeled labeled
                                    && labeled.getText() != null
                                    && !labeled.getText().isEmpty()))
                    .isEmpty();
        }
    }

    private void awaitText(String text, String where) {
        await(
                text + " is shown",
                () -> ask(() -> stage.getScene().getRoot().lookupAll(where).stream()
                        .anyMatch(node ->
                                node instanceof Label label && label.getText().contains(text))));
    }

    private List<String> labels() {
        return ask(() -> outline().states().stream()
                .flatMap(state -> state.transitions().stream())
                .map(Transition::label)
                .toList());
    }
}
