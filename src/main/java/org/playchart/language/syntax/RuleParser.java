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
        boolean counted =
                tokens.peek().isName() && !tokens.peek().startsLine() && !tokens.at("attached", "in") && !atOption();
        Expr rows = counted && tokens.accept("by") ? expressions.expression() : null;
        Expr.Call kind =
                counted ? expressions.call(tokens.name(A_KIND)) : first.asCall().orElse(null);
        if (kind == null || (rows != null && kind.span().text().isEmpty())) {
            tokens.fail("Expected the name of " + A_KIND, first.span());
            return new PlacementSyntax(
                    first, rows, lastOperand(rows == null ? first : rows), false, PlacementOptions.NONE);
        }
        return new PlacementSyntax(
                counted ? first : null,
                rows,
                kind,
                mayAttach && tokens.accept("attached"),
                mayAttach ? options() : PlacementOptions.NONE);
    }

    /** In {@code n takes attached}, the word is the name of a kind. */
    private boolean atOption() {
        Token next = tokens.peek(1);
        return tokens.at("takes", "stays")
                && next.isName()
                && !next.startsLine()
                && !next.is("attached")
                && !next.is("in");
    }

    private PlacementOptions options() {
        Expr condition = null;
        String onlyIf = "";
        if (tokens.accept("[")) {
            Span start = tokens.peek().span();
            condition = expressions.expression();
            tokens.skipTo("\"]\"", token -> token.is("]"));
            onlyIf = tokens.since(start).text().strip();
            tokens.expect("]");
        }
        return new PlacementOptions(
                condition, onlyIf, tokens.at("takes") ? door() : null, tokens.at("stays") ? staysGone() : null);
    }

    private PlacementOptions.Door door() {
        Span first = tokens.next().span();
        Expr.Name traveller = tokens.name(A_KIND);
        tokens.expect("by");
        Expr.Name event = tokens.name("an event");
        if (!tokens.accept("to")) {
            return new PlacementOptions.Door(traveller, event, List.of(), tokens.since(first));
        }
        Span start = tokens.peek().span();
        List<Expr> spot = expressions.bracketed(expressions::expression);
        if (spot.size() != 2) {
            tokens.fail("Write the spot where it arrives as (x, y)", tokens.since(start));
        }
        return new PlacementOptions.Door(traveller, event, spot, tokens.since(first));
    }

    private PlacementOptions.StaysGone staysGone() {
        Span start = tokens.next().span();
        tokens.expect("gone");
        Expr.Name flag = tokens.accept("as") ? tokens.name("a variable") : null;
        return new PlacementOptions.StaysGone(flag, tokens.since(start));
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
        EffectVerb verb = actions.atAssignment() || atOwnersAssignment() ? EffectVerb.SET : verb(tokens.peek());
        Span word =
                verb == EffectVerb.SET ? tokens.peek().span() : tokens.next().span();
        Span start = tokens.peek().span();
        Effect effect = switch (verb) {
            case SEND -> send();
            case SPAWN ->
                new Effect.Spawn(placement(false), tokens.accept("in") ? tokens.name("a state of the game") : null);
            case DESTROY -> new Effect.Destroy(tokens.at("other") ? tokens.name("other") : null, word);
            case RESPAWN -> new Effect.Respawn(tokens.at("other") ? tokens.name("other") : null, word);
            case CHECKPOINT -> new Effect.Checkpoint(word);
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
        if (atOwnersAssignment()) {
            return ownersAssignment();
        }
        if (tokens.peek().isName() && actions.atAssignment()) {
            Action.Assign assign = actions.assignment();
            return new Effect.Assign(null, assign.target(), assign.value());
        }
        if (tokens.peek().isName()) {
            unknown(tokens.peek().text(), tokens.peek().span(), "effects", EffectVerb.values());
        }
        Expr.Name missing = tokens.missing("an effect, such as send HIT");
        tokens.next();
        return new Effect.Assign(null, missing, missing);
    }

    private boolean atOwnersAssignment() {
        return tokens.peek().isName() && tokens.peek(1).is(".") && ActionParser.assigns(tokens.peek(3));
    }

    /** In {@code Game.gold += 1}, the old value is the owner's too. */
    private Effect ownersAssignment() {
        Expr.Name owner = tokens.name(A_KIND);
        tokens.next();
        Action.Assign assign = actions.assignment();
        Expr.Name target = assign.target();
        Expr old = new Expr.Member(
                owner,
                target,
                new Span(
                        owner.span().source(),
                        owner.span().start(),
                        target.span().end()));
        return new Effect.Assign(
                owner,
                target,
                assign.value() instanceof Expr.Binary update && update.left().equals(target)
                        ? new Expr.Binary(update.operator(), old, update.right(), tokens.since(owner.span()))
                        : assign.value());
    }

    private void unknown(String word, Span span, String what, Keyword[] known) {
        List<String> words = Keyword.words(known);
        tokens.fail(Names.unknown(word, "one of the " + what + " " + Names.listed(words, "and"), words), span);
    }
}
