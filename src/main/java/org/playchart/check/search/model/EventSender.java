package org.playchart.check.search.model;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.engine.choice.ChoiceFinder;
import org.playchart.language.evaluation.Term;

/**
 * One way in which events come from outside: a key, a rule with its actors, or a game that the search knows nothing of.
 *
 * @param events all that it sends at once, in order
 * @param scenes the states that must be active
 * @param freezes whether it stops while one of those is frozen
 * @param stocks the placements of which an actor must be left
 * @param consumed those of them that it destroys an actor of
 * @param condition what must hold of the chart
 * @param ahead the keys and menu choices that get its key first, if the chart can take their event
 */
public record EventSender(
        List<Sent> events,
        List<CompiledState> scenes,
        boolean freezes,
        List<Stock> stocks,
        List<Stock> consumed,
        Optional<Term<ChartContext>> condition,
        List<EventSender> ahead) {
    /** With a {@code host}, it is sent only while that state is active. */
    public record Sent(CompiledEvent event, List<GivenValues> arguments, Optional<CompiledState> host) {}

    /** A placement whose actors are counted, as play uses them up or a condition decides whether they appear. */
    public record Stock(int index, CompiledState scene, String kind, Term<ChartContext> count) {}

    /** The first that it sends. */
    public CompiledEvent event() {
        return events.get(0).event();
    }

    /** At any moment, with any arguments. */
    public static EventSender anywhere(CompiledEvent event) {
        Sent sent = new Sent(event, Collections.nCopies(event.parameters().size(), GivenValues.ANY), Optional.empty());
        return new EventSender(List.of(sent), List.of(), false, List.of(), List.of(), Optional.empty(), List.of());
    }

    static EventSender choice(CompiledEvent event, List<CompiledState> scenes, Optional<Term<ChartContext>> condition) {
        List<Sent> sent = (ChoiceFinder.listsArguments(event) ? anywhere(event) : key(event, scenes, List.of())).events;
        return new EventSender(
                sent, scenes.stream().distinct().toList(), true, List.of(), List.of(), condition, List.of());
    }

    static EventSender key(CompiledEvent event, List<CompiledState> scenes, List<EventSender> ahead) {
        Sent sent =
                new Sent(event, event.defaults().stream().map(GivenValues::only).toList(), Optional.empty());
        return new EventSender(List.of(sent), scenes, false, List.of(), List.of(), Optional.empty(), ahead);
    }
}
