package org.playchart.language;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
        return value(typer(Stream.of(type)).term(expression, type), type, expression.span());
    }

    /** A call's arguments, in the order of the parameters. */
    public static List<Value> arguments(Expr.Call call, List<Formal> formals) {
        List<Term<Context>> terms = typer(formals.stream().map(Formal::type)).arguments(call, formals);
        return IntStream.range(0, terms.size())
                .mapToObj(index -> value(terms.get(index), formals.get(index).type(), call.span()))
                .toList();
    }

    private static Typer<Context> typer(Stream<Type> wanted) {
        return new Typer<>(NO_NAMES, wanted.filter(Type::isEnum).distinct().toList());
    }

    private static Value value(Term<Context> term, Type type, Span span) {
        Context strict = new Context() {
            @Override
            public Dice dice() {
                throw new IllegalStateException("A constant draws nothing");
            }

            @Override
            public void fault(String message) {
                throw new LabelException(message, span);
            }
        };
        return type.isText()
                ? Value.of(strict.storable(term.text(strict), "this value"))
                : new Value(type, strict.storable(term.number(strict), "this value"), "");
    }
}
