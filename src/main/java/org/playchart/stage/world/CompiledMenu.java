package org.playchart.stage.world;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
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

    /** Without those that only stand in for {@code any}. */
    public Stream<CompiledEvent> events() {
        return offers.entrySet().stream()
                .flatMap(offer -> offer.getValue().stream().filter(event -> !standsIn(offer.getKey(), event)))
                .distinct();
    }

    /** The arrows of a state that make the event a choice. */
    public Stream<CompiledTransition> arrows(CompiledState source, CompiledEvent event) {
        return source.transitions().stream()
                .filter(arrow -> arrow.trigger() instanceof CompiledTrigger.Any
                        ? standsIn(source, event)
                        : arrow.isTriggeredBy(event));
    }

    public boolean offers(CompiledState source, CompiledEvent event) {
        return offers.getOrDefault(source, List.of()).contains(event);
    }

    private static boolean standsIn(CompiledState source, CompiledEvent event) {
        return event.transitions().stream().noneMatch(arrow -> arrow.source().equals(source));
    }
}
