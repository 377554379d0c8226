package org.playchart.exporter.speed;

import com.github.oxo42.stateless4j.StateMachine;
import com.github.oxo42.stateless4j.StateMachineConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** The workloads in stateless4j. It has no parallel states, so four machines stand for the regions. */
final class Stateless implements BooleanSupplier, LongSupplier {
    private enum Place {
        A1,
        A2,
        A3,
        A4,
        B1,
        B2,
        B3,
        B4
    }

    private enum Trigger {
        GO
    }

    private final List<StateMachine<Place, Trigger>> machines = new ArrayList<>();
    private long entries;
    private long exits;

    Stateless(Workload workload) {
        StateMachineConfig<Place, Trigger> config = new StateMachineConfig<>();
        Place[] places = Place.values();
        if (workload == Workload.NESTED) {
            for (int i = 0; i < places.length; i++) {
                config.configure(places[i]).onEntry(() -> entries++).onExit(() -> exits++);
                if (i % 4 > 0) {
                    config.configure(places[i]).substateOf(places[i - 1]);
                }
            }
            config.configure(Place.A4).permitIf(Trigger.GO, Place.B4, () -> entries >= 0);
            config.configure(Place.B4).permitIf(Trigger.GO, Place.A4, () -> entries >= 0);
        } else {
            int ring = workload == Workload.FLAT ? 4 : 2;
            for (int i = 0; i < ring; i++) {
                config.configure(places[i]).onEntry(() -> entries++).permit(Trigger.GO, places[(i + 1) % ring]);
            }
        }
        for (int count = workload == Workload.PARALLEL ? 4 : 1; count > 0; count--) {
            machines.add(new StateMachine<>(workload == Workload.NESTED ? Place.A4 : Place.A1, config));
        }
    }

    @Override
    public boolean getAsBoolean() {
        for (int i = 0; i < machines.size(); i++) {
            machines.get(i).fire(Trigger.GO);
        }
        return true;
    }

    @Override
    public long getAsLong() {
        return entries + exits;
    }
}
