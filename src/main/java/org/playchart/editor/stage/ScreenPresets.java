package org.playchart.editor.stage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.OverlayEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.links.LinkedScenes;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.geometry.Point;
import org.playchart.language.Numbers;
import org.playchart.language.Quotes;
import org.playchart.stage.ActorPart;
import org.playchart.stage.LookType;
import org.playchart.stage.Music;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;

/**
 * Makes a screen of the selected state, which is the root if none is. If that is the game or another screen, it adds a
 * state with its arrows. It then selects the state, or the arrow that still needs a cause.
 */
record ScreenPresets(String selected, PresetKit kit) {
    private static final Pattern PAUSED = Pattern.compile("(?i)paused?");
    private static final Pattern LOST = Pattern.compile("(?i)game ?over|lost|dead");
    private static final Pattern WON = Pattern.compile("(?i)won|win|victory");
    private static final Pattern LIFE = Pattern.compile("(?i)hearts|lives|health");

    EditorState title(EditorState before) {
        GameStates states = new GameStates(before);
        Optional<String> own = Stream.concat(Stream.of(selected), states.start().map(State::id).stream())
                .filter(id -> states.isBlank(id)
                        && states.top(id).equals(id)
                        && !before.state(id).overlay()
                        && !states.opensScreen(id))
                .findFirst();
        Optional<State> made = states.title().filter(title -> states.hasMenu(title.id()));
        if (made.isPresent() && !own.equals(Optional.of(selected))) {
            return before.select(Selection.ofState(made.get().id()));
        }
        EditorState editor = own.isPresent()
                ? before
                : states.add("Title", before.chart().id(), states.start().map(State::id), -1, 0);
        String title = own.orElseGet(() -> selectedState(editor));
        String name = before.chart().name();
        String size = Numbers.format(Math.min(64, Math.floor(900.0 / Math.max(1, name.length()))));
        PresetKit named = kit.changeScene(scene -> scene.withShow(scene.show().stream()
                .map(look -> look.text("text").equals("TITLE")
                        ? look.with("text", Quotes.escape(name)).with("size", size)
                        : look)
                .toList()));
        EditorState shown = new ScreenPresets(title, named).shown(editor);
        if (!hasExit(shown, title)) {
            GameStates ready = new GameStates(shown).withGame();
            shown = GameStates.connect(
                    StateEdits.makeInitial(ready.editor(), title),
                    title,
                    "START",
                    ready.games().get(0));
        }
        return withQuits(shown, title).select(Selection.ofState(title));
    }

    /** P opens and closes it. */
    EditorState pause(EditorState before) {
        EditorState editor = screen(
                before,
                PAUSED,
                "Paused",
                0,
                1,
                (opened, game, screen) -> GameStates.connect(opened, game, "PAUSE", screen));
        String screen = selectedState(editor);
        if (new GameStates(editor).hasMenu(screen)) {
            return editor;
        }
        editor = ScreenOverlays.pause(editor, screen);
        List<Transition> backs =
                editor.state(screen).overlay() ? OverlayEdits.backs(editor.outline(), screen) : List.of();
        for (Transition arrow :
                backs.isEmpty() ? backs : Lists.plus(editor.outline().transitionsInto(screen), backs.get(0))) {
            editor = withKey(editor, arrow, "P");
        }
        editor = new ScreenPresets(screen, kit).shown(editor);
        if (!hasExit(editor, screen)) {
            editor = new GameStates(editor).title().isPresent()
                    ? withQuit(editor, screen)
                    : withRestart(editor, screen, "RESTART");
        }
        return editor.select(Selection.ofState(screen));
    }

    EditorState gameOver(EditorState before) {
        return ending(screen(
                before,
                LOST,
                "GameOver",
                1,
                1,
                (editor, game, screen) -> GameStates.connect(editor, game, losing(editor, game), screen)));
    }

    EditorState victory(EditorState before) {
        EditorState editor = screen(
                before, WON, "Won", 1, 0, (opened, game, screen) -> GameStates.connect(opened, game, "WIN", screen));
        return ending(editor.changeState(
                selectedState(editor), won -> won.withDetails(won.details().withGoal(true))));
    }

    EditorState menu(EditorState editor) {
        return new GameStates(editor).hasMenu(selected)
                ? editor
                : shown(LinkedScenes.withHolder(editor)).select(editor.selection());
    }

    /** On a state that is played in, it adds a talk that opens over that. */
    EditorState dialogue(EditorState before) {
        GameStates states = new GameStates(before);
        if (states.isPlayedIn(selected)
                && before.chart().equals(before.project().mainChart())) {
            return talk(before, "Talk", "TALK", "Well met, traveller.");
        }
        EditorState editor = ScreenOverlays.dialogue(before, selected);
        return menu(withWords(editor, selected, "Well met, traveller.")).select(before.selection());
    }

    /** Adds an overlay with a dialogue box, which an event opens from the selected state. Its arrow is selected. */
    EditorState talk(EditorState before, String name, String event, String words) {
        GameStates states = new GameStates(before);
        String top = states.top(selected);
        boolean inside =
                !top.equals(selected) && !states.hasWorld(before.chart().id());
        Optional<String> sibling = Stream.concat(
                        Stream.of(before.state(selected)), before.outline().ancestors(selected).stream())
                .map(State::id)
                .filter(id ->
                        !before.isRoot(id) && (inside ? before.parentOf(id).equals(top) : id.equals(top)))
                .findFirst();
        EditorState added = states.add(name, inside ? top : before.chart().id(), sibling, 0, 1);
        String talk = selectedState(added);
        EditorState editor =
                new ScreenPresets(talk, kit).shown(withWords(OverlayEdits.restarting(added, talk), talk, words));
        return GameStates.connect(editor, selected, event, talk);
    }

    private interface Opener {
        EditorState connect(EditorState editor, String game, String screen);
    }

    /** Selects the state that is to be the screen. One that no arrow leads to gets one from the game. */
    private EditorState screen(EditorState before, Pattern names, String name, int across, int down, Opener opener) {
        GameStates states = new GameStates(before);
        Optional<String> own = Optional.of(selected)
                .filter(id -> states.isBlank(id) && (before.state(id).overlay() || !states.isStartOfPlay(id)))
                .or(() -> before.outline().states().stream()
                        .filter(state -> names.matcher(state.name()).matches()
                                && (states.isBlank(state.id()) || states.hasMenu(state.id())))
                        .map(State::id)
                        .findFirst());
        if (own.isPresent() && !before.outline().transitionsInto(own.get()).isEmpty()) {
            return before.select(Selection.ofState(own.get()));
        }
        GameStates ready = states.withGame();
        List<String> games = ready.games();
        EditorState editor = own.isPresent()
                ? ready.editor()
                : ready.add(name, before.chart().id(), games.stream().findFirst(), across, down);
        String screen = own.isPresent() ? own.get() : selectedState(editor);
        for (String game : Lists.without(games, screen::equals)) {
            editor = opener.connect(editor, game, screen);
        }
        return editor.select(Selection.ofState(screen));
    }

    private EditorState ending(EditorState before) {
        String screen = selectedState(before);
        if (new GameStates(before).hasMenu(screen)) {
            return before;
        }
        EditorState editor = new ScreenPresets(screen, kit).shown(ScreenOverlays.ending(before, screen));
        EditorState done =
                hasExit(editor, screen) ? editor : withQuit(withRestart(editor, screen, "PLAY_AGAIN"), screen);
        Map<String, String> causes = ArrowCaptions.of(done);
        return done.select(done.outline().transitionsInto(screen).stream()
                .filter(arrow -> !screen.equals(selected)
                        && !causes.containsKey(arrow.id())
                        && new CauseEdits(arrow.id()).event(done).isPresent())
                .findFirst()
                .map(arrow -> Selection.ofTransition(arrow.id()))
                .orElse(Selection.ofState(screen)));
    }

    /** The game is lost when its hearts or lives run out, if it counts any. */
    private static String losing(EditorState editor, String game) {
        return Stream.concat(editor.state(game).variables().stream(), editor.chart().root().variables().stream())
                .filter(variable -> LIFE.matcher(variable.name()).matches()
                        && List.of("int", "num").contains(variable.type()))
                .findFirst()
                .map(variable -> "[" + variable.name() + " <= 0]")
                .orElse("LOSE");
    }

    /** A new title is also the way out of the screens that were made before it. */
    private static EditorState withQuits(EditorState before, String title) {
        GameStates states = new GameStates(before);
        EditorState editor = before;
        for (State screen : before.chart().root().children()) {
            boolean endsGame = Stream.of(PAUSED, LOST, WON)
                    .anyMatch(names -> names.matcher(screen.name()).matches());
            if (endsGame
                    && states.hasMenu(screen.id())
                    && screen.transitions().stream()
                            .noneMatch(arrow -> arrow.targets().contains(title))) {
                editor = withQuit(editor, screen.id());
            }
        }
        return editor;
    }

    private static EditorState withQuit(EditorState editor, String screen) {
        return new GameStates(editor)
                .title()
                .filter(title -> !title.id().equals(screen))
                .map(title -> GameStates.connect(editor, screen, "QUIT", title.id()))
                .orElse(editor);
    }

    private static EditorState withRestart(EditorState editor, String screen, String event) {
        return new GameStates(editor)
                .games().stream()
                        .filter(game -> !game.equals(screen))
                        .findFirst()
                        .map(game -> GameStates.connect(editor, screen, event, game))
                        .orElse(editor);
    }

    /** Gives a speaker something to say, and an overlay a way back, if they have none. */
    private static EditorState withWords(EditorState before, String id, String words) {
        State speaker = before.state(id);
        EditorState editor = speaker.link().isEmpty()
                        && speaker.children().isEmpty()
                        && speaker.details().says().isBlank()
                ? before.changeState(
                        id, state -> state.withDetails(state.details().withSays(words)))
                : before;
        boolean closed = speaker.overlay()
                && speaker.subtree().stream()
                        .flatMap(state -> state.transitions().stream())
                        .noneMatch(arrow -> arrow.back()
                                || arrow.targets().stream()
                                        .anyMatch(target -> !before.outline().isWithin(target, id)));
        return closed ? TransitionEdits.addBack(editor, id, speaker.link().isPresent() ? "done" : "CLOSE") : editor;
    }

    private static boolean hasExit(EditorState editor, String id) {
        return editor.state(id).transitions().stream()
                .anyMatch(arrow -> !arrow.targets().isEmpty());
    }

    private static EditorState withKey(EditorState editor, Transition transition, String key) {
        CauseEdits causes = new CauseEdits(transition.id());
        return causes.event(editor).isPresent() && causes.read(editor).category() == TransitionCause.CauseCategory.EVENT
                ? causes.write(editor, TransitionCause.of(TransitionCause.CauseCategory.KEY, key))
                : editor;
    }

    /** Adds the kit's looks, fitted to the size of the field. */
    private EditorState shown(EditorState editor) {
        Stage drawn = StageEdits.stage(kit.source().project());
        Stage field = StageEdits.stage(editor.project());
        Point factors = new Point(field.width() / drawn.width(), field.height() / drawn.height());
        Scene scene = StageEdits.game(kit.source()).base();
        SceneId id = new GameStates(editor).sceneId(selected);
        Music own = StageEdits.scene(editor, id).music();
        return StageEdits.append(
                editor,
                id,
                scene.withShow(scene.show().stream()
                                .map(look -> fitted(look, factors))
                                .toList())
                        .withMusic(own.equals(Music.NONE) ? scene.music() : own));
    }

    private static ActorPart<LookType> fitted(ActorPart<LookType> look, Point factors) {
        ActorPart<LookType> fitted = look;
        for (String name : List.of("x", "width", "y", "height", "radius", "size")) {
            double factor = switch (name) {
                case "x", "width" -> factors.x();
                case "y", "height", "radius" -> factors.y();
                default -> Math.min(factors.x(), factors.y());
            };
            fitted = factor == 1 || look.text(name).isEmpty()
                    ? fitted
                    : fitted.with(name, NumberTexts.scaled(look.text(name), factor));
        }
        return fitted;
    }

    private static String selectedState(EditorState editor) {
        return editor.selection().states().get(0);
    }
}
