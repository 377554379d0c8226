package org.playchart.stage.simulation;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.language.Expr;
import org.playchart.language.Scope;
import org.playchart.language.Term;
import org.playchart.language.Type;
import org.playchart.language.Typer;
import org.playchart.machine.Node;

/**
 * What names mean in one scene of one kind.
 *
 * @param state the scene's state; none for the base scene
 * @param others the kinds that the touched actor may be; none outside a rule on touch
 */
record StageScope(
        Cast cast,
        KindPlan kind,
        @Nullable Node state,
        List<KindPlan> others,
        Map<String, Type> locals,
        boolean allowsDraws)
        implements Scope<Cue> {
    StageScope(Cast cast, KindPlan kind, @Nullable Node state) {
        this(cast, kind, state, List.of(), Map.of(), false);
    }

    StageScope touching(List<KindPlan> kinds) {
        return new StageScope(cast, kind, state, kinds, locals, allowsDraws);
    }

    StageScope withDraws() {
        return new StageScope(cast, kind, state, others, locals, true);
    }

    StageScope with(String name, Type type) {
        Map<String, Type> more = new LinkedHashMap<>(locals);
        more.put(name, type);
        return new StageScope(cast, kind, state, others, more, allowsDraws);
    }

    Typer<Cue> typer() {
        return new Typer<>(this, cast.enums());
    }

    Term<Cue> term(Expr expression, Type wanted) {
        return typer().term(expression, wanted);
    }

    @Override
    public Optional<Term<Cue>> name(Expr.Name name) {
        Type local = locals.get(name.name());
        if (local != null) {
            return Optional.of(new Reading(
                    local, cue -> Objects.requireNonNull(cue.locals().get(name.name()))));
        }
        return Traits.find(kind, state, name);
    }

    @Override
    public Optional<Term<Cue>> member(Expr.Member member, Typer<Cue> typer) {
        String owner = member.owner().span().text();
        if (cast.enums().stream()
                .anyMatch(type -> type.name().equals(owner)
                        && type.values().contains(member.member().name()))) {
            return Optional.empty();
        }
        if (owner.equals("pointer")) {
            kind.readsPointer = true;
            return Optional.of(Sensors.pointer(member.member()));
        }
        return Optional.of(
                Subject.of(member.owner(), this).read(each -> Traits.named(each, member.member()), member.span()));
    }

    @Override
    public Optional<Term<Cue>> call(Expr.Call call, Typer<Cue> typer) {
        return new Sensors(call, this).term();
    }

    @Override
    public Collection<String> names() {
        return Stream.concat(locals.keySet().stream(), Traits.names(kind).stream())
                .toList();
    }

    @Override
    public Collection<String> functions() {
        return Sensors.NAMES;
    }
}
