package org.playchart.stage;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Place;
import org.playchart.stage.animation.Clip;
import org.playchart.stage.tiles.TileLayer;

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
        String id,
        String name,
        String chart,
        List<String> tags,
        List<Prop> props,
        List<Clip> clips,
        @Nullable ActorPart<BodyType> body,
        Map<String, List<String>> keys,
        Map<String, String> inputs,
        Scene base,
        Map<String, Scene> scenes) {
    /** The tag by which presets know the hero. */
    public static final String PLAYER = "Player";
    /** A value that an actor is given when it is created, and keeps. */
    public record Prop(String id, String name, String type, String initial) {
        public Prop withInitial(String initial) {
            return new Prop(id, name, type, initial);
        }
    }

    public ActorKind {
        tags = List.copyOf(tags);
        props = List.copyOf(props);
        clips = List.copyOf(clips);
        keys = Collections.unmodifiableMap(new LinkedHashMap<>(keys));
        inputs = Collections.unmodifiableMap(new LinkedHashMap<>(inputs));
        scenes = Collections.unmodifiableMap(new LinkedHashMap<>(scenes));
    }

    public static ActorKind named(String name) {
        return new ActorKind(
                name, name, "", List.of(), List.of(), List.of(), null, Map.of(), Map.of(), Scene.EMPTY, Map.of());
    }

    /** The base scene first. */
    public Stream<Scene> allScenes() {
        return Stream.concat(Stream.of(base), scenes.values().stream());
    }

    /** Those of all its scenes. */
    public Stream<ActorPart<MoveType>> moves() {
        return allScenes().flatMap(scene -> scene.move().stream());
    }

    /** Whether it falls, as in a game that is seen from the side. */
    public boolean hasGravity() {
        return moves().anyMatch(
                        move -> move.type() == MoveType.PUSH && move.texts().containsKey("y"));
    }

    public boolean isTaggedAsPlayer() {
        return name.equals(PLAYER) || tags.contains(PLAYER);
    }

    /** Whether the player moves it. */
    public boolean isHero() {
        return isTaggedAsPlayer()
                || moves().anyMatch(move -> move.type() == MoveType.STEER
                        || (move.type() == MoveType.DRIVE
                                && move.texts().values().stream()
                                        .anyMatch(text -> text.contains("axis(") || text.contains("held("))));
    }

    public Place.OnStage place() {
        return new Place.OnStage(name, "", name);
    }

    /** The scene of a state or, for an empty id, the base scene. */
    public Scene scene(String state) {
        return state.isEmpty() ? base : scenes.getOrDefault(state, Scene.EMPTY);
    }

    public ActorKind withScene(String state, Scene scene) {
        Map<String, Scene> changed = new LinkedHashMap<>(scenes);
        changed.compute(state, (key, old) -> state.isEmpty() || scene.equals(Scene.EMPTY) ? null : scene);
        return new ActorKind(
                id, name, chart, tags, props, clips, body, keys, inputs, state.isEmpty() ? scene : base, changed);
    }

    /** With every layer of tiles changed, in all its scenes. */
    public ActorKind withLayers(UnaryOperator<TileLayer> change) {
        ActorKind changed = this;
        for (String state :
                Stream.concat(Stream.of(""), scenes.keySet().stream()).toList()) {
            List<TileLayer> layers = scene(state).tiles();
            if (!layers.isEmpty()) {
                changed = changed.withScene(
                        state,
                        scene(state).withTiles(layers.stream().map(change).toList()));
            }
        }
        return changed;
    }

    public ActorKind withId(String id) {
        return new ActorKind(id, name, chart, tags, props, clips, body, keys, inputs, base, scenes);
    }

    public ActorKind withName(String name) {
        return new ActorKind(id, name, chart, tags, props, clips, body, keys, inputs, base, scenes);
    }

    public ActorKind withChart(String chart) {
        return new ActorKind(id, name, chart, tags, props, clips, body, keys, inputs, base, scenes);
    }

    public ActorKind withTags(List<String> tags) {
        return new ActorKind(id, name, chart, tags, props, clips, body, keys, inputs, base, scenes);
    }

    public ActorKind withProps(List<Prop> props) {
        return new ActorKind(id, name, chart, tags, props, clips, body, keys, inputs, base, scenes);
    }

    public ActorKind withClips(List<Clip> clips) {
        return new ActorKind(id, name, chart, tags, props, clips, body, keys, inputs, base, scenes);
    }

    public ActorKind withBody(@Nullable ActorPart<BodyType> body) {
        return new ActorKind(id, name, chart, tags, props, clips, body, keys, inputs, base, scenes);
    }

    public ActorKind withKeys(Map<String, List<String>> keys) {
        return new ActorKind(id, name, chart, tags, props, clips, body, keys, inputs, base, scenes);
    }

    public ActorKind withInputs(Map<String, String> inputs) {
        return new ActorKind(id, name, chart, tags, props, clips, body, keys, inputs, base, scenes);
    }

    /** Without the keys, bindings and scenes for what its chart does not have. */
    public ActorKind keptFor(ChartOutline outline) {
        Chart own = outline.chart();
        return new ActorKind(
                id,
                name,
                chart,
                tags,
                props,
                clips,
                body,
                kept(
                        keys,
                        key -> own.events().stream()
                                        .anyMatch(event -> event.id().equals(key))
                                || isLinked(key, outline)),
                kept(
                        inputs,
                        key -> own.inputs().stream()
                                .anyMatch(input -> input.id().equals(key))),
                base,
                kept(scenes, key -> outline.hasState(key) || isLinked(key, outline)));
    }

    /** Whether it is the compiled id of something in a linked chart. */
    private static boolean isLinked(String id, ChartOutline outline) {
        return id.contains("/") && outline.chart().linkedCharts().findAny().isPresent();
    }

    private static <T> Map<String, T> kept(Map<String, T> entries, Predicate<String> exists) {
        Map<String, T> kept = new LinkedHashMap<>(entries);
        kept.keySet().removeIf(exists.negate());
        return kept;
    }
}
