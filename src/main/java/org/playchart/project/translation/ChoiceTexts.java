package org.playchart.project.translation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.engine.choice.ChoiceCaptions;
import org.playchart.language.text.Captions;
import org.playchart.language.text.TextPattern;
import org.playchart.project.CompiledProject;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Stage;
import org.playchart.stage.compiler.ChartConnection;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledMenu;

/** The events that a player picks by name. */
final class ChoiceTexts {
    private static final int MAX_STATES_NAMED = 3;

    /** An event, and its name as a text to translate. */
    record ChoiceText(CompiledEvent event, GameText text) {}

    private ChoiceTexts() {}

    static Stream<ChoiceText> in(CompiledProject compiled) {
        return Stream.concat(
                onAutomaticScreen(compiled),
                compiled.stage().stream()
                        .flatMap(stage -> stage.definition.kinds().stream())
                        .flatMap(ChoiceTexts::inMenus));
    }

    private static Stream<ChoiceText> inMenus(CompiledKind kind) {
        Set<CompiledEvent> offered =
                kind.menus.values().stream().flatMap(CompiledMenu::events).collect(Collectors.toSet());
        return offered.isEmpty() || kind.chart == null
                ? Stream.empty()
                : in(kind.chart).filter(choice -> offered.contains(choice.event));
    }

    /** It shows no choice of an actor's chart, nor one that a stage with pictures of its own sends. */
    private static Stream<ChoiceText> onAutomaticScreen(CompiledProject compiled) {
        Project project = compiled.source();
        Optional<Stage> stage = project.stage();
        Set<String> sentByStage = compiled.stage()
                .filter(unused -> stage.filter(ChoiceTexts::draws).isPresent())
                .map(plan -> plan.connectedNames(project.mainChart().id(), ChartConnection.ConnectionRole.SENDS))
                .orElse(Set.of());
        Stream<Chart> others = project.charts().stream()
                .skip(1)
                .filter(chart -> !project.isOnlyLinked(chart)
                        && stage.stream()
                                .allMatch(drawn -> drawn.running(chart.id()).isEmpty()));
        return Stream.concat(
                in(compiled.mainChart()).filter(choice -> !sentByStage.contains(choice.event.name())),
                others.flatMap(chart -> in(compiled.chart(chart))));
    }

    private static boolean draws(Stage stage) {
        return stage.kinds().stream()
                .flatMap(ActorKind::allScenes)
                .anyMatch(scene -> !scene.show().isEmpty());
    }

    private static Stream<ChoiceText> in(CompiledChart chart) {
        ChoiceCaptions captions = new ChoiceCaptions(chart);
        return chart.events().stream()
                .filter(event -> !event.transitions().isEmpty())
                .map(event -> new ChoiceText(
                        event,
                        new GameText(
                                captions.textId(event),
                                TextPattern.plain(Captions.ofEvent(event.name())),
                                event.transitions().get(0).place(),
                                context(event))));
    }

    private static String context(CompiledEvent event) {
        List<String> states = event.transitions().stream()
                .map(transition -> transition.source().name())
                .distinct()
                .toList();
        return "A choice in " + String.join(", ", states.subList(0, Math.min(MAX_STATES_NAMED, states.size())))
                + (states.size() > MAX_STATES_NAMED ? " and elsewhere" : "");
    }
}
