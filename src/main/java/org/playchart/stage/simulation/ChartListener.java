package org.playchart.stage.simulation;

import java.util.List;
import org.playchart.engine.Call;
import org.playchart.engine.Decision;
import org.playchart.engine.Listener;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;
import org.playchart.machine.Procedure;
import org.playchart.machine.Slot;

/** Turns what an actor's chart does into work for the stage, to be done once the chart is at rest. */
record ChartListener(Actor actor) implements Listener {
    @Override
    public void told(Call call) {
        actor.audience.told(call);
    }

    @Override
    public void decided(Decision decision) {
        actor.audience.decided(decision);
    }

    @Override
    public void stepped() {
        actor.audience.stepped();
    }

    @Override
    public void changing(Slot variable) {
        actor.audience.changing(variable);
    }

    @Override
    public void entered(Node state) {
        actor.audience.entered(state);
        reviewFrost(state);
        ScenePlan plan = actor.planFor(state);
        if (plan != null) {
            later(() -> actor.open(state, plan));
        }
    }

    @Override
    public void exited(Node state) {
        actor.audience.exited(state);
        reviewFrost(state);
        later(() -> actor.sceneOf(state).ifPresent(actor::close));
    }

    @Override
    public void took(Edge edge) {
        actor.audience.took(edge);
    }

    @Override
    public void called(Procedure command, List<Value> arguments) {
        actor.audience.called(command, arguments);
        later(() -> actor.scenes.forEach(scene -> scene.answer(command, arguments)));
    }

    @Override
    public void logged(String text) {
        actor.audience.logged(text);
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

    private void later(Runnable chore) {
        actor.world.agenda.add(actor, chore);
    }
}
