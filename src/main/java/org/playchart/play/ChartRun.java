package org.playchart.play;

import java.util.List;
import java.util.Optional;
import org.playchart.engine.Instance;
import org.playchart.engine.Listener;
import org.playchart.engine.Result;
import org.playchart.language.Value;
import org.playchart.machine.Machine;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;
import org.playchart.stage.Frame;
import org.playchart.stage.simulation.Controls;
import org.playchart.stage.simulation.Observer;

/** A chart played with no stage. */
final class ChartRun implements Run {
    private final Instance chart;
    private long ticks;

    ChartRun(Machine machine, double seed, List<Instruction.SetInput> presets, Listener listener) {
        chart = new Instance(machine, listener);
        presets.forEach(preset -> chart.set(preset.input(), preset.value()));
        chart.start(seed);
    }

    @Override
    public Instance chart() {
        return chart;
    }

    @Override
    public Result send(Signal event, List<Value> arguments) {
        return chart.send(event, arguments);
    }

    @Override
    public void set(Slot input, Value value) {
        chart.set(input, value);
    }

    @Override
    public void pass(long millis) {
        chart.advance(millis);
    }

    @Override
    public void tick() {
        chart.advance(ticks++ % 3 == 0 ? 16 : 17);
    }

    @Override
    public Optional<String> halt() {
        return chart.halt();
    }

    @Override
    public Frame frame() {
        return Frame.EMPTY;
    }

    @Override
    public List<String> takeSounds() {
        return List.of();
    }

    @Override
    public Optional<Controls> controls() {
        return Optional.empty();
    }

    @Override
    public Optional<Observer> observer() {
        return Optional.empty();
    }
}
