package org.playchart.play.screen;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.playchart.engine.choice.Choice;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/**
 * What a game shows while its stage draws nothing: what the state says, and its choices as a numbered menu. It keeps the
 * menu's page and cursor, and turns keys and clicks into choices.
 */
public final class AutomaticScreen {
    private static final int MAX_TIMERS = 2;

    /** On a larger screen than this, everything is drawn larger. */
    private static final Box NATURAL = new Box(0, 0, 560, 420);

    private final GameCanvas canvas;
    private @Nullable ScreenLayout layout;
    private List<TimerProgress> timers = List.of();
    private double scale = 1;
    private int page;
    private int cursor;
    private boolean justPicked;

    public AutomaticScreen(GameCanvas canvas) {
        this.canvas = canvas;
    }

    /** Sets what is painted, and what keys and clicks act on. */
    public void show(ScreenContent content, List<TimerProgress> running, double width, double height) {
        List<TimerProgress> shown = running.stream()
                .sorted(Comparator.comparing(TimerProgress::frozen))
                .limit(MAX_TIMERS)
                .toList();
        scale = Math.max(1, Math.min(width / NATURAL.width(), height / NATURAL.height()));
        Box screen = new Box(0, 0, width / scale, height / scale);
        ScreenLayout old = layout;
        if (old == null
                || !old.content().equals(content)
                || !old.screen().equals(screen)
                || shown.size() != timers.size()) {
            layout = ScreenLayout.of(content, canvas, screen, shown.size());
            // A shop keeps its place after a purchase, but a new speech is read from its start.
            if (old == null
                    || !old.content().top().state().equals(content.top().state())
                    || (justPicked
                            && !old.pages()
                                    .get(0)
                                    .lines()
                                    .equals(layout.pages().get(0).lines())
                            && isOnlyText(layout.pages().get(0)))) {
                turnTo(0);
            } else if (page >= layout.pages().size() || cursor < 0 || cursor >= rows().size()) {
                turnTo(Math.min(page, layout.pages().size() - 1));
            }
        }
        timers = shown;
        justPicked = false;
    }

    public void paint(List<RunMessage> messages) {
        canvas.transformed(
                Point.ORIGIN,
                0,
                scale,
                () -> new ScreenPainter(canvas, layout()).paint(layout().pages().get(page), cursor, timers, messages));
    }

    /** Acts on a key, by the stage's name for it, and returns the choice that it picked. */
    public Optional<Choice> press(String key) {
        switch (key) {
            case "Up" -> move(-1);
            case "Down" -> move(1);
            case "Left" -> turn(-1);
            case "Right" -> turn(1);
            case "Enter" -> {
                return pick(cursor);
            }
            default -> {
                return pick(indexOf(row -> row.key().equals(key)));
            }
        }
        return Optional.empty();
    }

    /** Moves the cursor to the row under the pointer, and returns whether there is one that can be picked. */
    public boolean point(Point at) {
        int index = rowAt(at);
        cursor = index < 0 ? cursor : index;
        return index >= 0;
    }

    public Optional<Choice> click(Point at) {
        return pick(rowAt(at));
    }

    private void turn(int step) {
        if (layout().pages().size() > 1) {
            turnTo(Math.floorMod(page + step, layout().pages().size()));
        }
    }

    private void turnTo(int next) {
        page = next;
        cursor = indexOf(row -> true);
    }

    private void move(int step) {
        for (int tried = 1; tried <= rows().size(); tried++) {
            int index = Math.floorMod(cursor + tried * step, rows().size());
            if (!rows().get(index).isBlocked()) {
                cursor = index;
                return;
            }
        }
    }

    private Optional<Choice> pick(int index) {
        if (index < 0 || rows().get(index).isBlocked()) {
            return Optional.empty();
        }
        cursor = index;
        Optional<Choice> choice = rows().get(index).choice();
        justPicked = choice.isPresent();
        if (choice.isEmpty()) {
            turn(1);
        }
        return choice;
    }

    private int rowAt(Point at) {
        return indexOf(row -> layout().boxOf(row).contains(new Point(at.x() / scale, at.y() / scale)));
    }

    /** Of the first such row that is not blocked, or -1. */
    private int indexOf(Predicate<ScreenPage.Row> wanted) {
        return IntStream.range(0, rows().size())
                .filter(index -> !rows().get(index).isBlocked() && wanted.test(rows().get(index)))
                .findFirst()
                .orElse(-1);
    }

    private static boolean isOnlyText(ScreenPage page) {
        return page.rows().stream().allMatch(row -> row.choice().isEmpty());
    }

    private List<ScreenPage.Row> rows() {
        return layout().pages().get(page).rows();
    }

    private ScreenLayout layout() {
        return Objects.requireNonNull(layout, "Nothing has been shown yet");
    }
}
