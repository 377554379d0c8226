package org.playchart.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.chart.Problem;
import org.playchart.compiler.ChartUse;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.stage.ActorKind;
import org.playchart.stage.KeyNames;
import org.playchart.stage.Scene;
import org.playchart.stage.world.CompiledKind;

/** Finds a key that has two uses at once, of which only the first happens. */
final class ClashingKeysCheck {
    static final String RULE = "clashing-keys";

    /** A transition that a key takes while its source and {@code host} are active. */
    private record KeyUse(String key, CompiledEvent event, CompiledState host, CompiledTransition transition) {}

    private ClashingKeysCheck() {}

    static Stream<Problem> in(CompiledChart chart, CompiledKind runner, SceneActors actors) {
        List<KeyUse> unconditional = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        Set<List<Object>> seen = new HashSet<>();
        for (KeyUse use : uses(chart, runner)) {
            CompiledTransition transition = use.transition;
            if (use.host.contains(transition.source()) && seen.add(List.of(use.key, use.event, transition.id()))) {
                unconditional.stream()
                        .filter(first -> comesBefore(first, use))
                        .findFirst()
                        .ifPresent(first -> problems.add(Problem.warning(
                                RULE,
                                transition.place(),
                                "The key " + use.key + " never takes this arrow, because it sends " + first.event.name()
                                        + " here. Give one of them another key")));
            }
            if (GuardAnalysis.alwaysEnabled(transition)) {
                unconditional.add(use);
            }
        }
        if (runner.source.equals(actors.stage().kinds().get(0))) {
            runner.source
                    .scenes()
                    .forEach((id, scene) -> chart.stateWithId(id)
                            .ifPresent(state -> problems.addAll(consumedByGame(unconditional, state, scene, actors))));
            problems.addAll(consumedByGame(unconditional, chart.root(), runner.source.base(), actors));
            for (ChartUse use : chart.uses().subList(1, chart.uses().size())) {
                actors.stage().holderOf(use.chart().id()).ifPresent(holder -> {
                    holder.scenes()
                            .forEach((id, scene) -> chart.stateWithId(use.compiledId(id))
                                    .ifPresent(state ->
                                            problems.addAll(consumedByGame(unconditional, state, scene, actors))));
                    problems.addAll(consumedByGame(unconditional, use.host().orElseThrow(), holder.base(), actors));
                });
            }
        }
        return problems.stream();
    }

    /** In the order they are tried: the kind's own keys, and then those that came with linked charts. */
    private static List<KeyUse> uses(CompiledChart chart, CompiledKind runner) {
        return Stream.concat(
                        runner.keys.entrySet().stream()
                                .flatMap(own -> uses(own.getValue(), own.getKey(), chart.root())),
                        runner.linkedKeys.stream()
                                .flatMap(linked -> uses(linked.keys(), linked.event(), linked.host())))
                .toList();
    }

    private static Stream<KeyUse> uses(List<String> keys, CompiledEvent event, CompiledState host) {
        return keys.stream()
                .flatMap(key -> event.transitions().stream()
                        .filter(transition -> host.contains(transition.source())
                                || transition.source().contains(host))
                        .map(transition -> new KeyUse(key, event, host, transition)));
    }

    private static boolean comesBefore(KeyUse first, KeyUse later) {
        CompiledState source = later.transition.source();
        return first.key.equals(later.key)
                && !first.event.equals(later.event)
                && first.host.contains(source)
                && first.transition.source().contains(source)
                && !OverlayAnalysis.liesOver(source, first.transition.source());
    }

    /** The game's chart gets a key first. If it takes a transition, no rule or actor gets the key. */
    private static List<Problem> consumedByGame(
            List<KeyUse> uses, CompiledState state, Scene scene, SceneActors actors) {
        Map<String, String> listeners = new HashMap<>();
        scene.pressedKeys().forEach(key -> listeners.put(key, "a rule of " + state.name()));
        for (ActorKind kind : actors.of(scene)) {
            Stream.concat(
                            kind.allScenes().flatMap(Scene::pressedKeys),
                            kind.keys().values().stream()
                                    .flatMap(List::stream)
                                    .flatMap(key -> KeyNames.named(key).stream()))
                    .forEach(key -> listeners.putIfAbsent(key, kind.name()));
        }
        return uses.stream()
                .filter(use -> listeners.containsKey(use.key)
                        && use.host.canBeActiveWith(state)
                        && use.transition.source().canBeActiveWith(state)
                        && !OverlayAnalysis.liesOver(use.transition.source(), state)
                        && !OverlayAnalysis.liesOver(state, use.transition.source()))
                .filter(use -> Stream.iterate(use.transition.source(), inner -> !inner.isRoot(), CompiledState::parent)
                        .noneMatch(outer -> outer.stopsClockOf(state)))
                .map(use -> Problem.warning(
                        RULE,
                        use.transition.place(),
                        "The key " + use.key + " takes this arrow, so " + listeners.get(use.key)
                                + " never gets it here. Give one of them another key"))
                .toList();
    }
}
