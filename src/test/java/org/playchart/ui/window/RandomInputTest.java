package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.scene.input.Clipboard;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.playchart.TestEffort;
import org.playchart.editor.EditorSession;
import org.playchart.editor.FileVersion;
import org.playchart.editor.Messages;
import org.playchart.editor.Samples;
import org.playchart.editor.edit.FreshNames;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

/** Random input to the real window. {@code -Dplaychart.actions=N} lets it go on longer, and {@code -Dplaychart.seed=S} elsewhere. */
class RandomInputTest extends WindowTestBase {
    /** Few enough that undo can reach back to a round's start. */
    private static final int ROUND = 200;

    /** The random user opens other projects now and then, which ends a history. */
    private static final int BETWEEN_UNDOINGS = 50;

    private static final List<String> FILES =
            List.of("game.playchart.json", "heart.png", "heart.png", "out", "run.play", "slot.playsave");

    private final Queue<Throwable> thrown = new ConcurrentLinkedQueue<>();
    private final Thread.UncaughtExceptionHandler usualHandler = Thread.getDefaultUncaughtExceptionHandler();
    private volatile Project opened;
    private int openings;

    static LongStream seeds() {
        return LongStream.iterate(Long.getLong("playchart.seed", 1), seed -> seed + 1)
                .limit(Integer.getInteger("playchart.actions", TestEffort.of(1, 2) * ROUND) / ROUND);
    }

    @BeforeEach
    void watch() {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            if (!isHeadlessDragFault(error)) {
                thrown.add(error);
            }
        });
        interact(() -> {
            EditorSession session = window.bench().session();
            session.watch(() -> {
                if (openings != session.openCount()) {
                    openings = session.openCount();
                    opened = session.current().project();
                }
            });
            window.bench().messages().watch(this::catchReported);
            stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, WindowEvent::consume);
        });
    }

    @AfterEach
    void stopWatching() {
        Thread.setDefaultUncaughtExceptionHandler(usualHandler);
    }

    @ParameterizedTest(name = "[seed {0}]")
    @MethodSource("seeds")
    void randomUseThrowsNothingAndLosesNothing(long seed) throws Exception {
        Files.copy(Path.of("samples/art/heart.png"), folder.resolve("heart.png"));
        Runnable unseed = ask(() -> FreshNames.seedIds(seed));
        interact(() -> {
            openOneOfAll((int) seed);
            window.bench().playback().useSeed(String.valueOf(seed));
        });
        Random random = new Random(seed);
        RandomUser user = new RandomUser(random, stage, window.bench());
        Set<Project> seen = new HashSet<>();
        try {
            for (int action = 1; action <= ROUND; action++) {
                willPick(FILES.get(random.nextInt(FILES.size())));
                user.act();
                assertThat(thrown).isEmpty();
                Project now = project();
                seen.add(now);
                assertSame(
                        "once written and read",
                        ProjectFile.parse(ProjectFile.text(now).getBytes(StandardCharsets.UTF_8), "it"),
                        now);
                if (action % BETWEEN_UNDOINGS == 0) {
                    user.calmDown();
                    assertThatHistoryIsWhole();
                }
            }
            assertThat(seen.size()).as("the versions that the random user made").isGreaterThan(1);
            assertThatASaveKeepsAll();
            assertThat(thrown).isEmpty();
        } catch (AssertionError | FileProblem | TimeoutException | RuntimeException failure) {
            List<String> steps = user.journal();
            Throwable cause = Objects.requireNonNullElse(thrown.peek(), failure);
            throw new AssertionError(
                    "With seed " + seed + ": " + cause + "\nAfter " + steps.size() + " steps, of which the last were:\n"
                            + String.join("\n", steps.subList(Math.max(0, steps.size() - 15), steps.size())),
                    cause);
        } finally {
            FastRobot.start(unseed);
            user.calmDown();
        }
    }

    private void assertThatHistoryIsWhole() {
        FastRobot.start(canvas()::finishTyping);
        interact(() -> {
            EditorSession session = window.bench().session();
            Project last = session.current().project();
            int steps = 0;
            for (; session.canUndo(); steps++) {
                session.undo();
            }
            assertSame("with all undone", session.current().project(), opened);
            IntStream.range(0, steps).forEach(step -> session.redo());
            assertSame("with all redone", session.current().project(), last);
        });
    }

    private void assertThatASaveKeepsAll() {
        EditorSession session = window.bench().session();
        Project last = project();
        Path file = folder.resolve("kept.playchart.json");
        ask(() -> {
            session.save(file);
            window.bench().open(ProjectFile.read(file), "kept", Optional.of(FileVersion.of(file)));
            return file;
        });
        assertSame("saved and opened again", project(), last);
    }

    /** The texts first, as their difference is the easier to read. */
    private static void assertSame(String when, Project actual, Project expected) {
        if (!actual.equals(expected)) {
            assertThat(ProjectFile.text(actual).lines())
                    .as(when)
                    .containsExactlyElementsOf(
                            ProjectFile.text(expected).lines().toList());
            assertThat(actual).as(when).usingRecursiveComparison().isEqualTo(expected);
        }
    }

    /** The samples, the templates and a blank project take turns, and so do the chart and the stage. */
    private void openOneOfAll(int turn) {
        List<Runnable> starts = new ArrayList<>();
        starts.add(() -> window.bench().open(EditorSession.blank(), "Untitled", Optional.empty()));
        for (Samples shelf : Samples.values()) {
            shelf.names().forEach(name -> starts.add(() -> window.bench().openSample(shelf, name)));
        }
        starts.get(Math.floorMod(turn, starts.size())).run();
        window.bench()
                .focus()
                .show(turn % 2 == 0
                        && window.bench().session().current().project().stage().isPresent());
    }

    /** The window catches what its own threads throw, and offers to copy the details. */
    private void catchReported() {
        window.bench().messages().shown().stream()
                .filter(message -> message.topic() == Messages.Topic.ERROR)
                .forEach(message -> {
                    message.answers().get(0).action().run();
                    thrown.add(new AssertionError(Clipboard.getSystemClipboard().getString()));
                });
    }

    private Project project() {
        return FastRobot.ask(() -> window.bench().session().current().project());
    }

    /** Monocle itself fails when a drag leaves a window that it has not told of the drag. */
    private static boolean isHeadlessDragFault(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        return error instanceof NullPointerException
                && frames.length > 1
                && frames[0].getMethodName().startsWith("notifyDrag")
                && frames[1].getClassName().endsWith("MonocleView");
    }
}
