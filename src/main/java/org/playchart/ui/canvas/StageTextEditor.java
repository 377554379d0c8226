package org.playchart.ui.canvas;

import java.util.Optional;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.Viewport;
import org.playchart.editor.Workbench;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.PickedItem;
import org.playchart.editor.scene.DrawnScene;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.geometry.Box;
import org.playchart.stage.LookType;
import org.playchart.stage.SceneSection;

/** The box in which a text of the scene is typed, over the place where it is drawn. */
final class StageTextEditor extends TextArea {
    private final EditorSession session;
    private final StageFocus focus;
    private final Region canvas;
    private Optional<SceneItemEdits> typed = Optional.empty();

    StageTextEditor(Workbench bench, Region canvas) {
        session = bench.session();
        focus = bench.focus();
        this.canvas = canvas;
        setManaged(false);
        setVisible(false);
        setWrapText(true);
        setAccessibleText("Text");
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.isShiftDown()) {
                replaceSelection("\n");
                event.consume();
            } else if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                typed = typed.filter(unused -> event.getCode() == KeyCode.ENTER);
                canvas.requestFocus();
                event.consume();
            }
        });
        focusedProperty().addListener((property, was, is) -> {
            if (!is) {
                if (typed.isPresent()
                        && typed.equals(focus.itemEdits())
                        && !getText().isBlank()) {
                    focus.edit((editor, item) -> item.changeLook(editor, look -> look.with("text", getText())));
                }
                typed = Optional.empty();
                setVisible(false);
            }
        });
    }

    /** Does nothing unless the selected item is a text. */
    void open(Viewport viewport) {
        EditorState editor = session.current();
        Optional<Box> drawn = focus.item().flatMap(item -> new DrawnScene(focus).bounds(PickedItem.whole(item)));
        typed = focus.itemEdits()
                .filter(item -> item.item().section() == SceneSection.SHOW
                        && item.look(editor).type() == LookType.TEXT
                        && drawn.isPresent());
        typed.ifPresent(item -> {
            Box over = viewport.toScreen(drawn.orElseThrow());
            Box box = Box.around(
                    over.centre(),
                    Math.min(canvas.getWidth() - 16, Math.max(220, over.width() + 24)),
                    Math.max(64, over.height()));
            resizeRelocate(
                    Math.max(8, Math.min(canvas.getWidth() - box.width() - 8, box.x())),
                    Math.max(4, box.y()),
                    box.width(),
                    box.height());
            setText(item.look(editor).text("text"));
            setVisible(true);
            requestFocus();
            selectAll();
        });
    }
}
