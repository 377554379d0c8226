package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.junit.jupiter.api.Test;

class HelpTest extends WindowTestBase {
    @Test
    void f1OpensTheContentsAndLaterThePageThatWasLeft() {
        push(KeyCode.F1);
        assertThat(topHeading()).containsIgnoringCase("manual");

        follow("The editor");
        push(KeyCode.ESCAPE);
        assertThat(lookup(".manual").queryAll()).isEmpty();

        interact(stage::requestFocus);
        push(KeyCode.F1);
        assertThat(topHeading()).isEqualTo("The editor");
    }

    @Test
    void aLinkScrollsToItsHeadingAndBackReturns() {
        push(KeyCode.F1);
        follow("The stage");
        follow("Looks");
        assertThat(topHeading()).isEqualTo("Show");

        clickButton("Back");
        assertThat(topHeading()).isEqualTo("The stage");
    }

    @Test
    void theKeysAreListedOnShiftF1() {
        push(KeyCode.SHIFT, KeyCode.F1);
        assertThat(lookup("Cancel a drag").queryAll()).isNotEmpty();
        push(KeyCode.ESCAPE);
    }

    private void follow(String words) {
        Hyperlink link = lookup((Node node) -> node instanceof Hyperlink each && words.equals(each.getText()))
                .query();
        interact(link::fire);
    }

    /** The first one in view. */
    private String topHeading() {
        ScrollPane scroller = lookup(".manual .scroll-pane").query();
        return ask(() -> {
            scroller.getScene().getRoot().layout();
            double top = scroller.localToScene(0, 0).getY();
            return lookup(".manual .heading").queryAllAs(TextFlow.class).stream()
                    .filter(heading -> heading.localToScene(0, 1).getY() >= top)
                    .findFirst()
                    .orElseThrow()
                    .getChildren()
                    .stream()
                    .map(words -> ((Text) words).getText())
                    .collect(Collectors.joining());
        });
    }
}
