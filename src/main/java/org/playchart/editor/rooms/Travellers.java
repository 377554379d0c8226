package org.playchart.editor.rooms;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.ActorKind;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;

/** Who goes through doors. */
public final class Travellers {

    private static final Pattern READS_KEYS = Pattern.compile("\\b(axis|held)\\(");

    private Travellers() {}

    /** Refuses if there is none. */
    static ActorKind hero(EditorState editor) {
        return findHero(editor).orElseThrow(() -> new EditRefusal("Add a hero first, from Presets"));
    }

    static boolean falls(EditorState editor) {
        return findHero(editor).stream().anyMatch(ActorKind::hasGravity);
    }

    /** The hero is placed once, on a state that holds both rooms. His lines in either room make way for that. */
    static EditorState placedAround(EditorState linked, String from, String to, boolean twoWay) {
        EditorState editor = RoomHolder.joined(linked, from, to, twoWay);
        ActorKind hero = findHero(editor).orElse(null);
        ActorKind runner = StageEdits.runner(editor).orElseThrow();
        if (hero == null) {
            return editor;
        }
        List<String> around = editor.outline().ancestors(from).stream()
                .map(State::id)
                .filter(id -> editor.outline().isWithin(to, id) && !id.equals(to))
                .map(id -> editor.isRoot(id) ? "" : id)
                .toList();
        Predicate<String> placesHero =
                line -> PlacementSyntax.read(line).tree().kindName().equals(hero.name());
        List<String> inside = editor.outline().states().stream()
                .skip(1)
                .map(State::id)
                .filter(id -> !around.contains(id)
                        && (editor.outline().isWithin(from, id)
                                || editor.outline().isWithin(to, id)))
                .toList();
        Optional<String> first = inside.stream()
                .flatMap(id -> runner.scene(id).place().stream())
                .filter(placesHero)
                .findFirst();
        if (first.isEmpty() || around.isEmpty() || around.get(0).isEmpty()) {
            return editor;
        }
        EditorState moved = editor;
        for (String state : inside) {
            moved = StageEdits.changeScene(
                    moved,
                    new SceneId(runner.name(), state),
                    scene -> scene.withPlace(Lists.without(scene.place(), placesHero)));
        }
        return around.stream().anyMatch(id -> runner.scene(id).place().stream().anyMatch(placesHero))
                ? moved
                : StageEdits.append(
                        moved, new SceneId(runner.name(), around.get(0)), Scene.EMPTY.withPlace(List.of(first.get())));
    }

    /** The kind that is tagged as the player, or else one that keys move, or else one called Hero. */
    public static Optional<ActorKind> findHero(EditorState editor) {
        return Stream.<Predicate<ActorKind>>of(
                        ActorKind::isTaggedAsPlayer,
                        kind -> kind.body() != null && isSteered(kind),
                        kind -> kind.body() != null && kind.name().equalsIgnoreCase("hero"))
                .flatMap(test -> StageEdits.kinds(editor).stream().skip(1).filter(test))
                .findFirst();
    }

    private static boolean isSteered(ActorKind kind) {
        return kind.moves()
                .anyMatch(move -> move.type() == MoveType.STEER
                        || move.texts().values().stream().anyMatch(READS_KEYS.asPredicate()));
    }
}
