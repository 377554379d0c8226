package org.playchart.stage.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.playchart.chart.Event;
import org.playchart.chart.Place;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.geometry.Point;
import org.playchart.language.LabelException;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.ConstantEvaluator;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.PlacementOptions;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.rooms.CompiledDoor;
import org.playchart.stage.rooms.GoneFlags;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledPlacement;
import org.playchart.stage.world.CompiledRule;
import org.playchart.stage.world.EffectQueue;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.RuleEffects;
import org.playchart.stage.world.SourcedTerm;
import org.playchart.stage.world.TargetGroup;
import org.playchart.stage.world.World;

/** Compiles what follows a placement's values: its condition, its door and its memory. */
record PlacementOptionsCompiler(
        PlacementSyntax syntax, CompiledKind kind, String text, StageScope scope, Place.OnStage where) {
    CompiledPlacement.Options compile() {
        PlacementOptions options = syntax.options();
        StageScope steady = scope.withoutDraws();
        return new CompiledPlacement.Options(
                Optional.ofNullable(options.condition()).map(condition -> steady.term(condition, Type.BOOL)),
                Optional.ofNullable(options.door()).map(this::door),
                Optional.ofNullable(options.staysGone()).map(this::memory));
    }

    private CompiledDoor door(PlacementOptions.Door door) {
        KindRegistry registry = scope.registry();
        Span span = door.event().span();
        if (!scope.kind().equals(registry.game())) {
            throw new LabelException(
                    "A door belongs in a scene of the game, and not in one of "
                            + scope.kind().name(),
                    span);
        }
        KindRegistry.requireBody(kind, syntax.kind().span());
        CompiledChart chart = scope.kind().chart(span);
        List<CompiledKind> travellers = registry.bodies(door.traveller());
        CompiledDoor compiled = new CompiledDoor(
                Objects.requireNonNullElse(scope.state(), chart.root()),
                travellers.stream().map(CompiledKind::name).toList(),
                chart.event(scope.compiledName(door.event())),
                Optional.of(door.spot())
                        .filter(spot -> !spot.isEmpty())
                        .map(spot -> new Point(number(spot.get(0)), number(spot.get(1)))));
        registry.game().rooms.add(compiled);
        registry.doorRules
                .computeIfAbsent(kind, each -> new ArrayList<>())
                .add(rule(compiled, door.traveller().name(), travellers));
        registry.addConnection(
                scope.kind(), ChartConnection.ConnectionRole.SENDS, compiled.event.name(), where.description());
        return compiled;
    }

    /** A rule for the door's kind, which holds only for the actors of this line. */
    private CompiledRule rule(CompiledDoor door, String traveller, List<CompiledKind> travellers) {
        CompiledKind game = scope.kind();
        List<Value> arguments = door.event.defaults();
        Map<CompiledKind, EffectQueue.PostedEvent> message =
                Map.of(game, new EffectQueue.PostedEvent(door.event, arguments));
        return new CompiledRule(
                text,
                new CompiledRule.Touch(new TargetGroup(travellers, TileFilter.NONE)),
                "touch(" + traveller + ")",
                new SourcedTerm(
                        StageTerm.bool(context -> context.self()
                                .placement()
                                .flatMap(line -> line.options().door())
                                .filter(door::equals)
                                .isPresent()),
                        new SourcedTerm.IsDoor(door)),
                List.of((context, scene) -> {
                    World world = context.world();
                    world.arrivals.touch(door);
                    world.effects.post(() -> List.of(world.game), message, world.game, where);
                    return context;
                }),
                new RuleEffects(
                        List.of(new RuleEffects.SentEvent(
                                game,
                                door.event,
                                arguments.stream()
                                        .<Term<EvaluationContext>>map(Term.Constant::new)
                                        .toList(),
                                null,
                                false)),
                        List.of(),
                        false,
                        false));
    }

    private CompiledPlacement.Memory memory(PlacementOptions.StaysGone gone) {
        if (scope.kind().chart == null) {
            throw new LabelException(
                    scope.kind().name()
                            + " has no chart in which to remember that this is gone. Place it in a scene of the game",
                    gone.span());
        }
        int count = GoneFlags.count(syntax)
                .orElseThrow(() -> new LabelException(
                        "To stay gone, its count must be a plain number of actors, from 1 to " + GoneFlags.MAX_ACTORS,
                        gone.span()));
        Expr.Name flag = gone.flag();
        Event declared = scope.use(gone.span()).chart().events().stream()
                .filter(event -> event.id().equals(GoneFlags.EVENT_ID))
                .findFirst()
                .orElse(null);
        if (flag == null || declared == null) {
            throw new LabelException("The chart has no state in which to remember that this is gone", gone.span());
        }
        CompiledEvent event =
                scope.kind().chart(gone.span()).event(scope.compiledName(new Expr.Name(declared.name(), gone.span())));
        scope.registry()
                .addConnection(scope.kind(), ChartConnection.ConnectionRole.SENDS, event.name(), where.description());
        List<String> names = GoneFlags.names(flag.name(), count);
        return new CompiledPlacement.Memory(
                event,
                names,
                names.stream()
                        .map(name -> scope.term(new Expr.Name(name, flag.span()), Type.BOOL))
                        .toList());
    }

    private static double number(Expr coordinate) {
        return ConstantEvaluator.value(coordinate, Type.NUM).number();
    }
}
