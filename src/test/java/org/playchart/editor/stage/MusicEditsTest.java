package org.playchart.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.playchart.editor.CopiedMedia;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.MediaImport;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.playback.Playback;
import org.playchart.editor.references.Declaration;
import org.playchart.stage.Music;
import org.playchart.stage.MusicTrack;

class MusicEditsTest {
    private final EditorDriver driver = new EditorDriver().state("Hall", 200, 200);
    private final SceneId hall = new SceneId("Game", driver.id("Hall"));
    private final String tune = MediaImport.importBundled(driver.session, "art/meadow.ogg");

    @Test
    void aDroppedTunePlaysFollowsEditsAndWaitsWhileThePreviewIsPaused() {
        driver.edit(editor -> StageEdits.append(editor, hall, MusicEdits.dropped(tune, driver.session.media())));
        Playback playback = driver.bench.playback();
        playback.play();
        assertThat(playback.music()).containsExactly(new MusicTrack(tune, 1));

        driver.edit(editor -> new SceneTexts(hall).volume().write().apply(editor, "0.5"));
        playback.elapse(0.05);
        assertThat(playback.music()).containsExactly(new MusicTrack(tune, 0.5));
        playback.pause();
        assertThat(playback.music()).containsExactly(new MusicTrack(tune, 0));
        playback.stop();
        assertThat(playback.music()).isEmpty();
    }

    @Test
    void itsVolumeFollowsARenameAndItsFileGoesWithACopy() {
        driver.edit(editor -> new MusicEdits(hall)
                .set(VariableEdits.add(editor, editor.chart().id(), "loud", "num"), new Music(tune, "loud")));
        driver.edit(editor -> RenameEdits.declaration(
                editor, Declaration.variable(editor.chart(), editor.chart().id(), 0), "level"));

        assertThat(new MusicEdits(hall).read(driver.editor())).isEqualTo(new Music(tune, "level"));
        assertThat(CopiedMedia.of(driver.editor().project(), driver.session.media())
                        .files())
                .containsOnlyKeys(tune);
    }
}
