package org.playchart.stage.compiler;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.playchart.chart.Place;
import org.playchart.chart.State;
import org.playchart.compiler.ChartUse;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.Music;
import org.playchart.stage.PartType;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledMusic;
import org.playchart.stage.world.CompiledPart;
import org.playchart.stage.world.CompiledScene;

/** Compiles the body, keys, inputs and scenes of one kind. */
final class KindCompiler {
    private final CompiledKind kind;
    private final KindRegistry registry;
    private final StageProblems problems;
    private final Place.OnStage place;

    KindCompiler(CompiledKind kind, KindRegistry registry, StageProblems problems) {
        this.kind = kind;
        this.registry = registry;
        this.problems = problems;
        place = kind.source.place();
    }

    void compile() {
        StageScope scope = new StageScope(registry, kind, null);
        ActorPart<BodyType> body = kind.source.body();
        if (body != null) {
            kind.body = PartCompiler.compile(body, "", scope, place.within("body", "body"), problems)
                    .orElse(null);
        }
        ClipCompiler.compile(kind, problems);
        kind.source.keys().forEach(this::keys);
        kind.source.inputs().forEach((id, text) -> input(id, text, scope));
        kind.base = scene(kind.source, scope, place);
        kind.source
                .scenes()
                .keySet()
                .forEach(id -> inChart("state", id, chart -> chart.stateWithId(id))
                        .ifPresent(state -> kind.scenes.put(
                                state,
                                scene(
                                        kind.source,
                                        new StageScope(registry, kind, state),
                                        new Place.OnStage(kind.name(), id, kind.name() + " while " + state.name())))));
        registry.linked().stream()
                .filter(linked -> linked.runner().equals(kind))
                .forEach(linked -> add(linked, Objects.requireNonNull(kind.chart)));
    }

    /** The base scene of a linked chart's kind is open while the state that runs that chart is active. */
    private void add(LinkedKind linked, CompiledChart chart) {
        ActorKind holder = linked.holder().source;
        ChartUse use = linked.use();
        for (State drawn : use.outline().states()) {
            String id = drawn.id().equals(holder.chart()) ? "" : drawn.id();
            Place.OnStage where = id.isEmpty()
                    ? holder.place()
                    : new Place.OnStage(holder.name(), id, holder.name() + " while " + drawn.name());
            chart.stateWithId(use.compiledId(drawn.id()))
                    .filter(state -> !holder.scene(id).equals(Scene.EMPTY))
                    .ifPresent(state -> kind.scenes.merge(
                            state, scene(holder, StageScope.of(registry, linked, state), where), CompiledScene::plus));
        }
        holder.keys()
                .forEach((id, keys) -> use.chart().events().stream()
                        .filter(own -> own.id().equals(id))
                        .flatMap(own -> chart.events().stream()
                                .filter(event -> event.name().equals(use.compiledName(own.name()))))
                        .forEach(event -> keyNames(holder.place(), id, event, keys)
                                .ifPresent(named -> kind.linkedKeys.add(
                                        new CompiledKind.LinkedKeys(linked.host(), event, named)))));
    }

    private void keys(String id, List<String> keys) {
        inChart("event", id, chart -> chart.eventWithId(id))
                .ifPresent(event -> keyNames(place, id, event, keys).ifPresent(named -> kind.keys.put(event, named)));
    }

    private Optional<List<String>> keyNames(Place.OnStage where, String id, CompiledEvent event, List<String> keys) {
        Optional<List<String>> named = problems.attempt(
                where.within("keys/" + id, "keys of " + event.name()),
                () -> keys.stream()
                        .map(key -> StageFunctionCompiler.key(key, Span.whole(key)))
                        .toList());
        named.orElse(List.of())
                .forEach(key -> registry.addConnection(
                        kind, ChartConnection.ConnectionRole.SENDS, event.name(), "The key " + key));
        return named;
    }

    private void input(String id, String text, StageScope scope) {
        inChart(
                        "input",
                        id,
                        chart -> chart.definition().inputs().stream()
                                .filter(input -> input.id().equals(id))
                                .findFirst()
                                .flatMap(input -> chart.input(input.name())))
                .ifPresent(slot -> problems.attempt(
                                place.within("input/" + id, "input " + slot.name()),
                                () -> scope.term(ExpressionParser.parse(text), slot.type()))
                        .ifPresent(term -> {
                            kind.inputs.add(new CompiledKind.Binding(slot, term));
                            registry.addConnection(
                                    kind,
                                    ChartConnection.ConnectionRole.SETS,
                                    slot.name(),
                                    kind.name() + " sets it to “" + text + "” at each tick");
                        }));
    }

    /** A reference to something that the chart no longer has is only a warning, so the game still plays. */
    private <T> Optional<T> inChart(String what, String id, Function<CompiledChart, Optional<T>> finder) {
        Optional<T> found = Optional.ofNullable(kind.chart).flatMap(finder);
        if (found.isEmpty()) {
            problems.warning(
                    place,
                    "The stage has something for the " + what + " \"" + id + "\", but the chart of " + kind.name()
                            + " has no such " + what);
        }
        return found;
    }

    private CompiledScene scene(ActorKind owner, StageScope scope, Place.OnStage where) {
        Scene scene = owner.scene(where.state());
        if (!scene.music().equals(Music.NONE)) {
            music(scene.music(), scope, where.within("music", "music"));
        }
        return new CompiledScene(
                parts(scene.show(), scene.textIds(owner.id(), where.state()), SceneSection.SHOW, scope, where),
                parts(scene.move(), Map.of(), SceneSection.MOVE, scope, where),
                lines(
                        scene.place(),
                        SceneSection.PLACE,
                        where,
                        (text, line) -> PlacementCompiler.compile(
                                PlacementSyntax.read(text).orThrow(), text, scope.withDraws(), line)),
                lines(
                                scene.rules(),
                                SceneSection.REACT,
                                where,
                                (text, line) -> new RuleCompiler(scope, line).rules(text))
                        .stream()
                        .flatMap(List::stream)
                        .toList(),
                scene.tiles().stream()
                        .map(layer -> registry.tiles.layer(layer, where, problems))
                        .toList());
    }

    private <F extends PartType> List<CompiledPart<F>> parts(
            List<ActorPart<F>> parts,
            Map<Integer, String> textIds,
            SceneSection section,
            StageScope scope,
            Place.OnStage where) {
        return IntStream.range(0, parts.size())
                .boxed()
                .flatMap(index -> PartCompiler.compile(
                        parts.get(index),
                        textIds.getOrDefault(index, ""),
                        scope,
                        new SceneItem(section, index)
                                .in(where, parts.get(index).type().word()),
                        problems)
                        .stream())
                .toList();
    }

    private <T> List<T> lines(
            List<String> texts,
            SceneSection section,
            Place.OnStage where,
            BiFunction<String, Place.OnStage, T> compiler) {
        return IntStream.range(0, texts.size())
                .boxed()
                .flatMap(index -> {
                    Place.OnStage line = new SceneItem(section, index).in(where, "“" + texts.get(index) + "”");
                    return problems.attempt(line, () -> compiler.apply(texts.get(index), line)).stream();
                })
                .toList();
    }

    private void music(Music music, StageScope scope, Place.OnStage where) {
        if (!music.file().isEmpty()) {
            registry.files.putIfAbsent(music.file(), where);
        }
        problems.attempt(
                        where,
                        () -> scope.term(
                                ExpressionParser.parse(music.volume().isBlank() ? "1" : music.volume()), Type.NUM))
                .ifPresent(volume ->
                        kind.music.put(Optional.ofNullable(scope.state()), new CompiledMusic(music.file(), volume)));
    }
}
