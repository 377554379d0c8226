package org.playchart.language;

import java.util.Collection;
import java.util.Optional;

/** What names mean where an expression stands. A method may also throw a {@link LabelException} that says why not. */
public interface Scope<C extends Context> {
    Optional<Term<C>> name(Expr.Name name);

    /** A function of the host's own; built-in ones never come here. */
    Optional<Term<C>> call(Expr.Call call, Typer<C> typer);

    default Optional<Term<C>> member(Expr.Member member, Typer<C> typer) {
        return Optional.empty();
    }

    /** The names that a misspelt one may have meant. */
    Collection<String> names();

    /** The host's functions, likewise. */
    Collection<String> functions();

    boolean allowsDraws();
}
