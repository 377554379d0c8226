package org.playchart.exporter.speed;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.Telegram;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** The flat workload in gdx-ai, which has neither nested nor parallel states. */
final class GdxAi implements BooleanSupplier, LongSupplier {
    private enum Place implements State<GdxAi> {
        A,
        B,
        C,
        D;

        @Override
        public void enter(GdxAi owner) {
            owner.entries++;
        }

        @Override
        public void update(GdxAi owner) {}

        @Override
        public void exit(GdxAi owner) {}

        @Override
        public boolean onMessage(GdxAi owner, Telegram message) {
            owner.machine.changeState(
                    switch (this) {
                        case A -> B;
                        case B -> C;
                        case C -> D;
                        case D -> A;
                    });
            return true;
        }
    }

    private final DefaultStateMachine<GdxAi, Place> machine = new DefaultStateMachine<>(this, Place.A);
    private final Telegram go = new Telegram();
    private long entries;

    @Override
    public boolean getAsBoolean() {
        return machine.handleMessage(go);
    }

    @Override
    public long getAsLong() {
        return entries;
    }
}
