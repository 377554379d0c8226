package org.playchart.ui.canvas;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.Workbench;
import org.playchart.editor.gesture.Typing;
import org.playchart.geometry.Box;

/** The text field that opens on the canvas, over the name or label being typed. */
final class InPlaceField extends Pane {
    private static final double LEAST_WIDTH = 150;

    private final Workbench bench;
    private final Runnable onDone;
    private final TextField field = new TextField();
    private @Nullable Typing typing;
    private String offered = "";

    InPlaceField(Workbench bench, Runnable onDone) {
        this.bench = bench;
        this.onDone = onDone;
        setPickOnBounds(false);
        setMinSize(0, 0);
        getChildren().add(field);
        field.setId("in-place");
        field.setAlignment(Pos.CENTER);
        field.setVisible(false);
        field.setManaged(false);
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.TAB) {
                event.consume();
                commit().ifPresentOrElse(this::open, onDone);
            } else if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                abandon();
            }
        });
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused && getScene().getWindow().isFocused()) {
                commit();
            }
        });
        field.textProperty().addListener(text -> place());
        bench.view().watch(this::place);
        bench.session().watch(() -> {
            // Something else has changed the draft, so what was being typed may be gone.
            if (typing != null) {
                abandon();
            }
        });
    }

    void open(Typing next) {
        commit();
        bench.view().reveal(next.box(bench.session().diagram()));
        typing = next;
        field.setText(next.text(bench.session().draft()).replaceAll("\\s*\\R\\s*", " "));
        offered = field.getText();
        field.setAccessibleText(next instanceof Typing.TransitionLabel ? "Arrow's label" : "State's name");
        field.setVisible(true);
        place();
        field.requestFocus();
        field.selectAll();
    }

    Optional<Typing> commit() {
        Typing finished = typing;
        if (finished == null) {
            return Optional.empty();
        }
        close();
        return finished.commit(
                bench.session(),
                field.getText().equals(offered) ? finished.text(bench.session().draft()) : field.getText());
    }

    private void abandon() {
        close();
        onDone.run();
    }

    private void close() {
        typing = null;
        onDone.run();
        field.setVisible(false);
    }

    private void place() {
        if (typing != null) {
            Text ruler = new Text(field.getText());
            ruler.setFont(field.getFont());
            double width = Math.min(
                    getWidth() - 16,
                    Math.max(LEAST_WIDTH, ruler.getLayoutBounds().getWidth() + 40));
            Box box = Box.around(
                    bench.view()
                            .viewport()
                            .toScreen(typing.box(bench.session().diagram()).centre()),
                    width,
                    30);
            field.resizeRelocate(Math.max(8, Math.min(getWidth() - width - 8, box.x())), box.y(), width, box.height());
        }
    }
}
