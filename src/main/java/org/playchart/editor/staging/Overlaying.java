package org.playchart.editor.staging;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Kind;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.check.Worlds;
import org.playchart.editor.edit.Arranging;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Fresh;
import org.playchart.editor.edit.Lists;
import org.playchart.editor.edit.PlaceEdits;
import org.playchart.editor.edit.Refusal;
import org.playchart.editor.edit.Renaming;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Scene;

/** Show this over the frozen game: puts a screen inside the state that holds the world, which it freezes. */
public final class Overlaying {
    private static final double ROOM_FOR_AN_ARROW = 36;

    private Overlaying() {}

    public static Optional<Worlds.Trap> trapAt(Draft draft, String screen) {
        return trapAt(traps(draft), screen);
    }

    /** The screen's arrows back into the game either resume it or start it afresh. */
    public static Draft apply(Draft draft, String screen, boolean resumes) {
        return apply(draft, List.of(screen), resumes);
    }

    /** For a screen with no way back, together with the other such endings of its game. */
    public static Draft applyToEndings(Draft draft, String screen) {
        List<Worlds.Trap> all = traps(draft);
        List<String> endings = trapAt(all, screen).stream()
                .flatMap(own -> Stream.concat(
                        Stream.of(own),
                        all.stream()
                                .filter(trap -> trap.world().equals(own.world())
                                        && trap.back().isEmpty())))
                .map(trap -> trap.screen().id())
                .toList();
        return freeze(draft, endings, all, true);
    }

    /** For several screens of one world at once. */
    static Draft apply(Draft draft, List<String> screens, boolean resumes) {
        return freeze(draft, screens, traps(draft), resumes);
    }

    private static List<Worlds.Trap> traps(Draft draft) {
        return draft.chart().equals(draft.project().mainChart()) ? new Worlds(draft.project()).traps() : List.of();
    }

    private static Optional<Worlds.Trap> trapAt(List<Worlds.Trap> traps, String screen) {
        return traps.stream().filter(trap -> trap.screen().id().equals(screen)).findFirst();
    }

    private static Draft freeze(Draft draft, List<String> wanted, List<Worlds.Trap> all, boolean resumes) {
        List<Worlds.Trap> traps = wanted.stream()
                .distinct()
                .flatMap(screen -> trapAt(all, screen).stream())
                .toList();
        if (traps.isEmpty()) {
            return draft;
        }
        State world = traps.get(0).world();
        List<String> screens = traps.stream().map(trap -> trap.screen().id()).toList();
        // An arrow on the world itself would go on firing from the screen.
        boolean holds = world.kind() == Kind.PLAIN
                && !world.children().isEmpty()
                && world.transitions().stream()
                        .allMatch(arrow -> arrow.targets().isEmpty());
        Draft frozen = holds ? Arranging.takeIn(draft, screens, world.id()) : hoisted(draft, world, screens);
        String run = frozen.parentOf(screens.get(0));
        for (Worlds.Trap trap : traps) {
            frozen = frozen.changeState(trap.screen().id(), state -> state.withFreezes(run));
            for (Transition back : trap.back()) {
                boolean whole = back.targets().equals(List.of(run));
                frozen = resumes && !whole
                        ? frozen
                        : TransitionEdits.retarget(
                                frozen,
                                back.id(),
                                0,
                                resumes ? world.initialTargets().get(0) : run);
            }
        }
        Box box = frozen.box(run);
        return (resumes
                        ? frozen
                        : PlaceEdits.resize(frozen, run, box.union(box.moved(new Point(0, ROOM_FOR_AN_ARROW)))))
                .select(Selection.ofState(screens.get(0)));
    }

    /** Wraps them in a parent, which takes over the world's scene, variables and entry actions. */
    private static Draft hoisted(Draft draft, State world, List<String> screens) {
        Draft wrapped = Arranging.wrap(draft.select(Selection.ofStates(Lists.plus(screens, world.id()))));
        if (wrapped.project().equals(draft.project())) {
            throw new Refusal("These states lie too deep to be given another parent");
        }
        String run = wrapped.parentOf(world.id());
        Draft moved = StateEdits.makeInitial(
                        Renaming.newState(wrapped, run, Fresh.stateName("Run", draft.outline())), world.id())
                .changeState(
                        world.id(),
                        state -> state.withVariables(List.of())
                                .withDetails(state.details().withEntry("")))
                .changeState(
                        run,
                        state -> state.withVariables(world.variables())
                                .withDetails(state.details()
                                        .withEntry(world.details().entry())));
        return StageEdits.changeKind(
                moved,
                StageEdits.game(draft).name(),
                game -> game.withScene(run, game.scene(world.id())).withScene(world.id(), Scene.EMPTY));
    }
}
