package org.playchart.stage.compiler;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.engine.choice.ChoiceFinder;
import org.playchart.stage.LookType;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledMenu;
import org.playchart.stage.world.CompiledPart;
import org.playchart.stage.world.CompiledScene;
import org.playchart.stage.world.RuleEffects;

/** Works out which arrows the menus of one kind offer. All kinds' scenes must have been compiled. */
final class MenuCompiler {
    private final CompiledKind kind;
    private final KindRegistry registry;
    private final CompiledChart chart;
    private final ChoiceFinder finder;
    private final Set<CompiledEvent> sentByRules;

    private MenuCompiler(CompiledKind kind, CompiledChart chart, KindRegistry registry) {
        this.kind = kind;
        this.chart = chart;
        this.registry = registry;
        finder = new ChoiceFinder(chart);
        sentByRules = registry.kinds().stream()
                .flatMap(MenuCompiler::scenes)
                .flatMap(scene -> scene.rules().stream())
                .flatMap(rule -> rule.summary.sends().stream())
                .filter(send -> send.receiver().equals(kind))
                .map(RuleEffects.SentEvent::event)
                .collect(Collectors.toSet());
    }

    static void compile(CompiledKind kind, KindRegistry registry, StageProblems problems) {
        List<CompiledPart<LookType>> looks =
                scenes(kind).flatMap(MenuCompiler::menus).toList();
        if (kind.chart == null) {
            looks.forEach(look -> problems.error(
                    look.where, "This shows the arrows of a chart, and " + kind.name() + " has none. Give it a chart"));
        } else if (!looks.isEmpty()) {
            kind.hasMenu = true;
            kind.chart.states().forEach(new MenuCompiler(kind, kind.chart, registry)::addMenusOf);
        }
    }

    private void addMenusOf(CompiledState state) {
        scene(state).stream().flatMap(MenuCompiler::menus).forEach(look -> {
            Map<CompiledState, List<CompiledEvent>> offers = new LinkedHashMap<>();
            collect(state, isAmongActors(state) ? sentByRules : Set.of(), offers);
            CompiledMenu menu = new CompiledMenu(look, state, offers, finder);
            kind.menus.put(look, menu);
            menu.events()
                    .forEach(event -> registry.addConnection(
                            kind,
                            ChartConnection.ConnectionRole.SENDS,
                            event.name(),
                            "A choice in the menu of " + state.name()));
        });
    }

    /** An overlay, or a state with a menu of its own, speaks for itself. */
    private void collect(
            CompiledState state, Set<CompiledEvent> excluded, Map<CompiledState, List<CompiledEvent>> offers) {
        offers.put(
                state,
                Stream.concat(
                                finder.playersEvents(state).stream().filter(event -> !excluded.contains(event)),
                                finder.standIn(state).stream())
                        .toList());
        for (CompiledState child : state.children()) {
            if (!child.isOverlay()
                    && scene(child).stream()
                            .flatMap(MenuCompiler::menus)
                            .findAny()
                            .isEmpty()) {
                collect(child, excluded, offers);
            }
        }
    }

    /** Whether actors play on while it shows. The events that their rules send, such as a door's, are then no choices. */
    private boolean isAmongActors(CompiledState state) {
        return state.overlay() == null
                && (!kind.equals(registry.game())
                        || chart.states().stream()
                                .filter(other ->
                                        other.overlay() == null && (other.contains(state) || state.contains(other)))
                                .flatMap(other -> scene(other).stream())
                                .anyMatch(scene -> !scene.placements().isEmpty()));
    }

    private Optional<CompiledScene> scene(CompiledState state) {
        return Optional.ofNullable(state.isRoot() ? kind.base : kind.scenes.get(state));
    }

    private static Stream<CompiledScene> scenes(CompiledKind kind) {
        return Stream.concat(Stream.of(kind.base), kind.scenes.values().stream());
    }

    private static Stream<CompiledPart<LookType>> menus(CompiledScene scene) {
        return scene.looks().stream().filter(look -> look.form().offersChoices());
    }
}
