package org.playchart.check.search.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
import org.playchart.compiler.StateTerm;
import org.playchart.compiler.analysis.ExpressionIndex;
import org.playchart.language.Operator;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.tiles.TileFilter;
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

    final List<EventSender.Stock> stocks = new ArrayList<>();

    private final CompiledKind game;
    private final TuningValues tuning;
    /** By scene and line, as the uses of a linked chart have equal lines. */
    private final Map<List<Object>, Optional<EventSender.Stock>> stockOfLine = new HashMap<>();

    /** For each kind, the texts of the sending rules in which it takes part. */
    private final Map<CompiledKind, Set<String>> rulesOfKind = new HashMap<>();

    /** A sending rule, with the actors that it needs. */
    private record Encounter(
            CompiledRule rule, Presence self, @Nullable Presence other) {
        Stream<Presence> actors() {
            return Stream.concat(Stream.of(self), Stream.ofNullable(other));
        }

        Stream<Presence> destroyed() {
            return Stream.concat(
                    Stream.of(self).filter(unused -> rule.summary.destroysSelf()),
                    Stream.ofNullable(other).filter(unused -> rule.summary.destroysOther()));
        }
    }

    StageSenders(CompiledKind game, CompiledChart chart, TuningValues tuning) {
        this.game = game;
        this.tuning = tuning;
        game.keys.forEach((event, keys) -> addKeys(event, keys, List.of()));
        game.linkedKeys.forEach(linked -> addKeys(linked.event(), linked.keys(), List.of(linked.host())));

        game.menus.values().forEach(this::addMenu);
        List<Presence> all = Presence.allOf(game, chart);
        List<Encounter> encounters = all.stream()
                .flatMap(self -> self.scenes()
                        .flatMap(scene -> scene.rules().stream())
                        .filter(rule -> sent(rule, self).findAny().isPresent())
                        .flatMap(rule -> encounters(rule, self, all)))
                .toList();
        encounters.forEach(encounter -> encounter
                .actors()
                .forEach(actor -> rulesOfKind
                        .computeIfAbsent(actor.kind(), kind -> new HashSet<>())
                        .add(encounter.rule.text)));
        // With a second rule, one touch could send twice, or send without using the actor up.
        Set<Presence> usedUp = encounters.stream()
                .flatMap(Encounter::destroyed)
                .filter(actor -> actor.isPlacedByGame()
                        && rulesOfKind.getOrDefault(actor.kind(), Set.of()).size() == 1)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        usedUp.forEach(actor -> stock(actor, true));
        encounters.forEach(encounter -> add(encounter, usedUp));
    }

    private Stream<RuleEffects.SentEvent> sent(CompiledRule rule, Presence self) {
        return rule.summary.sends().stream()
                .filter(send -> send.receiver().equals(game)
                        && (send.host() == null || send.toAll() || send.host().contains(self.scene())));
    }

    private static Stream<Encounter> encounters(CompiledRule rule, Presence self, List<Presence> all) {
        List<CompiledKind> partners = rule.trigger instanceof CompiledRule.Touch touch
                ? touch.kinds()
                : rule.trigger instanceof CompiledRule.ClickOn click ? click.kinds() : List.of();
        Stream<Presence> painted = rule.trigger instanceof CompiledRule.Touch touch
                ? painted(touch.targets().tiles(), all)
                : Stream.empty();
        return partners.isEmpty() && !(rule.trigger instanceof CompiledRule.Touch)
                ? Stream.of(new Encounter(rule, self, null))
                : Stream.concat(all.stream().filter(other -> partners.contains(other.kind())), painted)
                        .filter(other -> other.scene().canBeActiveWith(self.scene()))
                        .map(other -> new Encounter(rule, self, other));
    }

    /** Tiles are never used up, so the game stands for them, in each of its scenes in which there can be some. */
    private static Stream<Presence> painted(TileFilter tiles, List<Presence> all) {
        Map<CompiledState, Presence> games = new HashMap<>();
        all.stream().filter(Presence::isGame).forEach(game -> games.put(game.scene(), game));
        return all.stream()
                .filter(owner -> owner.scenes().anyMatch(scene -> scene.holds(tiles)))
                .map(owner -> games.getOrDefault(owner.scene(), all.get(0)))
                .distinct();
    }

    private void addKeys(CompiledEvent event, List<String> keys, List<CompiledState> scenes) {
        List<List<CompiledEvent>> ahead =
                keys.stream().map(key -> ahead(key, event)).toList();
        ahead.stream()
                .filter(events -> events.isEmpty() || !ahead.contains(List.of()))
                .forEach(events -> senders.add(EventSender.key(event, scenes, events)));
    }

    private void addMenu(CompiledMenu menu) {
        StageReading reading = new StageReading(new Presence(game, menu.state(), null, null), null);
        Term<EvaluationContext> shown = menu.look().term("if");
        if (reading.exact(shown).isEmpty()) {
            supposed.add("the menu of " + menu.state().name());
        }
        menu.offers()
                .forEach((source, events) -> events.forEach(event -> event.transitions().stream()
                        .filter(arrow -> arrow.source().equals(source))
                        .forEach(arrow -> senders.add(EventSender.choice(
                                event,
                                List.of(menu.state(), source),
                                pickable(arrow, event, reading.supposing(shown, true)))))));
    }

    /** A blocked choice is not sent, which matters if an arrow outside the menu would take it. */
    private static Optional<Term<ChartContext>> pickable(
            CompiledTransition arrow, CompiledEvent event, Term<ChartContext> shown) {
        CompiledTransition.Guard guard = arrow.guard();
        boolean matters = event.parameters().isEmpty()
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

    /** The events that a key tries before this one. One with a random condition can always give way. */
    private List<CompiledEvent> ahead(String key, @Nullable CompiledEvent event) {
        return game.keys.entrySet().stream()
                .filter(binding -> binding.getValue().contains(key))
                .map(Map.Entry::getKey)
                .takeWhile(earlier -> !earlier.equals(event))
                .filter(earlier -> earlier.transitions().stream()
                        .flatMap(transition -> Stream.ofNullable(transition.guard()))
                        .noneMatch(guard -> DependencyAnalysis.draws(guard.condition())))
                .toList();
    }

    private void add(Encounter encounter, Set<Presence> usedUp) {
        CompiledRule rule = encounter.rule;
        StageReading reading = new StageReading(encounter.self, encounter.other);
        Term<EvaluationContext> guard = rule.trigger instanceof CompiledRule.When when
                ? new Term.Binary<>(Operator.AND, Type.BOOL, when.condition(), rule.guard, Span.whole(""))
                : rule.guard;
        Term<ChartContext> condition = reading.supposing(guard, true);
        Optional<Value> constant = ExpressionIndex.constant(condition);
        if (constant.filter(value -> value.number() == 0).isPresent()) {
            return;
        }
        senders.add(new EventSender(
                sent(rule, encounter.self)
                        .map(send -> new EventSender.Sent(
                                send.event(),
                                send.arguments().stream().map(reading::argument).toList(),
                                Optional.ofNullable(send.host()).filter(host -> send.toAll())))
                        .toList(),
                encounter.actors().map(Presence::scene).distinct().toList(),
                !(rule.trigger instanceof CompiledRule.Start || rule.trigger instanceof CompiledRule.Call),
                encounter
                        .actors()
                        .flatMap(actor -> stock(actor, false).stream())
                        .distinct()
                        .toList(),
                encounter
                        .destroyed()
                        .filter(usedUp::contains)
                        .flatMap(actor -> stock(actor, true).stream())
                        .distinct()
                        .toList(),
                Optional.of(condition).filter(unused -> constant.isEmpty()),
                rule.trigger instanceof CompiledRule.Press press ? ahead(press.key(), null) : List.of()));
        encounter
                .destroyed()
                .filter(actor -> actor.isPlacedByGame()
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

    private Optional<EventSender.Stock> stock(Presence actor, boolean usedUp) {
        CompiledPlacement origin = actor.origin();
        return origin == null
                ? Optional.empty()
                : stockOfLine.computeIfAbsent(List.of(actor.scene(), origin), unused -> {
                    StageReading reading = new StageReading(new Presence(game, actor.scene(), null, null), null);
                    Optional<EventSender.Stock> stock = reading.exact(origin.count())
                            .flatMap(columns -> reading.exact(origin.rows()).flatMap(rows -> counted(columns, rows)))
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

    /** NaN if it is not known. */
    private double largest(Term<ChartContext> count) {
        return count instanceof Term.Conditional<ChartContext> choice
                ? Math.max(largest(choice.then()), largest(choice.otherwise()))
                : tuning.constant(count).map(Value::number).orElse(Double.NaN);
    }
}
