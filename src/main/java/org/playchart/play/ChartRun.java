package org.playchart.play;

import java.util.List;
import java.util.Optional;
import org.playchart.compiler.CompiledEvent;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.SendResult;
import org.playchart.language.Value;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.language.text.Translator;
import org.playchart.play.save.SavedGame;
import org.playchart.stage.Frame;
import org.playchart.stage.MusicTrack;
import org.playchart.stage.Ticks;
import org.playchart.stage.view.WorldInspector;

/** A chart played with no stage. */
final class ChartRun implements Run {
    private final ChartInstance chart;

    ChartRun(ChartInstance chart) {
        this.chart = chart;
    }

    @Override
    public ChartInstance chart() {
        return chart;
    }

    @Override
    public Optional<ChartInstance> chartOf(long actor) {
        return Optional.of(chart).filter(main -> actor == 0);
    }

    @Override
    public SendResult send(ChartInstance to, CompiledEvent event, List<Value> arguments) {
        return to.send(event, arguments);
    }

    @Override
    public Value read(long actor, String expression) {
        return chart.compiled()
                .observer(chart.variables())
                .term(ExpressionParser.parse(expression))
                .value(chart.view());
    }

    @Override
    public SavedGame save() {
        return new SavedGame(chart.snapshot(), Optional.empty(), 0);
    }

    @Override
    public void pass(long millis) {
        chart.advance(millis);
    }

    @Override
    public void tick() {
        chart.advance(Ticks.after(chart.time()) - chart.time());
    }

    @Override
    public Optional<String> halt() {
        return chart.halt();
    }

    @Override
    public Frame frame(Translator translator) {
        return Frame.EMPTY;
    }

    @Override
    public List<String> takeSounds() {
        return List.of();
    }

    @Override
    public List<MusicTrack> music() {
        return List.of();
    }

    @Override
    public Optional<Controls> controls() {
        return Optional.empty();
    }

    @Override
    public Optional<WorldInspector> inspector() {
        return Optional.empty();
    }
}
