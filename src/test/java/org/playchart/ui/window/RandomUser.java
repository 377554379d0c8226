package org.playchart.ui.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.Workbench;

/** Clicks, drags, types, undoes and plays at random, with a liking for places where something happens. */
final class RandomUser {
    private static final List<String> TEXTS = List.of(
            "Menu",
            "Playing",
            "Game Over",
            "score",
            "lives",
            "GO",
            "HIT",
            "GO [lives > 0] / lives -= 1",
            "after 0.1s",
            "every 50ms / score += 1",
            "always",
            "else",
            "done",
            "any",
            "GO(n) / raise GO",
            "/ send GO after 1s",
            "[in(Menu)]",
            "score / 0",
            "{score}",
            "{",
            "(((",
            "\"",
            "a/b",
            "x.y",
            "\\",
            "#",
            "",
            " ",
            "0",
            "1",
            "-1",
            "2.5",
            "100000",
            "1e308",
            "99999999999999999999",
            "NaN",
            "true",
            "#ff0000",
            "art/heart.png",
            "../up.png",
            "Größe",
            "状態",
            "🎮",
            "send START",
            "wait 1s",
            "expect in(Menu)",
            "Wide ".repeat(12));
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.DELETE,
            KeyCode.BACK_SPACE,
            KeyCode.SPACE,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.PAGE_UP,
            KeyCode.PAGE_DOWN,
            KeyCode.DIGIT1,
            KeyCode.DIGIT2,
            KeyCode.P);

    private final FastRobot robot = new FastRobot();
    private final List<String> journal = new ArrayList<>();
    private final List<Runnable> habits = new ArrayList<>();
    private final Random random;
    private final WindowTargets targets;
    private final Workbench bench;

    RandomUser(Random random, Stage stage, Workbench bench) {
        this.random = random;
        this.bench = bench;
        targets = new WindowTargets(stage);
        habit(20, () -> click(control(), MouseButton.PRIMARY, 1));
        habit(10, () -> click(spot(), MouseButton.PRIMARY, 1));
        habit(5, () -> click(spot(), MouseButton.PRIMARY, 2));
        habit(3, () -> click(spot(), MouseButton.SECONDARY, 1));
        habit(16, this::drag);
        habit(8, this::fillField);
        habit(17, this::command);
        habit(6, () -> push(any(KEYS)));
        habit(5, this::undoOrRedo);
        habit(7, this::play);
        habit(3, this::scroll);
    }

    void act() throws TimeoutException {
        // So that the step follows from the seed, and not from how quick the machine is.
        FastRobot.awaitWorkers();
        FastRobot.start(() -> bench.view().elapse(60));
        FastRobot.awaitFrame();
        if (!FastRobot.ask(() -> targets.front().equals(targets.stage())) && random.nextInt(4) > 0) {
            answer();
        } else if (FastRobot.ask(targets.stage()::isFullScreen) && random.nextInt(4) == 0) {
            push(KeyCode.F11);
        } else if (FastRobot.ask(() -> targets.keyboard().getFocusOwner() instanceof TextInputControl)
                && random.nextBoolean()) {
            type();
        } else {
            any(habits).run();
        }
    }

    /** Closes each menu and dialog, as Escape would. */
    void calmDown() {
        while (!FastRobot.ask(() -> targets.front().equals(targets.stage()))) {
            FastRobot.start(() -> targets.front().hide());
        }
    }

    /** What it has done so far, a line for each step. */
    List<String> journal() {
        return journal;
    }

    private void habit(int weight, Runnable action) {
        habits.addAll(Collections.nCopies(weight, action));
    }

    private void answer() {
        if (random.nextInt(4) == 0) {
            push(any(List.of(KeyCode.ESCAPE, KeyCode.ENTER)));
        } else {
            click(control(), MouseButton.PRIMARY, 1);
        }
    }

    private void click(Point2D at, MouseButton button, int times) {
        List<KeyCode> held = modifiers();
        journal.add("click " + button + " " + times + " times at " + at + " holding " + held);
        robot.holding(held, () -> robot.click(at, button, times));
    }

    /** Now and then something else happens before the button is let go. */
    private void drag() {
        Point2D from = random.nextInt(8) == 0 ? control() : spot();
        Point2D to = random.nextBoolean() ? spot() : from.add(random.nextInt(-150, 150), random.nextInt(-150, 150));
        MouseButton button = random.nextInt(10) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY;
        journal.add("drag " + button + " from " + from + " to " + to);
        robot.move(from);
        robot.press(button);
        robot.move(from.midpoint(to));
        if (random.nextInt(5) == 0) {
            any(List.<Runnable>of(this::undoOrRedo, this::command, this::scroll, () -> push(any(KEYS))))
                    .run();
        }
        // The headless toolkit throws if the pointer has not moved between the start of a drag and its drop.
        robot.move(to.add(1, 0));
        robot.move(to);
        robot.release(button);
        journal.add("drop");
    }

    private void fillField() {
        click(inside(FastRobot.ask(targets::fields)), MouseButton.PRIMARY, 1);
        type();
    }

    private void type() {
        if (random.nextInt(4) > 0) {
            push(KeyCode.CONTROL, KeyCode.A);
        }
        write(any(TEXTS));
        if (random.nextInt(5) > 0) {
            push(any(List.of(KeyCode.ENTER, KeyCode.ENTER, KeyCode.ENTER, KeyCode.TAB, KeyCode.ESCAPE)));
        }
    }

    /** By its keys, or else through the palette. */
    private void command() {
        List<MenuItem> commands = FastRobot.ask(targets::commands);
        if (commands.isEmpty()) {
            return;
        }
        MenuItem command = any(commands);
        journal.add("ask for " + command.getText());
        if (command.getAccelerator() instanceof KeyCodeCombination keys) {
            push(Stream.of(
                            keys.getShortcut() == ModifierValue.DOWN ? KeyCode.CONTROL : null,
                            keys.getShift() == ModifierValue.DOWN ? KeyCode.SHIFT : null,
                            keys.getAlt() == ModifierValue.DOWN ? KeyCode.ALT : null,
                            keys.getCode())
                    .filter(Objects::nonNull)
                    .toArray(KeyCode[]::new));
        } else {
            push(KeyCode.CONTROL, KeyCode.K);
            write(command.getText());
            push(KeyCode.ENTER);
        }
    }

    private void undoOrRedo() {
        boolean undo = random.nextInt(3) > 0;
        for (int steps = random.nextInt(1, 4); steps > 0; steps--) {
            push(
                    undo
                            ? new KeyCode[] {KeyCode.CONTROL, KeyCode.Z}
                            : new KeyCode[] {KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z});
        }
    }

    /** Random edits soon leave errors, and then nothing plays; so it often undoes them first. */
    private void play() {
        for (int tries = random.nextInt(12); tries > 0 && FastRobot.ask(this::hasErrors); tries--) {
            push(KeyCode.CONTROL, KeyCode.Z);
        }
        push(any(List.of(KeyCode.F5, KeyCode.F5, KeyCode.F6, KeyCode.F7, KeyCode.F8)));
        KeyCode key = any(KEYS);
        int frames = random.nextInt(40);
        journal.add("hold " + key + " for " + frames + " frames");
        robot.holding(
                List.of(key),
                () -> FastRobot.start(() -> IntStream.range(0, frames)
                        .forEach(frame -> bench.playback().elapse(0.05))));
    }

    private boolean hasErrors() {
        return ProjectChecker.problems(bench.session().current().project()).stream()
                .anyMatch(Problem::isError);
    }

    private void scroll() {
        Point2D at = spot();
        int notches = random.nextInt(-4, 5);
        List<KeyCode> held = random.nextBoolean() ? List.of(KeyCode.CONTROL) : List.of();
        journal.add("scroll " + notches + " at " + at + " holding " + held);
        robot.move(at);
        robot.holding(held, () -> robot.scroll(notches));
    }

    private void push(KeyCode... keys) {
        journal.add("push " + List.of(keys));
        robot.push(keys);
    }

    private void write(String text) {
        journal.add("type " + text);
        robot.type(text, FastRobot.ask(targets::keyboard));
    }

    private List<KeyCode> modifiers() {
        return random.nextInt(8) == 0 ? List.of(any(List.of(KeyCode.SHIFT, KeyCode.CONTROL, KeyCode.ALT))) : List.of();
    }

    private Point2D control() {
        return inside(FastRobot.ask(targets::controls));
    }

    /** On a state or an arrow, or anywhere on any canvas. */
    private Point2D spot() {
        List<Point2D> marks = FastRobot.ask(() -> targets.landmarks(bench));
        return marks.isEmpty() || random.nextInt(5) < 2 ? inside(FastRobot.ask(targets::canvases)) : any(marks);
    }

    /** With none to choose from, anywhere in the window. */
    private Point2D inside(List<Bounds> places) {
        Bounds box = places.isEmpty() ? FastRobot.ask(targets::whole) : any(places);
        return new Point2D(
                Math.rint(box.getMinX() + box.getWidth() * random.nextDouble(0.05, 0.95)),
                Math.rint(box.getMinY() + box.getHeight() * random.nextDouble(0.05, 0.95)));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
