package org.playchart.editor.playback;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Problem;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.ValueSlot;
import org.playchart.editor.background.TaskExecutors;
import org.playchart.language.Value;
import org.playchart.play.FixedStepClock;
import org.playchart.play.Instruction;
import org.playchart.play.PlayerInput;
import org.playchart.play.Run;
import org.playchart.play.RunSetup;
import org.playchart.play.Runs;
import org.playchart.play.Script;
import org.playchart.play.timeline.Breakpoints;
import org.playchart.play.timeline.Timeline;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.stage.MusicTrack;

/** Play, pause, restart and the other commands on the editor's current run. The window passes in the real time. */
public final class Playback {
    public enum Status {
        STOPPED,
        PLAYING,
        PAUSED
    }

    final Supplier<Project> projects;
    final TaskExecutors executors;
    private final Supplier<String> shownChart;
    private final List<Runnable> watchers = new ArrayList<>();
    private final Map<String, Instruction.SetInput> inputOverrides = new LinkedHashMap<>();
    private final Breakpoints breakpoints = new Breakpoints();
    private final PlayerInput input = new PlayerInput();
    private final PreviewLanguage language = new PreviewLanguage(this);
    private final FixedStepClock clock = new FixedStepClock();
    private BiConsumer<String, String> onChartWanted = (chart, host) -> {};
    private Status status = Status.STOPPED;
    private @Nullable PlaySession session;
    private @Nullable PlaySession stopped;
    private @Nullable GameFollower follower;
    private int closeCount;
    private List<Problem> errors = List.of();
    private String typedSeed = "";

    /** {@code projects} gives the project as it now is, without its layout, and {@code shownChart} the id of the chart on the canvas, or of the one that it was opened from. */
    public Playback(Supplier<Project> projects, Supplier<String> shownChart, TaskExecutors executors) {
        this.projects = projects;
        this.shownChart = shownChart;
        this.executors = executors;
    }

    /** The watcher is called on every change, except when only time has passed. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** The callback gets the id of a chart to show: one with a breakpoint that was hit, or that a recording plays. For a breakpoint in a linked chart, it also gets the id of the state that runs it. */
    public void onChartWanted(BiConsumer<String, String> showChart) {
        onChartWanted = showChart;
    }

    public Status status() {
        return status;
    }

    /** Empty while stopped. */
    public Optional<PlaySession> session() {
        return Optional.ofNullable(session);
    }

    public Optional<Timeline> timeline() {
        return session().map(PlaySession::timeline);
    }

    public Optional<Run> run() {
        return timeline().map(Timeline::run);
    }

    public PlayerInput input() {
        return input;
    }

    public PreviewLanguage language() {
        return language;
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }

    public double speed() {
        return clock.speed();
    }

    public void useSpeed(double times) {
        clock.setSpeed(times);
        notifyWatchers();
    }

    /** With a blank seed, each run gets a random one. */
    public void useSeed(String typed) {
        typedSeed = typed.strip();
    }

    /** What kept the last attempt to play from starting. */
    public List<Problem> errors() {
        return errors;
    }

    /** The recording that another program is writing, while it is followed. */
    public Optional<Path> followed() {
        return Optional.ofNullable(follower).map(GameFollower::file);
    }

    /** Whether {@link #elapse} has anything to do. */
    public boolean needsTime() {
        return status == Status.PLAYING
                || follower != null
                || session().flatMap(PlaySession::task).isPresent();
    }

    /** Whether it is playing what was recorded, and not what the player does. */
    public boolean isReplaying() {
        return status == Status.PLAYING
                && follower == null
                && session != null
                && !session.timeline().isAtEnd();
    }

    /** The run's music, which waits where it is while the run is paused. */
    public List<MusicTrack> music() {
        return run().map(Run::music).orElse(List.of()).stream()
                .map(track -> status == Status.PLAYING ? track : new MusicTrack(track.file(), 0))
                .toList();
    }

    /** What Play would start: the whole game, or by itself a chart that no actor runs. */
    public Project playable() {
        return LiveProject.projectFor(projects.get(), shownChart.get(), false);
    }

    public void play() {
        if (session == null
                || (follower == null && session.timeline().run().halt().isPresent())) {
            restart();
        } else {
            input.forgetTaps();
            session.clearMessages();
            setStatus(Status.PLAYING);
        }
    }

    /** Also cancels the current task. */
    public void pause() {
        if (session != null) {
            session.cancel();
            setStatus(Status.PAUSED);
        }
    }

    /** Pauses, and goes on by one tick. */
    public void step() {
        if (session == null) {
            restart();
        }
        pauseAnd(current -> {
            input.forgetTaps();
            tick(current);
        });
    }

    /** A run that was played from a state starts there again. */
    public void restart() {
        RunSetup.StartPoint startPoint = timeline()
                .map(past -> past.setup().startPoint())
                .filter(RunSetup.InState.class::isInstance)
                .orElse(new RunSetup.Beginning());
        start(startPoint instanceof RunSetup.InState from ? from.chart() : shownChart.get(), startPoint);
    }

    /** Starts a run in which the chart on the canvas begins in this state. */
    public void playFrom(String state) {
        start(shownChart.get(), new RunSetup.InState(shownChart.get(), state));
    }

    /** Called when the project closes. The results of background work are dropped. */
    public void close() {
        closeCount++;
        language.use(Optional.empty());
        session = null;
        stopped = null;
        stop();
    }

    int closeCount() {
        return closeCount;
    }

    public boolean canBringBack() {
        return session == null && stopped != null;
    }

    /** Shows the run that was last stopped, paused. */
    public void bringBack() {
        if (canBringBack()) {
            session = stopped;
            pause();
            followEdits();
        }
    }

    public void stop() {
        stopped = session == null ? stopped : session;
        session = null;
        follower = null;
        errors = List.of();
        inputOverrides.clear();
        setStatus(Status.STOPPED);
    }

    /** Ends a replay, or the following of a game, and lets the player play on from here. */
    public void takeOver() {
        follower = null;
        timeline().ifPresent(Timeline::cut);
        play();
    }

    /** Advances by so many seconds of real time. */
    public void elapse(double seconds) {
        if (follower != null) {
            follower.poll();
        }
        PlaySession current = session;
        if (current == null) {
            return;
        }
        if (current.task().isPresent()) {
            work(current);
        } else if (status == Status.PLAYING && follower != null && current.isLive()) {
            Timeline timeline = current.timeline();
            SlicedTask.slice(() -> timeline.moveToward(timeline.end(), true) && !interrupted(current));
            interrupted(current);
        } else {
            for (int due = status == Status.PLAYING ? clock.ticksIn(seconds) : 0;
                    due > 0 && status == Status.PLAYING;
                    due--) {
                if (follower == null
                        && input.hasNewPress()
                        && current.timeline().run().controls().isPresent()) {
                    current.timeline().cut();
                }
                tick(current);
            }
        }
    }

    /** Sends an event for the designer to an actor, or with 0 to the game. */
    public void send(long actor, CompiledEvent event, List<Value> arguments) {
        act(actor, new Instruction.Send(event, arguments));
    }

    /** Sets an input, or overwrites a variable. The game's inputs are kept through a restart. */
    public void set(long actor, ValueSlot slot, Value value) {
        if (slot.role() == ValueSlot.Role.INPUT && actor == 0) {
            inputOverrides.put(slot.key(), new Instruction.SetInput(slot, value));
        }
        act(
                actor,
                slot.role() == ValueSlot.Role.INPUT
                        ? new Instruction.SetInput(slot, value)
                        : new Instruction.Change(slot, value));
    }

    /** Applies the latest edits to the run, once they are known to have no errors. */
    public void followEdits() {
        language.followEdits();
        PlaySession current = session;
        if (current == null) {
            return;
        }
        current.liveProject.refresh(executors, () -> {
            if (!current.equals(session) || follower != null) {
                return;
            }
            if (!current.liveProject.canContinue(current.timeline().version())) {
                start(shownChart.get(), new RunSetup.Beginning());
            } else if (current.task().isEmpty()) {
                current.applyEdits(status == Status.PLAYING);
                interrupted(current);
            }
            notifyWatchers();
        });
    }

    /** To be called after a change to the breakpoints or the session. */
    public void notifyWatchers() {
        List.copyOf(watchers).forEach(Runnable::run);
    }

    /** Pauses, and then runs a command that moves the playhead or starts a task. */
    void pauseAnd(Consumer<PlaySession> move) {
        PlaySession current = session;
        if (current != null) {
            status = Status.PAUSED;
            current.cancel();
            current.clearMessages();
            current.leaveLiveEdge();
            move.accept(current);
            work(current);
            notifyWatchers();
        }
    }

    /** Replays one tick or, at the end of the recording, plays a live one. Returns whether the run may go on. */
    boolean tick(PlaySession current) {
        Timeline timeline = current.timeline();
        if (follower == null) {
            current.applyEdits(true);
        }
        if (!timeline.isAtEnd()) {
            current.replayTick();
            if (timeline.isAtEnd()) {
                notifyWatchers();
            }
        } else if (follower != null) {
            current.joinLiveEdge();
            return false;
        } else if (timeline.run().halt().isEmpty()) {
            timeline.tick(timeline.run().controls().map(input::take).orElse(List.of()));
        }
        return !interrupted(current);
    }

    /** Shows another run, unless the project has errors. Throws if it is a saved game that does not fit. */
    Optional<PlaySession> begin(String chart, RunSetup setup, Status first) throws FileProblem {
        LiveProject liveProject = new LiveProject(projects, chart, setup);
        errors = liveProject.errors();
        if (errors.isEmpty()) {
            Runs.requireLoadable(liveProject.latest(), setup);
        }
        session = errors.isEmpty()
                ? new PlaySession(liveProject, new Timeline(liveProject.latest(), liveProject.setup(), breakpoints))
                : null;
        clock.reset();
        input.forgetTaps();
        status = session == null ? Status.STOPPED : first;
        return session();
    }

    String shownChart() {
        return shownChart.get();
    }

    void showChart(String chart) {
        onChartWanted.accept(chart, "");
    }

    void follow(@Nullable GameFollower next) {
        follower = next;
    }

    private void start(String chart, RunSetup.StartPoint startPoint) {
        String seed =
                typedSeed.isEmpty() ? String.valueOf(ThreadLocalRandom.current().nextInt(1, 100_000)) : typedSeed;
        follower = null;
        try {
            begin(
                            chart,
                            RunSetup.DEFAULT
                                    .withSeed(Script.seedOf(seed))
                                    .from(startPoint)
                                    .withPresets(List.copyOf(inputOverrides.values())),
                            Status.PLAYING)
                    .ifPresent(begun -> {
                        begun.nameSeed(seed);
                        interrupted(begun);
                    });
        } catch (FileProblem mismatch) {
            throw new IllegalStateException("Only a saved game can be refused", mismatch);
        }
        notifyWatchers();
    }

    private void act(long actor, Instruction instruction) {
        PlaySession current = session;
        if (current != null && follower == null) {
            current.cancel();
            current.act(actor, instruction);
            interrupted(current);
            notifyWatchers();
        }
    }

    private void work(PlaySession current) {
        if (current.task().isPresent() && !current.work()) {
            notifyWatchers();
        }
    }

    /** Pauses at a breakpoint, a fault or a halt. */
    private boolean interrupted(PlaySession current) {
        Optional<Breakpoints.BreakpointHit> hit = current.takeInterruption();
        if (hit.isPresent()) {
            current.leaveLiveEdge();
            setStatus(Status.PAUSED);
            hit.filter(met -> !met.chart().isEmpty()).ifPresent(met -> onChartWanted.accept(met.chart(), met.host()));
        }
        return hit.isPresent();
    }

    private void setStatus(Status next) {
        status = next;
        notifyWatchers();
    }
}
