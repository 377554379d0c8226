package org.playchart.stage;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What all actors of one kind share.
 *
 * @param chart the id of the chart of which each actor runs its own instance, or empty
 * @param keys the keys that send each event, by the event's id, in the order they are tried
 * @param inputs the expression bound to each input, by the input's id
 * @param base the scene that is open for the actor's whole life
 * @param scenes the scene of each state, by the state's id
 */
public record ActorKind(
        String name,
        String chart,
        List<String> tags,
        List<Prop> props,
        @Nullable Part<Body> body,
        Map<String, List<String>> keys,
        Map<String, String> inputs,
        Scene base,
        Map<String, Scene> scenes) {
    /** A value that an actor is given at birth, and keeps. */
    public record Prop(String name, String type, String initial) {}

    public ActorKind {
        tags = List.copyOf(tags);
        props = List.copyOf(props);
        keys = Collections.unmodifiableMap(new LinkedHashMap<>(keys));
        inputs = Collections.unmodifiableMap(new LinkedHashMap<>(inputs));
        scenes = Collections.unmodifiableMap(new LinkedHashMap<>(scenes));
    }

    ActorKind withoutScenes(Collection<String> states) {
        Map<String, Scene> kept = new LinkedHashMap<>(scenes);
        states.forEach(kept::remove);
        return new ActorKind(name, chart, tags, props, body, keys, inputs, base, kept);
    }
}
