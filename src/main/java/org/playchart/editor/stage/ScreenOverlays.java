package org.playchart.editor.stage;

import java.util.List;
import java.util.Optional;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.OverlayEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditorState;

/** Makes the state of a screen an overlay, where there is something for it to open over. The base scene has no state. */
public final class ScreenOverlays {
    private ScreenOverlays() {}

    /** One with no way out gets a Back. */
    public static EditorState pause(EditorState editor, String screen) {
        if (!fits(editor, screen)) {
            return editor;
        }
        EditorState paused = stoppingTheRest(OverlayEdits.resuming(editor, screen), screen);
        return paused.state(screen).subtree().stream()
                        .flatMap(state -> state.transitions().stream())
                        .allMatch(Transition::stays)
                ? TransitionEdits.addBack(paused, screen, "RESUME")
                : paused;
    }

    public static EditorState ending(EditorState editor, String screen) {
        return fits(editor, screen) ? stoppingTheRest(OverlayEdits.restarting(editor, screen), screen) : editor;
    }

    /** The game stands still under it. A line of a conversation that has the screen to itself stays an ordinary state. */
    static EditorState dialogue(EditorState editor, String screen) {
        if (editor.isRoot(screen)) {
            return editor;
        }
        Optional<State> overlay = editor.outline().overlayOf(screen);
        if (overlay.isPresent() && !editor.state(screen).overlay()) {
            return stoppingTheRest(editor, overlay.get().id());
        }
        GameStates states = new GameStates(editor);
        List<State> openers = OverlayEdits.openers(editor.outline(), screen);
        Optional<State> world = editor.outline().ancestors(screen).stream()
                .filter(outer -> states.hasWorld(outer.id()))
                .reduce((inner, outer) -> outer);
        boolean alone = world.isEmpty()
                && !openers.isEmpty()
                && openers.stream()
                        .allMatch(opener -> !opener.overlay()
                                && !opener.details().says().isBlank()
                                && !states.isPlayedIn(opener.id()));
        if (fits(editor, screen) && !alone) {
            return stoppingTheRest(OverlayEdits.resuming(editor, screen), screen);
        }
        return world.map(outer -> freezing(editor, screen, outer)).orElse(editor);
    }

    private static boolean fits(EditorState editor, String screen) {
        ChartOutline outline = editor.outline();
        return outline.parent(screen)
                .filter(parent -> outline.state(screen).overlay()
                        || ((outline.state(screen).kind().holdsStates() || outline.isEnding(screen))
                                && (parent.kind() == StateKind.PLAIN
                                        || !outline.transitionsInto(screen).isEmpty())
                                && parent.initialTargets().stream().noneMatch(start -> outline.isWithin(start, screen))
                                && OverlayEdits.openers(outline, screen).stream()
                                        .noneMatch(opener -> opener.kind() == StateKind.CHOICE)))
                .isPresent();
    }

    /** An overlay covers only its parent, and the game may run in another region, or have its hero in a state further out. */
    private static EditorState stoppingTheRest(EditorState editor, String screen) {
        return editor.outline().ancestors(editor.parentOf(screen)).stream()
                .filter(outer -> outer.kind() == StateKind.PARALLEL || new GameStates(editor).hasWorld(outer.id()))
                .reduce((inner, outer) -> outer)
                .map(outer -> freezing(editor, screen, outer))
                .orElse(editor);
    }

    private static EditorState freezing(EditorState editor, String screen, State outer) {
        return editor.changeState(screen, state -> state.freezes().isEmpty() ? state.withFreezes(outer.id()) : state);
    }
}
