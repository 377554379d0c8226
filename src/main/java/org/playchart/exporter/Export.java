package org.playchart.exporter;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.playchart.chart.Chart;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.check.Check;
import org.playchart.exporter.java.JavaPrinter;
import org.playchart.exporter.java.Limits;
import org.playchart.exporter.lowering.Lowering;
import org.playchart.exporter.lowering.Replay;
import org.playchart.exporter.program.Program;
import org.playchart.play.Script;
import org.playchart.play.Transcript;
import org.playchart.project.Disk;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** The files that a project exports to. For one chart, export {@link Project#only}. */
public final class Export {
    private static final String MARK = "Exported by Playchart.";
    private static final String HEADER = MARK + " Edit the chart, not this file: the next export replaces it.";
    private final Map<String, String> files;

    private Export(Map<String, String> files) {
        this.files = Collections.unmodifiableMap(files);
    }

    /** The package name is empty for none, and must be one that {@link Target#acceptsPackage} allows. */
    public static Export of(Project project, Target target, String packageName) throws ExportRefusal {
        return printed(lowered(project, target), Optional.empty(), target, packageName);
    }

    /** With a program that plays the script on the main chart. */
    public static Export withReplay(Project project, Target target, String packageName, Script script)
            throws ExportRefusal, FileProblem {
        List<Program> charts = lowered(project, target);
        Program replay = Replay.of(project.compile(project.mainChart()), Transcript.of(project, script));
        Optional<String> excess = excess(replay, target);
        if (excess.isPresent()) {
            throw new FileProblem(
                    script.name(), "Its replay needs " + excess.get() + ". Split it into several scripts");
        }
        return printed(charts, Optional.of(replay), target, packageName);
    }

    /** Each file's text by its relative name, which has {@code /} between folders. */
    public Map<String, String> files() {
        return files;
    }

    /**
     * Writes the files into a folder, which is made if need be. Unless told to overwrite, it writes nothing if files that
     * Playchart did not write are in the way, and gives those.
     */
    public List<Path> write(Path folder, boolean overwrite) throws FileProblem {
        List<Path> inTheWay = new ArrayList<>();
        for (String name : files.keySet()) {
            if (!overwrite && isForeign(folder.resolve(name))) {
                inTheWay.add(folder.resolve(name));
            }
        }
        if (inTheWay.isEmpty()) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                write(folder.resolve(file.getKey()), file.getValue());
            }
        }
        return List.copyOf(inTheWay);
    }

    private static void write(Path file, String text) throws FileProblem {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException cause) {
            throw FileProblem.of(folder, cause);
        }
        Disk.write(file, text);
    }

    private static boolean isForeign(Path file) throws FileProblem {
        return Files.isRegularFile(file)
                && !new String(Disk.read(file), StandardCharsets.UTF_8)
                        .lines()
                        .findFirst()
                        .orElse("")
                        .contains(MARK);
    }

    private static Export printed(List<Program> charts, Optional<Program> replay, Target target, String packageName) {
        if (!target.acceptsPackage(packageName)) {
            throw new IllegalArgumentException(packageName + " cannot be the name of a package");
        }
        return new Export(
                switch (target) {
                    case JAVA -> JavaPrinter.print(charts, replay, packageName, HEADER);
                });
    }

    private static List<Program> lowered(Project project, Target target) throws ExportRefusal {
        refuse(Check.ofCharts(project).stream().filter(Problem::isError).toList());
        List<Program> programs = new ArrayList<>();
        for (Chart chart : project.charts()) {
            Program program = Lowering.of(project.compile(chart));
            refuse(excess(program, target)
                    .map(excess -> Problem.error(
                            "too-large",
                            Place.of(chart.root()),
                            "This chart needs " + excess + ". Split it into several charts"))
                    .stream()
                    .toList());
            programs.add(program);
        }
        return programs;
    }

    private static Optional<String> excess(Program program, Target target) {
        return switch (target) {
            case JAVA -> Limits.excess(program);
        };
    }

    private static void refuse(List<Problem> errors) throws ExportRefusal {
        if (!errors.isEmpty()) {
            throw new ExportRefusal(errors);
        }
    }
}
