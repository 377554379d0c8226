package org.playchart.stage.world;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.engine.choice.ChoiceFinder;
import org.playchart.stage.LookType;

/**
 * The part of a chart that a menu or a dialogue box speaks for.
 *
 * @param state that of its scene
 * @param offers that state and those inside it, in document order, each with its events that are choices
 */
public record CompiledMenu(
        CompiledPart<LookType> look,
        CompiledState state,
        Map<CompiledState, List<CompiledEvent>> offers,
        ChoiceFinder finder) {
    public static final List<String> KEYS = List.of("Up", "Down", "Enter");

    public Stream<CompiledEvent> events() {
        return offers.values().stream().flatMap(List::stream).distinct();
    }

    public boolean offers(CompiledState source, CompiledEvent event) {
        return offers.getOrDefault(source, List.of()).contains(event);
    }
}
