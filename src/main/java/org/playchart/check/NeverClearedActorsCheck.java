package org.playchart.check;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.chart.Problem;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.language.Names;
import org.playchart.language.syntax.Effect;
import org.playchart.stage.ActorKind;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;

/** Finds moving actors that belong to no state, in a game that can go back to its start. */
final class NeverClearedActorsCheck {
    private NeverClearedActorsCheck() {}

    static Stream<Problem> in(CompiledChart main, ActorKind game, SceneActors actors) {
        List<CompiledState> start = main.root().initialTargets();
        boolean startsAgain = main.transitions().stream()
                .anyMatch(transition -> transition.targets().stream()
                        .anyMatch(target -> start.contains(target) && !target.contains(transition.source())));
        // Static scenery is meant to stay.
        List<String> lasting = actors.of(game.base()).stream()
                .filter(kind -> kind.body() != null && kind.allScenes().anyMatch(NeverClearedActorsCheck::changes))
                .map(ActorKind::name)
                .limit(4)
                .toList();
        return Stream.of(Problem.warning(
                        "never-cleared",
                        game.place(),
                        "What is placed “at all times” is never removed, so a new run finds "
                                + Names.listed(lasting, "and")
                                + " as the last run left them. Move that to the scene of the state that holds one run"))
                .filter(problem -> startsAgain && !lasting.isEmpty());
    }

    private static boolean changes(Scene scene) {
        return scene.move().stream().anyMatch(move -> move.type() != MoveType.PIN)
                || scene.ruleTrees()
                        .anyMatch(rule ->
                                rule.effects(Effect.Destroy.class).findAny().isPresent());
    }
}
