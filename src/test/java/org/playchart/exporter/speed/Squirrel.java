package org.playchart.exporter.speed;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.squirrelframework.foundation.fsm.AnonymousAction;
import org.squirrelframework.foundation.fsm.AnonymousCondition;
import org.squirrelframework.foundation.fsm.StateMachineBuilder;
import org.squirrelframework.foundation.fsm.StateMachineBuilderFactory;
import org.squirrelframework.foundation.fsm.impl.AbstractStateMachine;

/** The workloads in Squirrel. */
final class Squirrel implements BooleanSupplier, LongSupplier {
    private static final String GO = "GO";

    /** Squirrel makes it by reflection. */
    public static class Chart extends AbstractStateMachine<Chart, String, String, Object> {}

    private final StateMachineBuilder<Chart, String, String, Object> builder =
            StateMachineBuilderFactory.create(Chart.class, String.class, String.class, Object.class);
    private final Chart chart;
    private long entries;
    private long exits;

    Squirrel(Workload workload) {
        chart = builder.newStateMachine(
                switch (workload) {
                    case FLAT -> ring("A", "B", "C", "D");
                    case NESTED -> {
                        branch("B", "A");
                        yield branch("A", "B");
                    }
                    case PARALLEL -> regions("R0", "R1", "R2", "R3");
                });
        chart.start();
    }

    @Override
    public boolean getAsBoolean() {
        chart.fire(GO);
        return true;
    }

    @Override
    public long getAsLong() {
        return entries + exits;
    }

    private String ring(String... states) {
        for (int i = 0; i < states.length; i++) {
            builder.onEntry(states[i]).perform(action(() -> entries++));
            builder.externalTransition()
                    .from(states[i])
                    .to(states[(i + 1) % states.length])
                    .on(GO);
        }
        return states[0];
    }

    private String branch(String side, String other) {
        for (int depth = 1; depth <= 4; depth++) {
            builder.onEntry(side + depth).perform(action(() -> entries++));
            builder.onExit(side + depth).perform(action(() -> exits++));
            if (depth < 4) {
                builder.defineSequentialStatesOn(side + depth, side + (depth + 1));
            }
        }
        builder.externalTransition().from(side + 4).to(other + 4).on(GO).when(new AnonymousCondition<>() {
            @Override
            public boolean isSatisfied(Object context) {
                return entries >= 0;
            }
        });
        return side + 1;
    }

    private String regions(String... regions) {
        builder.defineParallelStatesOn("All", regions);
        for (String region : regions) {
            builder.defineSequentialStatesOn(region, "Off" + region, "On" + region);
            ring("Off" + region, "On" + region);
        }
        return "All";
    }

    private static AnonymousAction<Chart, String, String, Object> action(Runnable count) {
        return new AnonymousAction<>() {
            @Override
            public void execute(String from, String to, String event, Object context, Chart machine) {
                count.run();
            }
        };
    }
}
