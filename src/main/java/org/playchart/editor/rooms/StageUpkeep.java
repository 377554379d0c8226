package org.playchart.editor.rooms;

import java.util.List;
import java.util.function.Function;
import org.playchart.chart.Chart;
import org.playchart.chart.Event;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.editor.references.Declaration;
import org.playchart.project.Project;
import org.playchart.project.generated.StageDeclarations;

/** Finishes every edit: doors and their arrows are matched, the charts are given what the stage needs, and conditions follow what stays gone. */
public final class StageUpkeep {
    private StageUpkeep() {}

    public static EditorState after(EditorState before, EditorState edited) {
        Project project = edited.project();
        if (project.stage().isEmpty()
                || (project.charts().equals(before.project().charts())
                        && project.stage().equals(before.project().stage()))) {
            return edited;
        }
        for (Chart chart : edited.project().charts()) {
            if (before.project().chartWithId(chart.id()).isPresent()
                    && (mayHaveDoors(project, chart) || mayHaveDoors(before.project(), chart))) {
                project = DoorFollower.followed(
                                EditorState.of(before.project(), chart.id(), Selection.NONE),
                                EditorState.of(project, chart.id(), Selection.NONE))
                        .project();
            }
        }
        project = new FlagFollower(
                        before.project(), project, StageDeclarations.updated(project, name -> FreshNames.id("v")))
                .followed();
        project = FlagNames.followed(before.project(), project);
        if (project.equals(edited.project())) {
            return edited;
        }
        EditorState kept = edited.with(project);
        return edited.selection()
                .declaration()
                .map(selected -> kept.select(Selection.of(moved(selected, edited, kept))))
                .orElse(kept);
    }

    private static boolean mayHaveDoors(Project project, Chart chart) {
        return project.stage().stream()
                .flatMap(stage -> stage.running(chart.id()).stream())
                .flatMap(kind -> kind.scenes().values().stream())
                .flatMap(scene -> scene.place().stream())
                .anyMatch(line -> line.contains("takes"));
    }

    /** A declaration goes by its position, and the generated ones have been put last. */
    private static Declaration moved(Declaration selected, EditorState before, EditorState after) {
        Function<EditorState, List<String>> ids = editor -> selected.category() == Declaration.Category.VARIABLE
                ? editor.state(selected.state()).variables().stream()
                        .map(Variable::id)
                        .toList()
                : editor.chart().events().stream().map(Event::id).toList();
        if (selected.category() != Declaration.Category.VARIABLE && selected.category() != Declaration.Category.EVENT) {
            return selected;
        }
        int index = ids.apply(after).indexOf(ids.apply(before).get(selected.index()));
        return index < 0
                ? selected
                : (selected.category() == Declaration.Category.VARIABLE
                                ? Declaration.variable(after.chart(), selected.state(), index)
                                : Declaration.of(selected.category(), after.chart(), index))
                        .member(selected.member());
    }
}
