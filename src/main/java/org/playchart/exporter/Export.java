package org.playchart.exporter;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.check.Check;
import org.playchart.exporter.handover.ExportedChart;
import org.playchart.exporter.handover.HandoverPage;
import org.playchart.exporter.lowering.Integers;
import org.playchart.exporter.lowering.Lowering;
import org.playchart.exporter.lowering.Replay;
import org.playchart.exporter.lowering.Usage;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.source.Glossary;
import org.playchart.exporter.source.Language;
import org.playchart.exporter.source.Words;
import org.playchart.machine.Machine;
import org.playchart.play.Script;
import org.playchart.play.Transcript;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** A project's charts in one language. For one chart, export {@link Project#only}. Each method makes another export. */
public final class Export {
    static final String MARK = "Exported by Playchart.";
    private static final String HEADER = MARK + " Edit the chart, not this file: the next export replaces it.";

    private final Project project;
    private final Target target;
    private final String packageName;
    private final List<ExportedChart> charts;
    private final Map<String, String> files;

    private Export(
            Project project, Target target, String packageName, List<ExportedChart> charts, Map<String, String> files) {
        this.project = project;
        this.target = target;
        this.packageName = packageName;
        this.charts = charts;
        this.files = Collections.unmodifiableMap(files);
    }

    /** One file for each chart. The package name is empty for none, and the target must have no objection to it. */
    public static Export of(Project project, Target target, String packageName) throws ExportRefusal {
        target.objectionTo(packageName).ifPresent(objection -> {
            throw new IllegalArgumentException(objection);
        });
        ExportRefusal.ifAny(Check.ofCharts(project).stream());
        List<Machine> machines = project.charts().stream().map(project::compile).toList();
        List<Program> programs = new ArrayList<>();
        for (Machine machine : machines) {
            Program program = Lowering.of(machine, integers(target));
            ExportRefusal.ifAny(target.language().excess(program).stream()
                    .map(excess -> Problem.error(
                            "too-large",
                            Place.of(machine.chart().root()),
                            "This chart needs " + excess + ". Split it into several charts")));
            programs.add(program);
        }
        List<Glossary> glossaries = Glossary.of(programs, target.language().style());
        List<ExportedChart> charts = IntStream.range(0, machines.size())
                .mapToObj(i -> new ExportedChart(machines.get(i), glossaries.get(i), integers(target)))
                .toList();
        return new Export(project, target, packageName, charts, Map.of())
                .with(glossaries.stream().map(chart -> target.language().chart(chart, packageName)));
    }

    /** With a program that plays the script on the main chart. */
    public Export withReplay(Script script) throws FileProblem {
        ExportedChart main = charts.get(0);
        Program replay = Replay.of(main.machine(), Transcript.of(project, script), main.integers());
        Optional<String> excess = target.language().excess(replay);
        if (excess.isPresent()) {
            throw new FileProblem(
                    script.name(), "Its replay needs " + excess.get() + ". Split it into several scripts");
        }
        return with(target.language().replay(main.glossary().drivenBy(replay), packageName).stream());
    }

    /** With what puts each chart into a scene of the language's game engine, if it has one. */
    public Export withAdapters() {
        return with(
                charts.stream().flatMap(chart -> target.language().adapter(chart.glossary(), packageName).stream()));
    }

    /** With the page for the game's programmer, named after the title, and with the adapters if they are wanted. */
    public Export forHandingOver(String title, boolean adapters) {
        String name = Words.of(title).typeName("Chart") + "-" + target.word() + HandoverPage.ENDING;
        return (adapters ? withAdapters() : this)
                .with(Stream.of(new Language.File(
                        name,
                        new HandoverPage(project, charts, target.title, packageName)
                                .text(title, target.word(), snippet()))));
    }

    /** Each file's text by its relative name, which has {@code /} between folders. */
    public Map<String, String> files() {
        return files;
    }

    /** A few lines that show a game using the main chart. */
    public String snippet() {
        ExportedChart main = charts.get(0);
        return target.language().snippet(main.glossary().drivenBy(Usage.of(main.machine())), packageName);
    }

    public Delivery to(Path folder) {
        return new Delivery(files, folder);
    }

    private Export with(Stream<Language.File> more) {
        Map<String, String> all = new LinkedHashMap<>(files);
        more.forEach(file -> all.put(
                file.name(),
                (file.name().matches(".*\\.(md|csproj)")
                                ? "<!-- " + HEADER + " -->"
                                : target.language().comment(HEADER))
                        + "\n\n" + file.text()));
        return new Export(project, target, packageName, charts, all);
    }

    private static Integers integers(Target target) {
        return target.language().hasIntegers() ? Integers.OF_THEIR_OWN : Integers.AS_DOUBLES;
    }
}
