package org.playchart.language;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Works out values that depend on nothing, such as defaults and what a script sends. */
public final class Constants {
    private static final Scope<Context> NO_NAMES = new Scope<>() {
        @Override
        public Optional<Term<Context>> name(Expr.Name name) {
            return Optional.empty();
        }

        @Override
        public Optional<Term<Context>> call(Expr.Call call, Typer<Context> typer) {
            return Optional.empty();
        }

        @Override
        public Collection<String> names() {
            return List.of();
        }

        @Override
        public Collection<String> functions() {
            return List.of();
        }

        @Override
        public boolean allowsDraws() {
            return false;
        }
    };

    private Constants() {}

    /** Blank text stands for the type's zero. */
    public static Value value(String source, Type type) {
        return source.isBlank() ? type.zero() : value(ExpressionParser.parse(source), type);
    }

    public static Value value(Expr expression, Type type) {
        Term<Context> term = new Typer<>(NO_NAMES, type.isEnum() ? List.of(type) : List.of()).term(expression, type);
        Context strict = new Context() {
            @Override
            public Dice dice() {
                throw new IllegalStateException("A constant draws nothing");
            }

            @Override
            public void fault(String message) {
                throw new LabelException(message, expression.span());
            }
        };
        return type.isText()
                ? Value.of(strict.storable(term.text(strict), "this value"))
                : new Value(type, strict.storable(term.number(strict), "this value"), "");
    }
}
