package org.playchart.language.evaluation;

import java.util.Collection;
import java.util.Optional;
import org.playchart.language.syntax.Expr;

/** Resolves the names of an expression. A method may also throw a {@link LabelException} that says why it cannot. */
public interface TermScope<C extends TermContext> {
    Optional<Term<C>> name(Expr.Name name);

    /** A function of the host's own; built-in ones never come here. */
    Optional<Term<C>> call(Expr.Call call, TypeChecker<C> typeChecker);

    default Optional<Term<C>> member(Expr.Member member, TypeChecker<C> typeChecker) {
        return Optional.empty();
    }

    /** The names that a misspelt one may have meant. */
    Collection<String> names();

    /** The host's functions, likewise. */
    Collection<String> functions();

    boolean allowsRandom();

    /** Whether an enum's value of this name is meant, wherever the host's own value would not fit. */
    default boolean yieldsToEnums(Expr.Name name) {
        return false;
    }
}
