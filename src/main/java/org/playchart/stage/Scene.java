package org.playchart.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.language.syntax.RuleSyntax;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.language.text.TextIds;
import org.playchart.language.text.TextPattern;
import org.playchart.stage.tiles.TileLayer;

/** What is shown, how the actor moves, who is placed and which rules hold, while a state is active. */
public record Scene(
        List<ActorPart<LookType>> show,
        List<ActorPart<MoveType>> move,
        List<String> place,
        List<String> rules,
        List<TileLayer> tiles,
        Music music) {
    public static final Scene EMPTY = new Scene(List.of(), List.of(), List.of(), List.of(), List.of(), Music.NONE);

    public Scene {
        show = List.copyOf(show);
        move = List.copyOf(move);
        place = List.copyOf(place);
        rules = List.copyOf(rules);
        tiles = List.copyOf(tiles);
    }

    public Scene withShow(List<ActorPart<LookType>> show) {
        return new Scene(show, move, place, rules, tiles, music);
    }

    public Scene withMove(List<ActorPart<MoveType>> move) {
        return new Scene(show, move, place, rules, tiles, music);
    }

    public Scene withPlace(List<String> place) {
        return new Scene(show, move, place, rules, tiles, music);
    }

    public Scene withRules(List<String> rules) {
        return new Scene(show, move, place, rules, tiles, music);
    }

    public Scene withTiles(List<TileLayer> tiles) {
        return new Scene(show, move, place, rules, tiles, music);
    }

    public Scene withMusic(Music music) {
        return new Scene(show, move, place, rules, tiles, music);
    }

    /** With the other's items after its own. A layer whose name is taken gets a number, and its music wins. */
    public Scene plus(Scene other) {
        return new Scene(
                joined(show, other.show),
                joined(move, other.move),
                joined(place, other.place),
                joined(rules, other.rules),
                joinedLayers(other.tiles),
                other.music.equals(Music.NONE) ? music : other.music);
    }

    private List<TileLayer> joinedLayers(List<TileLayer> added) {
        List<TileLayer> all = new ArrayList<>(tiles);
        for (TileLayer layer : added) {
            List<String> taken = all.stream().map(TileLayer::name).toList();
            String name = layer.name();
            for (int number = 2; taken.contains(name); number++) {
                name = layer.name() + " " + number;
            }
            all.add(layer.withName(name));
        }
        return all;
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The id of each text look's translations, by its place in {@link #show}. The scene is that kind's, for that state. */
    public Map<Integer, String> textIds(String kind, String state) {
        Map<Integer, String> ids = new LinkedHashMap<>();
        Map<String, Map<TextPattern, Integer>> alike = new HashMap<>();
        for (int index = 0; index < show.size(); index++) {
            if (show.get(index).type() == LookType.TEXT) {
                TextPattern text = TextPattern.ofTemplate(show.get(index).text("text"));
                String id = TextIds.look(kind, state, text);
                // The same words around other placeholders are another text.
                Map<TextPattern, Integer> numbers = alike.computeIfAbsent(id, unused -> new HashMap<>());
                int number = Objects.requireNonNullElse(numbers.get(text), numbers.size() + 1);
                numbers.put(text, number);
                ids.put(index, number == 1 ? id : id + "-" + number);
            }
        }
        return ids;
    }

    /** The rules' syntax trees, partial where a rule has a mistake. */
    public Stream<RuleSyntax> ruleTrees() {
        return rules.stream().map(rule -> RuleSyntax.read(rule).tree());
    }

    public Stream<String> placedKinds() {
        return place.stream().map(line -> PlacementSyntax.read(line).tree().kindName());
    }

    public Stream<String> spawnedKinds() {
        return ruleTrees()
                .flatMap(rule -> rule.effects(Effect.Spawn.class))
                .map(spawn -> spawn.placement().kindName());
    }

    /** The keys whose press a rule waits for. */
    public Stream<String> pressedKeys() {
        return ruleTrees()
                .flatMap(rule -> rule.arguments(RuleTrigger.PRESS))
                .flatMap(key -> KeyNames.named(
                        key.asName().map(Expr.Name::name).orElse(key.span().text()))
                        .stream());
    }
}
