package org.playchart.cli;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Problem;
import org.playchart.chart.State;
import org.playchart.check.MissingMediaCheck;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.ProjectSearch;
import org.playchart.check.search.SearchBudget;
import org.playchart.check.search.SearchFinding;
import org.playchart.check.search.SearchResult;
import org.playchart.check.search.TuningSweep;
import org.playchart.check.search.model.PlaythroughState;
import org.playchart.language.Names;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Lists problems.")
final class CheckCommand implements Callable<Integer> {
    private static final int PROGRESS_SECONDS = 5;

    private final StandardStreams streams;

    @Mixin
    ProjectArgument source = new ProjectArgument();

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Option(names = "--deep", description = "Also searches every way of playing, for soft-locks and other problems.")
    boolean deep;

    @Option(names = "--strict", description = "Also fails on a warning, and on a search that did not finish.")
    boolean strict;

    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "How many situations of a chart the search may try one by one (default: no limit).")
    long budget = Long.MAX_VALUE;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "How long the search may take (default: ${DEFAULT-VALUE}).")
    int seconds = SearchBudget.DEFAULT_SECONDS;

    @Option(
            names = "--playthrough",
            paramLabel = "STATE",
            description = "The state whose entry the search takes as starting over.")
    @Nullable
    String playthrough;

    @Option(
            names = "--tuning",
            description = "Searches as --deep does, and says for which tuning values the game breaks.")
    boolean tuning;

    CheckCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws FileProblem {
        Project project = source.project(streams);
        if (budget < 1) {
            throw new FileProblem("--budget", "The search needs at least 1 situation");
        }
        if (seconds < 1) {
            throw new FileProblem("--seconds", "The search needs at least 1 second");
        }
        Project searched = playthrough == null ? project : withPlaythrough(project, playthrough);
        Optional<SearchResult> search = deep || tuning
                ? Optional.of(withProgress((allowed, found) -> ProjectSearch.run(searched, allowed, found)))
                : Optional.empty();
        List<String> tunings = search.filter(unused -> tuning)
                .map(result -> withProgress((allowed, found) -> TuningSweep.run(searched, result, allowed)))
                .orElse(List.of());
        Map<Problem, Optional<String>> scripts = new LinkedHashMap<>();
        Stream.concat(
                        ProjectChecker.problems(project).stream(),
                        MissingMediaCheck.in(project, MediaFiles.beside(source.file)).stream())
                .forEach(problem -> scripts.put(problem, Optional.empty()));
        search.ifPresent(result -> result.findings()
                .forEach(finding -> scripts.put(
                        finding.problem(), finding.script().map(lines -> String.join("\n", lines) + "\n"))));
        CheckReport report =
                new CheckReport(project.charts().stream().map(ChartOutline::new).toList(), scripts, search, tunings);
        if (json) {
            streams.out().println(report.json());
        } else {
            report.print(streams.out());
        }
        return report.fails(strict) || (strict && source.hadMarkers) ? PlaychartCommand.FAILED : PlaychartCommand.OK;
    }

    private static Project withPlaythrough(Project project, String name) throws FileProblem {
        ChartOutline outline = new ChartOutline(project.mainChart());
        List<State> named = outline.states().stream()
                .filter(state ->
                        state.name().equals(name) || outline.path(state.id()).equals(name))
                .toList();
        if (named.size() != 1) {
            throw new FileProblem(
                    "--playthrough",
                    named.isEmpty()
                            ? Names.unknown(
                                    name,
                                    "a state",
                                    outline.states().stream().map(State::name).toList())
                            : "Several states are called " + name + ". Give its path, such as "
                                    + outline.path(named.get(0).id()));
        }
        return project.withChart(
                PlaythroughState.picked(project.mainChart(), named.get(0).id()));
    }

    /** A search that takes a while says on standard error how far it is, and what it has found. */
    private <T> T withProgress(BiFunction<SearchBudget, Consumer<SearchFinding>, T> work) {
        SearchBudget allowed = new SearchBudget(Duration.ofSeconds(seconds), budget);
        Queue<SearchFinding> found = new ConcurrentLinkedQueue<>();
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        Future<?> reports = timer.scheduleAtFixedRate(
                () -> {
                    for (SearchFinding finding = found.poll(); finding != null; finding = found.poll()) {
                        streams.err().println("Found: " + finding.problem().described());
                    }
                    streams.err().println(allowed.progress());
                    streams.err().flush();
                },
                PROGRESS_SECONDS,
                PROGRESS_SECONDS,
                TimeUnit.SECONDS);
        try {
            return work.apply(allowed, found::add);
        } finally {
            reports.cancel(false);
            timer.shutdown();
        }
    }
}
