package org.playchart.language.syntax;

import org.jspecify.annotations.Nullable;
import org.playchart.language.Span;

/** One thing that a stage's rule does, as it was typed. */
public sealed interface Effect {
    void accept(Visitor visitor);

    /** To the actor itself unless there is a recipient, which {@code all} makes a whole kind. */
    record Send(boolean all, @Nullable Expr recipient, Expr.Call event) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.send(this);
        }
    }

    record Spawn(PlacementSyntax placement, Expr.@Nullable Name state) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.spawn(this);
        }
    }

    record Destroy(Expr.@Nullable Name other, Span span) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.destroy(this);
        }
    }

    record Sound(Expr.Name name) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.sound(this);
        }
    }

    /** Moves an actor back to its checkpoint. */
    record Respawn(Expr.@Nullable Name other, Span span) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.respawn(this);
        }
    }

    /** Makes the actor's position the checkpoint of the one that it touches. */
    record Checkpoint(Span span) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.checkpoint(this);
        }
    }

    /** {@code x += 1} is held as {@code x = x + 1}. With no owner, the target is the actor's own. */
    record Assign(Expr.@Nullable Name owner, Expr.Name target, Expr value) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.assign(this);
        }
    }

    record Let(Expr.Name name, Expr value) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.let(this);
        }
    }

    record Knockback(Expr distance) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.knockback(this);
        }
    }

    record Reseed(Expr seed) implements Effect {
        @Override
        public void accept(Visitor visitor) {
            visitor.reseed(this);
        }
    }

    interface Visitor {
        void send(Send send);

        void spawn(Spawn spawn);

        void destroy(Destroy destroy);

        void sound(Sound sound);

        void knockback(Knockback knockback);

        void respawn(Respawn respawn);

        void checkpoint(Checkpoint checkpoint);

        void assign(Assign assign);

        void let(Let let);

        void reseed(Reseed reseed);
    }
}
