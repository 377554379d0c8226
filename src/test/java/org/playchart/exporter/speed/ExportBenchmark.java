package org.playchart.exporter.speed;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The time and the memory that one event takes in exported Java, beside its rivals, measured by JMH in one run. */
@State(Scope.Thread)
public class ExportBenchmark {
    public enum Contender {
        BY_HAND,
        EXPORTED,
        STATELESS4J
    }

    @Param
    public Workload workload;

    @Param
    public Contender contender;

    private BooleanSupplier sender;

    @Setup
    public void build() throws Exception {
        sender = workload.checked(
                switch (contender) {
                    case BY_HAND -> ByHand.of(workload);
                    case EXPORTED -> workload.exported();
                    case STATELESS4J -> new Stateless(workload);
                });
    }

    @Benchmark
    public boolean event() {
        return sender.getAsBoolean();
    }

    @Test
    void oneEvent() throws RunnerException {
        Map<String, RunResult> results = new Runner(new OptionsBuilder()
                        .include(ExportBenchmark.class.getName())
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(Integer.getInteger("playchart.forks", 3))
                        .warmupIterations(4)
                        .warmupTime(TimeValue.milliseconds(500))
                        .measurementIterations(5)
                        .measurementTime(TimeValue.milliseconds(500))
                        .addProfiler(GCProfiler.class)
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .run().stream()
                        .collect(Collectors.toMap(
                                result -> result.getParams().getParam("workload")
                                        + result.getParams().getParam("contender"),
                                result -> result));
        for (Workload each : Workload.values()) {
            RunResult exported = results.get(each.name() + Contender.EXPORTED);
            System.out.printf(
                    Locale.ROOT,
                    "%s: %.1f ns, %.2f times a switch, %.1f times as fast as stateless4j, %.3f bytes an event%n",
                    each,
                    nanos(exported),
                    nanos(exported) / nanos(results.get(each.name() + Contender.BY_HAND)),
                    nanos(results.get(each.name() + Contender.STATELESS4J)) / nanos(exported),
                    exported.getSecondaryResults().get("gc.alloc.rate.norm").getScore());
        }
    }

    private static double nanos(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }
}
