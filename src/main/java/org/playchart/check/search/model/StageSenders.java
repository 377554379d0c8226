package org.playchart.check.search.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
import org.playchart.compiler.StateTerm;
import org.playchart.compiler.analysis.ExpressionIndex;
import org.playchart.language.Operator;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.rooms.SendOrder;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledMenu;
import org.playchart.stage.world.CompiledPlacement;
import org.playchart.stage.world.CompiledRule;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.RuleEffects;

/** The keys, menus and rules that send events to the main chart, each with where it is alive. */
final class StageSenders {
    /** More actors than this, on one line, are taken as an endless supply. */
    private static final int MAX_COUNTED = 200;

    final Set<EventSender> senders = new LinkedHashSet<>();

    /** The triggers that depend on movement, on touch or on an actor's own chart. */
    final Set<String> supposed = new LinkedHashSet<>();

    /** The kinds that a scene places and a sending rule destroys, but that are not counted. */
    final Set<String> endless = new LinkedHashSet<>();

    /** What happens on the stage when a rule sends, in a designer's words. */
    final Map<EventSender, String> words = new HashMap<>();

    /** The actors that would send each event, but for the walls around them. */
    final Map<CompiledEvent, List<String>> walledOff = new LinkedHashMap<>();

    final List<EventSender.Stock> stocks = new ArrayList<>();

    /** The choices of the menus that are known to be shown, which take Up, Down and Enter from the rules. */
    private final List<EventSender> menuChoices = new ArrayList<>();

    private final CompiledKind game;
    private final TuningValues tuning;
    private final IdleFlags idle;
    /** By scene and line, as the uses of a linked chart have equal lines. */
    private final Map<List<Object>, Optional<EventSender.Stock>> stockOfLine = new HashMap<>();

    /** For each kind, the texts of the sending rules in which it takes part. */
    private final Map<CompiledKind, Set<String>> rulesOfKind = new HashMap<>();

    StageSenders(CompiledKind game, CompiledChart chart, TuningValues tuning) {
        this.game = game;
        this.tuning = tuning;
        game.keys.forEach((event, keys) -> addKeys(event, keys, List.of()));
        game.linkedKeys.forEach(linked -> addKeys(linked.event(), linked.keys(), List.of(linked.host())));

        game.menus.values().forEach(this::addMenu);
        List<Presence> all = Presence.allOf(game, chart);
        WalledOff walls = new WalledOff(game, chart, all);
        List<Encounter> encounters = all.stream()
                .flatMap(self -> self.scenes()
                        .flatMap(scene -> scene.rules().stream()
                                .filter(rule -> sent(rule, self).findAny().isPresent()
                                        || rule.summary.destroysSelf()
                                        || rule.summary.destroysOther())
                                .flatMap(rule -> Encounter.of(rule, scene, self, all))))
                .filter(encounter -> encounter.isRemembered()
                        || sent(encounter.rule(), encounter.self()).findAny().isPresent())
                .collect(Collectors.toCollection(ArrayList::new));
        encounters.stream()
                .filter(encounter -> encounter.isWalledOff(walls))
                .forEach(encounter -> sent(encounter.rule(), encounter.self())
                        .forEach(send -> walledOff
                                .computeIfAbsent(send.event(), event -> new ArrayList<>())
                                .add(encounter.innerActor())));
        encounters.removeIf(encounter -> encounter.isWalledOff(walls));
        encounters.forEach(encounter -> encounter
                .actors()
                .forEach(actor -> rulesOfKind
                        .computeIfAbsent(actor.kind(), kind -> new HashSet<>())
                        .add(encounter.rule().text)));
        // With a second rule, one touch could send twice, or send without using the actor up.
        Set<Presence> usedUp = encounters.stream()
                .flatMap(Encounter::destroyed)
                .filter(actor -> isCounted(actor)
                        && rulesOfKind.getOrDefault(actor.kind(), Set.of()).size() == 1)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        usedUp.forEach(actor -> stock(actor, true));
        idle = new IdleFlags(game, chart, all, encounters);
        Map<Set<Presence>, List<Encounter>> byActors =
                encounters.stream().collect(Collectors.groupingBy(StageSenders::actors));
        for (Encounter encounter : encounters) {
            // The rules that one touch fires are one move if it is the end of an actor, which cannot be touched again.
            List<Encounter> together = byActors.getOrDefault(actors(encounter), List.of()).stream()
                    .filter(other -> other.equals(encounter) || other.comesWith(encounter))
                    .toList();
            add(encounter, together.stream().anyMatch(Encounter::isRemembered) ? together : List.of(encounter), usedUp);
        }
    }

    private static Set<Presence> actors(Encounter encounter) {
        return encounter.actors().collect(Collectors.toSet());
    }

    /** A line with a condition may place its actors again and again, and one that stays gone has its flags. */
    private static boolean isCounted(Presence actor) {
        CompiledPlacement line = actor.origin();
        return line != null
                && actor.isPlacedByGame()
                && line.options().condition().isEmpty()
                && actor.memory().isEmpty();
    }

    private Stream<RuleEffects.SentEvent> sent(CompiledRule rule, Presence self) {
        return rule.summary.sends().stream()
                .filter(send -> send.receiver().equals(game)
                        && (send.host() == null || send.toAll() || send.host().contains(self.scene())));
    }

    private void addKeys(CompiledEvent event, List<String> keys, List<CompiledState> scenes) {
        List<List<EventSender>> ahead =
                keys.stream().map(key -> ahead(key, event)).toList();
        ahead.stream()
                .filter(events -> events.isEmpty() || !ahead.contains(List.of()))
                .forEach(events -> senders.add(EventSender.key(event, scenes, events)));
    }

    private void addMenu(CompiledMenu menu) {
        StageReading reading = new StageReading(new Presence(game, menu.state(), null, null), null);
        Term<EvaluationContext> shown = menu.look().term("if");
        List<EventSender> choices = new ArrayList<>();
        menu.offers()
                .forEach((source, events) -> events.forEach(event -> menu.arrows(source, event)
                        .forEach(arrow -> choices.add(EventSender.choice(
                                event,
                                List.of(menu.state(), source),
                                pickable(arrow, event, reading.supposing(shown, true)))))));
        senders.addAll(choices);
        if (reading.exact(shown).isEmpty()) {
            supposed.add("the menu of " + menu.state().name());
        } else {
            choices.stream().filter(choice -> !isRandom(choice.event())).forEach(menuChoices::add);
        }
    }

    /** A blocked choice is not sent, which matters if an arrow outside the menu would take it. */
    private static Optional<Term<ChartContext>> pickable(
            CompiledTransition arrow, CompiledEvent event, Term<ChartContext> shown) {
        CompiledTransition.Guard guard = arrow.guard();
        boolean matters = (event.parameters().isEmpty() || arrow.trigger() instanceof CompiledTrigger.Any)
                && event.transitions().stream()
                        .anyMatch(other -> !other.source().equals(arrow.source())
                                && other.source().canBeActiveWith(arrow.source()));
        Term<ChartContext> condition = guard == null
                        || !matters
                        || DependencyAnalysis.draws(guard.condition())
                        || ExpressionIndex.parts(guard.condition()).anyMatch(StateTerm.Time.class::isInstance)
                ? shown
                : new Term.Binary<>(Operator.AND, Type.BOOL, shown, guard.condition(), Span.whole(""));
        return Optional.of(condition)
                .filter(term -> ExpressionIndex.constant(term)
                        .filter(value -> value.number() != 0)
                        .isEmpty());
    }

    /** The events that a key tries before this one, or before the rules, which a menu comes before as well. */
    private List<EventSender> ahead(String key, @Nullable CompiledEvent event) {
        Stream<EventSender> earlier = game.keys.entrySet().stream()
                .filter(binding -> binding.getValue().contains(key))
                .map(Map.Entry::getKey)
                .takeWhile(bound -> !bound.equals(event))
                .filter(bound -> !isRandom(bound))
                .map(bound -> EventSender.key(bound, List.of(), List.of()));
        return Stream.concat(
                        earlier,
                        event == null && CompiledMenu.KEYS.contains(key) ? menuChoices.stream() : Stream.empty())
                .toList();
    }

    /** An event with a random condition can always give way. */
    private static boolean isRandom(CompiledEvent event) {
        return event.transitions().stream()
                .flatMap(transition -> Stream.ofNullable(transition.guard()))
                .anyMatch(guard -> DependencyAnalysis.draws(guard.condition()));
    }

    /** {@code together} are the encounter and those that come with it, in order. */
    private void add(Encounter encounter, List<Encounter> together, Set<Presence> usedUp) {
        CompiledRule rule = encounter.rule();
        StageReading reading = new StageReading(encounter.self(), encounter.other());
        Term<EvaluationContext> guard = rule.trigger instanceof CompiledRule.When when
                ? new Term.Binary<>(Operator.AND, Type.BOOL, when.condition(), rule.guard, Span.whole(""))
                : rule.guard;
        Term<ChartContext> condition = reading.supposing(guard, true);
        Optional<Value> constant = ExpressionIndex.constant(condition);
        if (constant.filter(value -> value.number() == 0).isPresent()) {
            return;
        }
        List<EventSender.Sent> events =
                asDelivered(together.stream().flatMap(this::events).toList());
        List<EventSender.Stock> needed = encounter
                .actors()
                .flatMap(actor -> stock(actor, false).stream())
                .distinct()
                .toList();
        List<EventSender.Stock> consumed = encounter
                .destroyed()
                .filter(usedUp::contains)
                .flatMap(actor -> stock(actor, true).stream())
                .distinct()
                .toList();
        Encounter ending =
                together.stream().filter(Encounter::isRemembered).findFirst().orElse(encounter);
        for (PlacedActors placed : PlacedActors.of(encounter.isRemembered() ? encounter : ending, game, idle)) {
            EventSender sender = new EventSender(
                    Stream.concat(placed.gone().stream(), events.stream()).toList(),
                    encounter.actors().map(Presence::scene).distinct().toList(),
                    !(rule.trigger instanceof CompiledRule.Start || rule.trigger instanceof CompiledRule.Call),
                    needed,
                    consumed,
                    Optional.of(placed.and(condition))
                            .filter(whole ->
                                    constant.isEmpty() || !placed.conditions().isEmpty()),
                    rule.trigger instanceof CompiledRule.Press press ? ahead(press.key(), null) : List.of());
            senders.add(sender);
            words.putIfAbsent(sender, encounter.words());
        }
        encounter
                .destroyed()
                .filter(actor -> actor.isPlacedByGame()
                        && actor.memory().isEmpty()
                        && !(usedUp.contains(actor) && stock(actor, true).isPresent()))
                .forEach(actor -> endless.add(actor.kind().name()));
        boolean byPlayer = rule.trigger instanceof CompiledRule.Press
                || rule.trigger instanceof CompiledRule.Release
                || rule.trigger instanceof CompiledRule.Click
                || rule.trigger instanceof CompiledRule.ClickOn;
        if (!byPlayer || reading.exact(guard).isEmpty()) {
            supposed.add(rule.triggerText);
        }
    }

    private static List<EventSender.Sent> asDelivered(List<EventSender.Sent> posted) {
        List<EventSender.Sent> delivered = new ArrayList<>();
        for (EventSender.Sent sent : posted) {
            long ahead = delivered.stream()
                    .takeWhile(earlier -> !SendOrder.overtakes(sent.event(), earlier.event()))
                    .count();
            delivered.add((int) ahead, sent);
        }
        return delivered;
    }

    private Stream<EventSender.Sent> events(Encounter encounter) {
        StageReading reading = new StageReading(encounter.self(), encounter.other());
        return sent(encounter.rule(), encounter.self())
                .map(send -> new EventSender.Sent(
                        send.event(),
                        send.arguments().stream().map(reading::argument).toList(),
                        Optional.ofNullable(send.host()).filter(host -> send.toAll())));
    }

    private Optional<EventSender.Stock> stock(Presence actor, boolean usedUp) {
        CompiledPlacement origin = actor.origin();
        return origin == null
                ? Optional.empty()
                : stockOfLine.computeIfAbsent(List.of(actor.scene(), origin), unused -> {
                    StageReading reading = new StageReading(new Presence(game, actor.scene(), null, null), null);
                    Optional<EventSender.Stock> stock = reading.exact(origin.count())
                            .flatMap(columns -> reading.exact(origin.rows()).flatMap(rows -> counted(columns, rows)))
                            .map(count -> less(count, origin.leftOut()))
                            .filter(count -> usedUp
                                    || tuning.constant(count)
                                            .filter(value -> value.number() > 0)
                                            .isEmpty())
                            .map(count -> new EventSender.Stock(
                                    stocks.size(), actor.scene(), origin.kind().name(), count));
                    stock.ifPresent(stocks::add);
                    return stock;
                });
    }

    /** How many actors a line places, if that is a small number that is known, or a choice between such. */
    private Optional<Term<ChartContext>> counted(Term<ChartContext> columns, Term<ChartContext> rows) {
        return Optional.<Term<ChartContext>>of(
                        new Term.Binary<>(Operator.TIMES, Type.INT, columns, rows, Span.whole("")))
                .filter(count -> largest(columns) * largest(rows) <= MAX_COUNTED);
    }

    /** An index that is left out counts only if the line reaches that far. */
    private static Term<ChartContext> less(Term<ChartContext> whole, Set<Integer> leftOut) {
        Term<ChartContext> count = whole;
        for (int index : leftOut.stream().filter(each -> each < MAX_COUNTED).toList()) {
            Term<ChartContext> reached = new Term.Binary<>(
                    Operator.GREATER, Type.BOOL, whole, new Term.Constant<>(Value.of(index)), Span.whole(""));
            count = new Term.Binary<>(
                    Operator.MINUS,
                    Type.INT,
                    count,
                    new Term.Conditional<>(
                            Type.INT, reached, new Term.Constant<>(Value.of(1)), new Term.Constant<>(Value.of(0))),
                    Span.whole(""));
        }
        return count;
    }

    /** NaN if it is not known. */
    private double largest(Term<ChartContext> count) {
        return count instanceof Term.Conditional<ChartContext> choice
                ? Math.max(largest(choice.then()), largest(choice.otherwise()))
                : tuning.constant(count).map(Value::number).orElse(Double.NaN);
    }
}
