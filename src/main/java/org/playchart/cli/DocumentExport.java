package org.playchart.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.check.table.TableCsv;
import org.playchart.check.table.TransitionTable;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.persistence.ChartDiagrams;
import org.playchart.exporter.CodeExport;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.ExportSource;
import org.playchart.exporter.document.DocumentFormat;
import org.playchart.exporter.document.ExportedDocument;
import org.playchart.exporter.document.ProvenanceStamp;
import org.playchart.exporter.picture.ExportedPicture;
import org.playchart.exporter.picture.SvgSurface;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.OutputFile;
import org.playchart.project.disk.RealPaths;

/** Makes one file for each chart of a project, in a format that is not code. */
record DocumentExport(StandardStreams streams, GraphicsBackend graphics, ExportSource source, DocumentFormat format) {
    /** The files of these charts. Each is named as it is in the whole project, so that it takes no other chart's name. */
    Map<Path, List<OutputFile>> outputs(List<Chart> charts, Path folder) throws FileProblem, ExportRefusal {
        Set<String> taken = new HashSet<>();
        Map<Path, List<OutputFile>> outputs = new LinkedHashMap<>();
        for (Chart chart : source.project().charts()) {
            String name = format.fileName(chart, taken);
            if (charts.contains(chart)) {
                Path file = RealPaths.within(folder, name);
                byte[] content =
                        content(source.project(), chart, loss -> streams.err().println(file + ": " + loss));
                outputs.put(file, new ProvenanceStamp(source, chart, format).outputs(file, content));
            }
        }
        return outputs;
    }

    private byte[] content(Project project, Chart chart, Consumer<String> losses) throws ExportRefusal {
        if (format == DocumentFormat.PNG) {
            ExportedPicture picture = picture(project, chart);
            picture.pngWarnings().forEach(losses);
            return graphics.picture(picture);
        }
        ExportedDocument document = format.isChart()
                ? format.write(project, chart)
                : new ExportedDocument(
                        format == DocumentFormat.SVG
                                ? SvgSurface.of(picture(project, chart), CodeExport.MARK)
                                : TableCsv.of(new TransitionTable(project, new ChartOutline(chart), Optional.empty())),
                        List.of());
        document.losses().forEach(losses);
        return document.text().getBytes(StandardCharsets.UTF_8);
    }

    private static ExportedPicture picture(Project project, Chart chart) {
        return ExportedPicture.of(new ChartDiagrams(project).apply(chart), Palette.LIGHT);
    }
}
