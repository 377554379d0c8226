package org.playchart.stage.compiler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.Variable;
import org.playchart.compiler.CompiledBag;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.geometry.Point;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.evaluation.SeededRandom;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.RuleSyntax;
import org.playchart.stage.BuiltInSound;
import org.playchart.stage.VariableChange;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledPlacement;
import org.playchart.stage.world.CompiledRule;
import org.playchart.stage.world.EffectQueue;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.OpenScene;
import org.playchart.stage.world.RuleEffects;

/** Resolves and types the effects of one rule, in order: each sees the names that {@code let} gave before it. */
final class EffectCompiler implements Effect.Visitor {
    private final List<CompiledRule.EffectStep> steps = new ArrayList<>();
    private final Place.OnStage where;
    private final List<RuleEffects.SentEvent> sends = new ArrayList<>();
    private final List<RuleEffects.Spawned> spawns = new ArrayList<>();
    private final Set<String> changed = new HashSet<>();
    private boolean destroysSelf;
    private boolean destroysOther;
    private StageScope scope;

    EffectCompiler(StageScope scope, Place.OnStage where) {
        this.scope = scope;
        this.where = where;
    }

    List<CompiledRule.EffectStep> compile(RuleSyntax rule) {
        rule.clauses().forEach(clause -> clause.effect().accept(this));
        return List.copyOf(steps);
    }

    RuleEffects summary() {
        return new RuleEffects(List.copyOf(sends), List.copyOf(spawns), destroysSelf, destroysOther);
    }

    private void add(Consumer<EvaluationContext> action) {
        steps.add((context, scene) -> {
            action.accept(context);
            return context;
        });
    }

    @Override
    public void assign(Effect.Assign assign) {
        String name = assign.target().name();
        ObjDoubleConsumer<Actor> setter = switch (name) {
            case "vx" ->
                (actor, value) ->
                        actor.setVelocity(new Point(value, actor.velocity().y()));
            case "vy" ->
                (actor, value) -> actor.setVelocity(new Point(actor.velocity().x(), value));
            case "angle" -> (actor, value) -> actor.angle = value;
            default -> null;
        };
        if (setter == null || assign.owner() != null) {
            change(assign);
            return;
        }
        Term<EvaluationContext> value = scope.term(assign.value(), Type.NUM);
        add(context -> setter.accept(context.self(), context.value(value, name).number()));
    }

    /** Sends the event that the variable's chart has been given for this change. */
    private void change(Effect.Assign assign) {
        Expr.Name owner = assign.owner();
        VariableChange.operand(assign).subtree().forEach(this::requireUnchanged);
        changed.add((owner == null ? "" : owner.name() + ".") + assign.target().name());
        List<ActorReference> references =
                owner == null ? List.of(ActorReference.self(scope)) : ActorReference.all(owner, scope);
        for (ActorReference reference : references) {
            for (StageScope receiver : reference.scopes()) {
                send(
                        List.of(receiver),
                        new Effect.Send(false, owner, changeEvent(assign, receiver)),
                        context -> reference.finder().apply(context).stream()
                                .filter(actor -> actor.kind.equals(receiver.kind()))
                                .toList());
            }
        }
    }

    /** Changes are made after the rule has run, so a later one would be worked out from the old value. */
    private void requireUnchanged(Expr read) {
        String name = read instanceof Expr.Member member
                ? member.owner().span().text() + "." + member.member().name()
                : read instanceof Expr.Name own ? own.name() : "";
        if (changed.contains(name)) {
            throw new LabelException(
                    name
                            + " still has its old value here, as a rule's changes are made at its end. Work the new value out first, with let",
                    read.span());
        }
    }

    private Expr.Call changeEvent(Effect.Assign assign, StageScope receiver) {
        Expr.Name target = assign.target();
        Span span = target.span();
        String event = Optional.ofNullable(receiver.kind().chart)
                .flatMap(chart -> VariableChange.of(assign)
                        .eventIn(receiver.use(span).outline())
                        .or(() -> chart.uses().stream()
                                .filter(unused -> receiver.linked() == null)
                                .flatMap(use ->
                                        VariableChange.of(assign)
                                                .eventIn(use.outline())
                                                .map(use::compiledName)
                                                .stream())
                                .findFirst()))
                .orElseThrow(() -> new LabelException(notAVariable(target.name(), receiver), span));
        Expr operand = VariableChange.operand(assign);
        Expr.Name name = new Expr.Name(event, span);
        CompiledEvent compiled = receiver.kind().chart(span).event(receiver.compiledName(name));
        if (receiver.kind().equals(scope.kind())) {
            requireUncovered(target, compiled);
        }
        if (!compiled.formals().isEmpty()) {
            return new Expr.Call(name, List.of(new Expr.Argument(null, operand, operand.span())), span);
        } else if (!operand.span().text().equals(CompiledBag.NOTHING)) {
            throw new LabelException(
                    target.name() + " is a bag. Add an item with +=, take one with -=, or write = "
                            + CompiledBag.NOTHING,
                    operand.span());
        }
        return new Expr.Call(name, List.of(), span);
    }

    /** Under an overlay from outside its state, a variable stands still. An earlier send may close that. */
    private void requireUncovered(Expr.Name variable, CompiledEvent change) {
        CompiledState state = scope.state();
        for (CompiledState outer = state; outer != null && !outer.isRoot() && sends.isEmpty(); outer = outer.parent()) {
            if (outer.isOverlay()
                    && change.transitions().stream()
                            .map(CompiledTransition::source)
                            .allMatch(outer::covers)) {
                String owner = change.transitions().get(0).source().name();
                throw new LabelException(
                        variable.name() + " belongs to " + owner + ", and cannot change while " + outer.name()
                                + " covers that. Move " + outer.name() + " into " + owner,
                        variable.span());
            }
        }
    }

    private String notAVariable(String name, StageScope receiver) {
        CompiledKind game = scope.registry().game();
        if (!receiver.kind().equals(game)
                && variableNames(new StageScope(scope.registry(), game, null)).contains(name)) {
            return name + " is the game's. Write " + game.name() + "." + name;
        }
        return ActorProperties.names(receiver.kind()).contains(name)
                ? "A rule can set the variables of a chart, and its actor's vx, vy and angle, but not " + name
                : Names.unknown(name, "a variable of " + receiver.kind().name(), variableNames(receiver));
    }

    private static List<String> variableNames(StageScope owner) {
        return owner.kind().chart == null
                ? List.of()
                : owner.use(Span.whole("")).outline().states().stream()
                        .flatMap(state -> state.variables().stream())
                        .map(Variable::name)
                        .toList();
    }

    @Override
    public void respawn(Effect.Respawn respawn) {
        Expr.Name other = respawn.other();
        ActorReference reference = other == null ? ActorReference.self(scope) : ActorReference.of(other, scope);
        if (reference.kinds().contains(scope.registry().game())) {
            throw new LabelException("The game itself has no place to go back to", respawn.span());
        }
        add(context -> reference.finder().apply(context).ifPresent(Actor::respawn));
    }

    @Override
    public void checkpoint(Effect.Checkpoint checkpoint) {
        if (scope.others().isEmpty()) {
            throw new LabelException(
                    "checkpoint is for the actor that is touched, so it needs a rule on touch(Kind)",
                    checkpoint.span());
        }
        add(context -> Optional.ofNullable(context.other())
                .ifPresent(other -> other.setCheckpoint(context.self().at())));
    }

    @Override
    public void send(Effect.Send send) {
        Expr recipient = send.recipient();
        if (recipient != null && send.all()) {
            List<CompiledKind> group = scope.registry().group(recipient);
            send(
                    ActorReference.scopes(group, scope),
                    send,
                    context -> context.world().actors.of(group).toList());
            scope.registry().linked().stream()
                    .filter(linked -> group.contains(linked.holder()))
                    .forEach(linked -> send(
                            List.of(StageScope.of(scope.registry(), linked, linked.host())),
                            send,
                            context -> context.world().actors.of(linked.runner()).stream()
                                    .filter(actor -> actor.chart().isActive(linked.host()))
                                    .toList()));
            return;
        }
        Optional<CompiledEvent> meant = gameEvents()
                .filter(event -> event.name().equals(send.event().function().name()))
                .findFirst();
        if (recipient == null && scope.kind().chart == null && meant.isPresent()) {
            throw new LabelException(
                    scope.kind().name() + " has no chart of its own. To tell the game, write " + sending(meant.get()),
                    send.event().span());
        }
        for (ActorReference reference :
                recipient == null ? List.of(ActorReference.self(scope)) : ActorReference.all(recipient, scope)) {
            send(
                    reference.scopes(),
                    send,
                    context -> reference.finder().apply(context).stream().toList());
        }
    }

    private Stream<CompiledEvent> gameEvents() {
        return Stream.ofNullable(scope.registry().game().chart).flatMap(chart -> chart.events().stream());
    }

    private String sending(CompiledEvent event) {
        return "send " + scope.registry().game().name() + "." + Names.spelled(event.name());
    }

    private void send(
            List<StageScope> receivers, Effect.Send send, Function<EvaluationContext, List<Actor>> recipients) {
        Expr.Call call = send.event();
        Map<CompiledKind, Function<EvaluationContext, EffectQueue.PostedEvent>> writers = new LinkedHashMap<>();
        for (StageScope receiver : receivers) {
            CompiledKind kind = receiver.kind();
            CompiledEvent event = kind.chart(call.span()).event(receiver.compiledName(call.function()));
            List<Term<EvaluationContext>> arguments = scope.typeChecker().arguments(call, event.formals());
            LinkedKind linked = receiver.linked();
            sends.add(new RuleEffects.SentEvent(
                    kind, event, arguments, linked == null ? null : linked.host(), send.all()));
            scope.registry()
                    .addConnection(kind, ChartConnection.ConnectionRole.SENDS, event.name(), where.description());
            writers.put(
                    kind,
                    context -> new EffectQueue.PostedEvent(
                            event,
                            arguments.stream()
                                    .map(term -> context.value(term, event.name()))
                                    .toList()));
        }
        add(context -> {
            Map<CompiledKind, EffectQueue.PostedEvent> messages = new HashMap<>();
            writers.forEach((kind, writer) -> messages.put(kind, writer.apply(context)));
            context.world().effects.post(() -> recipients.apply(context), messages, context.self(), where);
        });
    }

    @Override
    public void spawn(Effect.Spawn spawn) {
        CompiledPlacement placement = PlacementCompiler.compile(spawn.placement(), "", scope, where);
        Expr.Name name = spawn.state();
        CompiledState state = name == null ? null : gameState(name);
        spawns.add(new RuleEffects.Spawned(placement, state));
        steps.add((context, scene) -> {
            Optional<OpenScene> home = state == null
                    ? Optional.of(scene.gameScene())
                    : context.world().game.sceneOf(state);
            home.ifPresentOrElse(
                    open -> placement.perform(context, open),
                    () -> context.fault(
                            placement.kind().name() + " cannot be spawned in " + state + ", which is not active"));
            return context;
        });
    }

    /** In a scene that came to the game with a linked chart, that use's state comes first. */
    private CompiledState gameState(Expr.Name name) {
        CompiledKind game = scope.registry().game();
        boolean own = scope.kind().equals(game)
                && scope.use(name.span()).outline().states().stream()
                        .anyMatch(state -> state.name().equals(name.name()));
        return own ? scope.stateNamed(name) : game.chart(name.span()).state(name);
    }

    @Override
    public void destroy(Effect.Destroy destroy) {
        Expr.Name other = destroy.other();
        ActorReference reference = other == null ? ActorReference.self(scope) : ActorReference.of(other, scope);
        if (reference.kinds().contains(scope.registry().game())) {
            throw new LabelException("The game itself cannot be destroyed", destroy.span());
        }
        destroysSelf |= other == null;
        destroysOther |= other != null && other.name().equals("other");
        add(context -> reference.finder().apply(context).ifPresent(context.world().effects::destroyForGood));
    }

    @Override
    public void sound(Effect.Sound effect) {
        Expr.Name name = effect.name();
        if (BuiltInSound.isFile(name.name())) {
            scope.registry().files.putIfAbsent(name.name(), where);
            add(context -> context.world().sounds.add(name.name()));
            return;
        }
        List<String> known =
                Arrays.stream(BuiltInSound.values()).map(BuiltInSound::word).toList();
        BuiltInSound sound = BuiltInSound.named(name.name())
                .orElseThrow(() -> new LabelException(
                        Names.unknown(
                                name.name(),
                                "one of the sounds " + Names.listed(known, "and") + ", nor a .wav or .ogg file",
                                known),
                        name.span()));
        add(context -> context.world().sounds.add(sound.word()));
    }

    @Override
    public void knockback(Effect.Knockback knockback) {
        Term<EvaluationContext> distance = scope.term(knockback.distance(), Type.NUM);
        add(context -> context.self()
                .pose
                .knockBack(
                        context.other(),
                        context.value(distance, "the knockback").number()));
    }

    @Override
    public void let(Effect.Let let) {
        String name = let.name().name();
        Term<EvaluationContext> value = scope.typeChecker().term(let.value());
        scope = scope.with(name, value.type());
        steps.add((context, scene) -> context.with(name, context.value(value, name)));
    }

    @Override
    public void reseed(Effect.Reseed reseed) {
        Term<EvaluationContext> seed = scope.typeChecker().term(reseed.seed());
        add(context -> context.self().reseed(SeededRandom.seedOf(context.value(seed, "the seed"))));
    }
}
