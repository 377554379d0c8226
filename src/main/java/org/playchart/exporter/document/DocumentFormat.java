package org.playchart.exporter.document;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.playchart.chart.Chart;
import org.playchart.compiler.CompiledChart;
import org.playchart.diagram.layout.AutoLayout;
import org.playchart.exporter.CodeExport;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.interchange.DiagramNotation;
import org.playchart.exporter.interchange.InterchangeWriter;
import org.playchart.exporter.interchange.ScxmlWriter;
import org.playchart.exporter.interchange.StateDiagramWriter;
import org.playchart.exporter.interchange.XStateWriter;
import org.playchart.project.Project;
import org.playchart.system.DeviceNames;

/** What a chart can be written as, other than code. */
public enum DocumentFormat {
    SCXML("SCXML", ".scxml"),
    XSTATE("XState", ".xstate.json"),
    MERMAID("Mermaid", ".mmd"),
    PLANTUML("PlantUML", ".puml"),
    SVG("SVG", "-chart.svg"),
    PNG("PNG", "-chart.png"),
    CSV("CSV", "-table.csv");

    private static final int LONGEST_STEM = 50;

    public final String title;

    /** What follows the chart's name in a file's. */
    public final String suffix;

    DocumentFormat(String title, String suffix) {
        this.title = title;
        this.suffix = suffix;
    }

    public static Optional<DocumentFormat> named(String word) {
        return Arrays.stream(values())
                .filter(format -> format.name().equalsIgnoreCase(word))
                .findFirst();
    }

    public static List<String> words() {
        return Arrays.stream(values()).map(DocumentFormat::word).toList();
    }

    /** As the command line spells it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether another state-chart tool reads it, and Playchart imports it. */
    public boolean isChart() {
        return compareTo(SVG) < 0;
    }

    public String extension() {
        return suffix.substring(suffix.lastIndexOf('.'));
    }

    /** A name that is safe on every system, and not yet among those taken, to which it is added. */
    public String fileName(Chart chart, Set<String> taken) {
        String words = chart.name().replaceAll("[^\\p{L}\\p{Nd}]+", "-").replaceAll("^-|-$", "");
        String stem = words.isEmpty() || DeviceNames.isReserved(words)
                ? "chart"
                : words.substring(
                        0,
                        words.offsetByCodePoints(0, Math.min(LONGEST_STEM, words.codePointCount(0, words.length()))));
        String name = stem + suffix;
        for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
            name = stem + suffix.replaceFirst("\\.", "-" + number + ".");
        }
        return name;
    }

    /** Only for a format that {@linkplain #isChart is a chart}. */
    public ExportedDocument write(Project project, Chart chart) throws ExportRefusal {
        InterchangeWriter translation = writer(project, chart);
        return new ExportedDocument(
                translation.text(CodeExport.MARK), translation.losses().messages(title));
    }

    /** Only for a format that {@linkplain #isChart is a chart}. */
    public InterchangeWriter writer(Project project, Chart chart) throws ExportRefusal {
        CompiledChart compiled = project.compile().chart(chart);
        ExportRefusal.ifAny(compiled.problems().stream());
        return switch (this) {
            case SCXML -> new ScxmlWriter(compiled, AutoLayout.completed(chart, project.layout(chart)));
            case XSTATE -> new XStateWriter(compiled);
            case MERMAID -> new StateDiagramWriter(compiled, DiagramNotation.MERMAID);
            case PLANTUML -> new StateDiagramWriter(compiled, DiagramNotation.PLANTUML);
            case SVG, PNG, CSV -> throw new IllegalStateException(title + " is no chart format");
        };
    }
}
