package org.playchart.check.search;

import static org.playchart.check.search.sets.SituationSets.EMPTY;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Generated;
import org.playchart.chart.StateKind;
import org.playchart.check.search.model.SearchedChart;
import org.playchart.check.search.moves.MoveFact;
import org.playchart.check.search.moves.SituationLayout;
import org.playchart.check.search.sets.MoveRelations;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledBag;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
import org.playchart.compiler.StateTerm;
import org.playchart.compiler.Statement;
import org.playchart.compiler.ValueSlot;
import org.playchart.compiler.analysis.ExpressionIndex;
import org.playchart.language.Numbers;
import org.playchart.language.Operator;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;

/**
 * Says why no goal can be reached after a step of no return. It goes back from the goals, through the transitions that can no
 * longer be taken, to one that lacks something.
 */
final class SoftLockCause {
    private static final Pattern POSSESSION = Pattern.compile("has_?(\\p{Lu}.*|(?<=_).+)");

    /** What tells it from other causes. */
    final String key;

    /** The rest of a sentence such as "After Sell key, …". */
    final String reason;

    /** The states that can no longer be reached. */
    final List<CompiledState> lostStates;

    private final SituationSpace space;
    private final SearchedChart searched;
    private final PlayedPath step;
    private final SituationView view;

    /** All that can follow the step. */
    private final int future;

    /** What to go by instead, if not all of that is known. */
    private final @Nullable PossibleFutures bound;

    private final Set<CompiledState> reachable;

    /** A transition that is needed, and the part of its guard that is never true, if there is one that reads a single level. */
    private record Obstacle(CompiledTransition transition, Optional<Term<ChartContext>> lack) {}

    SoftLockCause(SituationSpace space, GoalReach goals, PlayedPath step) {
        this.space = space;
        this.step = step;
        searched = space.runner.searched;
        view = new SituationView(space, step.values());
        boolean known =
                !space.sets.contains(goals.hopeful, step.vector()) && space.sets.contains(space.reached, step.vector());
        future = space.graph.reachedFrom(space.sets.of(step.vector()), known ? goals.moves : MoveRelations.NONE);
        PossibleFutures futures = known ? null : new PossibleFutures(view, goals.restarting);
        bound = futures;
        reachable = futures == null
                ? enteredIn(future, goals)
                : searched.compiledChart.states().stream()
                        .filter(futures::mayBeIn)
                        .collect(Collectors.toSet());
        // What lay behind the player already, such as a splash screen, is no loss.
        Set<CompiledState> before = step.restarts() || space.frontier != EMPTY
                ? Set.copyOf(searched.compiledChart.states())
                : enteredIn(space.graph.reachedFrom(space.sets.of(step.before()), goals.moves), goals);
        lostStates = before.stream()
                .filter(state -> !reachable.contains(state) && !state.kind().isHistory())
                .toList();

        List<Obstacle> obstacles = obstacles();
        Optional<Obstacle> obstacle = obstacles.stream()
                .min(Comparator.comparingInt(this::rank)
                        .thenComparingInt(found -> rank(found) == 1 ? -obstacles.indexOf(found) : 0));
        List<String> trap = searched.compiledChart.states().stream()
                .filter(state -> state.isLeaf() && view.isActive(state) && !isCovered(state))
                .map(CompiledState::qualifiedName)
                .toList();
        key = obstacle.map(found -> found.transition.id()
                        + found.lack
                                .filter(this::heldBefore)
                                .map(lack -> " again")
                                .orElse(""))
                .orElse(String.join("/", trap));
        reason = obstacle.map(this::describe)
                .orElse("no arrow leads from " + ChartVerdict.some(trap)
                        + (searched.goals.isEmpty() ? " to another state" : " towards a goal"));
    }

    /** What a player would call a transition: its event, or else the arrow itself. */
    static String name(CompiledTransition transition) {
        return transition.trigger() instanceof CompiledTrigger.Events waiting
                        && !waiting.events().get(0).name().startsWith("done(")
                ? waiting.events().get(0).name()
                : transition.targets().isEmpty()
                        ? "“" + transition.triggerText() + "” in "
                                + transition.source().qualifiedName()
                        : transition.source().qualifiedName() + " → "
                                + transition.targets().get(0).qualifiedName();
    }

    /** The states that are active in a set of situations, or that a move from it passes through. */
    private Set<CompiledState> enteredIn(int situations, GoalReach goals) {
        Set<CompiledState> active = space.activeIn(situations);
        return searched.compiledChart.states().stream()
                .filter(state -> active.contains(state)
                        || space.allows(
                                situations,
                                goals.restarting
                                        ? space.learned.with(new MoveFact.Entered(state))
                                        : space.learned.with(new MoveFact.Entered(state), false)))
                .collect(Collectors.toSet());
    }

    /** Those nearest to a goal come first. */
    private List<Obstacle> obstacles() {
        List<CompiledTransition> untaken = searched.compiledChart.transitions().stream()
                .filter(transition -> !canTake(transition))
                .toList();
        Deque<CompiledTransition> needed = new ArrayDeque<>();
        BitSet seen = new BitSet();
        Consumer<Predicate<CompiledTransition>> need = helps -> untaken.stream()
                .filter(transition -> !seen.get(transition.index()) && helps.test(transition))
                .forEach(transition -> {
                    seen.set(transition.index());
                    needed.add(transition);
                });
        need.accept(transition -> searched.goals.isEmpty()
                ? reachable.contains(transition.source()) && transition.domain() != null
                : searched.goals.stream().anyMatch(goal -> leadsTo(transition, goal)));
        List<Obstacle> obstacles = new ArrayList<>();
        while (!needed.isEmpty()) {
            space.allowance.check();
            CompiledTransition transition = needed.remove();
            CompiledState source = transition.source();
            if (!reachable.contains(source)) {
                need.accept(other -> leadsTo(other, source));
                continue;
            }
            Optional<Term<ChartContext>> lack = Stream.ofNullable(transition.guard())
                    .flatMap(guard -> conjuncts(guard.condition()))
                    .filter(part -> isNeverTrue(part, source))
                    .findFirst();
            if (lack.isPresent() || !(isCovered(source) || transition.isTriggeredBy(source.done()))) {
                obstacles.add(new Obstacle(transition, lack));
            } else if (isCovered(source)) {
                need.accept(other ->
                        other.source().overlay() != null && view.isActive(other.source()) && other.domain() != null);
            }
            need.accept(other -> lack.map(part -> supplies(other, part)).orElseGet(() -> triggers(other, transition)));
            if (lack.isEmpty()) {
                scenesSending(transition)
                        .filter(scene -> !reachable.contains(scene))
                        .distinct()
                        .forEach(scene -> need.accept(other -> leadsTo(other, scene)));
            }
            if (transition.isTriggeredBy(source.done()) && !source.isLeaf()) {
                need.accept(other -> source.contains(other.source())
                        && other.targets().stream().anyMatch(target -> target.kind() == StateKind.FINAL));
            }
        }
        return obstacles;
    }

    /** Best is a variable that the step itself changed, and next the variable that is farthest from the goal. */
    private int rank(Obstacle obstacle) {
        return obstacle.lack
                .map(part -> variable(part).isEmpty() ? 2 : wasChanged(part) ? 0 : 1)
                .orElse(3);
    }

    private String describe(Obstacle obstacle) {
        CompiledTransition transition = obstacle.transition;
        Optional<String> door = searched.surroundings.doorOf(transition);
        String name = door.orElse(name(transition));
        CompiledTransition.Guard guard = transition.guard();
        if (obstacle.lack.isEmpty() || guard == null) {
            boolean couldHold = guard == null
                    || (space.layout.readBy(guard.condition()).length == 1
                            && conjuncts(guard.condition()).count() == 1
                            && SituationView.settles(guard.condition(), searched.tuning));
            boolean unsent = couldHold && transition.trigger() instanceof CompiledTrigger.Events && !name.contains("→");
            if (unsent && door.isPresent()) {
                return name
                        + (searched.surroundings
                                        .walledOffFrom(transition)
                                        .findAny()
                                        .isPresent()
                                ? " is walled off by solid tiles"
                                : " is not there when it is needed");
            }
            return unsent
                    ? "nothing " + (searched.surroundings.isStage() ? "on the stage " : "") + "can send " + name
                            + " in " + transition.source().qualifiedName()
                    : name + " cannot happen" + (guard == null ? "" : ", as it needs “" + guard.text() + "”");
        }
        Term<ChartContext> lack = obstacle.lack.get();
        ValueSlot variable = variable(lack).orElse(null);
        if (variable == null) {
            return "“" + guard.text() + "” is never true, and " + name + " needs it";
        }
        int level = space.layout.readBy(lack)[0];
        boolean had = heldBefore(lack);
        List<Double> values = space.sets.valuesAt(future, level).stream()
                .mapToObj(
                        code -> view.with(level, space.codes.value(level, code)).number(variable))
                .sorted()
                .toList();
        Predicate<Double> holdsAt = number -> lack.holds(view.with(level, new Value(variable.type(), number, "")));
        Optional<String> thing = thing(variable).filter(unused -> holdsAt.test(1.0));
        if (thing.isPresent()) {
            return "nothing gives " + thing.get() + (had ? " back" : "") + ", and " + name + " needs it"
                    + (had ? "" : whereGiven(lack));
        } else if (variable.type().equals(Type.BOOL)) {
            return "nothing makes " + variable.name() + " " + holdsAt.test(1.0) + (had ? " again" : "") + ", and "
                    + name + " needs that" + (had ? "" : whereGiven(lack));
        }
        String limit = "never gets a value that will do";
        if (variable.type().isNumber()
                && holdsAt.test(Double.MAX_VALUE)
                && !holdsAt.test(values.get(values.size() - 1))) {
            limit = "never gets above " + Numbers.format(values.get(values.size() - 1));
        } else if (variable.type().isNumber() && holdsAt.test(-Double.MAX_VALUE) && !holdsAt.test(values.get(0))) {
            limit = "never gets below " + Numbers.format(values.get(0));
        } else if (values.size() == 1) {
            limit = "stays " + variable.value(view).described();
        }
        return variable.name() + " " + limit + ", and " + name + " needs “" + guard.text() + "”";
    }

    /** The item that a count of a bag, or a variable such as {@code hasKey}, stands for. */
    private Optional<String> thing(ValueSlot variable) {
        if (searched.compiledChart.variableOf(variable) instanceof CompiledBag bag) {
            return Optional.of("the " + bag.items().values().get(bag.counts().indexOf(variable)));
        }
        Matcher name = POSSESSION.matcher(variable.name());
        return variable.type().equals(Type.BOOL) && name.matches()
                ? Optional.of("the "
                        + name.group(1)
                                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|_", " ")
                                .toLowerCase(Locale.ROOT))
                : Optional.empty();
    }

    /** Names the states out of reach in which it could be had, as of a key behind its own door. */
    private String whereGiven(Term<ChartContext> lack) {
        List<String> places = searched.compiledChart.transitions().stream()
                .filter(transition -> !canTake(transition) && supplies(transition, lack))
                .flatMap(transition -> Stream.concat(
                                Stream.of(transition.source())
                                        .filter(unused -> !Generated.is(
                                                transition.definition().id())),
                                scenesSending(transition))
                        .filter(state -> !reachable.contains(state))
                        .limit(1))
                .map(CompiledState::qualifiedName)
                .distinct()
                .toList();
        List<String> walled = searched.compiledChart.transitions().stream()
                .filter(transition -> supplies(transition, lack))
                .flatMap(searched.surroundings::walledOffFrom)
                .distinct()
                .toList();
        return !walled.isEmpty()
                ? ". Solid tiles wall off " + ChartVerdict.some(walled)
                : places.isEmpty()
                        ? ""
                        : ". That comes only in " + ChartVerdict.some(places) + ", which is out of reach";
    }

    /** The states in whose scenes something sends the transition's event. */
    private Stream<CompiledState> scenesSending(CompiledTransition transition) {
        return searched.surroundings.senders.stream()
                .filter(sender -> sender.events().stream().anyMatch(sent -> transition.isTriggeredBy(sent.event())))
                .flatMap(sender -> sender.scenes().stream());
    }

    private boolean canTake(CompiledTransition transition) {
        return bound != null
                ? bound.mayTake(transition)
                : space.allows(future, space.learned.with(new MoveFact.Took(transition.index())));
    }

    private boolean isNeverTrue(Term<ChartContext> part, CompiledState source) {
        int[] levels = space.layout.readBy(part);
        if (levels.length != 1 || !SituationView.settles(part, searched.tuning)) {
            return false;
        } else if (bound != null) {
            return !bound.mayBe(part, true);
        }
        int there = space.inAny(future, List.of(source));
        return space.sets.valuesAt(there == EMPTY ? future : there, levels[0]).stream()
                .noneMatch(code -> part.holds(view.with(levels[0], space.codes.value(levels[0], code))));
    }

    /** Whether an overlay over the state is open all through the future. */
    private boolean isCovered(CompiledState state) {
        return reachable.stream()
                .anyMatch(overlay -> overlay.isOverlay() && overlay.covers(state) && staysActive(overlay));
    }

    private boolean staysActive(CompiledState state) {
        return view.isActive(state) && space.inAny(future, List.of(state)) == future;
    }

    private boolean heldBefore(Term<ChartContext> part) {
        return !step.restarts()
                && part.holds(new SituationView(
                        space, Objects.requireNonNull(step.previous()).values()));
    }

    /** Whether the one raises or sends an event that the other waits for. */
    private static boolean triggers(CompiledTransition sender, CompiledTransition waiting) {
        return SituationLayout.flattened(sender.actions())
                .anyMatch(action -> action instanceof Statement.Raise raise
                        ? waiting.isTriggeredBy(raise.event())
                        : action instanceof Statement.Send send && waiting.isTriggeredBy(send.event()));
    }

    private boolean wasChanged(Term<ChartContext> part) {
        int level = space.layout.readBy(part)[0];
        return !step.restarts()
                && !Objects.equals(
                        step.values()[level],
                        Objects.requireNonNull(step.previous()).values()[level]);
    }

    private static Optional<ValueSlot> variable(Term<ChartContext> part) {
        return ExpressionIndex.parts(part)
                .flatMap(read -> read instanceof ValueSlot slot && slot.role() == ValueSlot.Role.VARIABLE
                        ? Stream.of(slot)
                        : Stream.empty())
                .findFirst();
    }

    /** Whether the transition changes what the condition reads. */
    private static boolean supplies(CompiledTransition transition, Term<ChartContext> part) {
        return ExpressionIndex.parts(part)
                .anyMatch(read -> read instanceof StateTerm.IsActive in
                        ? leadsTo(transition, in.state())
                        : Stream.concat(
                                        Stream.of(transition.actions()),
                                        transition.targets().stream().map(CompiledState::entry))
                                .flatMap(SituationLayout::flattened)
                                .anyMatch(action -> action instanceof Statement.Assign assign
                                        && assign.variable().equals(read)));
    }

    private static boolean leadsTo(CompiledTransition transition, CompiledState state) {
        return transition.targets().stream()
                .anyMatch(target ->
                        state.contains(target) ? !state.contains(transition.source()) : target.contains(state));
    }

    private static Stream<Term<ChartContext>> conjuncts(Term<ChartContext> condition) {
        return condition instanceof Term.Binary<ChartContext> both && both.operator() == Operator.AND
                ? both.operands().stream().flatMap(SoftLockCause::conjuncts)
                : Stream.of(condition);
    }
}
