package org.playchart.exporter.speed;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.playchart.engine.Instance;
import org.playchart.engine.Listener;
import org.playchart.engine.Result;
import org.playchart.machine.Machine;
import org.playchart.machine.Signal;

/** A chart on the engine, with no listener. Its variables are the counters. */
final class Interpreted implements BooleanSupplier, LongSupplier {
    private final Instance chart;
    private final Signal go;

    Interpreted(Machine machine) {
        chart = new Instance(machine, Listener.NONE);
        go = machine.event("GO");
        chart.start(0);
    }

    @Override
    public boolean getAsBoolean() {
        return chart.send(go) == Result.TAKEN;
    }

    @Override
    public long getAsLong() {
        return chart.variables().stream()
                .mapToLong(counter -> (long) chart.value(counter).number())
                .sum();
    }
}
