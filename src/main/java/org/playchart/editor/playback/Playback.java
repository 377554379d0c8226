package org.playchart.editor.playback;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Problem;
import org.playchart.editor.work.Chores;
import org.playchart.language.Value;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;
import org.playchart.play.Instruction;
import org.playchart.play.Opening;
import org.playchart.play.Run;
import org.playchart.play.Script;
import org.playchart.play.timeline.Breakpoints;
import org.playchart.play.timeline.Timeline;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** The run on show: play, pause and restart, and what the designer does to it. The window says how much real time has gone by. */
public final class Playback {
    public enum Status {
        STOPPED,
        PLAYING,
        PAUSED
    }

    final Supplier<Project> projects;
    final Chores chores;
    private final Supplier<String> shownChart;
    private final List<Runnable> watchers = new ArrayList<>();
    private final Map<String, Instruction.SetInput> tunings = new LinkedHashMap<>();
    private final Breakpoints breakpoints = new Breakpoints();
    private final Hands hands = new Hands();
    private final Pace pace = new Pace();
    private Consumer<String> chartShower = chart -> {};
    private Status status = Status.STOPPED;
    private @Nullable Take take;
    private @Nullable Take stopped;
    private @Nullable Following following;
    private int closings;
    private List<Problem> errors = List.of();
    private String typedSeed = "";

    /** {@code projects} gives the project as it now is, without its layout, and {@code shownChart} the id of the chart on the canvas. */
    public Playback(Supplier<Project> projects, Supplier<String> shownChart, Chores chores) {
        this.projects = projects;
        this.shownChart = shownChart;
        this.chores = chores;
    }

    /** Hears every change but the passing of time. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Hears the id of the chart in which a breakpoint was met, or that a recording is of. */
    public void onChartWanted(Consumer<String> shower) {
        chartShower = shower;
    }

    public Status status() {
        return status;
    }

    /** Empty while stopped. */
    public Optional<Take> take() {
        return Optional.ofNullable(take);
    }

    public Optional<Timeline> timeline() {
        return take().map(Take::timeline);
    }

    public Optional<Run> run() {
        return timeline().map(Timeline::run);
    }

    public Hands hands() {
        return hands;
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }

    public double speed() {
        return pace.speed();
    }

    public void useSpeed(double times) {
        pace.use(times);
        announce();
    }

    /** With a blank seed, each run has new luck. */
    public void useSeed(String typed) {
        typedSeed = typed.strip();
    }

    /** What kept the last attempt to play from starting. */
    public List<Problem> errors() {
        return errors;
    }

    /** The recording that another program is writing, while it is followed. */
    public Optional<Path> followed() {
        return Optional.ofNullable(following).map(Following::file);
    }

    /** Whether {@link #elapse} has anything to do. */
    public boolean needsTime() {
        return status == Status.PLAYING
                || following != null
                || take().flatMap(Take::task).isPresent();
    }

    /** Whether it is playing what was recorded, and not what the player does. */
    public boolean isReplaying() {
        return status == Status.PLAYING
                && following == null
                && take != null
                && !take.timeline().isAtEnd();
    }

    /** What Play would start: the whole game, or by itself a chart that no actor runs. */
    public Project playable() {
        return Editions.subject(projects.get(), shownChart.get(), false);
    }

    public void play() {
        if (take == null || (following == null && take.timeline().run().halt().isPresent())) {
            restart();
        } else {
            hands.forgetTaps();
            take.calm();
            become(Status.PLAYING);
        }
    }

    /** Also ends any long work. */
    public void pause() {
        if (take != null) {
            take.cancel();
            become(Status.PAUSED);
        }
    }

    /** Pauses, and goes on by one tick. */
    public void step() {
        if (take == null) {
            restart();
        }
        steer(current -> {
            hands.forgetTaps();
            tick(current);
        });
    }

    /** A run that was played from a state starts there again. */
    public void restart() {
        Opening.Outset outset = timeline()
                .map(past -> past.opening().outset())
                .filter(Opening.InState.class::isInstance)
                .orElse(new Opening.Beginning());
        start(outset instanceof Opening.InState from ? from.chart() : shownChart.get(), outset);
    }

    /** Starts a run in which the chart on the canvas begins in this state. */
    public void playFrom(String state) {
        start(shownChart.get(), new Opening.InState(shownChart.get(), state));
    }

    /** Its project is being closed. Whatever is still being worked out for it is dropped. */
    public void close() {
        closings++;
        take = null;
        stopped = null;
        stop();
    }

    int closings() {
        return closings;
    }

    public boolean canBringBack() {
        return take == null && stopped != null;
    }

    /** Shows the run that was last stopped, paused. */
    public void bringBack() {
        if (canBringBack()) {
            take = stopped;
            pause();
            followEdits();
        }
    }

    public void stop() {
        stopped = take == null ? stopped : take;
        take = null;
        following = null;
        errors = List.of();
        tunings.clear();
        become(Status.STOPPED);
    }

    /** Ends a replay, or the following of a game, and lets the player play on from here. */
    public void takeOver() {
        following = null;
        timeline().ifPresent(Timeline::cut);
        play();
    }

    /** Does what is due after so many seconds of real time. */
    public void elapse(double seconds) {
        if (following != null) {
            following.look();
        }
        Take current = take;
        if (current == null) {
            return;
        }
        if (current.task().isPresent()) {
            work(current);
        } else if (status == Status.PLAYING && following != null && current.isLive()) {
            Timeline timeline = current.timeline();
            Task.slice(() -> timeline.approach(timeline.end(), true) && !interrupted(current));
            interrupted(current);
        } else {
            for (int due = status == Status.PLAYING ? pace.ticksIn(seconds) : 0;
                    due > 0 && status == Status.PLAYING;
                    due--) {
                if (following == null
                        && hands.reachIn()
                        && current.timeline().run().controls().isPresent()) {
                    current.timeline().cut();
                }
                tick(current);
            }
        }
    }

    /** Sends an event for the designer to an actor, or with 0 to the game. */
    public void send(long actor, Signal event, List<Value> arguments) {
        act(actor, new Instruction.Send(event, arguments));
    }

    /** Sets an input, or overwrites a variable. The game's inputs are kept through a restart. */
    public void set(long actor, Slot slot, Value value) {
        if (slot.role() == Slot.Role.INPUT && actor == 0) {
            tunings.put(slot.key(), new Instruction.SetInput(slot, value));
        }
        act(
                actor,
                slot.role() == Slot.Role.INPUT
                        ? new Instruction.SetInput(slot, value)
                        : new Instruction.Change(slot, value));
    }

    /** Has the run carry on with the project as it now is, as soon as that is known to have no errors. */
    public void followEdits() {
        Take current = take;
        if (current == null) {
            return;
        }
        current.editions.review(chores, () -> {
            if (!current.equals(take) || following != null) {
                return;
            }
            if (!current.editions.follows(current.timeline().edition())) {
                start(shownChart.get(), new Opening.Beginning());
            } else if (current.task().isEmpty()) {
                current.catchUp(status == Status.PLAYING);
                interrupted(current);
            }
            announce();
        });
    }

    /** Tells the watchers of a change to the breakpoints, or to the take. */
    public void announce() {
        List.copyOf(watchers).forEach(Runnable::run);
    }

    /** Pauses, and has something done that moves the playhead, or that begins a task. */
    void steer(Consumer<Take> move) {
        Take current = take;
        if (current != null) {
            status = Status.PAUSED;
            current.cancel();
            current.calm();
            current.leaveLiveEdge();
            move.accept(current);
            work(current);
            announce();
        }
    }

    /** One tick of the tape or, at its end, of the player's. Tells whether the run may go on. */
    boolean tick(Take current) {
        Timeline timeline = current.timeline();
        if (following == null) {
            current.catchUp(true);
        }
        if (!timeline.isAtEnd()) {
            current.replayTick();
            if (timeline.isAtEnd()) {
                announce();
            }
        } else if (following != null) {
            current.joinLiveEdge();
            return false;
        } else if (timeline.run().halt().isEmpty()) {
            timeline.tick(timeline.run().controls().map(hands::take).orElse(List.of()));
        }
        return !interrupted(current);
    }

    /** Shows another run, unless the project has errors. Throws if it is a saved game that does not fit. */
    Optional<Take> begin(String chart, Opening opening, Status first) throws FileProblem {
        Editions editions = new Editions(projects, chart, opening);
        errors = editions.errors();
        if (errors.isEmpty()) {
            editions.latest().admit(opening);
        }
        take = errors.isEmpty()
                ? new Take(editions, new Timeline(editions.latest(), editions.opening(), breakpoints))
                : null;
        pace.reset();
        hands.forgetTaps();
        status = take == null ? Status.STOPPED : first;
        return take();
    }

    String shownChart() {
        return shownChart.get();
    }

    void showChart(String chart) {
        chartShower.accept(chart);
    }

    void follow(@Nullable Following next) {
        following = next;
    }

    private void start(String chart, Opening.Outset outset) {
        String seed =
                typedSeed.isEmpty() ? String.valueOf(ThreadLocalRandom.current().nextInt(1, 100_000)) : typedSeed;
        following = null;
        try {
            begin(
                            chart,
                            Opening.PLAIN
                                    .withSeed(Script.seedOf(seed))
                                    .from(outset)
                                    .withPresets(List.copyOf(tunings.values())),
                            Status.PLAYING)
                    .ifPresent(begun -> {
                        begun.nameSeed(seed);
                        interrupted(begun);
                    });
        } catch (FileProblem misfit) {
            throw new IllegalStateException("Only a saved game can be refused", misfit);
        }
        announce();
    }

    private void act(long actor, Instruction instruction) {
        Take current = take;
        if (current != null && following == null) {
            current.cancel();
            current.act(actor, instruction);
            interrupted(current);
            announce();
        }
    }

    private void work(Take current) {
        if (current.task().isPresent() && !current.work()) {
            announce();
        }
    }

    /** Pauses at a breakpoint, a fault or a halt. */
    private boolean interrupted(Take current) {
        Optional<Breakpoints.Hit> hit = current.takeInterruption();
        if (hit.isPresent()) {
            current.leaveLiveEdge();
            become(Status.PAUSED);
            hit.map(Breakpoints.Hit::chart).filter(chart -> !chart.isEmpty()).ifPresent(chartShower);
        }
        return hit.isPresent();
    }

    private void become(Status next) {
        status = next;
        announce();
    }
}
