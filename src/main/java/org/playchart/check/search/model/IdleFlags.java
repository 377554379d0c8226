package org.playchart.check.search.model;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
import org.playchart.compiler.Statement;
import org.playchart.compiler.analysis.ExpressionIndex;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledPlacement;
import org.playchart.stage.world.CompiledRule;
import org.playchart.stage.world.EvaluationContext;

/**
 * Finds the placements that stay gone to no effect on the game's course, such as coins that only add to a score which
 * nothing tests. The search need not remember which of their actors are gone.
 */
final class IdleFlags {
    private final Set<Term<ChartContext>> read = new HashSet<>();
    private final Set<CompiledPlacement> needed = new HashSet<>();
    private final CompiledKind game;

    private final List<CompiledTransition> onAny;

    IdleFlags(CompiledKind game, CompiledChart chart, List<Presence> all, List<Encounter> encounters) {
        this.game = game;
        onAny = chart.transitions().stream()
                .filter(transition -> transition.trigger() instanceof CompiledTrigger.Any)
                .toList();
        ExpressionIndex expressions = new ExpressionIndex(chart);
        // To show a variable decides nothing, unless it is worked with, which may be a fault.
        expressions.sites().stream()
                .filter(site -> site.purpose() != ExpressionIndex.Purpose.OTHER
                        || ExpressionIndex.parts(site.term()).anyMatch(Term.Binary.class::isInstance))
                .forEach(site -> ExpressionIndex.parts(site.term())
                        .filter(part -> !part.equals(site.target()))
                        .forEach(read::add));
        expressions.actions().stream()
                .flatMap(site -> site.conditions().stream())
                .flatMap(ExpressionIndex::parts)
                .forEach(read::add);
        game.menus
                .values()
                .forEach(menu -> noteReads(
                        menu.look().term("if"), new StageReading(new Presence(game, menu.state(), null, null), null)));
        all.stream().filter(Presence::isPlacedByGame).forEach(actor -> {
            CompiledPlacement line = Objects.requireNonNull(actor.placement());
            Stream.concat(Stream.of(line.count(), line.rows()), line.options().condition().stream())
                    .forEach(term -> noteReads(term, ofGame(actor)));
        });
        for (Encounter encounter : encounters) {
            CompiledRule rule = encounter.rule();
            Stream.of(
                            Stream.of(rule.guard),
                            rule.trigger instanceof CompiledRule.When when
                                    ? Stream.of(when.condition())
                                    : Stream.<Term<EvaluationContext>>empty(),
                            rule.summary.sends().stream().flatMap(send -> send.arguments().stream()))
                    .flatMap(terms -> terms)
                    .forEach(term -> noteReads(term, new StageReading(encounter.self(), encounter.other())));
        }
        encounters.stream()
                .filter(encounter -> encounter.rule().summary.sends().stream()
                        .anyMatch(send -> send.receiver().equals(game) && matters(send.event())))
                .flatMap(Encounter::actors)
                .forEach(actor -> Optional.ofNullable(actor.origin()).ifPresent(needed::add));
    }

    /** {@code memory} is that of the line with which the actor comes. */
    boolean isIdle(Presence actor, CompiledPlacement.Memory memory) {
        return !needed.contains(actor.origin())
                && memory.flags().stream()
                        .flatMap(flag -> ofGame(actor).exact(flag).stream())
                        .noneMatch(read::contains);
    }

    private boolean matters(CompiledEvent event) {
        return event.isStrict()
                || onAny.stream().anyMatch(transition -> transition.isTriggeredBy(event))
                || event.transitions().stream()
                        .anyMatch(transition -> transition.domain() != null || !isIdle(transition.actions()));
    }

    private boolean isIdle(List<Statement> actions) {
        return actions.stream()
                .allMatch(action -> action instanceof Statement.If branch
                        ? isIdle(branch.then()) && isIdle(branch.otherwise())
                        : action instanceof Statement.Invoke
                                || (action instanceof Statement.Assign assign && !read.contains(assign.variable())));
    }

    private void noteReads(Term<EvaluationContext> term, StageReading reading) {
        reading.exact(term)
                .ifPresentOrElse(
                        exact -> ExpressionIndex.parts(exact).forEach(read::add),
                        () -> term.operands().forEach(part -> noteReads(part, reading)));
    }

    private StageReading ofGame(Presence actor) {
        return new StageReading(new Presence(game, actor.scene(), null, null), null);
    }
}
