package org.playchart.editor.stage;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.RoomMap;
import org.playchart.editor.rooms.StageUpkeep;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;

/** Ready-made parts of a game, which expand to ordinary data in one of the game's scenes. */
public enum Preset {
    TITLE_SCREEN("Title screen"),
    PAUSE_OVERLAY("Pause overlay"),
    GAME_OVER_SCREEN("Game-over screen"),
    VICTORY_SCREEN("Victory screen"),
    MENU("Menu"),
    DIALOGUE_BOX("Dialogue box"),
    SIGN("Sign"),
    VILLAGER("Someone to talk to"),
    HUD("Score (HUD)"),
    TOP_DOWN_HERO("Top-down hero"),
    PLATFORMER_HERO("Platformer hero"),
    SWORD("Sword"),
    HEARTS("Hearts"),
    ENEMY("Enemy that chases"),
    WALKER("Walker, seen from the side"),
    LIFT("Lift"),
    SHIP("Ship"),
    PADDLE("Paddle"),
    BULLET("Bullet"),
    PICKUP("Coin"),
    SPAWNER("Spawner"),
    DOOR("Door"),
    EXIT("Exit, one way"),
    KEY("Key"),
    TREASURE("Treasure"),
    CHECKPOINT("Checkpoint"),
    SPIKES("Spikes");

    public final String title;

    Preset(String title) {
        this.title = title;
    }

    /** All are for the main chart, and a menu or a dialogue box is also for a linked one. */
    public boolean fits(EditorState editor) {
        return editor.chart().equals(editor.project().mainChart())
                || ((this == MENU || this == DIALOGUE_BOX) && editor.project().isOnlyLinked(editor.chart()));
    }

    /** Whether it is a character, or something that a hero has or meets. */
    public boolean needsRoom() {
        return standsInRoom() || (compareTo(TOP_DOWN_HERO) >= 0 && compareTo(LIFT) <= 0);
    }

    /** Whether it adds one placement, which is then the last. */
    public boolean standsInRoom() {
        return compareTo(DOOR) >= 0;
    }

    /** It must fit the chart on the canvas. {@code state} is empty for the base scene. A screen selects what it made. */
    public EditorState apply(EditorState editor, String state) {
        if (standsInRoom()) {
            return StageUpkeep.after(
                    editor,
                    Grounding.ofNew(editor, RoomPreset.valueOf(name()).apply(editor, state))
                            .select(editor.selection()));
        }
        PresetKit kit = PresetKit.load(name().toLowerCase(Locale.ROOT).replace('_', '-'));
        String selected = state.isEmpty() ? editor.chart().id() : state;
        ScreenPresets screens = new ScreenPresets(selected, kit);
        return switch (this) {
            case TITLE_SCREEN -> screens.title(editor);
            case PAUSE_OVERLAY -> screens.pause(editor);
            case GAME_OVER_SCREEN -> screens.gameOver(editor);
            case VICTORY_SCREEN -> screens.victory(editor);
            case MENU -> screens.menu(editor);
            case DIALOGUE_BOX -> screens.dialogue(editor);
            case SIGN ->
                speaker(editor, selected, new SpeakerPreset(kit, "Sign", "READ", "Beware of what lies ahead."));
            case VILLAGER ->
                speaker(editor, selected, new SpeakerPreset(kit, "Villager", "TALK_TO", "Well met, traveller."));
            default -> actors(editor, state, kit).select(editor.selection());
        };
    }

    private static EditorState speaker(EditorState editor, String room, SpeakerPreset speaker) {
        EditorState added = Grounding.ofNew(editor, speaker.into(editor, room));
        return editor.isRoot(room) ? added : RoomMap.kept(editor, added, editor.parentOf(room));
    }

    private EditorState actors(EditorState editor, String state, PresetKit kit) {
        CharacterPresets characters = new CharacterPresets(state);
        return switch (this) {
            case TOP_DOWN_HERO, PLATFORMER_HERO -> characters.hero(editor, kit);
            case SWORD -> characters.sword(editor, kit);
            case HEARTS -> characters.hearts(editor, kit);
            case ENEMY -> characters.actor(editor, kit, TOP_DOWN_HERO);
            case HUD -> characters.score(editor, kit);
            case WALKER -> Grounding.ofNew(editor, characters.actor(editor, kit, PLATFORMER_HERO));
            case LIFT -> characters.actor(editor, kit, PLATFORMER_HERO);
            case BULLET ->
                addFireRule(kit.into(editor, state), kit.fitted(editor, state).mainKind());
            default -> kit.fitted(editor, state).apartFrom(editor, state).into(editor, state);
        };
    }

    /** A ship shoots the way it points, a hero the way it faces, and any other player upward. */
    private static EditorState addFireRule(EditorState editor, String bullet) {
        ActorKind player = PresetKit.player(editor)
                .orElseThrow(() -> new EditRefusal("Add a hero or a ship first, to fire the bullets"));
        if (player.base().spawnedKinds().anyMatch(bullet::equals)) {
            return editor;
        }
        boolean turns = player.moves().anyMatch(move -> move.texts().containsKey("turn"));
        boolean faces = player.moves().anyMatch(move -> move.type() == MoveType.STEER);
        SceneId flight = new SceneId(bullet, "");
        // An enemy with a rule for weapons decides for itself what a hit does.
        boolean kills = StageEdits.kinds(editor).stream()
                .anyMatch(kind -> kind.tags().contains("Enemy") && kind.chart().isEmpty());
        Scene more = Scene.EMPTY
                .withMove(
                        faces
                                ? List.of(new ActorPart<>(MoveType.WALK, Map.of("speed", "480", "turns", "never")))
                                : List.of())
                .withRules(
                        new SceneItemDefaults(editor, flight).groups(true).contains("Enemy")
                                ? List.of(
                                        kills
                                                ? "touch(Enemy) / destroy other; destroy; sound pop"
                                                : "touch(Enemy) / destroy")
                                : List.of());
        return StageEdits.append(
                StageEdits.append(editor, flight, more),
                new SceneId(player.name(), ""),
                Scene.EMPTY.withRules(List.of("press(%s) / spawn %s%s; sound pew"
                        .formatted(
                                ActorRoles.freeKeys(player).findFirst().orElse("N"),
                                bullet,
                                faces ? "" : "(angle=%s, speed=480)".formatted(turns ? "angle" : "-90")))));
    }
}
