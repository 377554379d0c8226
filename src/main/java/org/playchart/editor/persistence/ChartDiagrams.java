package org.playchart.editor.persistence;

import java.util.Map;
import java.util.function.Function;
import org.playchart.chart.Chart;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.layout.AutoLayout;
import org.playchart.diagram.layout.LayoutSettings;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.editor.stage.ArrowCaptions;
import org.playchart.project.Layout;
import org.playchart.project.Project;

/** Draws any chart of a project as the canvas would, for an export. */
public record ChartDiagrams(Project project) implements Function<Chart, Diagram> {
    @Override
    public Diagram apply(Chart chart) {
        Map<String, String> captions = ArrowCaptions.of(EditorState.of(project, chart.id(), Selection.NONE));
        Layout layout = AutoLayout.completed(
                chart, project.layout(chart), new LayoutSettings(LayoutSettings.USUAL_ASPECT, captions));
        return Diagram.of(chart, layout, captions);
    }
}
