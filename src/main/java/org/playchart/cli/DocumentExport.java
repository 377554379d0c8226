package org.playchart.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.playchart.chart.Chart;
import org.playchart.chart.Outline;
import org.playchart.check.table.Csv;
import org.playchart.check.table.Table;
import org.playchart.diagram.AutoLayout;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.Palette;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.staging.Captions;
import org.playchart.exporter.Export;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.document.Document;
import org.playchart.exporter.document.Format;
import org.playchart.exporter.picture.Picture;
import org.playchart.exporter.picture.Svg;
import org.playchart.project.Disk;
import org.playchart.project.FileProblem;
import org.playchart.project.Folders;
import org.playchart.project.Layout;
import org.playchart.project.Project;

/** Writes one file for each chart of a project, in a format that is not code. */
record DocumentExport(Console console, Graphics graphics, Path source, boolean force) {
    void write(Project project, Format format, Path folder) throws FileProblem, ExportRefusal {
        Set<String> taken = new HashSet<>();
        Map<Path, byte[]> files = new LinkedHashMap<>();
        for (Chart chart : project.charts()) {
            Path file = Folders.within(folder, format.fileName(chart, taken));
            requireReplaceable(file, format);
            files.put(
                    file, content(project, chart, format, loss -> console.err().println(file + ": " + loss)));
        }
        Disk.makeFolder(folder);
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            Disk.write(file.getKey(), file.getValue());
            console.out().println(file.getKey());
        }
    }

    private byte[] content(Project project, Chart chart, Format format, Consumer<String> losses) throws ExportRefusal {
        if (format == Format.PNG) {
            Picture picture = picture(project, chart);
            picture.shortcomings().forEach(losses);
            return graphics.picture(picture);
        }
        Document document = format.isChart()
                ? format.write(project, chart)
                : new Document(
                        format == Format.SVG
                                ? Svg.of(picture(project, chart))
                                : Csv.of(new Table(new Outline(chart), Optional.empty())),
                        List.of());
        document.losses().forEach(losses);
        return document.text().getBytes(StandardCharsets.UTF_8);
    }

    private static Picture picture(Project project, Chart chart) {
        Layout layout = AutoLayout.completed(chart, project.layout(chart));
        return Picture.of(
                Diagram.of(
                        chart,
                        layout,
                        Captions.of(Draft.of(project.withLayout(chart, layout), chart.id(), Selection.NONE))),
                Palette.LIGHT);
    }

    /** A chart in another tool's format may be someone's only copy. */
    private void requireReplaceable(Path file, Format format) throws FileProblem {
        if (!format.isChart() || !Files.isRegularFile(file)) {
            return;
        }
        if (Disk.isSame(file, source)) {
            throw new FileProblem(
                    file.toString(),
                    "This is the file that is being exported, which is never written to. Pick another folder");
        }
        if (!force && !new String(Disk.read(file), StandardCharsets.UTF_8).contains(Export.MARK)) {
            throw new FileProblem(
                    file.toString(),
                    "Playchart did not write this file, so nothing was exported. To replace it, add --force");
        }
    }
}
