package org.playchart.editor.stage;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Event;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.editor.edit.FreeSpace;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Scene;

/** Tells the states in which the game is played from its screens, by what their scenes hold, and adds to either. */
record GameStates(EditorState editor) {
    private static final double GAP = 170;

    /** Whether the state's own scene has a menu or a dialogue box. */
    boolean hasMenu(String id) {
        return scene(id).show().stream().anyMatch(look -> look.type().offersChoices());
    }

    /** Whether it is within reach of a menu: its own, or that of a state around it in the same overlay. */
    boolean isInMenu(String id) {
        return hasMenu(id) || (!editor.isRoot(id) && !editor.state(id).overlay() && isInMenu(editor.parentOf(id)));
    }

    /** Whether the state's own scene has actors or tiles. */
    boolean hasWorld(String id) {
        return StageEdits.stage(editor.project()).bringsActors(scene(id))
                || !scene(id).tiles().isEmpty();
    }

    /** The same for the states inside it too. */
    boolean isPlayedIn(String id) {
        State state = editor.state(id);
        return !state.overlay()
                && (hasWorld(id) || state.children().stream().anyMatch(child -> isPlayedIn(child.id())));
    }

    /** Whether it could become a screen: it is no screen yet, and no game or group of rooms. */
    boolean isBlank(String id) {
        State state = editor.state(id);
        return !editor.isRoot(id)
                && !hasMenu(id)
                && (state.overlay()
                        || (!isPlayedIn(id) && state.children().stream().allMatch(State::overlay)));
    }

    /** Whether play begins in it: it is its parent's first state, or the title's menu leads to it. */
    boolean isStartOfPlay(String id) {
        return editor.state(editor.parentOf(id)).initialTargets().contains(id)
                || title().filter(title ->
                                hasMenu(title.id()) && firstTarget(title).equals(Optional.of(id)))
                        .isPresent();
    }

    /** Whether it opens an overlay that has a menu, as a game does its pause. */
    boolean opensScreen(String id) {
        return editor.state(id).transitions().stream()
                .flatMap(arrow -> arrow.targets().stream())
                .anyMatch(target -> hasMenu(target) && editor.state(target).overlay());
    }

    Optional<State> start() {
        return editor.chart().root().initialTargets().stream()
                .findFirst()
                .filter(editor.outline()::hasState)
                .map(this::top)
                .map(editor::state);
    }

    /** The state that the chart starts in, if it only leads to the game. */
    Optional<State> title() {
        return start().filter(start -> !isPlayedIn(start.id())
                && (hasMenu(start.id()) || (isBlank(start.id()) && outerStates().anyMatch(this::isPlayedIn))));
    }

    /** The outermost states of the game, the one that a new game begins in first. */
    List<String> games() {
        List<String> played = outerStates().filter(this::isPlayedIn).toList();
        Optional<String> first = title().map(this::firstTarget)
                .orElse(start().map(State::id))
                .map(this::top)
                .filter(id -> !editor.state(id).overlay());
        return played.isEmpty()
                ? first.or(() -> outerStates().filter(id -> !hasMenu(id)).findFirst()).stream()
                        .toList()
                : played.stream()
                        .sorted(Comparator.comparing(id -> !first.equals(Optional.of(id))))
                        .toList();
    }

    /** With a state to play in, if there is none yet. */
    GameStates withGame() {
        return games().isEmpty()
                ? new GameStates(add("Playing", editor.chart().id(), start().map(State::id), 1, 0))
                : this;
    }

    /** Adds a state so many steps from a sibling, and selects it. */
    EditorState add(String name, String parent, Optional<String> sibling, int across, int down) {
        Box from = sibling.map(editor::box).orElse(new Box(0, 160, StateEdits.NEW_WIDTH, 60));
        Point step = new Point(
                across * (from.width() / 2 + GAP + StateEdits.NEW_WIDTH / 2), down * (from.height() / 2 + GAP));
        Box wanted = Box.around(from.centre().plus(step), StateEdits.NEW_WIDTH, 100);
        EditorState added = StateEdits.add(
                editor,
                StateKind.PLAIN,
                parent,
                FreeSpace.near(editor, parent, wanted, List.of()).centre());
        return RenameEdits.newState(
                added, added.selection().states().get(0), FreshNames.stateName(name, editor.outline()));
    }

    /** Adds an arrow, and selects it. */
    static EditorState connect(EditorState editor, String source, String label, String target) {
        EditorState added = TransitionEdits.add(editor, source, List.of(target));
        // An event that differs only in case would be taken for a typing mistake.
        String spelled = editor.chart().events().stream()
                .map(Event::name)
                .filter(label::equalsIgnoreCase)
                .findFirst()
                .orElse(label);
        return added.equals(editor)
                ? editor
                : TransitionEdits.setLabel(
                                added, added.selection().transitions().get(0), spelled)
                        .select(added.selection());
    }

    /** The state at the top level that holds this one. */
    String top(String id) {
        return editor.isRoot(id) || editor.isRoot(editor.parentOf(id)) ? id : top(editor.parentOf(id));
    }

    SceneId sceneId(String id) {
        return new SceneId(
                StageEdits.runner(editor).orElse(StageEdits.game(editor)).name(), editor.isRoot(id) ? "" : id);
    }

    private Scene scene(String id) {
        return StageEdits.runner(editor)
                .map(kind -> kind.scene(editor.isRoot(id) ? "" : id))
                .orElse(Scene.EMPTY);
    }

    private Optional<String> firstTarget(State state) {
        return state.transitions().stream()
                .flatMap(arrow -> arrow.targets().stream())
                .filter(editor.outline()::hasState)
                .findFirst();
    }

    private Stream<String> outerStates() {
        return editor.chart().root().children().stream()
                .filter(state -> !state.overlay() && state.kind().holdsStates())
                .map(State::id);
    }
}
