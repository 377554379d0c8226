package org.playchart.editor.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.Preset;
import org.playchart.editor.stage.SceneTexts;
import org.playchart.stage.LookType;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.animation.Clip;

class ClipEditsTest {
    private final ClipEdits clips = new ClipEdits("Hero");
    private final EditorState armed =
            Preset.SWORD.apply(new EditorDriver().state("Room", 200, 200).editor(), "");

    @Test
    void theOtherFacingsFollowTheFirstUntilOneIsPickedByHand() {
        EditorState editor = clips.add(armed, "Spin attack");
        String id = clips.newest(editor).id();
        editor = clips.setFrames(clips.setFrames(editor, id, "down", "1"), id, "down", "2, 3");
        assertThat(clips.newest(editor).frames())
                .isEqualTo(Map.of("down", "2-3", "right", "10-11", "up", "18-19", "left", "26-27"));

        editor = clips.setFrames(clips.setFrames(editor, id, "left", ""), id, "down", "4");
        assertThat(clips.newest(editor).frames()).isEqualTo(Map.of("down", "4", "right", "10-11", "up", "18-19"));
    }

    @Test
    void aRangeTypedAsAFrameBecomesAClipAndInAFileIsPointedOut() {
        EditorState lift = Preset.LIFT.apply(armed, "");
        EditableText frame = new SceneTexts(new SceneId("Lift", ""))
                .attribute(
                        new SceneItem(SceneSection.SHOW, 0),
                        LookType.IMAGE.attributes().stream()
                                .filter(each -> each.name().equals("frame"))
                                .findFirst()
                                .orElseThrow());
        EditorState typed = new ClipEdits("Lift").frameField(frame, "").write().apply(lift, "0-3");
        assertThat(frame.read().apply(typed)).isEmpty();
        assertThat(new ClipEdits("Lift").newest(typed))
                .extracting(Clip::name, Clip::frames)
                .containsExactly("idle", Map.of(Clip.ANY, "0-3"));
        assertThat(ProjectChecker.problems(frame.write().apply(lift, "0-3").project()))
                .anyMatch(problem -> problem.message().contains("add a clip"));
    }

    @Test
    void theStatesThatPlayAClipFollowItsRenamingAndItsRemoval() {
        EditorState renamed = clips.rename(armed, "attack", "slash");
        assertThat(clips.statesPlaying(renamed, "slash")).hasSize(1);
        assertThatThrownBy(() -> clips.rename(renamed, "attack", "walk")).isInstanceOf(EditRefusal.class);
        assertThat(ProjectChecker.problems(clips.remove(renamed, "attack").project()))
                .isEmpty();
    }
}
