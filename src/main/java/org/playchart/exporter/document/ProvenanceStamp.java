package org.playchart.exporter.document;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.playchart.chart.Chart;
import org.playchart.chart.State;
import org.playchart.exporter.CodeExport;
import org.playchart.exporter.ExportSource;
import org.playchart.exporter.picture.PngComment;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.project.disk.OutputFile;
import org.playchart.project.disk.RealPaths;
import org.playchart.project.format.EmbeddedSource;

/**
 * The checksums that follow {@link CodeExport#MARK} in a picture, diagram or table: of the file's content, the project's
 * title and the ids of the chart's first states. The next export knows its own file by them, and they give nothing away.
 *
 * @param alwaysStamped whether no release has written this kind of file without them
 */
public record ProvenanceStamp(ExportSource source, Chart chart, DocumentFormat format, boolean alwaysStamped) {
    private static final int MAX_STATES = 8;
    private static final String EDITED = "This was changed after it was exported";
    private static final Pattern CHECKSUMS = Pattern.compile("(?<=" + Pattern.quote(CodeExport.MARK)
            + ") Checksums (\\p{XDigit}{8}) (\\p{XDigit}{8})((?: \\p{XDigit}{4}){0,8})\\.");
    /** How an SVG with no mark begins, and every table. */
    private static final Pattern UNMARKED = Pattern.compile(
            "<\\?xml[^>]*>\\s*<svg [^>]*font-family=\"Inter, Helvetica, Arial, sans-serif\" stroke-linecap=|\uFEFFState,(.*,)?By itself\\R");

    public ProvenanceStamp(ExportSource source, Chart chart, DocumentFormat format) {
        this(source, chart, format, false);
    }

    /** For a page, which holds the whole project and is stamped as an SVG is. */
    public static ProvenanceStamp ofPage(ExportSource source) {
        return new ProvenanceStamp(source, source.project().mainChart(), DocumentFormat.SVG, true);
    }

    /** The content with its stamp. A diagram or an SVG must hold the mark already. */
    public List<OutputFile> outputs(Path file, byte[] content) throws FileProblem {
        String stamp = CodeExport.MARK + " Checksums " + checksum(content) + " " + checksum(source.title())
                + states().stream().limit(MAX_STATES).map(" "::concat).collect(Collectors.joining()) + ".";
        if (format == DocumentFormat.CSV) {
            return table(file, content, stamp);
        }
        boolean png = format == DocumentFormat.PNG;
        byte[] stamped = png
                ? PngComment.added(content, stamp)
                : bytes(text(content).replaceFirst(Pattern.quote(CodeExport.MARK), stamp));
        return List.of(new OutputFile(file, stamped, existing -> {
            byte[] bare = png
                    ? PngComment.removed(existing)
                    : bytes(CHECKSUMS.matcher(text(existing)).replaceFirst(""));
            return Arrays.equals(bare, content) ? Optional.empty() : objection(file, bare, text(existing));
        }));
    }

    /** CSV has no comments, so the stamp is a hidden file beside it. */
    private List<OutputFile> table(Path file, byte[] content, String stamp) throws FileProblem {
        Path beside = RealPaths.within(file.resolveSibling(""), "." + file.getFileName() + ".playchart");
        String old = Files.isRegularFile(beside) ? text(Disk.read(beside)) : "";
        return List.of(
                new OutputFile(file, content, existing -> objection(file, existing, old)),
                new OutputFile(
                        beside,
                        stamp + "\n",
                        existing -> old.startsWith(CodeExport.MARK)
                                ? Optional.empty()
                                : Optional.of(ExportSource.FOREIGN)));
    }

    /** {@code bare} is the file in the way without its stamp, which is looked for in {@code stamped}. */
    private Optional<String> objection(Path file, byte[] bare, String stamped) throws FileProblem {
        Matcher stamp = CHECKSUMS.matcher(stamped);
        if (!stamp.find()) {
            String text = text(bare);
            if (alwaysStamped
                    || (!text.contains(CodeExport.MARK)
                            && !UNMARKED.matcher(text).lookingAt())) {
                return Optional.of(ExportSource.FOREIGN);
            }
            if (EmbeddedSource.isEdited(text)) {
                return Optional.of(EDITED);
            }
            return ExportSource.isAbout(chart, text) ? Optional.empty() : Optional.of(ExportSource.OTHER_PROJECT);
        }
        if (!stamp.group(1).equals(checksum(bare))) {
            return Optional.of(EDITED);
        }
        List<String> statesThen =
                Arrays.stream(stamp.group(3).split(" ")).skip(1).toList();
        return source.owns(file, title -> checksum(title).equals(stamp.group(2)), statesThen, Set.copyOf(states()))
                ? Optional.empty()
                : Optional.of(ExportSource.OTHER_PROJECT);
    }

    private List<String> states() {
        return ExportSource.states(chart).stream()
                .map(State::id)
                .map(id -> checksum(id).substring(0, 4))
                .toList();
    }

    /** Git and text editors change line ends and byte order marks. */
    private String checksum(byte[] content) {
        return format == DocumentFormat.PNG
                ? crc(content)
                : checksum(text(content).replaceAll("[\r\uFEFF]", ""));
    }

    private static String checksum(String text) {
        return crc(bytes(text));
    }

    private static String crc(byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(content);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    private static String text(byte[] content) {
        return new String(content, StandardCharsets.UTF_8);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
