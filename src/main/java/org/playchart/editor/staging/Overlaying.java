package org.playchart.editor.staging;

import org.playchart.editor.edit.Selection;
import org.playchart.editor.edit.Fresh;
import org.playchart.check.Worlds;
import org.playchart.chart.Kind;
import java.util.Optional;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Arranging;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.Refusal;
import org.playchart.stage.Scene;
import org.playchart.editor.edit.Renaming;
import org.playchart.chart.Transition;
import java.util.List;
import org.playchart.chart.State;
import org.playchart.editor.edit.TransitionEdits;
/** Show this over the frozen game: puts a screen inside the state that holds the world, which it freezes. */
public final class Overlaying {
private Overlaying() {}

public static Optional<Worlds.Trap> trapAt(Draft draft, String screen) {
return new Worlds(draft.project()).traps().stream().filter(trap -> draft.chart().equals(draft.project().mainChart()) && trap.screen().id().equals(screen)).findFirst();
}

/** The screen's arrows back into the game either resume it or start it afresh. */
public static Draft apply(Draft draft, String screen, boolean resumes) {
Worlds.Trap trap = trapAt(draft, screen).orElse(null);
if (trap == null) { return draft; }
State world = trap.world();
// An arrow on the world itself would go on firing from the screen.
boolean holds = world.kind() == Kind.PLAIN && !world.children().isEmpty() && world.transitions().stream().allMatch(arrow -> arrow.targets().isEmpty());
Draft nested = holds ? Arranging.takeIn(draft, screen, world.id()) : hoisted(draft, world, screen);
String run = nested.parentOf(screen);
Draft frozen = nested.changeState(screen, state -> state.withFreezes(run));
for (Transition back : trap.back()) {
boolean whole = back.targets().equals(List.of(run));
frozen = resumes && !whole ? frozen : TransitionEdits.retarget(frozen, back.id(), 0, resumes ? world.initialTargets().get(0) : run);
}
return frozen.select(Selection.ofState(screen));
}

/** Wraps the two in a parent, which takes over the world's scene, variables and entry actions. */
private static Draft hoisted(Draft draft, State world, String screen) {
Draft wrapped = Arranging.wrap(draft.select(Selection.ofStates(List.of(world.id(), screen))));
if (wrapped.project().equals(draft.project())) { throw new Refusal("These states lie too deep to be given another parent"); }
String run = wrapped.parentOf(screen);
Draft moved = StateEdits.makeInitial(Renaming.newState(wrapped, run, Fresh.stateName("Run", draft.outline())), world.id())
.changeState(world.id(), state -> state.withVariables(List.of()).withDetails(state.details().withEntry("")))
.changeState(run, state -> state.withVariables(world.variables()).withDetails(state.details().withEntry(world.details().entry())));
return StageEdits.changeKind(moved, StageEdits.game(draft).name(), game -> game.withScene(run, game.scene(world.id())).withScene(world.id(), Scene.EMPTY));
}
}
