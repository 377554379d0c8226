package org.playchart.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;

/** Finds the kinds of actor that a scene can create, from its placements and rules. */
record SceneActors(Stage stage) {

    /** The kinds that the scene places or spawns, and those that they create in turn. */
    Set<ActorKind> of(Scene scene) {
        Set<ActorKind> kinds = new LinkedHashSet<>();
        for (Deque<Scene> next = new ArrayDeque<>(List.of(scene)); !next.isEmpty(); ) {
            Scene each = next.remove();
            Set<String> named =
                    Stream.concat(each.placedKinds(), each.spawnedKinds()).collect(Collectors.toSet());
            stage.kinds().stream()
                    .skip(1)
                    .filter(kind -> named.contains(kind.name()) && kinds.add(kind))
                    .forEach(kind -> kind.allScenes().forEach(next::add));
        }
        return kinds;
    }
}
