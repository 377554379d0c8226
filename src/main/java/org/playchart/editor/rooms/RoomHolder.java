package org.playchart.editor.rooms;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Generated;
import org.playchart.chart.Input;
import org.playchart.chart.State;
import org.playchart.chart.StateDetails;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.ArrangeEdits;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.PositionEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.model.BoxFitter;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.references.Grammar;
import org.playchart.editor.references.NameReference;
import org.playchart.geometry.Box;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.ActorPart;
import org.playchart.stage.LookType;
import org.playchart.stage.Music;
import org.playchart.stage.Scene;

/** Makes the state that holds a game's rooms, when a game that was one state at the top level gets a second room. */
public final class RoomHolder {
    private static final String NAME = "Playing";
    private static final Pattern WHOLE_GAME = Pattern.compile("(?i)play(ing)?|(in ?)?game(play)?");

    private RoomHolder() {}

    /** Whether the state is the only one at the top level that has tiles or actors, and has no rooms of its own. */
    public static boolean isWholeGame(EditorState editor, String state) {
        return isRoomAtTop(editor, state)
                && editor.chart().root().children().stream()
                        .filter(top -> top.subtree().stream().anyMatch(inner -> hasWorld(editor, inner.id())))
                        .map(State::id)
                        .toList()
                        .equals(List.of(state));
    }

    /**
     * Where a door would take the hero out of the state that places him, the room behind it joins his, as coming back
     * would start that state afresh. One with its own hero is a level apart, if it has variables or there is no way back.
     */
    static EditorState joined(EditorState editor, String one, String other, boolean twoWay) {
        boolean forward = placesHero(editor, top(editor, one))
                && (canJoin(editor, other, twoWay) || !canJoin(editor, one, twoWay));
        String home = top(editor, forward ? one : other);
        String room = forward ? other : one;
        if (!placesHero(editor, home)
                || !canJoin(editor, room, twoWay)
                || home.equals(room)
                || !hasWorld(editor, room)
                || editor.state(home).kind() != StateKind.PLAIN
                || editor.state(home).overlay()) {
            return editor;
        }
        EditorState held = isRoomAtTop(editor, home) ? around(editor, home) : editor;
        State holder = held.state(top(held, home));
        Predicate<Transition> shared = arrow -> holder.transitions().stream()
                .anyMatch(outer ->
                        outer.label().equals(arrow.label()) && outer.targets().equals(arrow.targets()));
        return PositionEdits.drop(held, List.of(room), holder.id())
                .changeState(room, state -> state.withTransitions(Lists.without(state.transitions(), shared)))
                .withoutOrphans()
                .select(editor.selection());
    }

    /**
     * Puts a state around the room, which takes over all that must last from room to room. The game plays as before. A
     * name such as Playing goes to the new state too, and so do the texts that use it.
     */
    public static EditorState around(EditorState before, String room) {
        EditorState wrapped = ArrangeEdits.wrap(before.select(Selection.ofState(room)));
        String holder = wrapped.parentOf(room);
        State old = wrapped.state(room);
        boolean generic = WHOLE_GAME.matcher(old.name()).matches();
        String name = generic ? old.name() : FreshNames.stateName(NAME, before.outline());
        String roomName = generic ? FreshNames.stateName("Room", before.outline()) : old.name();
        StateDetails own = old.details();
        EditorState editor = withArrows(withScene(wrapped, room, holder), room, holder)
                .changeState(
                        holder,
                        state -> state.withName(name)
                                .withVariables(Generated.declaredVariables(old).stream()
                                        .map(variable -> VariableEdits.movedFrom(room, variable))
                                        .toList())
                                .withDetails(own.withSays("").withNote("").withColour("")))
                .changeState(
                        room,
                        state -> state.withName(roomName)
                                .withVariables(List.of())
                                .withDetails(StateDetails.NONE
                                        .withSays(own.says())
                                        .withNote(own.note())
                                        .withColour(own.colour())));
        EditorState nested = PositionEdits.nest(
                editor, old.children().stream().map(State::id).toList(), holder);
        // Its box had grown for the variables that it no longer has.
        Box plain =
                new Box(0, 0, StateEdits.NEW_WIDTH, 48).at(nested.localBox(room).corner());
        return BoxFitter.fit(nested.with(nested.layout().with(Map.of(room, plain))), List.of(room))
                .select(before.selection());
    }

    /** The hero, the music and the looks that show a variable. */
    private static EditorState withScene(EditorState editor, String room, String holder) {
        String game = StageEdits.game(editor).name();
        Scene scene = StageEdits.game(editor).scene(room);
        Set<String> values = Stream.concat(
                        editor.outline().states().stream()
                                .flatMap(state -> state.variables().stream())
                                .map(Variable::name),
                        editor.chart().inputs().stream().map(Input::name))
                .collect(Collectors.toSet());
        Predicate<ActorPart<LookType>> hud = look -> Stream.concat(
                        NameReference.in(look.text("text"), Grammar.TEMPLATE).stream(),
                        Stream.of("repeat", "width", "if")
                                .flatMap(key -> NameReference.in(look.text(key), Grammar.EXPRESSION).stream()))
                .anyMatch(read -> values.contains(read.name()));
        Predicate<String> hero =
                line -> isHero(editor, PlacementSyntax.read(line).tree().kindName());
        return StageEdits.changeScene(
                StageEdits.changeScene(
                        editor,
                        new SceneId(game, room),
                        old -> old.withMusic(Music.NONE)
                                .withShow(Lists.without(scene.show(), hud))
                                .withPlace(Lists.without(scene.place(), hero))),
                new SceneId(game, holder),
                none -> none.withMusic(scene.music())
                        .withShow(scene.show().stream().filter(hud).toList())
                        .withPlace(scene.place().stream().filter(hero).toList()));
    }

    /** All that lead to the room or from it, but for those of its doors, its signs and its talks. */
    private static EditorState withArrows(EditorState before, String room, String holder) {
        EditorState editor = before;
        Predicate<Transition> door = arrow -> Door.firing(before, arrow.id()).isPresent();
        for (Transition arrow : Lists.without(before.outline().transitionsInto(room), door)) {
            editor =
                    TransitionEdits.retarget(editor, arrow.id(), arrow.targets().indexOf(room), holder);
        }
        Predicate<Transition> talk = arrow -> arrow.targets().stream()
                .flatMap(target -> StageEdits.game(before).scene(target).show().stream())
                .anyMatch(look -> look.type() == LookType.DIALOGUE);
        for (Transition arrow : Lists.without(Generated.drawnTransitions(before.state(room)), door.or(talk))) {
            editor = TransitionEdits.setSource(editor, arrow.id(), holder);
        }
        return editor;
    }

    private static boolean canJoin(EditorState editor, String room, boolean twoWay) {
        return isRoomAtTop(editor, room)
                && (!placesHero(editor, room)
                        || (twoWay
                                && Generated.declaredVariables(editor.state(room))
                                        .isEmpty()));
    }

    private static boolean isRoomAtTop(EditorState editor, String id) {
        State state = editor.state(id);
        return editor.chart().id().equals(editor.project().mainChart().id())
                && !editor.isRoot(id)
                && editor.isRoot(editor.parentOf(id))
                && editor.chart().root().kind() == StateKind.PLAIN
                && state.kind() == StateKind.PLAIN
                && !state.overlay()
                && state.link().isEmpty()
                && state.children().stream().allMatch(State::overlay);
    }

    private static boolean hasWorld(EditorState editor, String id) {
        Scene scene = StageEdits.game(editor).scene(id);
        return !scene.tiles().isEmpty() || StageEdits.stage(editor.project()).bringsActors(scene);
    }

    private static boolean placesHero(EditorState editor, String id) {
        return editor.state(id).subtree().stream()
                .flatMap(state -> StageEdits.game(editor).scene(state.id()).placedKinds())
                .anyMatch(kind -> isHero(editor, kind));
    }

    private static boolean isHero(EditorState editor, String kind) {
        return Travellers.findHero(editor)
                .filter(hero -> hero.name().equals(kind))
                .isPresent();
    }

    private static String top(EditorState editor, String id) {
        return editor.isRoot(editor.parentOf(id)) ? id : top(editor, editor.parentOf(id));
    }
}
