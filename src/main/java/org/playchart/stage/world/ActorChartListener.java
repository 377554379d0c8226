package org.playchart.stage.world;

import java.util.List;
import org.playchart.compiler.CompiledCommand;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.ValueSlot;
import org.playchart.compiler.patch.Adjustment;
import org.playchart.engine.EngineListener;
import org.playchart.engine.GameCall;
import org.playchart.engine.StepDecision;
import org.playchart.language.Value;

/** Queues the stage's response to what an actor's chart does, to run once the chart's step is over. */
record ActorChartListener(Actor actor) implements EngineListener {
    @Override
    public void received(GameCall call) {
        actor.listener.received(call);
    }

    @Override
    public void decided(StepDecision decision) {
        actor.listener.decided(decision);
    }

    @Override
    public void stepped() {
        actor.listener.stepped();
    }

    @Override
    public void changing(ValueSlot variable) {
        actor.listener.changing(variable);
    }

    @Override
    public void entered(CompiledState state) {
        actor.listener.entered(state);
        updateFrozen(state);
        CompiledScene compiled = actor.compiledScene(state);
        if (compiled != null) {
            later(() -> actor.open(state, compiled));
        }
        if (actor.isGame()) {
            later(() -> actor.world.arrivals.entered(state));
        }
    }

    @Override
    public void exited(CompiledState state) {
        actor.listener.exited(state);
        updateFrozen(state);
        later(() -> actor.sceneOf(state).ifPresent(actor::close));
    }

    @Override
    public void took(CompiledTransition transition) {
        actor.listener.took(transition);
        if (actor.isGame()) {
            later(() -> actor.world.arrivals.took(transition));
        }
    }

    @Override
    public void called(CompiledCommand command, List<Value> arguments) {
        actor.listener.called(command, arguments);
        later(() -> actor.scenes.forEach(scene -> scene.handleCommand(command, arguments)));
    }

    @Override
    public void logged(String text) {
        actor.listener.logged(text);
    }

    @Override
    public void adjusted(Adjustment adjustment) {
        actor.listener.adjusted(adjustment);
    }

    @Override
    public void faulted(String message) {
        actor.world.listener.faulted(withKindName(message));
    }

    @Override
    public void halted(String reason) {
        actor.world.halt(withKindName(reason));
    }

    private void updateFrozen(CompiledState state) {
        if (state.isOverlay() || !state.definition().freezes().isEmpty()) {
            later(actor::updateFrozen);
        }
    }

    private String withKindName(String message) {
        return actor.isGame() ? message : actor.kind.name() + ": " + message;
    }

    private void later(Runnable job) {
        actor.world.effects.add(actor, job);
    }
}
