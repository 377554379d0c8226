package org.playchart.check;

import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;

/** Words the warnings about a room in terms of doors, which is how its arrows are made. */
final class RoomAdvice {
    private RoomAdvice() {}

    static Problem reworded(Problem problem, Project project) {
        String advice = switch (problem.rule()) {
            case UnreachableStateCheck.RULE ->
                "The hero can never get here. In a room that he reaches, add a Door from Presets and lead it here";
            case DeadEndCheck.RULE -> "No door leads out of this room. From Presets, add a Door, an Exit or an ending";
            default -> "";
        };
        return !advice.isEmpty() && problem.place() instanceof Place.AtState place && isRoom(place, project)
                ? Problem.warning(problem.rule(), place, advice)
                : problem;
    }

    /** A painted state of a game with a hero. An overlay, such as a map, is none. */
    private static boolean isRoom(Place.AtState place, Project project) {
        return project.stage().stream()
                        .filter(stage -> stage.kinds().stream().anyMatch(ActorKind::isHero))
                        .flatMap(stage -> stage.running(place.chart()).stream())
                        .anyMatch(kind -> !kind.scene(place.state()).tiles().isEmpty())
                && project.chartWithId(place.chart()).stream()
                        .flatMap(chart -> chart.root().subtree().stream())
                        .noneMatch(state -> state.overlay() && state.id().equals(place.state()));
    }
}
