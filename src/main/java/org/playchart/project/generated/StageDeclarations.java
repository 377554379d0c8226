package org.playchart.project.generated;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.playchart.chart.Generated;
import org.playchart.project.Project;
import org.playchart.stage.Stage;

/**
 * Brings the {@link Generated} parts of the charts into step with the stage. They are made afresh whenever a project is
 * read or edited, so none is ever missing or left over. Only their names and ids are carried over.
 */
public final class StageDeclarations {
    private StageDeclarations() {}

    /** The same project always gives the same result. */
    public static Project updated(Project project) {
        return updated(project, name -> name);
    }

    /** {@code newId} gives a new variable, by its name, the end of its id. */
    public static Project updated(Project project, UnaryOperator<String> newId) {
        Stage stage = project.stage().filter(drawn -> !drawn.kinds().isEmpty()).orElse(null);
        if (stage == null) {
            return project;
        }
        Map<String, ChartAdditions> additions = new LinkedHashMap<>();
        Function<String, Optional<ChartAdditions>> ofChart = id -> project.chartWithId(id)
                .map(chart -> additions.computeIfAbsent(id, unused -> new ChartAdditions(chart, project)));
        project.charts().stream()
                .filter(Generated::isIn)
                .forEach(chart -> additions.put(chart.id(), new ChartAdditions(chart, project)));
        Stage named = new GoneDeclarations(project, ofChart, newId).declare(stage);
        new ChangeDeclarations(named, ofChart).declare();
        Project updated = project.withStage(named);
        for (ChartAdditions each : additions.values()) {
            updated = updated.withChart(each.chart());
        }
        return updated.equals(project) ? project : updated;
    }

    /** For a project whose parts are about to be copied into another, which will generate its own. */
    public static Project removed(Project project) {
        return project.withCharts(
                project.charts().stream().map(Generated::removedFrom).toList());
    }
}
