package org.playchart.check.search.moves;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.playchart.check.search.model.DependencyAnalysis;
import org.playchart.check.search.model.EventSender;
import org.playchart.check.search.model.PlaythroughState;
import org.playchart.check.search.model.SearchedChart;
import org.playchart.check.search.model.ValueUsage;
import org.playchart.check.search.moves.SituationPart.Kind;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.EngineListener;
import org.playchart.engine.QueuedEvent;
import org.playchart.engine.SearchInstance;
import org.playchart.engine.StepDecision;
import org.playchart.language.Value;
import org.playchart.language.evaluation.SeededRandom;
import org.playchart.language.evaluation.Term;
import org.playchart.play.Instruction;

/** Runs one move on the engine, as the current choices say, and records its footprint and its outcome. */
public final class MoveRunner {
    public final SearchedChart searched;
    public final SituationLayout layout;
    public final Optional<PlaythroughState> playthrough;
    public final MoveList moves;
    public final ChoiceEnumerator choices;
    public final ChartInstance chart;
    public final Footprint footprint;
    public final MoveOutcome outcome = new MoveOutcome();

    /** The situation that the engine is in, with real numbers and times. */
    public final @Nullable Object[] values;

    /** At the levels that the last move wrote, the values that stand for those in this pass. */
    public final @Nullable Object[] canonical;

    private final DependencyAnalysis dependencies;
    private final SearchInstance instance;
    private final FootprintTracker tracker;
    private final TimeStepper stepper;
    private final InputChooser chooser;
    private final CappedCounters counters;
    private final SituationCodec codec;
    private final MoveTiming timing;
    private final BitSet stored = new BitSet();

    /** The points between steps that this move has been at, once it has drawn a random number. */
    private final Set<List<Object>> points = new HashSet<>();

    private boolean capped;
    private boolean resumed;
    private boolean won;
    /** Whether it took an arrow to a goal before any new game began. It then wins, even if a new game follows. */
    private boolean wonFirst;

    public MoveRunner(
            SearchedChart searched,
            DependencyAnalysis dependencies,
            Optional<PlaythroughState> playthrough,
            Precision precision) {
        this.searched = searched;
        this.dependencies = dependencies;
        this.playthrough = playthrough;
        layout = new SituationLayout(searched, dependencies);
        values = new Object[layout.size()];
        canonical = new Object[layout.size()];
        footprint = new Footprint(layout.size());
        Observer observer = new Observer();
        instance = new SearchInstance(searched.compiledChart, observer, observer);
        chart = instance.chart();
        tracker = new FootprintTracker(searched, dependencies, layout, instance, footprint);
        stepper = new TimeStepper(searched, instance, dependencies, layout, precision);
        chooser = new InputChooser(searched.surroundings, dependencies, instance, stepper, tracker);
        choices = chooser.choices;
        counters =
                new CappedCounters(searched.compiledChart, dependencies, precision.counterScale(), instance, chooser);
        codec = new SituationCodec(instance, layout, dependencies, tracker.effects);
        timing = new MoveTiming(layout, instance, stepper, tracker, chooser, footprint, outcome);
        moves = new MoveList(searched, layout, stepper.isTimed(), tracker.hasUnsteadyGuards());
    }

    /** With {@code capped}, a counter at the end of its range stands for that or more. */
    public void load(@Nullable Object[] situation, boolean capped) {
        this.capped = capped;
        System.arraycopy(situation, 0, values, 0, values.length);
        codec.load(values);
    }

    /** Returns false if the move cannot be made. The footprint then holds what decided that. */
    public boolean run(SearchMove move) {
        outcome.clear();
        stored.clear();
        points.clear();
        resumed = false;
        won = false;
        wonFirst = false;
        tracker.begin(value(Kind.HELD));
        chooser.beginMove();
        counters.beginMove();
        timing.begin();
        Optional<SeededRandom> random = instance.seededRandom();

        boolean made = true;
        if (move instanceof SearchMove.Start) {
            instance.start();
        } else if (move instanceof SearchMove.Send send) {
            made = send(send.sender());
        } else if (move instanceof SearchMove.Unheard) {
            made = searched.surroundings.senders.stream()
                    .filter(sender -> !sender.event().isStrict() && !tracker.readGuards(sender.event()))
                    .findFirst()
                    .map(this::send)
                    .orElse(false);
        } else if (move instanceof SearchMove.Deadline deadline) {
            made = timing.fire(deadline, values);
        } else if (move instanceof SearchMove.Poll) {
            timing.poll(values);
        } else {
            timing.waitForNextMoment();
        }
        if (made) {
            if (!instance.seededRandom().equals(random)) {
                footprint.write(layout.level(Kind.RANDOM));
            }
            finish(move);
        }
        chooser.choosing = false;
        return made;
    }

    /** Gives the inputs their defaults, and returns the lines that a script needs to start with the same. */
    public List<Instruction> resetInputs() {
        chooser.resetInputs();
        return chooser.presets();
    }

    /** The inputs that the last move read. */
    public List<Instruction.SetInput> inputs() {
        return chooser.inputs;
    }

    public List<Value> draws() {
        return chart.halt().isPresent() ? chooser.draws.subList(0, chooser.neededDraws) : chooser.draws;
    }

    /** Whether control flow depends on any of those draws. */
    public boolean drawsMatter() {
        return chooser.drawsMatter;
    }

    /** The names of the values for which only samples have been tried. */
    public Set<String> sampled() {
        return chooser.sampled;
    }

    /** The names of the counters that have been lowered from "more". */
    public Set<String> loweredCounters() {
        return counters.loweredNames;
    }

    /** The grain that a timed pass needs, if this one's is too coarse. */
    public OptionalLong finerGrain() {
        return stepper.needsFinerGrain() ? OptionalLong.of(stepper.neededGrain()) : OptionalLong.empty();
    }

    private boolean isAlive(EventSender sender) {
        return sender.scenes().stream().allMatch(sender.freezes() ? tracker::isRunning : tracker::isActive)
                && sender.stocks().stream().allMatch(stock -> {
                    footprint.read(level(stock));
                    return values[level(stock)] != null;
                })
                && sender.condition()
                        .filter(condition -> tracker.evaluate(condition) == 0)
                        .isEmpty()
                && sender.ahead().stream().filter(this::isAlive).noneMatch(earlier -> {
                    tracker.readAllGuards(earlier.event());
                    return chart.can(earlier.event());
                });
    }

    private boolean send(EventSender sender) {
        if (!isAlive(sender)) {
            return false;
        }
        for (EventSender.Stock stock : sender.consumed()) {
            footprint.write(level(stock));
            values[level(stock)] = values[level(stock)] instanceof Integer count && count > 1 ? count - 1 : null;
        }
        for (EventSender.Sent sent :
                sender.events().stream().map(chooser::evaluated).toList()) {
            if (!sent.host().map(tracker::isActive).orElse(true)) {
                continue;
            }
            if (!outcome.calls.isEmpty()) {
                checkClaims();
            }
            List<Value> arguments = chooser.arguments(sent);
            chart.send(sent.event(), arguments);
            outcome.calls.add(new Instruction.Send(sent.event(), arguments));
        }
        return true;
    }

    private void checkClaims() {
        if (chart.halt().isEmpty()) {
            tracker.brokenClaims().forEach(state -> outcome.facts.add(new MoveFact.BrokeClaim(state)));
        }
    }

    private void finish(SearchMove move) {
        checkClaims();
        tracker.end();
        boolean start = move instanceof SearchMove.Start;
        outcome.facts.add(new MoveFact.Began(
                start || outcome.taken.isEmpty() ? -1 : outcome.taken.get(0).index()));
        boolean restarts = start
                || playthrough
                        .filter(game -> !resumed
                                && !wonFirst
                                && game.isRestartedBy(
                                        outcome.taken, outcome.entered, variable -> stored.get(variable.index())))
                        .isPresent();
        outcome.mark(MoveTrait.RESTARTS, restarts);
        if (restarts || won) {
            footprint.write(layout.level(Kind.WON));
        }
        if (chart.isFinished()) {
            footprint.write(layout.level(Kind.STATUS));
        }
        List<ClockReading> clocks = timing.end(move);
        outcome.usedMore = counters.used;
        outcome.loweredMore = counters.lowered;

        if (chart.halt().isPresent()) {
            // One situation stands for every halted run.
            outcome.facts.add(new MoveFact.Halted(chart.halt().orElseThrow()));
            footprint.written.set(0, values.length);
            Arrays.fill(values, null);
            Arrays.fill(canonical, null);
            values[layout.level(Kind.STATUS)] = SituationPart.Status.HALTED;
            canonical[layout.level(Kind.STATUS)] = SituationPart.Status.HALTED;
        } else {
            outcome.mark(MoveTrait.CHANGES_STATES, searched.goals.isEmpty() && changedStates());
            readBack(move, clocks);
        }
        outcome.mark(MoveTrait.INCOMPLETE, chooser.sampledInMove || outcome.timingMissed);
    }

    private void readBack(SearchMove move, List<ClockReading> clocks) {
        BitSet written = footprint.written;
        boolean same = move instanceof SearchMove.Send && counters.countedDown();
        for (int level = written.nextSetBit(0); level >= 0; level = written.nextSetBit(level + 1)) {
            SituationPart part = layout.parts.get(level);
            Object value = read(part, level);
            canonical[level] = value instanceof Value number
                    ? counters.capped(layout.chart.slots().get(part.index()), number)
                    : value;
            same &= part.kind() == Kind.VARIABLE
                    && footprint.read.get(level)
                    && Objects.equals(canonical[level], values[level]);
            values[level] = value;
        }
        outcome.mark(MoveTrait.COUNTS_DOWN, same);
        codec.putClocks(clocks, false, written, values);
        codec.putClocks(stepper.canonical(clocks), !stepper.isTimed(), written, canonical);
    }

    private @Nullable Object read(SituationPart part, int level) {
        return switch (part.kind()) {
            case WON -> won ? true : null;
            case HELD -> tracker.held.isEmpty() ? null : tracker.held.clone();
            case STOCK -> {
                EventSender.Stock stock = searched.surroundings.stocks.get(part.index());
                if (!instance.isActive(stock.scene()) || !outcome.entered.contains(stock.scene())) {
                    yield instance.isActive(stock.scene()) ? values[level] : null;
                }
                int count = (int) tracker.evaluate(stock.count());
                yield count > 0 ? count : null;
            }
            case QUEUE, CLOCK, TIMER -> null;
            case STATUS, OVERLAYS, RANDOM, CHILD, MEMORY, VARIABLE -> codec.read(part);
        };
    }

    /** Reads the old states only up to the first that differs. */
    private boolean changedStates() {
        return IntStream.concat(footprint.written.stream().filter(footprint.read::get), footprint.written.stream())
                .filter(level -> layout.parts.get(level).kind() == Kind.CHILD
                        || layout.parts.get(level).kind() == Kind.OVERLAYS)
                .anyMatch(level -> {
                    footprint.readOld(level);
                    return !Objects.equals(values[level], codec.read(layout.parts.get(level)));
                });
    }

    /**
     * Whether the move is back at an earlier point between two of its steps, as a loop that draws until it succeeds is.
     * Everything that can follow could have followed the first time, so its further draws are not branched on.
     */
    private boolean isRepeating() {
        List<Object> point = new ArrayList<>(List.of(
                footprint.written.clone(),
                instance.queues(),
                List.copyOf(chooser.inputs),
                won,
                resumed,
                stored.clone()));
        footprint.written.stream()
                .forEach(level -> point.add(Optional.ofNullable(read(layout.parts.get(level), level))));
        stepper.readClocks()
                .forEach(clock ->
                        point.add(clock.source() instanceof QueuedEvent queued ? queued : (Object) clock.millis()));
        return !points.add(point);
    }

    private @Nullable Object value(Kind kind) {
        return layout.level(kind) == SituationLayout.NONE ? null : values[layout.level(kind)];
    }

    private int level(EventSender.Stock stock) {
        return layout.level(Kind.STOCK, stock.index());
    }

    /** Passes on what the engine does and asks. */
    private final class Observer implements EngineListener, SearchInstance.Oracle {
        @Override
        public void reading(ValueSlot slot) {
            if (slot.role() == ValueSlot.Role.INPUT) {
                chooser.reading(slot);
            } else if (slot.role() == ValueSlot.Role.VARIABLE) {
                tracker.reading(layout.level(Kind.VARIABLE, slot.index()));
                counters.reading(slot);
            }
        }

        @Override
        public void readingActivity(CompiledState state) {
            tracker.reading(layout.activity(state));
        }

        @Override
        public void readingClock(CompiledState state) {
            tracker.reading(layout.level(Kind.CLOCK, state.index()));
            ValueUsage usage = dependencies.directUsage(state);
            if (chooser.choosing && usage != null && !usage.isOnlyCompared()) {
                chooser.markSampled("time(" + state.name() + ")");
            }
        }

        @Override
        public void stored(ValueSlot slot) {
            if (slot.role() == ValueSlot.Role.VARIABLE) {
                stored.set(slot.index());
                tracker.stored(slot);
                counters.stored(slot);
            }
        }

        @Override
        public double draw(Term.Call<?> call, double first, double second) {
            footprint.update(layout.level(Kind.RANDOM));
            return chooser.draw(call, first, second);
        }

        @Override
        public void decided(StepDecision decision) {
            timing.decided(decision);
            tracker.decided(decision);
        }

        @Override
        public void stepped() {
            tracker.stepped();
            if (chooser.drew && !chooser.repeating) {
                chooser.repeating = isRepeating();
            }
        }

        @Override
        public void changing(ValueSlot variable) {
            chooser.changing(variable);
            if (capped) {
                counters.changing(variable);
            }
        }

        @Override
        public void exited(CompiledState state) {
            tracker.exited(state);
        }

        @Override
        public void took(CompiledTransition transition) {
            tracker.took(transition);
            outcome.taken.add(transition);
            outcome.facts.add(new MoveFact.Took(transition.index()));
            transition.targets().forEach(this::noteResumed);
            wonFirst |= searched.wins(transition)
                    && playthrough
                            .filter(game -> outcome.entered.contains(game.state()))
                            .isEmpty();
        }

        @Override
        public void entered(CompiledState state) {
            tracker.entered(state);
            outcome.entered.add(state);
            outcome.facts.add(new MoveFact.Entered(state));
            state.initialTargets().forEach(this::noteResumed);
            won |= searched.goals.contains(state);
            // The delays to try depend on the running timers, which an earlier move must not add to.
            instance.disarm(state);
        }

        @Override
        public void faulted(String message) {
            outcome.facts.add(new MoveFact.Faulted(message));
        }

        private void noteResumed(CompiledState target) {
            resumed |= target.kind().isHistory()
                    && playthrough
                            .filter(game -> target.parent().contains(game.state()))
                            .isPresent()
                    && !instance.remembered(target).isEmpty();
        }
    }
}
