package org.playchart.engine.choice;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
import org.playchart.compiler.StateTerm;
import org.playchart.compiler.Statement;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.NotTakenReason;
import org.playchart.language.FormalParameter;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.language.text.Translator;

/** Finds the choices that exist where a chart now is: the events that the arrows of its uncovered states wait for. */
public final class ChoiceFinder {
    /** An event with more combinations of arguments than this asks for them instead. */
    private static final int MAX_VARIANTS = 200;

    /** More blocked variants of one event than this share a line, so that what can be picked stands out. */
    private static final int MAX_BLOCKED = 6;

    private final CompiledChart compiled;
    private final ChoiceCaptions captions;
    private final Set<CompiledEvent> declared;
    private final Set<CompiledEvent> selfSent = new HashSet<>();
    private final Map<Integer, List<Requirement>> requirements = new ConcurrentHashMap<>();

    public ChoiceFinder(CompiledChart compiled) {
        this.compiled = compiled;
        captions = new ChoiceCaptions(compiled);
        declared = new LinkedHashSet<>(compiled.events());
        declared.removeIf(CompiledEvent::isGenerated);
        for (CompiledState state : compiled.states()) {
            Stream.of(state.entry(), state.exit(), state.initialActions()).forEach(this::noteSelfSent);
            state.transitions().forEach(transition -> noteSelfSent(transition.actions()));
        }
    }

    /** The arrows that can be taken. The newest overlay's come first, and a state's before its parent's. */
    private static List<CompiledTransition> arrows(ChartInstance chart) {
        return chart.activeStates().stream()
                .sorted(chart.stackOrder().reversed().thenComparing(ChoiceFinder::childrenFirst))
                .flatMap(state -> state.transitions().stream())
                .filter(arrow -> chart.halt().isEmpty()
                        && NotTakenReason.inactivity(arrow, chart).isEmpty())
                .toList();
    }

    /** The ways on that wait for an input to change, as in {@code To Fall: Not when grounded}. */
    public Stream<String> awaitedInputs(ChartInstance chart) {
        return arrows(chart).stream()
                .filter(arrow -> arrow.trigger() instanceof CompiledTrigger.Always
                        && !arrow.targets().isEmpty())
                .flatMap(arrow -> {
                    List<Requirement> unmet = requirements(arrow).stream()
                            .filter(each -> !each.isMet(chart.view()))
                            .toList();
                    return unmet.stream()
                                    .flatMap(each -> each.readings().stream())
                                    .anyMatch(reading ->
                                            reading instanceof ValueSlot slot && slot.role() == ValueSlot.Role.INPUT)
                            ? Stream.of("To " + arrow.targets().get(0).name() + ": "
                                    + new BlockedReason(compiled, arrow, List.of(), chart.view()).of(unmet))
                            : Stream.empty();
                })
                .distinct();
    }

    /** For the automatic screen, which can ask for values and explain what is blocked. */
    public List<Choice> choices(ChartInstance chart, Translator translator) {
        List<CompiledTransition> arrows = arrows(chart);
        Map<CompiledEvent, List<CompiledTransition>> byEvent = byEvent(arrows, (state, event) -> true);
        List<Choice> all = new ArrayList<>();
        byEvent.forEach((event, waiting) -> all.addAll(
                listsArguments(event)
                        ? folded(variants(chart, event, waiting, translator))
                        : asking(chart, event, waiting, translator)));
        if (arrows.stream().anyMatch(arrow -> arrow.trigger() instanceof CompiledTrigger.Any)) {
            declared.stream()
                    .filter(event -> !byEvent.containsKey(event) && !selfSent.contains(event) && chart.can(event))
                    .findFirst()
                    .ifPresent(event -> all.add(anyChoice(event, all.isEmpty())));
        }
        List<Choice> players = all.stream()
                .filter(choice -> !selfSent.contains(choice.event()))
                .toList();
        // What the chart sends itself is not for the player, unless nothing else leads on.
        return players.isEmpty() && arrows.stream().noneMatch(arrow -> arrow.trigger() instanceof CompiledTrigger.Timer)
                ? List.copyOf(all)
                : players;
    }

    /** For a menu on the stage, which offers only some events of some states. One whose arguments cannot be listed gets its defaults. */
    public List<Choice> choicesAmong(
            ChartInstance chart, BiPredicate<CompiledState, CompiledEvent> offered, Translator translator) {
        List<Choice> all = new ArrayList<>();
        byEvent(arrows(chart), offered)
                .forEach((event, waiting) -> all.addAll(variants(chart, event, waiting, translator)));
        for (CompiledTransition arrow : arrows(chart)) {
            if (arrow.trigger() instanceof CompiledTrigger.Any) {
                standIn(arrow.source())
                        .filter(event -> offered.test(arrow.source(), event)
                                && all.stream()
                                        .noneMatch(choice -> choice.event().equals(event))
                                && requirements(arrow).stream().allMatch(each -> each.isMet(chart.view())))
                        .ifPresent(event -> all.add(anyChoice(event, all.isEmpty())));
            }
        }
        return all;
    }

    /** If the state has an arrow on {@code any}: an event that takes it, and that means nothing else there. */
    public Optional<CompiledEvent> standIn(CompiledState state) {
        CompiledState overlay = state.overlay();
        Predicate<CompiledState> isElsewhere = other -> !other.canBeActiveWith(state)
                || (other.contains(state) && !other.equals(state))
                || (overlay != null && overlay.covers(other));
        return state.transitions().stream().noneMatch(arrow -> arrow.trigger() instanceof CompiledTrigger.Any)
                ? Optional.empty()
                : declared.stream()
                        .filter(event -> event.transitions().stream()
                                .map(CompiledTransition::source)
                                .allMatch(isElsewhere))
                        .findFirst();
    }

    private static Choice anyChoice(CompiledEvent event, boolean alone) {
        return new Choice(event, event.defaults(), alone ? "Continue" : "Anything else", "", false, !alone);
    }

    /** The events of a state's own arrows that are for the player. What the chart sends itself is, only if nothing else leads on. */
    public List<CompiledEvent> playersEvents(CompiledState state) {
        boolean onlyWay = state.isLeaf() && state.timers().isEmpty() && !offersChoices(state);
        return state.transitions().stream()
                .flatMap(this::events)
                .filter(event -> onlyWay || !selfSent.contains(event))
                .distinct()
                .toList();
    }

    /** Whether each combination of the event's arguments is a choice of its own. */
    public static boolean listsArguments(CompiledEvent event) {
        double count = event.formals().stream()
                .mapToDouble(formal -> formal.type().choices().size())
                .reduce(1, (one, other) -> one * other);
        return count > 0 && count <= MAX_VARIANTS;
    }

    /** Whether one of the state's own arrows waits for the player. */
    public boolean offersChoices(CompiledState state) {
        return state.transitions().stream().flatMap(this::events).anyMatch(event -> !selfSent.contains(event));
    }

    private static int childrenFirst(CompiledState one, CompiledState other) {
        int order = Integer.compare(one.index(), other.index());
        return one.contains(other) || other.contains(one) ? -order : order;
    }

    private Stream<CompiledEvent> events(CompiledTransition arrow) {
        return arrow.trigger() instanceof CompiledTrigger.Events waiting
                ? waiting.events().stream().filter(declared::contains)
                : Stream.empty();
    }

    private Map<CompiledEvent, List<CompiledTransition>> byEvent(
            List<CompiledTransition> arrows, BiPredicate<CompiledState, CompiledEvent> offered) {
        Map<CompiledEvent, List<CompiledTransition>> byEvent = new LinkedHashMap<>();
        arrows.forEach(arrow -> events(arrow)
                .filter(event -> offered.test(arrow.source(), event))
                .forEach(event -> byEvent.computeIfAbsent(event, unused -> new ArrayList<>())
                        .add(arrow)));
        return byEvent;
    }

    private List<Choice> asking(
            ChartInstance chart, CompiledEvent event, List<CompiledTransition> arrows, Translator translator) {
        return reason(chart, event, event.defaults(), arrows, true)
                .map(reason -> new Choice(
                        event,
                        event.defaults(),
                        captions.of(event, List.of(), translator) + "…",
                        reason,
                        true,
                        !arrows.get(0).source().isLeaf()))
                .stream()
                .toList();
    }

    private List<Choice> variants(
            ChartInstance chart, CompiledEvent event, List<CompiledTransition> arrows, Translator translator) {
        boolean listed = listsArguments(event);
        return (listed ? combinations(event.formals()) : Stream.of(event.defaults()))
                .flatMap(arguments -> reason(chart, event, arguments, arrows, false)
                        .map(reason -> new Choice(
                                event,
                                arguments,
                                captions.of(event, listed ? arguments : List.of(), translator),
                                reason,
                                false,
                                !arrows.get(0).source().isLeaf()))
                        .stream())
                .toList();
    }

    private static List<Choice> folded(List<Choice> variants) {
        List<Choice> blocked = variants.stream().filter(Choice::isBlocked).toList();
        if (blocked.size() <= MAX_BLOCKED) {
            return variants;
        }
        Choice first = blocked.get(0);
        Choice rest = new Choice(
                first.event(),
                first.arguments(),
                first.caption() + " and " + (blocked.size() - 1) + " more",
                first.reason(),
                false,
                first.general());
        return Stream.concat(variants.stream().filter(choice -> !choice.isBlocked()), Stream.of(rest))
                .toList();
    }

    private static Stream<List<Value>> combinations(List<FormalParameter> formals) {
        return formals.isEmpty()
                ? Stream.of(List.of())
                : formals.get(0).type().choices().stream()
                        .flatMap(first -> combinations(formals.subList(1, formals.size()))
                                .map(rest -> Stream.concat(Stream.of(first), rest.stream())
                                        .toList()));
    }

    /** The empty text if it can be picked, and nothing if it does not exist here. */
    private Optional<String> reason(
            ChartInstance chart,
            CompiledEvent event,
            List<Value> arguments,
            List<CompiledTransition> arrows,
            boolean asks) {
        ChartContext view = chart.viewWith(event, arguments);
        Optional<String> reason = Optional.empty();
        for (CompiledTransition arrow : arrows) {
            List<Requirement> unmet = requirements(arrow).stream()
                    .filter(each -> !each.isMet(view)
                            && !(asks && each.readings().stream().anyMatch(ChoiceFinder::isParameter)))
                    .toList();
            if (unmet.isEmpty()) {
                return Optional.of("");
            }
            if (reason.isEmpty() && unmet.stream().noneMatch(each -> narrows(each, arrow))) {
                reason = Optional.of(new BlockedReason(compiled, arrow, event.parameters(), view).of(unmet));
            }
        }
        return reason;
    }

    /** Whether it only says which arguments, or which states inside its source, the arrow is meant for. */
    private static boolean narrows(Requirement requirement, CompiledTransition arrow) {
        return requirement.readings().stream()
                .allMatch(reading -> isParameter(reading)
                        || (reading instanceof StateTerm.IsActive in
                                && arrow.source().contains(in.state())));
    }

    private static boolean isParameter(Term<ChartContext> reading) {
        return reading instanceof ValueSlot slot && slot.role() == ValueSlot.Role.PARAMETER;
    }

    private List<Requirement> requirements(CompiledTransition arrow) {
        return requirements.computeIfAbsent(arrow.index(), unused -> Requirement.of(arrow));
    }

    private void noteSelfSent(List<Statement> actions) {
        for (Statement action : actions) {
            if (action instanceof Statement.Raise raise) {
                selfSent.add(raise.event());
            } else if (action instanceof Statement.Send send) {
                selfSent.add(send.event());
            } else if (action instanceof Statement.If branch) {
                noteSelfSent(branch.then());
                noteSelfSent(branch.otherwise());
            }
        }
    }
}
