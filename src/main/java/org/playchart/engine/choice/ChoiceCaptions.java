package org.playchart.engine.choice;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.language.Value;
import org.playchart.language.text.Captions;
import org.playchart.language.text.TextIds;
import org.playchart.language.text.Translator;

/** How the events of one chart read as choices. */
public final class ChoiceCaptions {
    private final CompiledChart chart;
    private final Map<String, String> idsByName = new HashMap<>();

    public ChoiceCaptions(CompiledChart chart) {
        this.chart = chart;
        chart.uses()
                .forEach(use -> use.chart().events().stream()
                        .filter(event -> use.compiledName(event.name()).equals(event.name()))
                        .forEach(event -> idsByName.putIfAbsent(
                                event.name(), TextIds.choice(use.chart().id(), event.id()))));
    }

    /** An event that is taken over from a linked chart has that chart's id, which all its uses share. */
    public String textId(CompiledEvent event) {
        return idsByName.getOrDefault(
                event.name(), TextIds.choice(chart.definition().id(), event.name()));
    }

    /** {@code OPEN_DOOR} reads "Open door", and {@code BUY} with an argument "Buy: Potion". */
    String of(CompiledEvent event, List<Value> arguments, Translator translator) {
        String words = translator.text(textId(event), Captions.ofEvent(event.name()));
        return arguments.isEmpty()
                ? words
                : IntStream.range(0, arguments.size())
                        .mapToObj(i -> translator.shown(
                                Captions.ofArgument(event.formals().get(i), arguments.get(i))))
                        .collect(Collectors.joining(", ", words + ": ", ""));
    }
}
