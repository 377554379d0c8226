package org.playchart.editor.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.Usages;
import org.playchart.editor.rooms.PlacementEnding;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.compiler.KindRegistry;
import org.playchart.stage.world.CompiledKind;

/** Copies the chart on the canvas, with the scenes and keys of the first kind that runs it. */
public final class ChartDuplication {
    private ChartDuplication() {}

    /** The copy is shown. */
    public static EditorState of(EditorState editor) {
        Project project = editor.project();
        Chart copy = ChartEdits.withId(editor.chart(), FreshNames.id("chart"));
        EditorState added = EditorState.of(
                project.withCharts(Lists.plus(project.charts(), copy)).withLayout(copy, editor.layout()),
                copy.id(),
                Selection.NONE);
        List<ActorKind> kinds = project.stage()
                .flatMap(stage -> StageEdits.runner(editor))
                .map(runner -> copiedKinds(editor, runner))
                .orElse(List.of());
        for (int i = 0; i < kinds.size(); i++) {
            added = StageEdits.addKind(added, i == 0 ? kinds.get(i).withChart(copy.id()) : kinds.get(i));
        }
        // The tests name the original, so they do not follow the copy's new name.
        return added.with(RenameEdits.states(added, Map.of(copy.id(), FreshNames.chartName(copy.name(), project)))
                .project()
                .withTests(project.tests()));
    }

    /** The runner first. They have new names, by which they name each other; the game stays the game for all. */
    private static List<ActorKind> copiedKinds(EditorState editor, ActorKind runner) {
        if (runner.equals(StageEdits.game(editor))) {
            // Only the game itself can have doors.
            return List.of(KindEdits.changeScenes(
                    runner.withName(FreshNames.kindName(runner.name(), editor)),
                    scene -> scene.withPlace(scene.place().stream()
                            .map(ChartDuplication::leadingNowhere)
                            .toList())));
        }
        EditorState renamed = editor;
        List<String> names = new ArrayList<>();
        for (String old : Stream.concat(Stream.of(runner.name()), dependents(editor, runner))
                .toList()) {
            String name = FreshNames.kindName(old, renamed);
            // The old name stays taken.
            renamed = StageEdits.addKind(KindEdits.renamed(renamed, old, name), ActorKind.named(old));
            names.add(name);
        }
        EditorState all = renamed;
        return names.stream().map(name -> StageEdits.kind(all, name)).toList();
    }

    private static String leadingNowhere(String line) {
        return PlacementEnding.of(line).door().isEmpty()
                ? line
                : PlacementEnding.changed(line, ending -> ending.withDoor(""));
    }

    /** The kinds that it places and that speak to it, as in {@code send Shop.BUY}, with those that place them for it. */
    private static Stream<String> dependents(EditorState editor, ActorKind runner) {
        KindRegistry registry = editor.project().compile().stage().orElseThrow().registry;
        Set<String> speaking = Usages.where(
                        editor.project(),
                        (reference, site) -> reference.role() == NameReference.NameRole.OWNER
                                && reference.name().equals(runner.name()))
                .stream()
                .map(usage -> usage.site().kind())
                .collect(Collectors.toSet());
        List<CompiledKind> placed = StageEdits.kinds(editor).stream()
                .skip(1)
                .filter(kind -> !kind.name().equals(runner.name()))
                .flatMap(kind -> registry.find(kind.name()).stream())
                .filter(kind ->
                        registry.find(runner.name()).filter(kind::isPlacedBy).isPresent())
                .toList();
        return placed.stream()
                .filter(kind -> placed.stream()
                        .anyMatch(speaker -> speaking.contains(speaker.name())
                                && (speaker.equals(kind) || speaker.isPlacedBy(kind))))
                .map(CompiledKind::name);
    }
}
