package org.playchart.stage.simulation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.playchart.language.Expr;
import org.playchart.language.LabelException;
import org.playchart.language.Span;
import org.playchart.language.Term;
import org.playchart.language.Type;

/** Whom a text means before a dot: {@code other}, an owner, or {@code nearest(Kind)}. */
record Subject(List<KindPlan> kinds, Function<Cue, Optional<Actor>> finder) {
    static Subject self(StageScope scope) {
        return new Subject(List.of(scope.kind()), cue -> Optional.of(cue.self()));
    }

    static Subject of(Expr expression, StageScope scope) {
        if (expression instanceof Expr.Call call
                && call.function().name().equals("nearest")
                && call.arguments().size() == 1) {
            List<KindPlan> group = scope.cast().group(call.arguments().get(0).value());
            return new Subject(group, cue -> cue.world().crowd.nearest(cue.self(), group));
        }
        Expr.Name name = expression.asName("an owner, or other, or nearest(Kind), before the dot");
        if (name.name().equals("other")) {
            if (scope.others().isEmpty()) {
                throw new LabelException("other is known only in a rule on touch(Kind) or click(Kind)", name.span());
            }
            return new Subject(scope.others(), cue -> Optional.ofNullable(cue.other()));
        }
        KindPlan owner = scope.cast().kind(name);
        if (!owner.equals(scope.cast().game())
                && !owner.equals(scope.kind())
                && !scope.kind().isPlacedBy(owner)) {
            throw new LabelException(
                    owner.name() + " does not place " + scope.kind().name()
                            + ", so it is not clear which is meant. Write nearest(" + owner.name() + ")",
                    name.span());
        }
        return new Subject(List.of(owner), cue -> cue.self().selfOrOwner(owner));
    }

    /** Reads the same thing of whichever kind the subject turns out to be; with nobody there, the type's zero. */
    Term<Cue> read(Function<KindPlan, Term<Cue>> trait, Span span) {
        Map<KindPlan, Term<Cue>> terms = new LinkedHashMap<>();
        kinds.forEach(kind -> terms.put(kind, trait.apply(kind)));
        List<Type> types = terms.values().stream().map(Term::type).distinct().toList();
        if (types.size() > 1) {
            throw new LabelException(span.text() + " is not of the same type in all the kinds with this tag", span);
        }
        Type type = types.get(0);
        return new Reading(
                type,
                cue -> finder.apply(cue)
                        .map(actor ->
                                Objects.requireNonNull(terms.get(actor.kind)).value(cue.as(actor)))
                        .orElseGet(type::zero));
    }
}
