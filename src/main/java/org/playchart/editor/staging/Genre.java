package org.playchart.editor.staging;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.playchart.chart.Kind;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Fresh;
import org.playchart.editor.edit.Lists;
import org.playchart.editor.edit.Refusal;
import org.playchart.editor.edit.Renaming;
import org.playchart.editor.edit.Room;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.geometry.Box;
import org.playchart.project.Project;
import org.playchart.stage.Scene;

/** Put a game in this state: a whole small game, tied to the arrows that mean losing and winning. */
public enum Genre {
    RUNNER("Runner", "Jump with Up or Space. Clear ten crates to win."),
    SHOOTER("Shooter", "Move with the arrows, fire with Space. Let no alien land."),
    COLLECTOR("Collector", "Gather the coins with the arrows. Keep away from the slimes.");

    /** The name of a state that waits for a game of its own, and is no ending. */
    private static final Pattern LEVEL = Pattern.compile("(?i)^(level|stage|round|wave|world|boss)$|\\d$");

    public final String title;
    public final String explanation;

    Genre(String title, String explanation) {
        this.title = title;
        this.explanation = explanation;
    }

    /** The game by itself, to show a picture of. */
    public Project example() {
        return kit().source().project();
    }

    public static boolean fits(Draft draft, String state) {
        return draft.chart().equals(draft.project().mainChart())
                && !draft.isRoot(state)
                && draft.state(state).kind().holdsStates();
    }

    /** The arrows that leave a state for another. */
    public static List<Transition> waysOut(Draft draft, String state) {
        return Lists.without(
                draft.state(state).transitions(),
                arrow -> arrow.targets().isEmpty()
                        || !arrow.targets().stream().allMatch(draft.outline()::hasState)
                        || arrow.targets().contains(state));
    }

    /** The arrow whose words most suggest that outcome, or else none. */
    public static String guess(Draft draft, String state, boolean winning) {
        Pattern words = Pattern.compile(
                winning
                        ? "(?i)w[io]n|victor|success|clear|complete|next"
                        : "(?i)over|los[et]|dea[dt]|die|fail|crash|hit");
        return waysOut(draft, state).stream()
                .filter(arrow -> words.matcher(arrow.label() + " "
                                + draft.state(arrow.targets().get(0)).name())
                        .find())
                .findFirst()
                .map(Transition::id)
                .orElse("");
    }

    /** For an empty id, a new arrow leads to a new state. The states before and after get screens, unless they have some. */
    public Draft putIn(Draft before, String state, String losing, String winning) {
        if (!before.state(state).freezes().isEmpty()) {
            throw new Refusal(before.state(state).name()
                    + " shows over a frozen game. For another game, draw a new state outside "
                    + before.state(before.parentOf(state)).name());
        }
        Draft lost = withWayOut(before, state, losing, "GameOver");
        String lose = lost.selection().transitions().get(0);
        Draft draft = withWayOut(lost, state, winning, "Win");
        String win = draft.selection().transitions().get(0);
        String loseEvent = new Causes(lose).event(draft).orElseThrow().name();
        String winEvent = new Causes(win).event(draft).orElseThrow().name();
        if (loseEvent.equals(winEvent)) {
            throw new Refusal("Losing and winning need different arrows, each with an event of its own");
        }
        List<String> earlier = draft.state(draft.parentOf(state)).children().stream()
                .filter(other -> other.kind() == Kind.PLAIN
                        && other.transitions().stream()
                                .anyMatch(arrow -> arrow.targets().contains(state)))
                .map(State::id)
                .toList();
        // By way of a name that no arrow has, in case the designer's are the kit's own the other way round.
        Draft game = kit().apartFrom(draft)
                .withEventRenamed("WIN", "\0")
                .withEventRenamed("LOSE", loseEvent)
                .withEventRenamed("\0", winEvent)
                .into(draft, state);
        Map<String, Preset> endings = new LinkedHashMap<>();
        endings.put(game.outline().transition(lose).targets().get(0), Preset.GAME_OVER_SCREEN);
        endings.putIfAbsent(game.outline().transition(win).targets().get(0), Preset.VICTORY_SCREEN);
        endings.keySet()
                .removeIf(ending -> !isUndressed(draft, ending)
                        || isStart(draft, ending)
                        || LEVEL.matcher(draft.state(ending).name()).find());
        for (String ending : endings.keySet()) {
            game = withWayOn(game, ending, state);
        }
        game = Overlaying.apply(game, List.copyOf(endings.keySet()), false);
        for (Map.Entry<String, Preset> ending : endings.entrySet()) {
            game = ending.getValue().apply(game, ending.getKey());
        }
        for (String title : earlier) {
            game = isUndressed(game, title) && isStart(game, title) ? Preset.TITLE_SCREEN.apply(game, title) : game;
        }
        return game.select(Selection.ofState(state));
    }

    private Kit kit() {
        return Kit.load(name().toLowerCase(Locale.ROOT));
    }

    /** Selects the arrow, which by then has an event. */
    private static Draft withWayOut(Draft draft, String state, String arrow, String name) {
        if (!arrow.isEmpty()) {
            // One that waits for a time or a condition keeps that, and gets a second beside it.
            return new Causes(arrow).event(draft).isPresent()
                    ? draft.select(Selection.ofTransition(arrow))
                    : TransitionEdits.add(
                            draft, state, draft.outline().transition(arrow).targets());
        }
        Box from = draft.box(state);
        String parent = draft.parentOf(state);
        Draft added = StateEdits.add(
                draft,
                Kind.PLAIN,
                parent,
                Room.near(draft, parent, new Box(from.right() + 180, from.y(), StateEdits.NEW_WIDTH, 120), List.of())
                        .centre());
        String target = added.selection().states().get(0);
        return TransitionEdits.add(
                Renaming.newState(added, target, Fresh.stateName(name, draft.outline())), state, List.of(target));
    }

    /** An ending with no way on gets one, to a fresh game. */
    private static Draft withWayOn(Draft draft, String ending, String game) {
        if (!draft.state(ending).transitions().isEmpty() || draft.state(ending).kind() != Kind.PLAIN) {
            return draft;
        }
        Draft added = TransitionEdits.add(draft, ending, List.of(game));
        return TransitionEdits.setLabel(added, added.selection().transitions().get(0), "AGAIN");
    }

    private static boolean isStart(Draft draft, String id) {
        return draft.state(draft.parentOf(id)).initialTargets().contains(id);
    }

    private static boolean isUndressed(Draft draft, String id) {
        State state = draft.state(id);
        return state.children().isEmpty()
                && (state.kind() == Kind.PLAIN || state.kind() == Kind.FINAL)
                && StageEdits.game(draft).scene(id).equals(Scene.EMPTY);
    }
}
