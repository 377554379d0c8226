package org.playchart.editor.stage;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.stage.ActorKind;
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
    HUD("Score (HUD)"),
    HEALTH_BAR("Health bar"),
    PLATFORMER_HERO("Platformer hero"),
    TOP_DOWN_HERO("Top-down hero"),
    SHIP("Ship"),
    PADDLE("Paddle"),
    BULLET("Bullet"),
    PICKUP("Pickup"),
    SPAWNER("Spawner"),
    PATROLLING_ENEMY("Patrolling enemy");

    public final String title;

    Preset(String title) {
        this.title = title;
    }

    /** All are for the main chart, and a menu or a dialogue box is also for a linked one. */
    public boolean fits(EditorState editor) {
        return editor.chart().equals(editor.project().mainChart())
                || ((this == MENU || this == DIALOGUE_BOX) && editor.project().isOnlyLinked(editor.chart()));
    }

    /** It must fit the chart on the canvas. {@code state} is empty for the base scene. A screen selects what it made. */
    public EditorState apply(EditorState editor, String state) {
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
            case SIGN -> SignPreset.into(editor, selected, kit);
            default -> actors(editor, state, kit.fitted(editor, state)).select(editor.selection());
        };
    }

    private EditorState actors(EditorState editor, String state, PresetKit kit) {
        return this == BULLET
                ? addFireRule(kit.into(editor, state), kit.mainKind())
                : offsetFromExisting(editor, kit, state).into(editor, state);
    }

    /** Shifts the placements so that they do not cover identical ones. */
    private static PresetKit offsetFromExisting(EditorState editor, PresetKit kit, String state) {
        List<String> taken = StageEdits.game(editor).scene(state).place();
        return kit.changeScene(scene -> scene.withPlace(scene.place().stream()
                .map(line -> Stream.iterate(
                                PlacementText.of(line).orElseThrow(),
                                placed -> placed.with("x", NumberTexts.shifted(placed.value("x"), 32)))
                        .map(PlacementText::text)
                        .filter(text -> !taken.contains(text))
                        .findFirst()
                        .orElseThrow())
                .toList()));
    }

    /** A player that turns shoots the way it faces, and any other upward. */
    private static EditorState addFireRule(EditorState editor, String bullet) {
        ActorKind player = PresetKit.player(editor)
                .orElseThrow(() -> new EditRefusal("Add a hero or a ship first, to fire the bullets"));
        if (player.base().spawnedKinds().anyMatch(bullet::equals)) {
            return editor;
        }
        String key = Stream.of("Space", "X", "Z")
                .filter(free -> player.base().pressedKeys().noneMatch(free::equals))
                .findFirst()
                .orElse("C");
        boolean turns =
                player.base().move().stream().anyMatch(move -> move.texts().containsKey("turn"));
        String kill = "touch(Enemy) / destroy other; destroy; sound pop";
        SceneId flight = new SceneId(bullet, "");
        boolean kills = new SceneItemDefaults(editor, flight).groups(true).contains("Enemy")
                && !StageEdits.scene(editor, flight).rules().contains(kill);
        return StageEdits.append(
                kills ? StageEdits.append(editor, flight, Scene.EMPTY.withRules(List.of(kill))) : editor,
                new SceneId(player.name(), ""),
                Scene.EMPTY.withRules(List.of("press(%s) / spawn %s(angle=%s, speed=480); sound pew"
                        .formatted(key, bullet, turns ? "angle" : "-90"))));
    }
}
