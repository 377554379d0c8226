package org.playchart.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.playchart.exporter.Export;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.Target;
import org.playchart.language.Names;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes the charts as code for a game.")
final class ExportCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    Source source = new Source();

    @Option(names = "--to", required = true, paramLabel = "TARGET", description = "The language: java.")
    String word = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write into.")
    Path folder = Path.of("");

    @Option(
            names = "--script",
            paramLabel = "S",
            description = "Also writes a program that plays this script on the exported chart.")
    @Nullable
    Path scriptFile;

    @Option(
            names = "--package",
            paramLabel = "P",
            description = "The package of the exported classes, such as com.example.game.")
    String packageName = "";

    @Option(names = "--force", description = "Replaces files in DIR even if Playchart did not write them.")
    boolean force;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws FileProblem {
        List<String> words = Arrays.stream(Target.values()).map(Target::word).toList();
        Target target = Target.named(word)
                .orElseThrow(() -> new FileProblem(
                        "--to", Names.unknown(word, "a target (" + Names.listed(words, "or") + ")", words)));
        if (!target.acceptsPackage(packageName)) {
            throw new FileProblem(
                    "--package",
                    "\"" + packageName + "\" cannot be the name of a package. Write one such as com.example.game");
        }
        Project project = source.project(console);
        if (scriptFile != null && source.hasErrors(project, console)) {
            return Cli.FAILED;
        }
        try {
            Path script = scriptFile;
            return write(
                    script == null
                            ? Export.of(project, target, packageName)
                            : Export.withReplay(project, target, packageName, Scripts.read(script, project, console)));
        } catch (ExportRefusal refusal) {
            refusal.problems().forEach(error -> console.err().println(source.file + ": error: " + error.described()));
            return Cli.FAILED;
        }
    }

    private int write(Export export) throws FileProblem {
        List<Path> inTheWay = export.write(folder, force);
        if (inTheWay.isEmpty()) {
            export.files().keySet().forEach(name -> console.out().println(folder.resolve(name)));
            return Cli.OK;
        }
        inTheWay.forEach(file -> console.err()
                .println(file
                        + ": Playchart did not write this file, so nothing was exported. To replace it, add --force"));
        return Cli.WRONG_CALL;
    }
}
