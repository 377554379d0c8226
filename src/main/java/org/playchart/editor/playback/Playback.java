package org.playchart.editor.playback;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Problem;
import org.playchart.check.Check;
import org.playchart.engine.Instance;
import org.playchart.engine.Listener;
import org.playchart.engine.Result;
import org.playchart.language.Value;
import org.playchart.machine.Cause;
import org.playchart.machine.Edge;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;
import org.playchart.play.Run;
import org.playchart.play.Script;
import org.playchart.project.Project;
import org.playchart.stage.simulation.Performer;

/** Play, pause, step and restart. The window says how much real time has gone by; this decides how many ticks are due. */
public final class Playback {
    public enum Status {
        STOPPED,
        PLAYING,
        PAUSED
    }

    private static final double TICK_SECONDS = 1.0 / 60;

    /** A slow machine runs slower, and never tries to catch up by more than this. */
    private static final int MOST_TICKS_PER_FRAME = 4;

    private final Supplier<Project> projects;
    private final List<Runnable> watchers = new ArrayList<>();
    private final Map<String, Value> inputs = new HashMap<>();
    private final Map<String, Long> longestWaits = new HashMap<>();
    private Status status = Status.STOPPED;
    private @Nullable Project played;
    private @Nullable Run run;
    private Trace trace = new Trace();
    private @Nullable Performer watched;
    private Trace watchedTrace = new Trace();
    private long ticks;
    private List<Problem> errors = List.of();
    private String typedSeed = "";
    private String seed = "";
    private String interruption = "";
    private double owedSeconds;

    /** {@code projects} gives the project to play as it now is, without its layout. */
    public Playback(Supplier<Project> projects) {
        this.projects = projects;
    }

    /** Hears every change but the passing of time. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    public Status status() {
        return status;
    }

    /** Empty while stopped. */
    public Optional<Run> run() {
        return Optional.ofNullable(run);
    }

    public Trace trace() {
        return trace;
    }

    /** That of the actor being watched if this is its chart, or else the game's. */
    public Trace traceOf(Instance chart) {
        return watched().filter(actor -> actor.chart().equals(chart)).isPresent() ? watchedTrace : trace;
    }

    public Optional<Performer> watched() {
        return Optional.ofNullable(watched).filter(Performer::isAlive);
    }

    public void follow(Performer actor) {
        watched().ifPresent(last -> last.listen(Listener.NONE));
        watched = actor;
        watchedTrace = new Trace();
        actor.listen(watchedTrace);
        become(status);
    }

    public long ticks() {
        return ticks;
    }

    /** What kept the last attempt to play from starting. */
    public List<Problem> errors() {
        return errors;
    }

    /** The fault or halt that paused the run, or empty. */
    public String interruption() {
        return interruption;
    }

    /** The seed of the current run. */
    public String seed() {
        return seed;
    }

    /** With a blank seed, each run has new luck. */
    public void useSeed(String typed) {
        typedSeed = typed.strip();
    }

    /** Whether the project has been changed since this run began. */
    public boolean isStale() {
        return run != null && !projects.get().equals(played);
    }

    public void play() {
        if (run == null || run.halt().isPresent() || isStale()) {
            restart();
        } else {
            interruption = "";
            become(Status.PLAYING);
        }
    }

    public void pause() {
        if (status == Status.PLAYING) {
            become(Status.PAUSED);
        }
    }

    /** Pauses, and goes on by one tick. */
    public void step() {
        if (run == null) {
            restart();
        }
        pause();
        act(this::tick);
    }

    public void restart() {
        Project project = projects.get();
        reset();
        errors = Check.problems(project).stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            become(Status.STOPPED);
            return;
        }
        played = project;
        seed = typedSeed.isEmpty() ? String.valueOf(ThreadLocalRandom.current().nextInt(1, 100_000)) : typedSeed;
        run = Run.start(project, Script.seedOf(seed), trace);
        status = Status.PLAYING;
        act(started -> inputs.forEach((name, value) -> started.chart()
                .machine()
                .input(name)
                .filter(input -> input.type().accepts(value.type()))
                .ifPresent(input -> started.set(input, value))));
    }

    public void stop() {
        reset();
        inputs.clear();
        become(Status.STOPPED);
    }

    /** Runs the ticks that are due after so many seconds of real time. */
    public void elapse(double seconds) {
        if (status != Status.PLAYING || run == null) {
            return;
        }
        trace.fade(seconds);
        watchedTrace.fade(seconds);
        owedSeconds = Math.min(owedSeconds + seconds, (MOST_TICKS_PER_FRAME + 0.5) * TICK_SECONDS);
        for (; owedSeconds >= TICK_SECONDS; owedSeconds -= TICK_SECONDS) {
            tick(run);
            if (interrupted(run)) {
                become(Status.PAUSED);
                return;
            }
        }
    }

    /** Sends an event for the designer, and says why if nothing takes it. */
    public void send(Signal event, List<Value> arguments) {
        act(running -> {
            trace.forgetRefusals();
            String reason = running.chart().refusal(event);
            if (running.send(event, arguments) != Result.TAKEN) {
                trace.note(Notice.Tone.REFUSED, reason);
            }
        });
    }

    /** The value is kept through a restart. */
    public void set(Slot input, Value value) {
        inputs.put(input.name(), value);
        act(running -> running.set(input, value));
    }

    public List<Countdown> countdowns(Instance chart) {
        List<Countdown> countdowns = new ArrayList<>();
        chart.activeStates().stream()
                .flatMap(state -> state.timers().stream())
                .forEach(timer ->
                        chart.deadline(timer).ifPresent(deadline -> countdowns.add(countdown(chart, timer, deadline))));
        return countdowns;
    }

    private Countdown countdown(Instance chart, Edge timer, long deadline) {
        long left = deadline - chart.view().millisIn(timer.source());
        // A repeating timer's deadline includes its earlier rounds, so its period is the longest wait seen.
        boolean repeats = timer.cause() instanceof Cause.Timer cause && cause.repeats();
        long whole = repeats ? longestWaits.merge(timer.id(), left, Math::max) : deadline;
        return new Countdown(timer, whole == 0 ? 1 : 1 - left / (double) whole, left, chart.isFrozen(timer.source()));
    }

    private void tick(Run running) {
        ticks++;
        running.tick();
    }

    private void act(Consumer<Run> action) {
        Run running = run;
        if (running != null) {
            action.accept(running);
            become(interrupted(running) ? Status.PAUSED : status);
        }
    }

    private boolean interrupted(Run running) {
        Optional<String> reason = running.halt().or(trace::takeFault);
        reason.ifPresent(text -> interruption = text);
        return reason.isPresent();
    }

    private void reset() {
        watched = null;
        ticks = 0;
        run = null;
        trace = new Trace();
        errors = List.of();
        interruption = "";
        longestWaits.clear();
        owedSeconds = 0;
    }

    private void become(Status next) {
        status = next;
        watchers.forEach(Runnable::run);
    }
}
