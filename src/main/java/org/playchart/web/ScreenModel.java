package org.playchart.web;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.Input;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.choice.Choice;
import org.playchart.json.JsonObject;
import org.playchart.json.JsonText;
import org.playchart.language.Numbers;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.ConstantEvaluator;
import org.playchart.language.text.Translator;
import org.playchart.play.Instruction;
import org.playchart.play.screen.ContentBuilder;
import org.playchart.play.screen.RunMessage;
import org.playchart.play.screen.ScreenContent;
import org.playchart.play.screen.StateColours;
import org.playchart.play.screen.TimerProgress;
import org.playchart.play.screen.TimerTracker;

/** The automatic screen as JSON, of which the page's {@code screen.js} makes buttons and text. */
final class ScreenModel {
    private static final int MAX_TIMERS = 2;

    private final RecordedRun game;
    private final ContentBuilder contents;
    private final TimerTracker timers = new TimerTracker();

    /** As they were last shown. */
    private List<Choice> choices = List.of();

    ScreenModel(RecordedRun game, Supplier<Translator> language) {
        this.game = game;
        contents = new ContentBuilder(language);
    }

    String json() {
        ChartInstance chart = game.run.chart();
        ScreenContent content = contents.of(chart);
        choices = content.choices();
        return JsonText.compact(new JsonObject()
                .put("variables", content.variables())
                .put("layers", content.layers().stream().map(ScreenModel::layer).toList())
                .put("choices", choices.stream().map(ScreenModel::choice).toList())
                .put("inputs", inputs().toList())
                .put(
                        "timers",
                        timers.of(chart).stream()
                                .sorted(Comparator.comparing(TimerProgress::frozen))
                                .limit(MAX_TIMERS)
                                .map(ScreenModel::timer)
                                .toList())
                .put(
                        "messages",
                        game.messages().stream()
                                .map(message -> new JsonObject()
                                        .put("text", message.text())
                                        .flag("fault", message.level() != RunMessage.Level.PLAIN))
                                .toList()));
    }

    /** {@code typed} has the values that the choice asks for, if it does. A wrong one is a {@link LabelException}. */
    void choose(int index, List<String> typed) {
        Choice choice = choices.get(index);
        List<Value> arguments = choice.asksForValues()
                ? IntStream.range(0, typed.size())
                        .mapToObj(at -> value(
                                typed.get(at), choice.event().formals().get(at).type()))
                        .toList()
                : choice.arguments();
        game.perform(new Instruction.Send(choice.event(), arguments));
    }

    void set(String input, String typed) {
        ValueSlot slot = game.run.chart().compiled().input(input).orElseThrow();
        game.perform(new Instruction.SetInput(slot, value(typed, slot.type())));
    }

    private static Value value(String typed, Type type) {
        return type.choices().stream()
                .filter(value -> value.shown().equals(typed))
                .findFirst()
                .orElseGet(() -> type.isText() ? Value.of(typed) : ConstantEvaluator.value(typed, type));
    }

    /** Those that the stage does not drive. */
    private Stream<JsonObject> inputs() {
        ChartInstance chart = game.run.chart();
        return chart.compiled().definition().inputs().stream()
                .flatMap(input -> chart
                        .compiled()
                        .input(input.name())
                        .filter(slot -> game.run
                                .controls()
                                .filter(stage -> stage.drives(slot))
                                .isEmpty())
                        .map(slot -> {
                            JsonObject field = field(input.name(), slot.type(), chart.value(slot));
                            Input.Range range = input.range();
                            return range == null ? field : field.numbers("range", range.min(), range.max());
                        })
                        .stream());
    }

    private static JsonObject layer(ScreenContent.Layer layer) {
        return new JsonObject()
                .put("state", layer.state())
                .put("from", StateColours.rgb(layer.hue(), 0.62, 0.34))
                .put("to", StateColours.rgb(layer.hue() + 20, 0.7, 0.13))
                .put("card", StateColours.rgb(layer.hue(), 0.55, 0.26))
                .put("path", layer.path())
                .put("title", layer.title())
                .put("says", layer.says())
                .put("notes", layer.notes())
                .put("regions", layer.regions());
    }

    private static JsonObject choice(Choice choice) {
        return new JsonObject()
                .put("caption", choice.caption())
                .put("reason", choice.reason())
                .put("general", choice.general())
                .put(
                        "fields",
                        IntStream.range(
                                        0,
                                        choice.asksForValues()
                                                ? choice.arguments().size()
                                                : 0)
                                .mapToObj(at -> field(
                                        choice.event().formals().get(at).name(),
                                        choice.event().formals().get(at).type(),
                                        choice.arguments().get(at)))
                                .toList());
    }

    private static JsonObject field(String name, Type type, Value value) {
        return new JsonObject()
                .put("name", name)
                .put("kind", type.kind().name())
                .put("value", value.shown())
                .put("options", type.choices().stream().map(Value::shown).toList());
    }

    private static JsonObject timer(TimerProgress timer) {
        return new JsonObject()
                .put("name", timer.timer().toString())
                .put("progress", timer.progress())
                .put(
                        "left",
                        Numbers.format(timer.millisLeft() / 1000.0, 1) + " s" + (timer.frozen() ? ", frozen" : ""));
    }
}
