package org.playchart.ui.preview;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.playchart.chart.Input;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.ValueSlot;
import org.playchart.editor.model.Lists;
import org.playchart.editor.playback.Playback;
import org.playchart.editor.playback.PreviewLanguage;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.choice.Choice;
import org.playchart.language.Value;
import org.playchart.play.Run;
import org.playchart.play.screen.ContentBuilder;
import org.playchart.ui.controls.Widgets;

/** Buttons for events, and a control for each input that the stage does not drive. */
final class ChartControls extends VBox {
    /** Beside a stage, this many events are all shown, each in a place that it keeps. */
    private static final int FEW_EVENTS = 8;

    private final Map<CompiledEvent, EventButton> buttons = new LinkedHashMap<>();
    private final FlowPane events = new FlowPane(6, 6);
    private final FlowPane inputs = new FlowPane(14, 6);
    private final TextField filter = new TextField();
    private final Map<ValueSlot, Value> shown = new HashMap<>();
    private final ContentBuilder contents = new ContentBuilder();
    private final CompiledChart compiled;
    private final PreviewLanguage language;
    private boolean justSent;

    ChartControls(Run run, Playback playback, Runnable afterSend, Runnable onFilter) {
        super(8);
        ChartInstance chart = run.chart();
        compiled = chart.compiled();
        language = playback.language();
        for (CompiledEvent event : Lists.without(compiled.events(), CompiledEvent::isGenerated)) {
            String key = run.controls()
                    .flatMap(stage -> stage.keysFor(event).stream().findFirst())
                    .orElse("");
            buttons.put(event, new EventButton(event, key, chart, (compiledEvent, arguments) -> {
                justSent = true;
                playback.send(0, compiledEvent, arguments);
                afterSend.run();
            }));
        }
        for (Input input : compiled.definition().inputs()) {
            compiled.input(input.name())
                    .filter(slot ->
                            run.controls().filter(stage -> stage.drives(slot)).isEmpty())
                    .ifPresent(slot -> {
                        shown.put(slot, chart.value(slot));
                        inputs.getChildren()
                                .add(ValueControl.of(input.name(), chart.value(slot), input.range(), value -> {
                                    shown.put(slot, value);
                                    playback.set(0, slot, value);
                                }));
                    });
        }
        filter.setPromptText("Filter events");
        filter.setAccessibleText("Filter events");
        filter.textProperty().addListener(typed -> onFilter.run());
        Widgets.show(inputs, !inputs.getChildren().isEmpty());
        getChildren().addAll(inputs, filter, events);
        getStyleClass().add("control-strip");
    }

    /** Whether its controls still show this chart's inputs, which a rewind or an edit may have changed. */
    boolean isCurrent(ChartInstance chart) {
        return chart.compiled().equals(compiled)
                && shown.entrySet().stream()
                        .allMatch(input -> input.getKey()
                                .type()
                                .adopt(input.getValue())
                                .equals(Optional.of(chart.value(input.getKey()))));
    }

    boolean isEmpty() {
        return !inputs.isVisible() && !events.isVisible();
    }

    /** Whether some events have a button only when all are asked for. */
    boolean hidesEvents(Run run) {
        return buttons.size() > (run.frame(language.translator()).isEmpty() ? 0 : FEW_EVENTS);
    }

    /** Without {@code all}, the automatic screen needs no buttons, and a stage gets those of the choices that exist here. */
    void update(Run run, boolean all) {
        Widgets.show(filter, all && buttons.size() > FEW_EVENTS);
        Widgets.show(
                events,
                !buttons.isEmpty() && (all || !run.frame(language.translator()).isEmpty()));
        if (!events.isVisible()) {
            events.getChildren().clear();
            return;
        }
        String typed = filter.isVisible() ? filter.getText().strip().toLowerCase(Locale.ROOT) : "";
        List<EventButton> wanted = (all || !hidesEvents(run)
                        ? buttons.keySet().stream()
                                .filter(event ->
                                        event.name().toLowerCase(Locale.ROOT).contains(typed))
                        : contents.choices(run.chart()).stream()
                                .map(Choice::event)
                                .distinct())
                .flatMap(event -> Stream.ofNullable(buttons.get(event)))
                .toList();
        // A button must not slip from under the pointer.
        if (!events.getChildren().equals(wanted) && (all || justSent || !events.isHover())) {
            events.getChildren().setAll(wanted);
        }
        justSent = false;
        events.getChildren().forEach(button -> ((EventButton) button).update(run.chart()));
    }
}
