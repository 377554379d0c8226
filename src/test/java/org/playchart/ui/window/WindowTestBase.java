package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.editor.EditorSession;
import org.playchart.editor.Samples;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.ui.canvas.ChartCanvas;
import org.playchart.ui.files.FilePicker;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;

/** The real window, worked by a robot. Only the platform's file dialogs, which need a display, are stood in for. */
abstract class WindowTestBase extends ApplicationTest {
    @TempDir
    Path folder;

    EditorWindow window;
    Stage stage;

    /** Answers each question for a file with the name given to {@link #willPick}. */
    private Optional<Path> pick = Optional.empty();

    @Override
    public void start(Stage primary) {
        launch();
        window.bench().open(EditorSession.blank(), "Untitled", Optional.empty());
    }

    /** Where the window keeps its settings. */
    Path home() {
        return folder.resolve("home");
    }

    void launch() {
        stage = new Stage();
        window = new EditorWindow(
                stage,
                new FilePicker() {
                    @Override
                    public Optional<Path> toOpen(Window owner, Optional<Path> near) {
                        return pick;
                    }

                    @Override
                    public Optional<Path> withExtension(
                            Window owner, Optional<Path> near, String title, String extension) {
                        return pick;
                    }

                    @Override
                    public List<Path> several(Window owner, Optional<Path> near, String title, String extension) {
                        return pick.stream().toList();
                    }

                    @Override
                    public Optional<Path> toSave(Window owner, Optional<Path> near, String name) {
                        return pick;
                    }

                    @Override
                    public Optional<Path> media(Window owner, Optional<Path> near, boolean sound) {
                        return pick;
                    }

                    @Override
                    public Optional<Path> folder(Window owner, Optional<Path> near) {
                        return pick;
                    }
                },
                home());
        window.show(Optional.empty());
        stage.setX(0);
        stage.setY(0);
        stage.setWidth(1280);
        stage.setHeight(720);
    }

    @Override
    public void stop() {
        stage.hide();
    }

    void open(String sample) {
        interact(() -> window.bench().openSample(Samples.GAMES, sample));
    }

    Path willPick(String name) {
        pick = Optional.of(folder.resolve(name));
        return pick.get();
    }

    void shortcut(KeyCode key) {
        push(KeyCode.CONTROL, key);
    }

    /** TestFX counts a button in a hidden pane as visible. One that has just appeared has no place until the next layout. */
    void clickButton(String text) {
        Predicate<Node> named = node -> node instanceof ButtonBase button
                && (text.equals(button.getText()) || text.equals(button.getAccessibleText()))
                && Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
        await(
                "the button " + text + " shows",
                () -> ask(() -> {
                    lookup(named)
                            .queryAll()
                            .forEach(button -> button.getScene().getRoot().layout());
                    return lookup(named)
                            .match(NodeQueryUtils.isVisible())
                            .tryQuery()
                            .isPresent();
                }));
        ButtonBase button =
                ask(() -> lookup(named).match(NodeQueryUtils.isVisible()).query());
        if (ask(() -> button.getScene().getRoot() instanceof DialogPane && ButtonBar.getButtonData(button) != null)) {
            // A dialog is centred again after it shows, so the mouse could miss.
            Platform.runLater(button::fire);
            WaitForAsyncUtils.waitForFxEvents();
        } else {
            clickOn(named);
        }
    }

    /** The control with this accessible name, which gets the keyboard. */
    Node control(String name) {
        Node control = lookup((Node node) -> node instanceof Control
                        && name.equals(node.getAccessibleText())
                        && node.getParent().isVisible())
                .query();
        interact(control::requestFocus);
        return control;
    }

    void pickFrom(String menu, String item) {
        clickButton(menu);
        clickOn((Node node) -> node instanceof Label label
                && item.equals(label.getText())
                && label.getScene().getWindow() instanceof PopupWindow);
    }

    /** Runs the game for so long at once, instead of waiting. */
    void elapse(double seconds) {
        interact(() -> IntStream.range(0, (int) (seconds * 20))
                .forEach(frame -> window.bench().playback().elapse(0.05)));
    }

    void enter(String text) {
        write(text, 0).push(KeyCode.ENTER);
    }

    /** A point of the canvas, in its own pixels, on the screen. */
    Point2D onCanvas(double x, double y) {
        return ask(() -> canvas().localToScreen(x, y));
    }

    Point2D onChart(Point point) {
        Point pixels = ask(() -> window.bench().view().viewport().toScreen(point));
        return onCanvas(pixels.x(), pixels.y());
    }

    Point2D title(String state) {
        return onChart(
                ask(() -> window.bench().session().diagram().title(id(state)).centre()));
    }

    Point2D bottomEdge(String state) {
        Box box = ask(() -> window.bench().session().diagram().box(id(state)));
        return onChart(new Point(box.x() + box.width() * 0.2, box.bottom()));
    }

    void dragTo(Point2D from, Point2D to) {
        drag(from, MouseButton.PRIMARY).moveTo(from.midpoint(to)).dropTo(to);
    }

    ChartOutline outline() {
        return window.bench().session().current().outline();
    }

    String id(String state) {
        return outline().states().stream()
                .filter(found -> found.name().equals(state))
                .findFirst()
                .orElseThrow()
                .id();
    }

    List<String> states() {
        return ask(() -> outline().states().stream().skip(1).map(State::name).toList());
    }

    ChartCanvas canvas() {
        return (ChartCanvas) stage.getScene().lookup("#chart");
    }

    /** The states with no children that the canvas last painted as active. */
    List<String> lit() {
        return ask(() -> outline().states().stream()
                .filter(state -> state.children().isEmpty()
                        && canvas().painted().play().active().contains(state.id()))
                .map(State::name)
                .toList());
    }

    void awaitLit(String state) {
        await(state + " is lit", () -> lit().contains(state));
    }

    /** The limit only ends a test that would never finish. */
    void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(180, TimeUnit.SECONDS, condition);
        } catch (TimeoutException never) {
            throw new AssertionError("It never happened that " + what, never);
        }
    }

    <T> T ask(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, question);
    }
}
