package org.playchart.machine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.playchart.language.Term;

/** An action with its names resolved and its values typed. Arguments are complete, and in their parameters' order. */
public sealed interface Statement {
    void accept(Visitor visitor);

    interface Visitor {
        void assign(Assign assign);

        void invoke(Invoke invoke);

        void raise(Raise raise);

        void send(Send send);

        void cancel(Cancel cancel);

        void reseed(Reseed reseed);

        void log(Log log);

        void branch(If branch);
    }

    /** {@code gain} is the constant that it adds to the variable, if that is all it does, and otherwise 0. */
    record Assign(Slot variable, Term<Memory> value, double gain) implements Statement {
        Assign(Slot variable, Term<Memory> value) {
            this(variable, value, gain(variable, value));
        }

        private static double gain(Slot variable, Term<Memory> value) {
            if (value instanceof Term.Binary<Memory> sum
                    && sum.left().equals(variable)
                    && sum.right() instanceof Term.Constant<Memory> step) {
                return switch (sum.operator()) {
                    case PLUS -> step.value().number();
                    case MINUS -> -step.value().number();
                    default -> 0;
                };
            }
            return 0;
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.assign(this);
        }
    }

    record Invoke(Procedure command, List<Term<Memory>> arguments) implements Statement {
        @Override
        public void accept(Visitor visitor) {
            visitor.invoke(this);
        }
    }

    record Raise(Signal event, List<Term<Memory>> arguments) implements Statement {
        @Override
        public void accept(Visitor visitor) {
            visitor.raise(this);
        }
    }

    record Send(
            Signal event,
            List<Term<Memory>> arguments,
            @Nullable Term<Memory> delay) implements Statement {
        @Override
        public void accept(Visitor visitor) {
            visitor.send(this);
        }
    }

    record Cancel(Signal event) implements Statement {
        @Override
        public void accept(Visitor visitor) {
            visitor.cancel(this);
        }
    }

    record Reseed(Term<Memory> seed) implements Statement {
        @Override
        public void accept(Visitor visitor) {
            visitor.reseed(this);
        }
    }

    record Log(Term<Memory> text) implements Statement {
        @Override
        public void accept(Visitor visitor) {
            visitor.log(this);
        }
    }

    record If(Term<Memory> condition, List<Statement> then, List<Statement> otherwise) implements Statement {
        @Override
        public void accept(Visitor visitor) {
            visitor.branch(this);
        }
    }
}
