package org.playchart.ui.window;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.testfx.util.WaitForAsyncUtils;

/** The toolkit's own robot, without the pauses that TestFX's makes after each event. */
final class FastRobot {
    private final Robot robot = ask(Robot::new);

    /** Works while a dialog is open, too. The limit only ends a window that hangs. */
    static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater)
                .orTimeout(2, TimeUnit.MINUTES)
                .join();
    }

    /** Does not wait for the work's end, since it may open a dialog. */
    static void start(Runnable work) {
        Platform.runLater(work);
        settle();
    }

    /** A frame lays the windows out, and moves the focus off what is gone. */
    static void awaitFrame() {
        CompletableFuture<Boolean> begun = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                begun.complete(true);
            }
        }.start());
        begun.orTimeout(2, TimeUnit.MINUTES).join();
        settle();
    }

    /** Until no other thread is working for the window, or searching. */
    static void awaitWorkers() throws TimeoutException {
        List<Thread> own = List.of(Thread.currentThread(), ask(Thread::currentThread));
        WaitForAsyncUtils.waitFor(2, TimeUnit.MINUTES, () -> {
            awaitFrame();
            return Thread.getAllStackTraces().keySet().stream()
                    .noneMatch(thread -> !own.contains(thread) && isAtWork(thread));
        });
    }

    private static boolean isAtWork(Thread thread) {
        return thread.getState() == Thread.State.RUNNABLE
                && Stream.of(thread.getStackTrace())
                        .anyMatch(call -> call.getClassName().matches("org\\.playchart\\.(ui|check)\\..*"));
    }

    /** The robot posts its events, and their handlers post more. */
    private static void settle() {
        ask(() -> true);
        ask(() -> true);
    }

    void move(Point2D to) {
        start(() -> robot.mouseMove(to));
    }

    void press(MouseButton button) {
        start(() -> robot.mousePress(button));
    }

    void release(MouseButton button) {
        start(() -> robot.mouseRelease(button));
    }

    void click(Point2D at, MouseButton button, int times) {
        move(at);
        for (int i = 0; i < times; i++) {
            Platform.runLater(() -> robot.mousePress(button));
            Platform.runLater(() -> robot.mouseRelease(button));
        }
        settle();
    }

    void scroll(int notches) {
        start(() -> robot.mouseWheel(notches));
    }

    void holding(List<KeyCode> keys, Runnable work) {
        keys.forEach(key -> Platform.runLater(() -> robot.keyPress(key)));
        work.run();
        for (int i = keys.size() - 1; i >= 0; i--) {
            KeyCode key = keys.get(i);
            Platform.runLater(() -> robot.keyRelease(key));
        }
        settle();
    }

    void push(KeyCode... keys) {
        holding(List.of(keys), () -> {});
    }

    /** As an input method would, since the robot has only the keys of one keyboard. */
    void type(String text, Scene scene) {
        text.codePoints()
                .mapToObj(Character::toString)
                .forEach(letter -> Platform.runLater(() -> Event.fireEvent(
                        scene.getFocusOwner() == null ? scene : scene.getFocusOwner(),
                        new KeyEvent(KeyEvent.KEY_TYPED, letter, "", KeyCode.UNDEFINED, false, false, false, false))));
        settle();
    }
}
