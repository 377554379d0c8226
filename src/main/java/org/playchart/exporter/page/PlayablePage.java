package org.playchart.exporter.page;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Entities;
import org.playchart.chart.Chart;
import org.playchart.check.ProjectChecker;
import org.playchart.diagram.Diagram;
import org.playchart.exporter.CodeExport;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.ExportSource;
import org.playchart.exporter.document.ProvenanceStamp;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.Disk;
import org.playchart.project.disk.OutputFile;
import org.playchart.project.media.MediaFiles;

/** One HTML file that plays a game with no network. */
public final class PlayablePage {
    /** As the command line spells it. */
    public static final String TARGET = "html";

    public static final String EXTENSION = ".html";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    private final byte[] content;

    private PlayablePage(byte[] content) {
        this.content = content;
    }

    /** {@code diagrams} draws the charts that are shown beside the game. Without it, the page holds no picture of them. */
    public static PlayablePage of(
            Project project, String title, MediaFiles media, Optional<Function<Chart, Diagram>> diagrams)
            throws ExportRefusal, FileProblem {
        ExportRefusal.ifAny(ProjectChecker.errors(project.compile()).stream());
        Map<Chart, Diagram> drawn = new LinkedHashMap<>();
        diagrams.ifPresent(draw -> project.charts().forEach(chart -> drawn.put(chart, draw.apply(chart))));
        String support = PageParts.text("support.js");
        String script = PageParts.script();
        Map<String, String> parts = Map.of(
                "mark", CodeExport.MARK,
                "title", Entities.escape(title),
                "hashes", PageParts.hash(support) + " " + PageParts.hash(script),
                "style", PageParts.text("page.css"),
                "licences", Entities.escape(PageParts.licences()),
                // Only a < can end a script element, and in JSON it is always inside a text.
                "game", new PageData(project, media, drawn).json(title).replace("<", "\\u003c"),
                "binaries", PageParts.binaries(),
                "support", support,
                "script", script);
        byte[] content = PLACEHOLDER
                .matcher(PageParts.text("page.html"))
                .replaceAll(found -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(found.group(1)))))
                .getBytes(StandardCharsets.UTF_8);
        requireWithinLimit(content.length);
        return new PlayablePage(content);
    }

    /** It replaces only an unchanged page of the same project. */
    public List<OutputFile> outputs(ExportSource source, Path file) throws FileProblem {
        return ProvenanceStamp.ofPage(source).outputs(file, content);
    }

    static void requireWithinLimit(long bytes) throws FileProblem {
        if (bytes > Disk.MAX_BYTES) {
            throw new FileProblem("The page would be larger than the limit of " + (Disk.MAX_BYTES >> 20)
                    + " MB. Save long sounds as Ogg Vorbis, or shorten them");
        }
    }
}
