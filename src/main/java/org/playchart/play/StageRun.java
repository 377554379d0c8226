package org.playchart.play;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.SendResult;
import org.playchart.geometry.Point;
import org.playchart.language.Value;
import org.playchart.language.text.Translator;
import org.playchart.play.save.SavedGame;
import org.playchart.stage.Frame;
import org.playchart.stage.MusicTrack;
import org.playchart.stage.compiler.CompiledStage;
import org.playchart.stage.menu.OpenMenu;
import org.playchart.stage.simulation.TickPhases;
import org.playchart.stage.view.FrameBuilder;
import org.playchart.stage.view.InspectedActor;
import org.playchart.stage.view.Soundtrack;
import org.playchart.stage.view.WorldInspector;
import org.playchart.stage.world.World;

/** A project played with its stage, in whole ticks. */
final class StageRun implements Run, Run.Controls {
    private final CompiledStage stage;
    private final World world;
    private final WorldInspector inspector;
    private long carriedMillis;
    private @Nullable Frame frame;
    private Translator frameTranslator = Translator.NONE;

    StageRun(CompiledStage stage, World world, long carriedMillis) {
        this.stage = stage;
        this.world = world;
        inspector = new WorldInspector(world, stage);
        this.carriedMillis = carriedMillis;
    }

    @Override
    public ChartInstance chart() {
        return world.chart();
    }

    @Override
    public Optional<ChartInstance> chartOf(long actor) {
        return inspector.actor(actor).map(InspectedActor::chart);
    }

    @Override
    public SendResult send(ChartInstance chart, CompiledEvent event, List<Value> arguments) {
        frame = null;
        return world.send(chart, event, arguments);
    }

    @Override
    public void set(ChartInstance chart, ValueSlot slot, Value value) {
        frame = null;
        Run.super.set(chart, slot, value);
    }

    @Override
    public Value read(long actor, String expression) {
        return inspector.actor(actor).orElseThrow().read(expression);
    }

    @Override
    public SavedGame save() {
        return new SavedGame(chart().snapshot(), Optional.of(world.state()), carriedMillis);
    }

    /** Runs the whole ticks that are due, and carries the remainder. */
    @Override
    public void pass(long millis) {
        carriedMillis += millis;
        while (carriedMillis >= world.nextTickMillis() && halt().isEmpty()) {
            carriedMillis -= world.nextTickMillis();
            tick();
        }
    }

    @Override
    public void tick() {
        frame = null;
        TickPhases.tick(world);
    }

    @Override
    public Optional<String> halt() {
        return world.halt();
    }

    @Override
    public Frame frame(Translator translator) {
        if (frame == null || !translator.equals(frameTranslator)) {
            frame = FrameBuilder.of(world, translator);
            frameTranslator = translator;
        }
        return frame;
    }

    @Override
    public List<String> takeSounds() {
        return world.takeSounds();
    }

    @Override
    public List<MusicTrack> music() {
        return Soundtrack.of(world);
    }

    @Override
    public Optional<Controls> controls() {
        return Optional.of(this);
    }

    @Override
    public void hold(String key) {
        world.input.hold(key);
    }

    @Override
    public void release(String key) {
        world.input.release(key);
    }

    @Override
    public void point(Point point) {
        world.input.point(point);
    }

    @Override
    public void click(Point point) {
        world.input.click(point);
    }

    @Override
    public Set<String> down() {
        return world.input.down();
    }

    @Override
    public boolean readsPointer() {
        return stage.readsPointer() || !OpenMenu.allIn(world).isEmpty();
    }

    @Override
    public List<String> keysFor(CompiledEvent event) {
        return stage.keys().getOrDefault(event, List.of());
    }

    @Override
    public boolean drives(ValueSlot input) {
        return stage.boundInputs().contains(input);
    }

    @Override
    public Optional<WorldInspector> inspector() {
        return Optional.of(inspector);
    }
}
