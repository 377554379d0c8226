package org.playchart.stage.simulation;

import java.util.List;
import org.playchart.engine.Call;
import org.playchart.engine.Listener;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;
import org.playchart.machine.Procedure;

/** Turns what an actor's chart does into work for the stage, to be done once the chart is at rest. */
record ChartListener(Actor actor) implements Listener {
    @Override
    public void told(Call call) {
        audience().told(call);
    }

    @Override
    public void entered(Node state) {
        audience().entered(state);
        reviewFrost(state);
        ScenePlan plan = actor.kind.scenes.get(state);
        // Any state of the game may become the home of a spawned actor.
        if (plan != null || (actor.isGame() && !state.isRoot())) {
            later(() -> actor.open(state, plan == null ? ScenePlan.EMPTY : plan));
        }
    }

    @Override
    public void exited(Node state) {
        audience().exited(state);
        reviewFrost(state);
        later(() -> actor.sceneOf(state).ifPresent(actor::close));
    }

    @Override
    public void took(Edge edge) {
        audience().took(edge);
    }

    @Override
    public void called(Procedure command, List<Value> arguments) {
        audience().called(command, arguments);
        later(() -> actor.scenes.forEach(scene -> scene.answer(command, arguments)));
    }

    @Override
    public void logged(String text) {
        audience().logged(text);
    }

    @Override
    public void faulted(String message) {
        actor.world.listener.faulted(signed(message));
    }

    @Override
    public void halted(String reason) {
        actor.world.halt(signed(reason));
    }

    private void reviewFrost(Node state) {
        if (!state.state().freezes().isEmpty()) {
            later(actor::reviewFrost);
        }
    }

    private String signed(String message) {
        return actor.isGame() ? message : actor.kind.name() + ": " + message;
    }

    private Listener audience() {
        return actor.isGame() ? actor.world.listener : actor.audience;
    }

    private void later(Runnable chore) {
        actor.world.agenda.add(actor, chore);
    }
}
