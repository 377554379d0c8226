package org.playchart.stage.compiler;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.ValueSlot;
import org.playchart.language.LabelException;
import org.playchart.language.evaluation.BuiltInFunction;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.Stage;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.WorldDefinition;
import org.playchart.stage.world.WorldSaver;

/** A compiled stage. With errors among its problems, the parts at fault are left out. */
public final class CompiledStage {
    /** The names that can be read of every actor. */
    public static final List<String> ACTOR_PROPERTIES = ActorProperties.NAMES;

    public final KindRegistry registry;
    public final WorldDefinition definition;

    private final StageProblems problems = new StageProblems();

    private CompiledStage(Stage stage, List<CompiledChart> charts) {

        registry = new KindRegistry(stage, charts, problems);
        int background = problems.attempt(
                        KindRegistry.placeOf(stage).within("background", "background"),
                        () -> HexColours.checked(stage.background()))
                .orElse(0);
        for (CompiledKind kind : registry.kinds()) {
            // Scenes that only come along with a link are checked where they are shown: they may need that actor's
            // body.
            boolean onlyHolds = registry.linked().stream()
                            .anyMatch(linked -> linked.holder().equals(kind))
                    && !stage.creates(kind.source);
            new KindCompiler(kind, registry, onlyHolds ? new StageProblems() : problems).compile();
        }
        registry.doorRules.forEach((kind, rules) -> kind.base = kind.base.plusRules(rules));
        registry.kinds().forEach(kind -> MenuCompiler.compile(kind, registry, problems));

        definition = new WorldDefinition(
                stage,
                background,
                registry.kinds(),
                registry.kinds().stream().map(WorldSaver::savedKind).toList(),
                this::isKnownName);
    }

    /** {@code charts} are all of the project's, the main one first. */
    public static CompiledStage compile(Stage stage, List<CompiledChart> charts) {
        return new CompiledStage(stage, charts);
    }

    /** What its worlds run on. Throws if it has errors. */
    public WorldDefinition runnable() {
        if (!errors().isEmpty()) {
            throw new IllegalArgumentException(
                    "The stage has errors: " + errors().get(0).described());
        }
        return definition;
    }

    /** Those of the stage itself; each chart has its own. */
    public List<Problem> problems() {
        return problems.problems();
    }

    /** What is wrong with the text at a place, whatever that place's description. */
    public Optional<LabelException> mistakeAt(Place place) {
        return problems.at(place);
    }

    /** The images and sounds that the stage names, each with a place that names it. */
    public Map<String, Place> files() {
        return Collections.unmodifiableMap(registry.files);
    }

    /** All that it sends to, sets in and handles for the charts. */
    public List<ChartConnection> connections() {
        return Collections.unmodifiableList(registry.connections);
    }

    /** The names of a chart's events, inputs or commands that it connects to in this role. */
    public Set<String> connectedNames(String chart, ChartConnection.ConnectionRole sort) {
        return registry.connections.stream()
                .filter(connection ->
                        connection.role() == sort && connection.chart().equals(chart))
                .map(ChartConnection::name)
                .collect(Collectors.toSet());
    }

    /** The errors that keep it from running, those of the charts that it uses first. */
    public List<Problem> errors() {
        return Stream.concat(
                        registry.kinds().stream()
                                .flatMap(kind -> Stream.ofNullable(kind.chart))
                                .distinct()
                                .flatMap(chart -> chart.problems().stream()),
                        problems().stream())
                .filter(Problem::isError)
                .toList();
    }

    /** The keys that send each event of the main chart, in the order they are tried. */
    public Map<CompiledEvent, List<String>> keys() {
        Map<CompiledEvent, List<String>> keys = new LinkedHashMap<>(registry.game().keys);
        registry.game().linkedKeys.forEach(linked -> keys.putIfAbsent(linked.event(), linked.keys()));
        return keys;
    }

    /** The keys of those variables and inputs of a chart that it reads. */
    public Set<String> slotsRead(String chart) {
        return registry.kinds().stream()
                .filter(kind -> kind.source.chart().equals(chart))
                .flatMap(kind -> kind.slotsRead.stream())
                .collect(Collectors.toSet());
    }

    /** Whether a word in a text of the stage may be the name of something. */
    private boolean isKnownName(String word) {
        return ACTOR_PROPERTIES.contains(word)
                || StageFunctionCompiler.NAMES.contains(word)
                || BuiltInFunction.named(word).isPresent()
                || PlacementSyntax.COUNTERS.contains(word)
                || registry.enums().stream().anyMatch(type -> type.values().contains(word))
                || registry.kinds().stream()
                        .anyMatch(kind -> kind.name().equals(word)
                                || ActorProperties.names(kind).contains(word));
    }

    /** Whether it matters where the pointer is between clicks. */
    public boolean readsPointer() {
        return registry.kinds().stream().anyMatch(kind -> kind.readsPointer);
    }

    /** The inputs of the main chart that the stage sets at every tick. */
    public Set<ValueSlot> boundInputs() {
        return registry.game().inputs.stream()
                .map(CompiledKind.Binding::input)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
