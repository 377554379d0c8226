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

    record Assign(Expr.Name target, Expr value) implements Effect {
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

        void assign(Assign assign);

        void let(Let let);

        void reseed(Reseed reseed);
    }
}
