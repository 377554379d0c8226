package org.playchart.check.search.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.compiler.ChartContext;
import org.playchart.language.Operator;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledPlacement;

/**
 * Which actors of an encounter must be there, by the conditions of their placements and the flags of those that stay gone.
 *
 * @param gone the events by which the main chart is told of those that it destroys
 */
record PlacedActors(List<Term<ChartContext>> conditions, List<EventSender.Sent> gone) {
    /** One for each choice of the actors that it destroys. */
    static List<PlacedActors> of(Encounter encounter, CompiledKind game, IdleFlags idle) {
        List<PlacedActors> choices = List.of(new PlacedActors(List.of(), List.of()));
        for (Presence actor : encounter.actors().distinct().toList()) {
            List<PlacedActors> own = of(actor, encounter, game, idle);
            choices = choices.stream()
                    .flatMap(earlier -> own.stream().map(earlier::plus))
                    .toList();
        }
        return choices;
    }

    private static List<PlacedActors> of(Presence actor, Encounter encounter, CompiledKind game, IdleFlags idle) {
        CompiledPlacement line = actor.origin();
        if (line == null) {
            return List.of(new PlacedActors(List.of(), List.of()));
        }
        StageReading reading = new StageReading(new Presence(game, actor.scene(), null, null), null);
        PlacedActors wanted = new PlacedActors(
                line.options().condition().map(condition -> reading.supposing(condition, true)).stream()
                        .toList(),
                List.of());
        CompiledPlacement.Memory memory = line.options().memory().orElse(null);
        boolean destroyed = actor.isPlacedByGame() && encounter.destroyed().anyMatch(actor::equals);
        // The order of an actor's own states is not followed, so what it does in them may come at any time.
        if (memory == null || (!destroyed && actor.kind().chart != null && !encounter.isTouch())) {
            return List.of(wanted);
        }
        boolean followed = !idle.isIdle(actor, memory);
        List<PlacedActors> each = IntStream.range(0, memory.flags().size())
                .filter(index -> !line.leftOut().contains(index))
                .mapToObj(index -> new PlacedActors(
                        followed
                                ? List.of(new Term.Not<>(
                                        reading.supposing(memory.flags().get(index), false)))
                                : List.of(),
                        destroyed
                                ? List.of(new EventSender.Sent(
                                        memory.event(),
                                        List.of(GivenValues.only(
                                                Value.of(memory.names().get(index)))),
                                        Optional.empty()))
                                : List.of()))
                .toList();
        return each.stream().distinct().map(wanted::plus).toList();
    }

    private PlacedActors plus(PlacedActors other) {
        return new PlacedActors(
                Stream.concat(conditions.stream(), other.conditions.stream()).toList(),
                Stream.concat(gone.stream(), other.gone.stream()).toList());
    }

    Term<ChartContext> and(Term<ChartContext> guard) {
        return conditions.stream()
                .reduce(
                        guard,
                        (left, right) -> new Term.Binary<>(Operator.AND, Type.BOOL, left, right, Span.whole("")));
    }
}
