package org.playchart.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.project.disk.OutputFiles;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The {@code playchart} command. */
@Command(
        name = "playchart",
        description = "Draw a state chart, play it as a game, export it. With no command, opens the editor.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        synopsisSubcommandLabel = "[COMMAND]")
public final class PlaychartCommand implements Callable<Integer> {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int USAGE_ERROR = 2;

    private final GraphicsBackend graphics;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A project, a recording, or a file to import.")
    @Nullable
    Path file;

    private PlaychartCommand(GraphicsBackend graphics) {
        this.graphics = graphics;
    }

    /** Returns the exit status. */
    public static int run(String[] arguments, StandardStreams streams, GraphicsBackend graphics) {
        CommandLine line = new CommandLine(new PlaychartCommand(graphics));
        needed(
                        arguments,
                        List.of(
                                new PlayCommand(streams, graphics),
                                new RunCommand(streams, graphics),
                                new CheckCommand(streams),
                                new TestCommand(streams),
                                new ImportCommand(streams),
                                new ExportCommand(streams, graphics),
                                new TranslateCommand(streams),
                                new DiffCommand(streams),
                                new MergeCommand(streams),
                                new GitSetupCommand(streams),
                                new GitDiffCommand(streams),
                                new AssociateCommand(streams)))
                .forEach(line::addSubcommand);
        line.registerConverter(Path.class, PlaychartCommand::path)
                .setOut(streams.out())
                .setErr(streams.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    streams.err().println(described(failure));
                    return USAGE_ERROR;
                });
        line.getCommandSpec()
                .version("Playchart "
                        + System.getProperty(
                                "playchart.version",
                                Objects.requireNonNullElse(
                                        PlaychartCommand.class.getPackage().getImplementationVersion(),
                                        "(built from source)")));
        int status = USAGE_ERROR;
        try {
            status = line.execute(arguments);
        } catch (OutOfMemoryError full) {
            streams.err()
                    .println(
                            "Playchart ran out of memory. Give it more, as with -Xmx4g in the variable JAVA_TOOL_OPTIONS");
        }
        // A PrintWriter throws nothing, and reports a failed write only when asked.
        boolean outFailed = streams.out().checkError();
        if (outFailed) {
            streams.err().println("Standard output could not be written");
        }
        return streams.err().checkError() || outFailed ? USAGE_ERROR : status;
    }

    /** Reading a command's options takes time, so only help and mistakes get all of them. */
    private static List<Object> needed(String[] arguments, List<Object> commands) {
        if (arguments.length == 0) {
            return List.of();
        }
        for (Object command : commands) {
            if (command.getClass().getAnnotation(Command.class).name().equals(arguments[0])) {
                return List.of(command);
            }
        }
        return arguments.length == 1 && !arguments[0].startsWith("-") ? List.of() : commands;
    }

    /** For the commands that have {@code --force}. */
    static void write(OutputFiles outputs, boolean force) throws FileProblem {
        if (force) {
            outputs.force();
        } else {
            outputs.write("To replace what is there, add --force");
        }
    }

    private static Path path(String typed) {
        try {
            Path path = Path.of(typed);
            if (!path.isAbsolute()) {
                // Java resolves it against the working folder's name, so this throws if the locale cannot encode that.
                Path unused = Path.of(System.getProperty("user.dir"));
            }
            return path;
        } catch (InvalidPathException impossible) {
            throw new CommandLine.TypeConversionException(
                    Disk.problem(impossible).getMessage());
        }
    }

    private static String described(Exception failure) {
        if (failure instanceof InvalidPathException impossible) {
            return Disk.problem(impossible).getMessage();
        }
        return failure instanceof FileProblem problem
                ? problem.getMessage()
                : "Playchart failed unexpectedly: " + failure;
    }

    @Override
    public Integer call() throws FileProblem {
        if (file != null && !Files.exists(file)) {
            throw new FileProblem(file.toString(), "There is no such file or command. See playchart --help");
        }
        graphics.edit(Optional.ofNullable(file));
        return OK;
    }
}
