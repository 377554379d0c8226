package org.playchart.editor.stage;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.Grammar;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.rooms.DoorEdits;
import org.playchart.editor.rooms.Travellers;
import org.playchart.stage.ActorKind;
import org.playchart.stage.CombatTags;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;

/** Guesses the part that each kind of actor plays, from its tags, its name and what it does. */
public record ActorRoles(EditorState editor) {

    private static final Pattern ENEMY = Pattern.compile(
            "(?i)enem|harmful|hazard|monster|slime|blob|ghost|guard|boss|alien|zombie|spike|lava|trap|^bat$|^rock$");
    private static final Pattern WEAPON = Pattern.compile("(?i)weapon|sword|bullet|shot|arrow");
    private static final Pattern SCENERY =
            Pattern.compile("(?i)solid|wall|ground|floor|platform|block|ledge|lift|crate");

    /** The kind that the player moves. */
    public Optional<ActorKind> player() {
        return Travellers.findHero(editor);
    }

    boolean isPlayer(ActorKind kind) {
        return player().filter(player -> player.name().equals(kind.name())).isPresent();
    }

    boolean isEnemy(ActorKind kind) {
        return !isPlayer(kind) && !isWeapon(kind) && matches(kind, ENEMY);
    }

    /** The player wields or fires it. */
    boolean isWeapon(ActorKind kind) {
        return !isPlayer(kind)
                && (kind.tags().contains(CombatTags.WEAPON)
                        || player().map(player -> player.allScenes()
                                        .flatMap(scene -> Stream.concat(scene.placedKinds(), scene.spawnedKinds()))
                                        .anyMatch(kind.name()::equals))
                                .orElse(false)
                        || (matches(kind, WEAPON) && !matches(kind, ENEMY) && !isCreatedByAnother(kind)));
    }

    /** Each door has its own arrow, and a touch of the kind would fire at all of them. */
    boolean isDoor(ActorKind kind) {
        return kind.tags().contains(DoorEdits.DOORWAY);
    }

    boolean isScenery(ActorKind kind) {
        return !isPlayer(kind) && matches(kind, SCENERY);
    }

    /** The usual keys for an action, without those that it has a use for. */
    static Stream<String> freeKeys(ActorKind kind) {
        Set<String> taken = Stream.of(
                        kind.allScenes().flatMap(Scene::pressedKeys),
                        kind.keys().values().stream().flatMap(List::stream),
                        kind.moves()
                                .filter(move -> move.type() == MoveType.JUMP)
                                .flatMap(jump -> NameReference.in(jump.text("while"), Grammar.EXPRESSION).stream())
                                .map(NameReference::name))
                .flatMap(keys -> keys)
                .collect(Collectors.toSet());
        return Stream.of("Space", "X", "Z", "C", "V", "B").filter(key -> !taken.contains(key));
    }

    /** All kinds but the game. */
    Stream<ActorKind> actors() {
        return StageEdits.kinds(editor).stream().skip(1);
    }

    private boolean isCreatedByAnother(ActorKind kind) {
        return actors().flatMap(ActorKind::allScenes)
                .flatMap(Scene::spawnedKinds)
                .anyMatch(kind.name()::equals);
    }

    private static boolean matches(ActorKind kind, Pattern role) {
        return words(kind).anyMatch(role.asPredicate());
    }

    private static Stream<String> words(ActorKind kind) {
        return Stream.concat(Stream.of(kind.name()), kind.tags().stream());
    }
}
