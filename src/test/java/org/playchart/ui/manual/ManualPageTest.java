package org.playchart.ui.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.playchart.system.KeyNotation;
import org.playchart.system.OperatingSystem;
import org.testfx.framework.junit5.ApplicationTest;

class ManualPageTest extends ApplicationTest {
    private final StackPane paper = new StackPane();
    private final List<ManualLink> visited = new ArrayList<>();

    @Override
    public void start(Stage stage) {
        stage.setScene(new Scene(paper, 400, 600));
        stage.show();
    }

    @Test
    void aLinkLeadsFromThePageThatItIsOn() {
        show("See [saves](../export.md#saves).");
        clickOn("saves");

        assertThat(visited).containsExactly(ManualLink.CONTENTS.follow("export.md#saves"));
    }

    @Test
    void aLinkOutOfTheManualSaysWhereToLook() {
        show("[A game](../../samples/engines), [a site](https://example.org/a.md)");

        assertThat(lookup(Hyperlink.class::isInstance).queryAll()).isEmpty();
        assertThat(String.join("", words(".words")))
                .isEqualTo("A game (samples/engines in Playchart's source), a site (https://example.org/a.md)");
    }

    @Test
    void stylesNest() {
        show("Press **the `G` key**\nnow");

        assertThat(words(".strong")).containsExactly("the ", "G", " key");
        assertThat(words(".strong.literal")).containsExactly("G");
        assertThat(String.join("", words(".words"))).isEqualTo("Press the G key now");
    }

    @Test
    void stepsKeepTheirNumbers() {
        show("3. Draw\n   - a state\n4. Play");

        assertThat(lookup(".marker").queryAllAs(Label.class))
                .extracting(Label::getText)
                .containsExactly("3.", "•", "4.");
    }

    @Test
    void aTableFillsThePageAndGivesLongerCellsMoreOfIt() {
        show("| Key | Does |\n|---|---|\n| G | Puts a game in the state that is selected |\n| H |");
        GridPane table = lookup(GridPane.class::isInstance).query();

        assertThat(table.getRowCount()).isEqualTo(3);
        assertThat(table.getCellBounds(1, 1).getMaxX()).isEqualTo(400);
        assertThat(table.getCellBounds(0, 1).getWidth()).isBetween(40.0, 120.0);
    }

    @Test
    void aWidePictureShrinksToThePage() {
        show("![The editor](../pictures/dungeon.png)");
        ImageView picture = lookup(ImageView.class::isInstance).query();

        assertThat(picture.getImage().getWidth()).isGreaterThan(400);
        assertThat(picture.getLayoutBounds().getWidth()).isEqualTo(400);
    }

    @Test
    void anExampleCanBeCopied() {
        show("```\nsend START\nwait 1s\n```");
        clickOn((Node node) -> "Copy".equals(node.getAccessibleText()));

        interact(() -> assertThat(Clipboard.getSystemClipboard().getString()).isEqualTo("send START\nwait 1s"));
    }

    private void show(String markdown) {
        interact(() -> {
            paper.getChildren()
                    .setAll(new ManualPage(
                            markdown,
                            ManualLink.CONTENTS.follow("export/here.md"),
                            visited::add,
                            new KeyNotation(OperatingSystem.MACOS)));
            paper.applyCss();
            paper.layout();
        });
    }

    private List<String> words(String style) {
        return lookup(style).queryAllAs(Text.class).stream().map(Text::getText).toList();
    }

    @Test
    void aMacReadsItsOwnKeysButCodeStaysAsItIs() {
        show("Press **Ctrl+T** or F11, and bind `Alt`.");

        assertThat(String.join("", words(".words"))).isEqualTo("Press Cmd+T or Cmd+Shift+F, and bind Alt.");
    }
}
