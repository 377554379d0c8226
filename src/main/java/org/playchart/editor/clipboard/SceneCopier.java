package org.playchart.editor.clipboard;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.Event;
import org.playchart.chart.Input;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.Tile;

/** Copies and pastes the scenes of states, with the kinds of actor that they use and those kinds' charts. */
final class SceneCopier {
    private SceneCopier() {}

    /** The kinds that run the chart, with nothing but their keys, inputs and scenes for these states; then all the kinds that those need. */
    static List<ActorKind> copy(EditorState editor, Set<String> states, Set<String> statesWords) {
        List<ActorKind> all = editor.project().stage().map(Stage::kinds).orElse(List.of());
        List<ActorKind> copied = new ArrayList<>();
        for (ActorKind kind : all) {
            if (kind.chart().equals(editor.chart().id())) {
                Map<String, Scene> scenes = new LinkedHashMap<>(kind.scenes());
                scenes.keySet().retainAll(states);
                Set<String> read = new HashSet<>(statesWords);
                scenes.values().stream().flatMap(SceneCopier::texts).forEach(text -> ChartCopier.addWords(text, read));
                Map<String, String> bindings = new LinkedHashMap<>(kind.inputs());
                editor.chart().inputs().stream()
                        .filter(input -> !read.contains(input.name()))
                        .forEach(input -> bindings.remove(input.id()));
                copied.add(new ActorKind(
                        kind.id(),
                        kind.name(),
                        kind.chart(),
                        List.of(),
                        List.of(),
                        List.of(),
                        null,
                        kind.keys(),
                        bindings,
                        Scene.EMPTY,
                        scenes));
            }
        }
        Set<String> words = new HashSet<>();
        states.stream()
                .flatMap(id -> editor.state(id).link().stream())
                .forEach(link -> addRunners(editor.project(), link.chart(), words));
        all.stream().skip(1).filter(kind -> words.contains(kind.name())).forEach(copied::add);
        for (int next = 0; next < copied.size(); next++) {
            if (!copied.get(next).chart().equals(editor.chart().id())) {
                addRunners(editor.project(), copied.get(next).chart(), words);
            }
            texts(copied.get(next)).forEach(text -> ChartCopier.addWords(text, words));
            all.stream()
                    .skip(1)
                    .filter(kind -> (words.contains(kind.name())
                                    || kind.tags().stream().anyMatch(words::contains))
                            && copied.stream().noneMatch(known -> known.name().equals(kind.name())))
                    .toList()
                    .forEach(copied::add);
        }
        return copied;
    }

    /** Without the tiles that no scene is painted with and none of the words stands for. */
    static Stage withTilesInUse(Stage stage, Set<String> words) {
        Set<String> painted = stage.kinds().stream()
                .flatMap(ActorKind::allScenes)
                .flatMap(scene -> scene.tiles().stream())
                .flatMap(layer -> layer.legend().values().stream())
                .collect(Collectors.toSet());
        return stage.withTiles(stage.tiles().stream()
                .filter(tile -> painted.contains(tile.id()) || tile.words().anyMatch(words::contains))
                .toList());
    }

    /** Adds the names of the kinds whose scenes come along with a chart and with those that it links. */
    private static void addRunners(Project project, String chart, Set<String> names) {
        project.chartWithId(chart).stream()
                .flatMap(found -> project.only(found).charts().stream())
                .flatMap(each ->
                        StageEdits.stage(project).running(each.id()).stream().limit(1))
                .forEach(kind -> names.add(kind.name()));
    }

    static Stream<String> texts(ActorKind kind) {
        return Stream.of(
                        kind.inputs().values().stream(),
                        kind.props().stream().map(ActorKind.Prop::type),
                        Stream.ofNullable(kind.body()).flatMap(body -> body.texts().values().stream()),
                        kind.allScenes().flatMap(SceneCopier::texts))
                .flatMap(texts -> texts);
    }

    /** {@code ids} gives the new id of each of the clipping's states. */
    static EditorState paste(EditorState editor, Project clipping, Map<String, String> ids, ChartMerger charts) {
        List<ActorKind> kinds = clipping.stage().map(Stage::kinds).orElse(List.of());
        List<Tile> tiles = clipping.stage().map(Stage::tiles).orElse(List.of());
        EditorState pasted = StageEdits.changeStage(editor, stage -> stage.plusTiles(tiles));
        for (ActorKind kind : kinds) {
            if (!kind.chart().equals(clipping.mainChart().id())) {
                pasted = addKindIfMissing(
                        pasted, kind, clipping.includes(clipping.mainChart().id(), kind.chart()), charts);
                continue;
            }
            List<ActorKind> runners =
                    StageEdits.stage(pasted.project()).running(editor.chart().id());
            ActorKind receiver = runners.stream()
                    .filter(runner -> runner.name().equals(kind.name()))
                    .findFirst()
                    .or(() -> runners.stream()
                            .filter(unused -> kind.equals(kinds.get(0)))
                            .findFirst())
                    .orElse(null);
            if (receiver == null && !kind.scenes().isEmpty()) {
                receiver = ActorKind.named(FreshNames.kindName("Actor", pasted))
                        .withChart(editor.chart().id());
                pasted = StageEdits.addKind(pasted, receiver);
            }
            pasted = receiver == null ? pasted : mergeInto(pasted, receiver, kind, clipping.mainChart(), ids);
        }
        return pasted;
    }

    private static EditorState mergeInto(
            EditorState editor, ActorKind receiver, ActorKind kind, Chart source, Map<String, String> ids) {
        EditorState pasted = editor;
        for (Map.Entry<String, Scene> scene : kind.scenes().entrySet()) {
            pasted = StageEdits.append(
                    pasted, new SceneId(receiver.name(), ids.getOrDefault(scene.getKey(), "")), scene.getValue());
        }
        for (Event brought : source.events()) {
            for (Event event : editor.chart().events()) {
                if (event.name().equals(brought.name()) && !receiver.keys().containsKey(event.id())) {
                    pasted = StageEdits.setKeys(
                            pasted, receiver.name(), event.id(), kind.keys().getOrDefault(brought.id(), List.of()));
                }
            }
        }
        Map<String, String> bindings = new LinkedHashMap<>(receiver.inputs());
        for (Input brought : source.inputs()) {
            String binding = kind.inputs().get(brought.id());
            for (Input input : editor.chart().inputs()) {
                if (binding != null && input.name().equals(brought.name())) {
                    bindings.putIfAbsent(input.id(), binding);
                }
            }
        }
        return StageEdits.changeKind(pasted, receiver.name(), old -> old.withInputs(bindings));
    }

    /** An existing kind of the same name is used instead, unless this one holds the only scenes of a linked chart. */
    private static EditorState addKindIfMissing(
            EditorState editor, ActorKind kind, boolean linked, ChartMerger charts) {
        Stage stage = StageEdits.stage(editor.project());
        if (stage.kind(kind.name()).isPresent()
                && !(linked && stage.running(charts.idOf(kind.chart())).isEmpty())) {
            return editor;
        }
        EditorState merged = charts.bring(editor, kind.chart());
        String name = stage.kind(kind.name()).isPresent() ? FreshNames.kindName(kind.name(), editor) : kind.name();
        return StageEdits.addKind(merged, kind.withName(name).withChart(charts.idOf(kind.chart())));
    }

    private static Stream<String> texts(Scene scene) {
        return Stream.of(
                        Stream.concat(scene.show().stream(), scene.move().stream())
                                .flatMap(part -> part.texts().values().stream()),
                        scene.place().stream(),
                        scene.rules().stream(),
                        Stream.of(scene.music().volume()))
                .flatMap(texts -> texts);
    }
}
