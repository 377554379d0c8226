package org.playchart.check.search;

import static org.playchart.check.search.sets.SituationSets.EMPTY;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Problem;
import org.playchart.check.search.model.PlaythroughState;
import org.playchart.check.search.model.SearchedChart;
import org.playchart.check.search.moves.MoveFact;
import org.playchart.check.search.moves.MoveTrait;
import org.playchart.check.search.moves.SearchMove;
import org.playchart.check.search.sets.SituationSets;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.language.Names;

/** Finds the steps after which the player can stay for ever, and can reach no goal without starting over. One cause is one finding. */
final class SoftLockFinder {
    /** While the search goes on, only so many steps are looked into at a time. */
    private static final int MAX_EARLY_STEPS = 10;

    /** A script that ends with the step of no return is clearer than a somewhat shorter one that must go on. */
    private static final int AFTERMATH_WEIGHT = 20;

    /** By cause. */
    final Map<String, Lock> locks = new LinkedHashMap<>();

    /** The states that were taken to announce a loss. */
    final Set<CompiledState> announced = new LinkedHashSet<>();

    /** Whether the pass leaves no doubt about any soft-lock. */
    boolean settled = true;

    private final SituationSpace space;
    private final SituationSets sets;
    private final SearchedChart searched;
    private final PathFinder paths;
    private final boolean complete;

    /** {@code steps} are the names of the steps of no return, that of the script first. */
    record Lock(SearchFinding finding, int length, Set<String> steps) {
        SearchFinding described() {
            Problem problem = finding.problem();
            List<String> others =
                    steps.stream().skip(1).filter(step -> !step.isEmpty()).toList();
            return others.isEmpty() || steps.iterator().next().isEmpty()
                    ? finding
                    : finding.with(Problem.error(
                            problem.rule(),
                            problem.place(),
                            problem.message() + ". The same can follow " + ChartVerdict.some(others)));
        }
    }

    SoftLockFinder(SituationSpace space) {
        this.space = space;
        sets = space.sets;
        searched = space.runner.searched;
        paths = new PathFinder(space);
        complete = space.frontier == EMPTY;
    }

    void find() {
        // A chart with no states only holds variables, and has nowhere to be stuck.
        if (searched.compiledChart.states().size() == 1) {
            return;
        }
        Optional<PlaythroughState> game = space.runner.playthrough;
        int started = sets.difference(space.reached, SituationSets.ZEROS);
        find(new GoalReach(space, true), started, EMPTY);
        if (game.isPresent()) {
            GoalReach inGame = new GoalReach(space, false);
            announced.addAll(AnnouncedLosses.in(game.get(), searched, space.activeIn(inGame.winnable)));
            int playing = sets.difference(
                    space.inAny(started, List.of(game.get().extent())),
                    space.inAny(started, game.get().menus()));
            find(inGame, playing, space.inAny(started, announced));
            // Where no game can be won, every screen looks like a loss.
            announced.retainAll(inGame.winnable == EMPTY ? Set.of() : space.activeIn(started));
        }
    }

    private void find(GoalReach goals, int judged, int announcing) {
        int lost = sets.union(sets.difference(space.reached, goals.hopeful), complete ? EMPTY : hopeless(goals));
        StuckSituations staying = new StuckSituations(space, goals, announcing);
        int stuck = staying.certain(sets.intersection(lost, judged));
        int doomed = sets.difference(space.graph.leadingTo(stuck, goals.moves, lost), SituationSets.ZEROS);
        if (complete) {
            settled &=
                    sets.difference(staying.possible(sets.difference(judged, goals.surelyHopeful())), doomed) == EMPTY;
        }
        if (stuck == EMPTY) {
            return;
        }
        int hopeful = sets.difference(space.reached, lost);
        Deque<MoveFact.Began> steps = space.learned.facts.stream()
                .flatMap(fact -> fact instanceof MoveFact.Began began ? Stream.of(began) : Stream.empty())
                .collect(Collectors.toCollection(ArrayDeque::new));
        for (int examined = 0;
                !steps.isEmpty()
                        && (complete || examined < MAX_EARLY_STEPS)
                        && locks.size() <= FindingCollector.MAX_PER_RULE; ) {
            MoveFact.Began began = steps.remove();
            int fatal = sets.union(
                    space.graph.before(doomed, space.learned.with(began, false), hopeful),
                    space.graph.before(
                            doomed,
                            space.learned.with(began, true),
                            goals.restarting ? sets.union(hopeful, SituationSets.ZEROS) : space.reached));
            if (fatal == EMPTY) {
                continue;
            }
            examined++;
            // A step that only an uncertain amount leads to is usually no real one, and a finer pass tells that more
            // cheaply.
            boolean doubtful = !complete
                    || (space.canRefineCounters()
                            && space.graph.before(
                                            doomed,
                                            space.learned.certainWith(began),
                                            sets.intersection(fatal, space.surelyReached()))
                                    == EMPTY
                            && !space.hasRaces());
            Optional<PlayedPath> step = (doubtful && space.canRefineCounters() ? paths.hasty() : paths)
                    .find(
                            paths.beforeStart(),
                            fatal,
                            space.learned.all(),
                            path -> (began.transition() < 0
                                            || path.taken().anyMatch(taken -> taken == began.transition()))
                                    && sets.contains(fatal, path.before())
                                    && sets.contains(doomed, path.vector()));
            Optional<PlayedPath> end = step.flatMap(path -> paths.into(path, stuck, goals.moves));
            settled &= end.isPresent();
            if (end.isPresent()) {
                PlayedPath first = earliest(step.orElseThrow(), goals);
                add(goals, first, end.get());
                // There may be a shorter way to that earlier step.
                first.taken()
                        .limit(1)
                        .map(MoveFact.Began::new)
                        .filter(steps::remove)
                        .forEach(steps::push);
            }
        }
    }

    /** The examples from which the drawing shows that no goal can be reached, and what waiting makes of them. */
    private int hopeless(GoalReach goals) {
        int hopeless = space.examples.stream()
                .filter(vector -> sets.contains(goals.hopeful, vector)
                        && !sets.contains(goals.winnable, vector)
                        && isHopeless(space.codes.decode(vector), goals))
                .map(sets::of)
                .reduce(EMPTY, sets::union);
        int waited = space.graph.reachedFrom(
                hopeless, space.learned.where(outcomes -> goals.counts(outcomes) && outcomes.is(MoveTrait.TAKES_TIME)));
        // Whether a pause only puts off a loss cannot be told from so few.
        int known = sets.intersection(waited, space.reached);
        return sets.difference(known, space.covered(known));
    }

    private boolean isHopeless(@Nullable Object[] situation, GoalReach goals) {
        return new PossibleFutures(new SituationView(space, situation), goals.restarting).isHopeless();
    }

    /** While not all is known, the game may have been lost before the step that led into what is known to be lost. */
    private PlayedPath earliest(PlayedPath step, GoalReach goals) {
        PlayedPath first = step;
        while (!complete
                && !first.restarts()
                && isHopeless(Objects.requireNonNull(first.previous()).values(), goals)) {
            first = first.previous();
        }
        return first;
    }

    private void add(GoalReach goals, PlayedPath step, PlayedPath end) {
        SoftLockCause cause = new SoftLockCause(space, goals, step);
        String name = step.move() instanceof SearchMove.Start
                ? ""
                : step.taken()
                        .findFirst()
                        .map(index -> name(step, searched.compiledChart.transitionAt(index)))
                        .orElseGet(() -> untaken(step));
        int length = step.steps().size()
                + AFTERMATH_WEIGHT * (end.steps().size() - step.steps().size());
        Lock known = locks.get(cause.key);
        if (known != null && known.length <= length) {
            known.steps.addAll(complete && !step.restarts() ? List.of(name) : List.of());
            return;
        }
        Set<String> steps = new LinkedHashSet<>(List.of(name));
        steps.addAll(known == null || !complete ? Set.of() : known.steps);
        PathReplay replay = new PathReplay(space.runner, end);
        CompiledState state = FindingCollector.currentState(space.runner);
        String opening = name.isEmpty() ? "From the start" : "After " + name;
        Problem problem = Problem.error(
                SearchResult.SOFT_LOCK,
                state.place(),
                opening + (step.byChance() && step.choices().length > 0 ? ", with bad luck, " : ", ") + cause.reason
                        + ". " + consequence(goals));
        Set<String> lostStates =
                cause.lostStates.stream().map(CompiledState::id).collect(Collectors.toSet());
        locks.put(
                cause.key,
                new Lock(
                        SearchFinding.at(state, problem, replay.script(false), searched.compiledChart, lostStates),
                        length,
                        steps));
    }

    private String name(PlayedPath step, CompiledTransition first) {
        return searched.surroundings
                .doorOf(first)
                .or(() -> step.move() instanceof SearchMove.Send send
                        ? searched.surroundings.wordsFor(send.sender())
                        : Optional.empty())
                .orElseGet(() -> SoftLockCause.name(first));
    }

    private static String untaken(PlayedPath step) {
        return step.move() instanceof SearchMove.Send send
                ? send.sender().events().get(0).event().name() + ", which no arrow takes there"
                : "a wait";
    }

    private String consequence(GoalReach goals) {
        if (searched.goals.isEmpty()) {
            return "The active states can never change again";
        }
        String names = Names.listed(
                searched.goals.stream()
                        .limit(ChartVerdict.MAX_NAMED)
                        .map(CompiledState::qualifiedName)
                        .toList(),
                "or");
        return goals.restarting
                ? names + " can no longer be reached"
                : names + " cannot be reached without starting "
                        + space.runner
                                .playthrough
                                .filter(game -> game.extent().equals(game.state()))
                                .map(game -> game.state().qualifiedName() + " ")
                                .orElse("")
                        + "over";
    }
}
