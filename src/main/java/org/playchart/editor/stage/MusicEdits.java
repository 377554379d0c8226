package org.playchart.editor.stage;

import java.util.List;
import java.util.Map;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.language.Quotes;
import org.playchart.project.FileProblem;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Music;
import org.playchart.stage.Scene;

/** Changes the music of one scene. */
public record MusicEdits(SceneId scene) {
    /** The tunes that come with the program, as their files and titles. */
    public static final List<Map.Entry<String, String>> BUNDLED = List.of(
            Map.entry("art/dungeon.ogg", "Dungeon: slow and mysterious"),
            Map.entry("art/meadow.ogg", "Meadow: bright and bouncy"));

    private static final double LONGEST_EFFECT_SECONDS = 4;

    /** What a sound that is dropped on a scene adds: a long one is its music, and a short one plays as it opens. */
    public static Scene dropped(String file, MediaFiles media) {
        return isTune(file, media)
                ? Scene.EMPTY.withMusic(Music.NONE.withFile(file))
                : Scene.EMPTY.withRules(List.of("start / sound " + Quotes.quote(file)));
    }

    private static boolean isTune(String file, MediaFiles media) {
        try {
            return media.sound(file).seconds() > LONGEST_EFFECT_SECONDS;
        } catch (FileProblem reportedByTheChecker) {
            return false;
        }
    }

    /** The files that any scene has as its music. */
    public static List<String> tunesInUse(EditorState editor) {
        return StageEdits.kinds(editor).stream()
                .flatMap(ActorKind::allScenes)
                .map(each -> each.music().file())
                .filter(file -> !file.isEmpty())
                .distinct()
                .toList();
    }

    public Music read(EditorState editor) {
        return StageEdits.scene(editor, scene).music();
    }

    public EditorState set(EditorState editor, Music music) {
        return StageEdits.changeScene(editor, scene, old -> old.withMusic(music));
    }

    /** It keeps the volume of the tune that it replaces. */
    public EditorState useTune(EditorState editor, String file) {
        return set(editor, (read(editor).file().isEmpty() ? Music.NONE : read(editor)).withFile(file));
    }
}
