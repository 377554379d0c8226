package org.playchart.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.persistence.ChartDiagrams;
import org.playchart.exporter.CodeExport;
import org.playchart.exporter.ExportPlan;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.TargetLanguage;
import org.playchart.exporter.document.DocumentFormat;
import org.playchart.exporter.document.StringsExport;
import org.playchart.exporter.handover.SaveEffect;
import org.playchart.exporter.page.PlayablePage;
import org.playchart.project.ExportDestination;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.InputFiles;
import org.playchart.project.disk.OutputFile;
import org.playchart.project.disk.OutputFiles;
import org.playchart.project.disk.RealPaths;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes the charts as code for a game, as a playable page, for another tool, or as pictures.")
final class ExportCommand implements Callable<Integer> {
    private final StandardStreams streams;
    private final GraphicsBackend graphics;

    @Mixin
    ProjectArgument source = new ProjectArgument();

    @Option(
            names = "--to",
            paramLabel = "TARGET",
            description =
                    "Code: java, csharp, gdscript, typescript, javascript, lua, cpp or python. The whole game as a web page: html. For other tools: scxml, xstate, mermaid or plantuml. Pictures: svg or png. The table: csv. The texts, for a translator: strings.")
    @Nullable
    String targetName;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder to write into. Without it, the exports stored in the project are written.")
    @Nullable
    Path folder;

    @Option(
            names = "--script",
            paramLabel = "S",
            description = "Also writes a program that plays this script on the exported chart.")
    @Nullable
    Path scriptFile;

    @Option(
            names = {"--package", "--namespace"},
            paramLabel = "P",
            description = "The package or namespace, for Java, C#, C++ or Python, such as com.example.game.")
    String packageName = "";

    @Option(
            names = "--adapter",
            description = "Also writes a Godot node (gdscript) or a Unity component (csharp) for each chart.")
    boolean adapter;

    @Option(names = "--check", description = "Writes nothing, and fails if an exported file is missing or out of date.")
    boolean check;

    @Option(
            names = "--force",
            description = "Replaces another project's export, or files that Playchart did not write.")
    boolean force;

    @Option(names = "--outside", description = "Allows the exports stored in the project to write outside its folder.")
    boolean outside;

    @Option(
            names = "--language",
            paramLabel = "L",
            description = "With --to strings: has a column for this language alone, such as fr or French.")
    @Nullable
    String language;

    @Option(names = "--show-chart", description = "With --to html: shows the charts beside the game, with their notes.")
    boolean showChart;

    ExportCommand(StandardStreams streams, GraphicsBackend graphics) {
        this.graphics = graphics;
        this.streams = streams;
    }

    @Override
    public Integer call() throws FileProblem {
        String typed = targetName;
        Path into = folder;
        if (showChart && !PlayablePage.TARGET.equalsIgnoreCase(typed)) {
            throw new FileProblem("--show-chart", "This is for --to " + PlayablePage.TARGET);
        }
        if (StringsExport.TARGET.equalsIgnoreCase(typed)) {
            return strings();
        }
        if (language != null) {
            throw new FileProblem("--language", "This is for --to " + StringsExport.TARGET);
        }
        try {
            if (PlayablePage.TARGET.equalsIgnoreCase(typed)) {
                return page();
            }
            Optional<DocumentFormat> format = Optional.ofNullable(typed).flatMap(DocumentFormat::named);
            if (format.isPresent()) {
                return documents(format.get());
            }
            Optional<TargetLanguage> target = typed == null
                    ? Optional.empty()
                    : Optional.of(TargetLanguage.named(
                            typed,
                            "--to",
                            Stream.concat(
                                            DocumentFormat.words().stream(),
                                            Stream.of(StringsExport.TARGET, PlayablePage.TARGET))
                                    .toList()));
            Project whole = source.whole(streams);
            List<ExportPlan> plans = into == null
                    ? storedExports(whole, target)
                    : List.of(requestedExport(
                                    whole,
                                    target.orElseThrow(
                                            () -> new FileProblem("--to", "Say which language to write into " + into)))
                            .to(into));
            return check ? check(plans) : write(whole, plans);
        } catch (ExportRefusal refusal) {
            refusal.problems().forEach(error -> streams.err().println(source.file + ": error: " + error.described()));
            return PlaychartCommand.FAILED;
        }
    }

    /** For a target that is not code. */
    private Path documentFolder(String target) throws FileProblem {
        Path into = folder;
        if (into == null || scriptFile != null || adapter || check || !packageName.isEmpty()) {
            throw new FileProblem(
                    "--to " + target,
                    into == null
                            ? "Say where to write it, with -o DIR"
                            : "This takes no --script, --package, --adapter or --check");
        }
        return into;
    }

    private int strings() throws FileProblem {
        Path file = RealPaths.within(
                documentFolder(StringsExport.TARGET), ProjectFile.titleOf(source.file) + StringsExport.SUFFIX);
        Project whole = source.whole(streams);
        List<String> languages = TranslateCommand.tag(language).map(List::of).orElse(whole.languages());
        PlaychartCommand.write(
                new OutputFiles(
                        source.inputs(whole),
                        List.of(new StringsExport(source.selected(whole), languages).output(file))),
                force);
        streams.out().println(file);
        return PlaychartCommand.OK;
    }

    private int page() throws FileProblem, ExportRefusal {
        Path file = RealPaths.within(
                documentFolder(PlayablePage.TARGET), ProjectFile.titleOf(source.file) + PlayablePage.EXTENSION);
        Project whole = source.whole(streams);
        Project played = source.selected(whole);
        PlayablePage page = PlayablePage.of(
                played,
                source.title(),
                MediaFiles.beside(source.file),
                showChart ? Optional.of(new ChartDiagrams(played)) : Optional.empty());
        PlaychartCommand.write(
                new OutputFiles(source.inputs(whole), page.outputs(source.forExport(whole), file)), force);
        streams.out().println(file);
        return PlaychartCommand.OK;
    }

    private int documents(DocumentFormat format) throws FileProblem, ExportRefusal {
        Path into = documentFolder(format.word());
        Project whole = source.whole(streams);
        Map<Path, List<OutputFile>> documents = new DocumentExport(streams, graphics, source.forExport(whole), format)
                .outputs(source.selected(whole).charts(), into);
        PlaychartCommand.write(
                new OutputFiles(
                        source.inputs(whole),
                        documents.values().stream().flatMap(List::stream).toList()),
                force);
        documents.keySet().forEach(streams.out()::println);
        return PlaychartCommand.OK;
    }

    private CodeExport requestedExport(Project whole, TargetLanguage target) throws FileProblem, ExportRefusal {
        Optional<String> error = target.packageError(packageName);
        if (error.isPresent()) {
            throw new FileProblem("--" + target.language().packageWord().orElse("package"), error.get());
        }
        if (adapter && target.language().adapterTitle().isEmpty()) {
            throw new FileProblem(
                    "--adapter", target.title + " needs no adapter. There is one for gdscript and one for csharp");
        }
        Project project = source.selected(whole);
        Path script = scriptFile;
        CodeExport export = script == null
                ? CodeExport.of(project, target, packageName)
                : replay(ScriptOption.read(script, project, streams), target);
        return export.withHandoverPage(source.title(), adapter);
    }

    private CodeExport replay(ScriptOption.LoadedScript loaded, TargetLanguage target)
            throws FileProblem, ExportRefusal {
        // The script is played on the stage, so that must have no errors either.
        ExportRefusal.ifAny(ProjectChecker.problems(loaded.project()).stream());
        return CodeExport.of(loaded.project(), target, packageName).withReplay(loaded.script());
    }

    private List<ExportPlan> storedExports(Project project, Optional<TargetLanguage> only)
            throws FileProblem, ExportRefusal {
        if (scriptFile != null || adapter || !packageName.isEmpty() || source.chart != null) {
            throw new FileProblem("-o", "--script, --package, --adapter and --chart need --to TARGET and -o DIR");
        }
        List<ExportPlan> plans = new ArrayList<>();
        for (ExportDestination destination : project.exports()) {
            if (only.stream().allMatch(target -> target.word().equalsIgnoreCase(destination.target()))) {
                plans.add(permitted(ExportPlan.of(project, source.file, source.title(), destination)));
            }
        }
        if (plans.isEmpty()) {
            throw new FileProblem(
                    source.file.toString(),
                    "This project stores no export"
                            + only.map(target -> " to " + target.title).orElse("") + ". Give --to TARGET and -o DIR");
        }
        return plans;
    }

    private ExportPlan permitted(ExportPlan plan) throws FileProblem {
        if (!outside && !plan.staysBeside(source.file)) {
            throw new FileProblem(
                    source.file.toString(),
                    "Its export to " + plan.folder() + " lies outside its own folder. To write there, add --outside");
        }
        return plan;
    }

    private int check(List<ExportPlan> plans) throws FileProblem {
        List<Path> stale = new ArrayList<>();
        for (ExportPlan plan : plans) {
            stale.addAll(plan.stale());
            plan.breakingChanges()
                    .forEach(change -> streams.err().println("exporting would break the game's code: " + change));
            plan.effectsOnSaves().forEach(this::tell);
        }
        stale.forEach(file -> streams.out().println(file + (Files.exists(file) ? ": out of date" : ": missing")));
        streams.out().println(stale.isEmpty() ? "The export is up to date." : "Export again to bring it up to date.");
        return stale.isEmpty() ? PlaychartCommand.OK : PlaychartCommand.FAILED;
    }

    private int write(Project whole, List<ExportPlan> plans) throws FileProblem {
        List<OutputFile> outputs = new ArrayList<>();
        List<String> breakingChanges = new ArrayList<>();
        Set<SaveEffect> effects = new LinkedHashSet<>();
        for (ExportPlan plan : plans) {
            outputs.addAll(plan.outputs(source.forExport(whole)));
            breakingChanges.addAll(plan.breakingChanges());
            effects.addAll(plan.effectsOnSaves());
        }
        Path script = scriptFile;
        InputFiles inputs = source.inputs(whole);
        PlaychartCommand.write(
                new OutputFiles(script == null ? inputs : ScriptOption.withScript(inputs, script), outputs), force);
        plans.forEach(plan -> plan.paths().forEach(streams.out()::println));
        breakingChanges.forEach(change -> streams.err().println("this breaks the game's code: " + change));
        effects.forEach(this::tell);
        return PlaychartCommand.OK;
    }

    private void tell(SaveEffect effect) {
        streams.err().println("this affects players' saves: " + effect.text());
    }
}
