package org.playchart.ui.inspector;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.stage.ActorKind;
import org.playchart.stage.LookType;

/** The words of the dialogue box in a scene, and of the signs and talks that open over it, to be typed where they are seen. */
record DialogueRows(InspectorForm form, SceneId scene) {
    private static final int MAX_ROWS = 12;

    /** The ids of the states that speak. */
    static List<String> speakers(EditorState editor, SceneId scene) {
        ActorKind kind = StageEdits.kind(editor, scene.kind());
        if (!kind.chart().equals(editor.chart().id())) {
            return List.of();
        }
        State own = scene.state().isEmpty() ? editor.chart().root() : editor.state(scene.state());
        Stream<State> opened = own.transitions().stream()
                .flatMap(arrow -> arrow.targets().stream())
                .filter(editor.outline()::hasState)
                .map(editor::state)
                .filter(State::overlay);
        return Stream.concat(Stream.of(own), opened)
                .filter(state -> kind.scene(editor.isRoot(state.id()) ? "" : state.id()).show().stream()
                        .anyMatch(look -> look.type() == LookType.DIALOGUE))
                .flatMap(state -> state.subtree().stream())
                .filter(state -> !state.details().says().isBlank()
                        || (state.kind() == StateKind.PLAIN
                                && state.children().isEmpty()
                                && state.link().isEmpty()))
                .map(State::id)
                .distinct()
                .limit(MAX_ROWS)
                .toList();
    }

    void add(EditorState start) {
        List<String> speakers = speakers(start, scene);
        if (!speakers.isEmpty()) {
            form.section("Says");
            speakers.forEach(
                    id -> form.sentenceRow(start.state(id).name(), form.code("To the player", EditableText.says(id))));
        }
    }
}
