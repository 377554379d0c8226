package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.ProjectSearch;
import org.playchart.check.search.SearchBudget;
import org.playchart.editor.playback.Playback;
import org.playchart.play.Run;
import org.playchart.project.Project;
import org.playchart.stage.Drawable;
import org.playchart.stage.MusicTrack;
import org.testfx.robot.MouseRobot;
import org.testfx.util.NodeQueryUtils;

/** Follows {@code docs/tutorial-dungeon.md} with the mouse and the keyboard alone, and then plays the game. */
class DungeonTutorialTest extends TutorialTestBase {
    private static final int MAX_ACTIONS = 150;
    private static final int ACTIONS = 75;
    private static final String SIGN = "The key is in the cellar.";

    private final AtomicInteger actions = new AtomicInteger();
    private volatile boolean typing;

    @Test
    void aDungeonIsBuiltInFewActionsLostAndWon() throws Exception {
        countActions();
        paintTheRooms();
        addTheHero();
        addDoorsAndAKey();
        addAnEnemy();
        addTheScreens();
        assertThat(actions.get())
                .as("the count that the tutorial gives")
                .isEqualTo(ACTIONS)
                .isLessThanOrEqualTo(MAX_ACTIONS);
        assertThat(ProjectChecker.problems(project())).isEmpty();
        assertThat(ProjectSearch.run(project(), new SearchBudget(100_000)).isProof())
                .isTrue();

        // Time passes only in until().
        interact(() -> window.bench().playback().useSpeed(0));
        clickOn("#play");
        tryTheScreensAndTheLock();
        loseToTheEnemy();
        beatTheEnemy();
        takeTheKeyAndWin();
    }

    private void paintTheRooms() throws IOException {
        clickOn(named("Name"));
        shortcut(KeyCode.A);
        enter("Blob Keep");
        clickOn("#to-stage");
        pickFrom("Presets", "Title screen");
        clickButton("Scene of Playing");
        clickButton("Dungeon");
        clickButton("New room");
        enter("Cellar");
        clickButton("New room");
        enter("Vault");
        clickButton("Scene of Room");
        doubleClickAtOnce();
        enter("Hall");
        assertThat(states()).containsExactly("Title", "Playing", "Hall", "Cellar", "Vault");
        clickOn(tile(3));
        dragTo(cell(7, 1), cell(7, 8));
        clickButton("Scene of Vault");
        clickOn(tile(11));
        push(KeyCode.R);
        dragTo(cell(1, 1), cell(4, 8));
        dragTo(cell(10, 1), cell(13, 8));
        clickButton("Scene of Cellar");
        clickOn(tile(4));
        dragTo(cell(8, 3), cell(8, 8));
        picture("dungeon-paint");
        push(KeyCode.V);
    }

    private void addTheHero() throws IOException {
        clickButton("Scene of Playing");
        pickFrom("Presets", "Top-down hero");
        pickFrom("Presets", "Sword");
        pickFrom("Presets", "Hearts");
        pickFrom("Choose music", "Dungeon: slow and mysterious");
    }

    private void addDoorsAndAKey() throws IOException {
        clickButton("Scene of Cellar");
        pickFrom("Presets", "Key");
        dragTo(cell(7, 5), cell(12, 7));
        clickButton("Scene of Hall");
        pickFrom("Presets", "Sign");
        clickOn(named("Sign"));
        shortcut(KeyCode.A);
        enter(SIGN);
        pickFrom("Presets", "Door");
        Point2D knob = onField(580, 199);
        drag(knob, MouseButton.PRIMARY).moveTo(cell(10, 2)).moveTo(named("Scene of Cellar"));
        dropTo(cell(0, 5));
        clickButton("Scene of Hall");
        pickFrom("Presets", "Door");
        choose("Leads to", "Vault");
        choose("Lock", "Needs Key");
        picture("dungeon-doors");
    }

    private void addAnEnemy() throws IOException {
        clickButton("Scene of Cellar");
        pickFrom("Presets", "Enemy that chases");
        picture("dungeon-enemy");
    }

    private void addTheScreens() throws IOException {
        clickButton("Scene of Vault");
        pickFrom("Presets", "Treasure");
        pickFrom("Presets", "Pause overlay");
        pickFrom("Presets", "Game-over screen");
        pickFrom("Presets", "Victory screen");
        clickButton("Touch");
        shortcut(KeyCode.L);
        await("the chart is tidy", () -> !ask(window.bench().layoutRunner()::isWorking));
        picture("dungeon-chart");
    }

    private void tryTheScreensAndTheLock() {
        until("Game", "in(Title)");
        assertThat(shownTexts()).contains("Blob Keep");
        assertThat(tunes()).isEmpty();
        tap(KeyCode.ENTER, "in(Hall)");
        assertThat(tunes()).containsExactly("art/dungeon.ogg");

        Set<Integer> poses = new HashSet<>();
        for (int x : List.of(140, 180, 216)) {
            walk(KeyCode.RIGHT, "x > " + x);
            poses.addAll(shownFrames("art/knight.png"));
        }
        assertThat(poses)
                .as("frames of the walk to the right")
                .hasSizeGreaterThan(1)
                .isSubsetOf(10, 11, 12, 13);
        walk(KeyCode.UP, "gap(Sign) < 10");
        tap(KeyCode.ENTER, "in(Sign)");
        assertThat(ask(() -> run().frame().drawables().toString())).contains(SIGN);
        tap(KeyCode.ENTER, "not in(Sign)");

        tap(KeyCode.P, "in(Paused)");
        tap(KeyCode.ENTER, "in(Hall) and not in(Paused)");
        walk(KeyCode.RIGHT, "x > 295");
        walk(KeyCode.UP, "blocked(up)");
        expect("Game", "in(Hall) and count(Lock) == 1");
        tap(KeyCode.P, "in(Paused)");
        tap(KeyCode.DOWN, "in(Paused)");
        tap(KeyCode.ENTER, "in(Title)");
        tap(KeyCode.ENTER, "in(Hall)");
    }

    private void loseToTheEnemy() {
        lureTheEnemyRoundTheWall();
        assertThat(shownFrames("art/hearts.png"))
                .as("full hearts")
                .filteredOn(frame -> frame == 0)
                .hasSize(3);
        until("Game", "hearts == 2");
        assertThat(shownFrames("art/hearts.png"))
                .filteredOn(frame -> frame == 0)
                .hasSize(2);
        until("Game", "in(GameOver)");
        assertThat(shownTexts()).contains("Game over");
        tap(KeyCode.ENTER, "in(Hall) and hearts == 3");
    }

    /** The wall's left side is at 320, and its top at 120. */
    private void lureTheEnemyRoundTheWall() {
        walk(KeyCode.DOWN, "y > 215");
        go(KeyCode.RIGHT, "Cellar");
        assertThat(tunes()).containsExactly("art/dungeon.ogg");
        until("Blob", "in(Patrol) and y > 250");
        until("Blob", "in(Patrol) and y < 150");
        walk(KeyCode.UP, "y < 100");
        walk(KeyCode.RIGHT, "x > 290");
        until("Blob", "in(Chase)");
        walk(KeyCode.DOWN, "y > 290");
        until("Blob", "x < 340");
        expect("Blob", "in(Chase) and y < 120");
        until("Blob", "x < 320 and y > 160");
    }

    private void beatTheEnemy() throws IOException {
        lureTheEnemyRoundTheWall();
        walk(KeyCode.UP, "facing(up)");
        until("Hero", "gap(Blob) < 24");
        push(KeyCode.SPACE);
        until("Blob", "in(Hurt) and health == 1");
        assertThat(shownFrames("art/sword.png")).hasSize(1);
        picture("dungeon-play");
        until("Blob", "in(Chase) and gap(Hero) < 24");
        tap(KeyCode.SPACE, "count(Blob) == 0 and hearts == 3");
    }

    private void takeTheKeyAndWin() {
        walk(KeyCode.UP, "y < 100");
        walk(KeyCode.RIGHT, "x > 495");
        expect("Game", "count(Key) == 1");
        walk(KeyCode.DOWN, "Game.hasKey");
        walk(KeyCode.UP, "y < 100");
        walk(KeyCode.LEFT, "x < 80");
        walk(KeyCode.DOWN, "y > 215");
        go(KeyCode.LEFT, "Hall");
        go(KeyCode.RIGHT, "Cellar");
        expect("Game", "count(Key) == 0 and hasKey");
        go(KeyCode.LEFT, "Hall");
        walk(KeyCode.LEFT, "x < 305");
        go(KeyCode.UP, "Vault");
        go(KeyCode.DOWN, "Hall");
        go(KeyCode.UP, "Vault");
        go(KeyCode.UP, "Won");
        assertThat(shownTexts()).contains("You win!");
    }

    private void tap(KeyCode key, String outcome) {
        push(key);
        until("Game", outcome);
    }

    private void walk(KeyCode key, String end) {
        press(key);
        until("Hero", end);
        release(key);
    }

    private void go(KeyCode key, String state) {
        press(key);
        until("Game", "in(" + state + ")");
        release(key);
    }

    /** Lets the game's time pass in twentieths of a second, at least one, until the condition holds for that kind. */
    private void until(String kind, String condition) {
        interact(() -> {
            Playback playback = window.bench().playback();
            playback.useSpeed(1);
            int steps = 0;
            do {
                playback.elapse(0.05);
            } while (!holds(kind, condition) && ++steps < 200);
            playback.useSpeed(0);
        });
        expect(kind, condition);
    }

    private void expect(String kind, String condition) {
        assertThat(ask(() -> holds(kind, condition)))
                .as("%s: %s", kind, condition)
                .isTrue();
    }

    private boolean holds(String kind, String condition) {
        long actor = kind.equals("Game")
                ? 0
                : run().inspector().orElseThrow().actors().stream()
                        .filter(each -> each.name().startsWith(kind))
                        .findFirst()
                        .orElseThrow()
                        .id();
        return run().read(actor, condition).shown().equals("true");
    }

    private List<Integer> shownFrames(String file) {
        return ask(() -> run().frame().drawables().stream()
                .flatMap(drawn -> drawn.shape() instanceof Drawable.Image image
                                && image.file().equals(file)
                        ? Stream.of(image.frame())
                        : Stream.empty())
                .toList());
    }

    private List<String> tunes() {
        return ask(() -> run().music().stream().map(MusicTrack::file).toList());
    }

    private Run run() {
        return window.bench().playback().run().orElseThrow();
    }

    /** Counts what reaches any window: each press of a mouse button, and each key that is no modifier. */
    private void countActions() {
        EventHandler<InputEvent> counter = event -> {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED
                    || (event.getEventType() == KeyEvent.KEY_PRESSED
                            && !typing
                            && !((KeyEvent) event).getCode().isModifierKey())) {
                actions.incrementAndGet();
            }
        };
        ListChangeListener<Window> opened = change -> change.getList().forEach(each -> {
            each.removeEventFilter(InputEvent.ANY, counter);
            each.addEventFilter(InputEvent.ANY, counter);
        });
        interact(() -> {
            stage.addEventFilter(InputEvent.ANY, counter);
            Window.getWindows().addListener(opened);
            stage.addEventHandler(
                    WindowEvent.WINDOW_HIDDEN, hidden -> Window.getWindows().removeListener(opened));
        });
    }

    /** The text is one action, and Enter another. It may hold only words. */
    @Override
    void enter(String text) {
        assertThat(text).matches("[A-Za-z .]+");
        typing = true;
        write(text, 0);
        typing = false;
        actions.incrementAndGet();
        push(KeyCode.ENTER);
    }

    /** With no wait between the clicks, which a busy machine would stretch into two single ones. */
    private void doubleClickAtOnce() {
        MouseRobot mouse = robotContext().getMouseRobot();
        interact(() -> {
            for (int click = 0; click < 2; click++) {
                mouse.pressNoWait(MouseButton.PRIMARY);
                mouse.releaseNoWait(MouseButton.PRIMARY);
            }
        });
    }

    private void choose(String list, String item) {
        clickOn(named(list));
        clickOn((Node node) -> node instanceof ListCell<?> cell
                && item.equals(cell.getText())
                && cell.getScene().getWindow() instanceof PopupWindow);
    }

    /** Unlike {@link #control}, this leaves the focus alone. */
    private Node named(String name) {
        interact(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
        return lookup((Node node) -> name.equals(node.getAccessibleText()))
                .match(NodeQueryUtils.isVisible())
                .query();
    }

    /** A frame of the sheet, which has eight columns and two rows. */
    private Point2D tile(int frame) {
        Node palette = named("Tiles of art/dungeon-tiles.png");
        return ask(() -> {
            double side = palette.getLayoutBounds().getWidth() / 8;
            return palette.localToScreen(side * (frame % 8 + 0.5), side * (Math.floorDiv(frame, 8) + 0.5));
        });
    }

    private Point2D cell(int column, int row) {
        return onField(40 * column + 20, 40 * row + 20);
    }

    private Project project() {
        return ask(() -> window.bench().session().current().project());
    }
}
