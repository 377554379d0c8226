package org.playchart.stage.compiler;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.ChartUse;
import org.playchart.compiler.CompiledState;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.evaluation.Term;
import org.playchart.language.evaluation.TermScope;
import org.playchart.language.evaluation.TypeChecker;
import org.playchart.language.syntax.Expr;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.EvaluationContext;

/**
 * What names mean in one scene of one kind.
 *
 * @param state the scene's state; none for the base scene
 * @param linked for a scene that came with a linked chart, the use whose names it means
 * @param others the kinds that the touched actor may be; none outside a rule on touch
 */
public record StageScope(
        KindRegistry registry,
        CompiledKind kind,
        @Nullable CompiledState state,
        @Nullable LinkedKind linked,
        List<CompiledKind> others,
        Map<String, Type> locals,
        boolean allowsRandom)
        implements TermScope<EvaluationContext> {
    public StageScope(KindRegistry registry, CompiledKind kind, @Nullable CompiledState state) {
        this(registry, kind, state, null, List.of(), Map.of(), false);
    }

    /** For a scene of a linked chart. */
    static StageScope of(KindRegistry registry, LinkedKind linked, CompiledState state) {
        return new StageScope(registry, linked.runner(), state, linked, List.of(), Map.of(), false);
    }

    /** The copy of a chart whose names it means. With no chart, that is a mistake at {@code span}. */
    ChartUse use(Span span) {
        return linked == null ? kind.chart(span).root().use() : linked.use();
    }

    CompiledState stateNamed(Expr.Name name) {
        return kind.chart(name.span()).state(name, use(name.span()));
    }

    /** What the kind's chart calls an event or a command. */
    Expr.Name compiledName(Expr.Name name) {
        return new Expr.Name(use(name.span()).compiledName(name.name()), name.span());
    }

    StageScope touching(List<CompiledKind> kinds) {
        return new StageScope(registry, kind, state, linked, kinds, locals, allowsRandom);
    }

    StageScope withDraws() {
        return new StageScope(registry, kind, state, linked, others, locals, true);
    }

    StageScope withoutDraws() {
        return new StageScope(registry, kind, state, linked, others, locals, false);
    }

    StageScope with(String name, Type type) {
        Map<String, Type> more = new LinkedHashMap<>(locals);
        more.put(name, type);
        return new StageScope(registry, kind, state, linked, others, more, allowsRandom);
    }

    public TypeChecker<EvaluationContext> typeChecker() {
        return new TypeChecker<>(this, registry.enums());
    }

    Term<EvaluationContext> term(Expr expression, Type wanted) {
        return typeChecker().term(expression, wanted);
    }

    @Override
    public Optional<Term<EvaluationContext>> name(Expr.Name name) {
        Type local = locals.get(name.name());
        if (local != null) {
            return Optional.of(new StageTerm(
                    local, context -> Objects.requireNonNull(context.locals().get(name.name()))));
        }
        return ActorProperties.find(this, name);
    }

    @Override
    public boolean yieldsToEnums(Expr.Name name) {
        return ActorProperties.UNRESERVED.contains(name.name())
                && !names().contains(name.name())
                && registry.enums().stream().anyMatch(type -> type.values().contains(name.name()));
    }

    @Override
    public Optional<Term<EvaluationContext>> member(Expr.Member member, TypeChecker<EvaluationContext> typeChecker) {
        String owner = member.owner().span().text();
        if (registry.enums().stream()
                .anyMatch(type -> type.name().equals(owner)
                        && type.values().contains(member.member().name()))) {
            return Optional.empty();
        }
        Optional<Term<EvaluationContext>> ofUse = ActorProperties.ofLinkedChart(this, member);
        if (ofUse.isPresent() && registry.find(owner).isEmpty()) {
            return ofUse;
        }
        if (owner.equals("pointer")) {
            kind.readsPointer = true;
            return Optional.of(StageFunctionCompiler.pointer(member.member()));
        }
        return Optional.of(ActorReference.read(
                ActorReference.all(member.owner(), this),
                each -> ActorProperties.named(each, member.member()),
                member.span()));
    }

    @Override
    public Optional<Term<EvaluationContext>> call(Expr.Call call, TypeChecker<EvaluationContext> typeChecker) {
        return new StageFunctionCompiler(call, this).term();
    }

    @Override
    public Collection<String> names() {
        return Stream.concat(
                        locals.keySet().stream(),
                        ActorProperties.names(linked == null ? kind : linked.holder()).stream())
                .toList();
    }

    @Override
    public Collection<String> functions() {
        return StageFunctionCompiler.NAMES;
    }
}
