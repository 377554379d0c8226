package org.playchart.check.search.model;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.ValueSlot;
import org.playchart.compiler.analysis.ExpressionIndex;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.world.CompiledKind;

/** What can reach a chart from outside: its events, and the values of its inputs. */
public final class Surroundings {
    public final List<EventSender> senders;
    public final List<EventSender.Stock> stocks;

    /** The triggers, or for an actor's chart the events, that are supposed to come about when the player needs them. */
    public final List<String> supposed;

    /** The kinds that run the chart. With none, the search knows nothing of the game around it. */
    private final List<CompiledKind> runners;

    private final Map<EventSender, String> words = new HashMap<>();

    private final Map<CompiledEvent, List<String>> walledOff = new LinkedHashMap<>();

    private Surroundings(
            List<CompiledKind> runners,
            Collection<EventSender> senders,
            List<EventSender.Stock> stocks,
            Collection<String> supposed) {
        this.runners = runners;
        this.senders = List.copyOf(senders);
        this.stocks = stocks;
        this.supposed = List.copyOf(supposed);
    }

    /** Any event can come at any moment, unless the chart sends it itself and nothing else does. */
    static Surroundings unknown(CompiledChart chart, Set<CompiledEvent> own, Set<String> sentByStage) {
        return new Surroundings(
                List.of(),
                chart.events().stream()
                        .filter(event -> !own.contains(event) || sentByStage.contains(event.name()))
                        .map(EventSender::anywhere)
                        .toList(),
                List.of(),
                List.of());
    }

    static Surroundings ofGame(CompiledChart chart, CompiledKind game, TuningValues tuning) {
        StageSenders stage = new StageSenders(game, chart, tuning);
        Surroundings surroundings = new Surroundings(
                List.of(game),
                stage.senders,
                stage.stocks,
                Stream.concat(
                                stage.endless.stream().map(kind -> "an endless supply of " + kind),
                                stage.supposed.stream())
                        .toList());
        surroundings.words.putAll(stage.words);
        surroundings.walledOff.putAll(stage.walledOff);
        return surroundings;
    }

    static Surroundings ofActor(CompiledChart chart, List<CompiledKind> runners, Set<String> sentByStage) {
        List<CompiledEvent> sent = chart.events().stream()
                .filter(event -> sentByStage.contains(event.name()))
                .toList();
        return new Surroundings(
                runners,
                sent.stream().map(EventSender::anywhere).toList(),
                List.of(),
                sent.stream()
                        .filter(event -> !runners.stream().allMatch(kind -> kind.keys.containsKey(event)))
                        .map(CompiledEvent::name)
                        .toList());
    }

    /** What the player does, if the sender's first event has a name that the designer never sees. */
    public Optional<String> wordsFor(EventSender sender) {
        return Optional.ofNullable(words.get(sender))
                .filter(unused -> sender.events().get(0).event().isGenerated());
    }

    /** Such as {@code the door from Hall to Vault}, if a door fires the transition. */
    public Optional<String> doorOf(CompiledTransition transition) {
        return runners.stream()
                .flatMap(kind -> kind.rooms.doorsOf(transition).stream())
                .findFirst()
                .flatMap(door -> transition.targets().stream()
                        .findFirst()
                        .map(target ->
                                "the door from " + door.scene.qualifiedName() + " to " + target.qualifiedName()));
    }

    /** The actors whose touch would fire the transition, but for the walls around them. */
    public Stream<String> walledOffFrom(CompiledTransition transition) {
        return walledOff.entrySet().stream()
                .filter(event -> transition.isTriggeredBy(event.getKey()))
                .flatMap(event -> event.getValue().stream());
    }

    public boolean isStage() {
        return !runners.isEmpty();
    }

    /** On a stage, an input that nothing is bound to keeps its default. */
    public GivenValues valuesOf(ValueSlot input) {
        return runners.stream()
                .map(kind -> kind.inputs.stream()
                        .filter(binding -> binding.input().equals(input))
                        .findFirst()
                        .map(binding -> StageReading.ANY_ACTOR.values(binding.term()))
                        .orElse(GivenValues.only(input.initial())))
                .reduce(GivenValues::or)
                .orElse(GivenValues.ANY);
    }

    /** What the stage reads of the chart to decide which events can come. */
    public Stream<Term<ChartContext>> conditions() {
        return Stream.concat(
                senders.stream().flatMap(sender -> sender.condition().stream()),
                stocks.stream().map(EventSender.Stock::count));
    }

    /** The arguments that the stage works out from the chart, each as what is stored in its parameter. */
    public Stream<ExpressionIndex.ExpressionSite> arguments() {
        return senders.stream()
                .flatMap(sender -> sender.events().stream()
                        .flatMap(sent -> IntStream.range(0, sent.arguments().size())
                                .boxed()
                                .flatMap(i -> sent.arguments().get(i).term().stream()
                                        .map(term -> new ExpressionIndex.ExpressionSite(
                                                sender.scenes().get(0),
                                                null,
                                                ExpressionIndex.Purpose.STORED,
                                                term,
                                                sent.event().parameters().get(i),
                                                List.of())))));
    }

    /** The names of the wanted parameters, such as {@code HIT(damage)}, whose values the stage leaves open. */
    public Stream<String> openParameters(Predicate<ValueSlot> wanted) {
        return senders.stream()
                .flatMap(sender -> sender.events().stream())
                .flatMap(sent -> IntStream.range(0, sent.arguments().size())
                        .filter(i -> sent.arguments().get(i).listed().isEmpty()
                                && sent.arguments().get(i).term().isEmpty())
                        .mapToObj(sent.event().parameters()::get)
                        .filter(wanted)
                        .map(parameter -> sent.event().name() + "(" + parameter.name() + ")"))
                .distinct();
    }
}
