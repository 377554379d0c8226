package org.playchart.stage;

import java.util.Collection;
import java.util.List;

/** A field and the kinds of actor on it. The first kind is the game itself, and runs the project's main chart. */
public record Stage(double width, double height, String background, List<ActorKind> kinds) {
    public Stage {
        kinds = List.copyOf(kinds);
    }

    public Stage withKinds(List<ActorKind> kinds) {
        return new Stage(width, height, background, kinds);
    }

    /** Without the scenes of these states of one chart, all given by id. */
    public Stage withoutStates(String chart, Collection<String> states) {
        return withKinds(kinds.stream()
                .map(kind -> kind.chart().equals(chart) ? kind.withoutScenes(states) : kind)
                .toList());
    }
}
