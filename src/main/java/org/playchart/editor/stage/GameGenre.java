package org.playchart.editor.stage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.FreeSpace;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.geometry.Box;
import org.playchart.project.Project;
import org.playchart.stage.Scene;

/** A small complete game that can be put in a state, and wired to its losing and winning transitions. */
public enum GameGenre {
    RUNNER("Runner", "Jump with Up or Space. Clear ten crates to win."),
    SHOOTER("Shooter", "Move with the arrows, fire with Space. Let no alien land."),
    COLLECTOR("Collector", "Gather the coins with the arrows. Keep away from the slimes.");

    /** Matches the name of a further level, which must not get an ending screen. */
    private static final Pattern LEVEL = Pattern.compile("(?i)^(level|stage|round|wave|world|boss)$|\\d$");

    public final String title;
    public final String explanation;

    GameGenre(String title, String explanation) {
        this.title = title;
        this.explanation = explanation;
    }

    /** The game by itself, to show a picture of. */
    public Project example() {
        return kit().source().project();
    }

    public static boolean fits(EditorState editor, String state) {
        return editor.chart().equals(editor.project().mainChart())
                && !editor.isRoot(state)
                && !editor.state(state).overlay()
                && editor.state(state).kind().holdsStates()
                && editor.state(state).link().isEmpty();
    }

    /** The transitions that leave a state for another. */
    public static List<Transition> exits(EditorState editor, String state) {
        return Lists.without(
                editor.state(state).transitions(),
                transition -> transition.targets().isEmpty()
                        || !transition.targets().stream().allMatch(editor.outline()::hasState)
                        || transition.targets().contains(state));
    }

    /** The transition whose words most suggest that outcome, or else none. */
    public static String guess(EditorState editor, String state, boolean winning) {
        Pattern words = Pattern.compile(
                winning
                        ? "(?i)w[io]n|victor|success|clear|complete|next"
                        : "(?i)over|los[et]|dea[dt]|die|fail|crash|hit");
        return exits(editor, state).stream()
                .filter(transition -> words.matcher(transition.label() + " "
                                + editor.state(transition.targets().get(0)).name())
                        .find())
                .findFirst()
                .map(Transition::id)
                .orElse("");
    }

    /** An empty transition id adds a transition to a new state. Neighbouring states with no scene get screens. */
    public EditorState putIn(EditorState before, String state, String losing, String winning) {
        if (before.state(state).overlay() || !before.state(state).freezes().isEmpty()) {
            throw new EditRefusal(
                    before.state(state).name() + " shows over a frozen game. For another game, draw an ordinary state");
        }
        EditorState lost = withExit(before, state, losing, "GameOver");
        String lose = lost.selection().transitions().get(0);
        EditorState editor = withExit(lost, state, winning, "Win");
        String win = editor.selection().transitions().get(0);
        String loseEvent = new CauseEdits(lose).event(editor).orElseThrow().name();
        String winEvent = new CauseEdits(win).event(editor).orElseThrow().name();
        if (loseEvent.equals(winEvent)) {
            throw new EditRefusal("Losing and winning need different arrows, each with an event of its own");
        }
        List<String> earlier = editor.state(editor.parentOf(state)).children().stream()
                .filter(other -> other.kind() == StateKind.PLAIN
                        && other.transitions().stream()
                                .anyMatch(transition -> transition.targets().contains(state)))
                .map(State::id)
                .toList();
        // Through a temporary name, in case the designer's events are the kit's, swapped.
        EditorState game = kit().withUniqueKinds(editor)
                .withEventRenamed("WIN", "\0")
                .withEventRenamed("LOSE", loseEvent)
                .withEventRenamed("\0", winEvent)
                .into(editor, state);
        Map<String, Preset> endings = new LinkedHashMap<>();
        endings.put(game.outline().transition(lose).targets().get(0), Preset.GAME_OVER_SCREEN);
        endings.putIfAbsent(game.outline().transition(win).targets().get(0), Preset.VICTORY_SCREEN);
        endings.keySet()
                .removeIf(ending -> !hasNoScene(editor, ending)
                        || isStart(editor, ending)
                        || LEVEL.matcher(editor.state(ending).name()).find());
        for (String ending : endings.keySet()) {
            game = withRestart(game, ending, state);
        }

        for (Map.Entry<String, Preset> ending : endings.entrySet()) {
            game = ending.getValue().apply(game, ending.getKey());
        }
        for (String title : earlier) {
            game = hasNoScene(game, title) && isStart(game, title) ? Preset.TITLE_SCREEN.apply(game, title) : game;
        }
        return game.select(Selection.ofState(state));
    }

    private PresetKit kit() {
        return PresetKit.load(name().toLowerCase(Locale.ROOT));
    }

    /** Selects a transition that has an event, adding one if needed. */
    private static EditorState withExit(EditorState editor, String state, String transition, String name) {
        if (!transition.isEmpty()) {
            // One that waits for a time or a condition keeps that, and gets a second beside it.
            return new CauseEdits(transition).event(editor).isPresent()
                    ? editor.select(Selection.ofTransition(transition))
                    : TransitionEdits.add(
                            editor,
                            state,
                            editor.outline().transition(transition).targets());
        }
        Box from = editor.box(state);
        String parent = editor.parentOf(state);
        EditorState added = StateEdits.add(
                editor,
                StateKind.PLAIN,
                parent,
                FreeSpace.near(
                                editor,
                                parent,
                                new Box(from.right() + 180, from.y(), StateEdits.NEW_WIDTH, 120),
                                List.of())
                        .centre());
        String target = added.selection().states().get(0);
        return TransitionEdits.add(
                RenameEdits.newState(added, target, FreshNames.stateName(name, editor.outline())),
                state,
                List.of(target));
    }

    /** Gives an ending with no transitions one that restarts the game. */
    private static EditorState withRestart(EditorState editor, String ending, String game) {
        return Generated.drawnTransitions(editor.state(ending)).isEmpty()
                ? GameStates.connect(editor, ending, "PLAY_AGAIN", game)
                : editor;
    }

    private static boolean isStart(EditorState editor, String id) {
        return editor.state(editor.parentOf(id)).initialTargets().contains(id);
    }

    private static boolean hasNoScene(EditorState editor, String id) {
        State state = editor.state(id);
        return state.children().isEmpty()
                && (state.kind() == StateKind.PLAIN || state.kind() == StateKind.FINAL)
                && StageEdits.game(editor).scene(id).equals(Scene.EMPTY);
    }
}
