package org.playchart.editor.stage;

import java.util.Locale;
import org.playchart.chart.Event;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;

/** Places a sign, and makes the overlay that shows its words. Each sign is a kind of its own, so each can grow into a talk. */
final class SignPreset {
    private static final String SIGN = "Sign";
    private static final double SPACING = 48;

    private SignPreset() {}

    /** With a screen selected, it goes into the game. That state is selected. */
    static EditorState into(EditorState before, String selected, PresetKit kit) {
        GameStates states = new GameStates(before);
        boolean screen = states.hasMenu(selected)
                || before.outline().overlayOf(selected).isPresent()
                || !before.state(selected).kind().holdsStates()
                || (before.isRoot(selected) && !states.hasWorld(selected));
        EditorState editor = screen ? states.withGame().editor() : before;
        String room = screen ? new GameStates(editor).games().get(0) : selected;
        String name = FreshNames.kindName(SIGN, editor);
        String event = FreshNames.name(
                "READ_" + name.toUpperCase(Locale.ROOT),
                "_",
                editor.chart().events().stream().map(Event::name).toList());
        SceneId scene = new GameStates(editor).sceneId(room);
        long others = StageEdits.scene(editor, scene)
                .placedKinds()
                .filter(kind -> kind.startsWith(SIGN))
                .count();
        EditorState placed = new PresetKit(
                        KindEdits.renamed(kit.withEventRenamed("READ", event).source(), SIGN, name))
                .changeScene(own ->
                        own.withPlace(Lists.changed(own.place(), 0, line -> shifted(line, others * SPACING))))
                .into(editor, scene.state());
        return new ScreenPresets(room, PresetKit.load("dialogue-box"))
                .talk(placed, name, event, "Beware of what lies ahead.")
                .select(editor.isRoot(room) ? Selection.NONE : Selection.ofState(room));
    }

    private static String shifted(String line, double step) {
        PlacementText placed = PlacementText.of(line).orElseThrow();
        return placed.with("x", NumberTexts.shifted(placed.value("x"), step)).text();
    }
}
