package org.playchart.editor.stage;

import java.util.Locale;
import org.playchart.chart.Event;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;

/**
 * Places a sign or a person, and makes the overlay that shows the words. Each is a kind of its own, so each can grow into a talk.
 *
 * @param kind the kit's kind that speaks
 * @param verb the kit's event, which opens the overlay
 */
record SpeakerPreset(PresetKit kit, String kind, String verb, String words) {
    private static final double SPACING = 48;

    /** With a screen selected, it goes into the game. That state is selected. */
    EditorState into(EditorState before, String selected) {
        GameStates states = new GameStates(before);
        boolean screen = states.hasMenu(selected)
                || before.outline().overlayOf(selected).isPresent()
                || !before.state(selected).kind().holdsStates()
                || (before.isRoot(selected) && !states.hasWorld(selected));
        EditorState editor = screen ? states.withGame().editor() : before;
        String room = screen ? new GameStates(editor).games().get(0) : selected;
        String name = FreshNames.kindName(kind, editor);
        String event = FreshNames.name(
                verb + "_" + name.toUpperCase(Locale.ROOT),
                "_",
                editor.chart().events().stream().map(Event::name).toList());
        SceneId scene = new GameStates(editor).sceneId(room);
        long others = StageEdits.scene(editor, scene)
                .placedKinds()
                .filter(other -> other.startsWith(kind))
                .count();
        EditorState placed = new PresetKit(
                        KindEdits.renamed(kit.withEventRenamed(verb, event).source(), kind, name))
                .changeScene(own ->
                        own.withPlace(Lists.changed(own.place(), 0, line -> shifted(line, others * SPACING))))
                .into(editor, scene.state());
        return new ScreenPresets(room, PresetKit.load("dialogue-box"))
                .talk(placed, name, event, words)
                .select(editor.isRoot(room) ? Selection.NONE : Selection.ofState(room));
    }

    private static String shifted(String line, double step) {
        PlacementText placed = PlacementText.of(line).orElseThrow();
        return placed.with("x", NumberTexts.shifted(placed.value("x"), step)).text();
    }
}
