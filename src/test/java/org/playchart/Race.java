package org.playchart;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToDoubleFunction;

/** Times jobs that take turns, by the thread's own processor time, so that a busy machine slows all of them alike. */
public final class Race {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final long TURN_NANOS = 40_000_000;

    private Race() {}

    /** One go at the work. What it gives is kept, so that the compiler cannot leave the work out. */
    public interface Job {
        Object run() throws Exception;
    }

    /** Of one go, at the median. */
    public record Cost(double nanos, double bytes) {}

    /** A turn repeats its job until it is long enough to time. As many rounds again come first, to warm up. */
    public static <K> Map<K, Cost> of(Map<K, Job> jobs, int rounds) throws Exception {
        Map<K, Runner> runners = new LinkedHashMap<>();
        jobs.forEach((name, job) -> runners.put(name, new Runner(job)));
        for (int round = 0; round < 2 * rounds; round++) {
            for (Runner runner : runners.values()) {
                runner.takeTurn();
            }
        }
        Map<K, Cost> costs = new LinkedHashMap<>();
        runners.forEach((name, runner) -> {
            List<Cost> turns = runner.turns.subList(rounds, 2 * rounds);
            costs.put(name, new Cost(median(turns, Cost::nanos), median(turns, Cost::bytes)));
        });
        return costs;
    }

    /** The bytes that this thread has ever allocated. */
    public static long allocated() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    private static double median(List<Cost> turns, ToDoubleFunction<Cost> measure) {
        return turns.stream().mapToDouble(measure).sorted().toArray()[turns.size() / 2];
    }

    private static final class Runner {
        final List<Cost> turns = new ArrayList<>();
        final Job job;
        long goes = 1;
        final AtomicReference<Object> kept = new AtomicReference<>();

        Runner(Job job) {
            this.job = job;
        }

        void takeTurn() throws Exception {
            long bytes = allocated();
            long began = THREADS.getCurrentThreadCpuTime();
            for (long go = 0; go < goes; go++) {
                kept.setPlain(job.run());
            }
            double nanos = (THREADS.getCurrentThreadCpuTime() - began) / (double) goes;
            double each = (allocated() - bytes) / (double) goes;
            turns.add(new Cost(nanos, each));
            goes = Math.max(1, (long) (TURN_NANOS / Math.max(1, nanos)));
        }
    }
}
