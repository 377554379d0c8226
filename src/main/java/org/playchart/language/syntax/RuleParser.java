package org.playchart.language.syntax;

import java.util.ArrayList;
import java.util.List;
import org.playchart.language.Keyword;
import org.playchart.language.Names;
import org.playchart.language.Span;

/** Reads a stage's rules and placements. */
final class RuleParser {
    private static final String A_KIND = "a kind of actor";
    private static final String EFFECTS = "a / and what the rule does";

    private final TokenCursor tokens;
    private final ExpressionParser expressions;
    private final ActionParser actions;

    RuleParser(TokenCursor tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens);
        this.actions = new ActionParser(tokens);
    }

    RuleSyntax rule() {
        List<Expr.Call> triggers = new ArrayList<>();
        do {
            triggers.add(trigger());
            tokens.skipTo(EFFECTS, token -> token.is(",") || token.is("[") || token.is("/"));
        } while (tokens.accept(","));
        Span guardStart = tokens.peek().span();
        Expr guard = null;
        if (tokens.accept("[")) {
            guard = expressions.expression();
            tokens.skipTo("\"]\"", token -> token.is("]"));
            tokens.expect("]");
        }
        tokens.skipTo(EFFECTS, token -> token.is("/"));
        LabelParts parts = LabelParts.at(guardStart, tokens.peek().span());
        if (!tokens.accept("/")) {
            tokens.expected(EFFECTS);
        }
        List<RuleSyntax.Clause> clauses = new ArrayList<>();
        while (!tokens.atEnd()) {
            if (!tokens.accept(";")) {
                clauses.add(clause());
            }
        }
        return new RuleSyntax(List.copyOf(triggers), guard, List.copyOf(clauses), parts);
    }

    PlacementSyntax placement(boolean mayAttach) {
        Expr first = tokens.atEnd() ? tokens.missing(A_KIND) : expressions.expression();
        boolean counted = tokens.peek().isName() && !tokens.peek().startsLine() && !tokens.at("attached", "in");
        Expr rows = counted && tokens.accept("by") ? expressions.expression() : null;
        Expr.Call kind =
                counted ? expressions.call(tokens.name(A_KIND)) : first.asCall().orElse(null);
        if (kind == null || (rows != null && kind.span().text().isEmpty())) {
            tokens.fail("Expected the name of " + A_KIND, first.span());
            return new PlacementSyntax(first, rows, lastOperand(rows == null ? first : rows), false);
        }
        return new PlacementSyntax(counted ? first : null, rows, kind, mayAttach && tokens.accept("attached"));
    }

    /** An unfinished count, as in {@code 3 + Rock}, takes the kind as its last operand. */
    private Expr.Call lastOperand(Expr count) {
        return count.subtree()
                .filter(part -> part.span().end() == count.span().end())
                .flatMap(part -> part.asCall().stream())
                .findFirst()
                .orElseGet(() -> tokens.missing(A_KIND).asCall().orElseThrow());
    }

    private Expr.Call trigger() {
        Expr.Call call = expressions.call(tokens.name("a trigger, such as start or touch(Kind)"));
        if (RuleTrigger.of(call).isEmpty()) {
            unknown(call.function().name(), call.function().span(), "triggers", RuleTrigger.values());
        }
        return call;
    }

    private RuleSyntax.Clause clause() {
        EffectVerb verb = actions.atAssignment() ? EffectVerb.SET : verb(tokens.peek());
        Span word =
                verb == EffectVerb.SET ? tokens.peek().span() : tokens.next().span();
        Span start = tokens.peek().span();
        Effect effect = switch (verb) {
            case SEND -> send();
            case SPAWN ->
                new Effect.Spawn(placement(false), tokens.accept("in") ? tokens.name("a state of the game") : null);
            case DESTROY -> new Effect.Destroy(tokens.at("other") ? tokens.name("other") : null, word);
            case SOUND -> new Effect.Sound(tokens.name("a sound"));
            case KNOCKBACK -> new Effect.Knockback(expressions.expression());
            case SET -> assign();
            case LET ->
                new Effect.Let(
                        tokens.name("a name"),
                        tokens.expect("=") ? expressions.expression() : tokens.missing("a value"));
            case RESEED -> new Effect.Reseed(expressions.expression());
        };
        if (!tokens.endAction()) {
            tokens.expected("a ; between two effects");
            tokens.skipTo("a ;", token -> token.is(";") || token.startsLine() || verb(token) != EffectVerb.SET);
        }
        return new RuleSyntax.Clause(verb, tokens.since(start), effect);
    }

    private static EffectVerb verb(Token token) {
        return Keyword.find(EffectVerb.values(), token.isName() ? token.text() : "")
                .orElse(EffectVerb.SET);
    }

    private Effect send() {
        if (tokens.at("all") && tokens.peek(1).isName() && !tokens.peek(1).startsLine()) {
            tokens.next();
            Expr.Name kind = tokens.name(A_KIND);
            tokens.expect(".");
            return new Effect.Send(true, kind, event());
        }
        Expr.Call first = event();
        return tokens.accept(".")
                ? new Effect.Send(false, first.arguments().isEmpty() ? first.function() : first, event())
                : new Effect.Send(false, null, first);
    }

    private Expr.Call event() {
        return expressions.call(tokens.name("an event"));
    }

    /** Also stands in for an effect that begins with an unknown word or a sign. */
    private Effect assign() {
        if (tokens.peek().isName() && actions.atAssignment()) {
            Action.Assign assign = actions.assignment();
            return new Effect.Assign(assign.target(), assign.value());
        }
        if (tokens.peek().isName()) {
            unknown(tokens.peek().text(), tokens.peek().span(), "effects", EffectVerb.values());
        }
        Expr.Name missing = tokens.missing("an effect, such as send HIT");
        tokens.next();
        return new Effect.Assign(missing, missing);
    }

    private void unknown(String word, Span span, String what, Keyword[] known) {
        List<String> words = Keyword.words(known);
        tokens.fail(Names.unknown(word, "one of the " + what + " " + Names.listed(words, "and"), words), span);
    }
}
