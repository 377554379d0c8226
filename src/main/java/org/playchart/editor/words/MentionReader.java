package org.playchart.editor.words;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.playchart.language.Builtin;
import org.playchart.language.Lexer;
import org.playchart.language.Quotes;
import org.playchart.language.Span;
import org.playchart.language.Token;
import org.playchart.stage.simulation.StagePlan;

/** Tells the part that each name plays from the signs around it, so that a mistake elsewhere in the text hides nothing. */
final class MentionReader {
    private static final Set<String> OPERATORS = Set.of("and", "or", "not", "true", "false", "if", "else");
    private static final Set<String> TRIGGERS = Set.of("after", "every", "done", "any", "always");
    private static final Set<String> STATEMENTS = Set.of("raise", "send", "cancel", "reseed", "log");
    private static final Set<String> SENDERS = Set.of("raise", "send", "cancel", "all");
    private static final Set<String> ASSIGNMENTS = Set.of("=", "+=", "-=", "*=", "/=");
    private static final Set<String> OF_STATES = Set.of("in", "time", "done");
    private static final Set<String> OF_KINDS = Set.of("touch", "count", "gap", "angleTo", "sees", "nearest", "click");
    private static final Set<String> OF_KEYS = Set.of("press", "release", "held", "axis", "blocked");
    private static final Mention NO_CALL = new Mention(Span.whole(""), "", Mention.Role.FUNCTION, "", "");

    private enum Zone {
        TRIGGER,
        CONDITION,
        ACTIONS
    }

    private final List<Token> tokens;
    private final Grammar grammar;
    private final Map<Integer, Mention> byToken = new HashMap<>();
    private final List<Mention> found = new ArrayList<>();
    private final Deque<Mention> calls = new ArrayDeque<>();
    /** The names that the text itself brings into view. */
    private final Map<String, Mention> bound;

    private Zone zone;
    private boolean inBrackets;
    private int actionsStart;
    private boolean placing;
    private String touched;

    MentionReader(Span span, Grammar grammar, Map<String, Mention> bound, String touched) {
        this.tokens = Lexer.tokens(span);
        this.grammar = grammar;
        this.bound = new HashMap<>(bound);
        this.touched = touched;
        zone = isLabelled() ? Zone.TRIGGER : grammar == Grammar.ACTIONS ? Zone.ACTIONS : Zone.CONDITION;
        placing = grammar == Grammar.PLACEMENT;
    }

    static List<Mention> inHoles(Span words, Map<String, Mention> bound, String touched) {
        return Quotes.holes(words).stream()
                .flatMap(hole -> new MentionReader(hole, Grammar.EXPRESSION, bound, touched).read().stream())
                .toList();
    }

    List<Mention> read() {
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            if (token.isName()) {
                name(at);
            } else if (token.is("(")) {
                calls.push(byToken.getOrDefault(at - 1, NO_CALL));
            } else if (token.is(")")) {
                calls.poll();
            } else if (token.is("[") || token.is("]")) {
                inBrackets = token.is("[");
                zone = zone == Zone.TRIGGER ? Zone.CONDITION : zone;
            } else if (token.is("/") && isLabelled() && zone != Zone.ACTIONS && calls.isEmpty() && !inBrackets) {
                zone = Zone.ACTIONS;
                actionsStart = at + 1;
            }
        }
        return found;
    }

    private void name(int at) {
        Token token = tokens.get(at);
        boolean owned = token(at - 1).is(".");
        boolean ofNearest = owned && token(at - 2).is(")");
        String owner = !owned ? "" : token(at - (ofNearest ? 3 : 2)).text();
        Mention call = Objects.requireNonNullElse(calls.peek(), NO_CALL);
        Mention.Role role = role(at, at - (ofNearest ? 6 : owned ? 3 : 1), call);
        if (role == Mention.Role.VALUE && token.kind() == Token.Kind.QUOTED) {
            found.addAll(inHoles(
                    new Span(
                            token.span().source(),
                            token.span().start() + 1,
                            token.span().end() - 1),
                    bound,
                    touched));
            return;
        }
        Mention mention = switch (role) {
            case EVENT_PARAMETER, COMMAND_PARAMETER, PROP ->
                new Mention(token.span(), token.text(), role, call.owner(), call.name());
            default ->
                new Mention(
                        token.span(),
                        token.text(),
                        role,
                        role == Mention.Role.STATE && placing && calls.isEmpty()
                                ? Mention.GAME
                                : owner.equals("other") ? touched : owner,
                        "");
        };
        if (role == Mention.Role.LOCAL
                || (zone == Zone.TRIGGER && !mention.callee().isEmpty())) {
            bound.put(mention.name(), mention);
        } else if (role == Mention.Role.VALUE && !owned) {
            mention = bound.getOrDefault(mention.name(), mention).at(token.span());
        } else if (role == Mention.Role.KIND
                && (call.name().equals("touch") || call.name().equals("click"))) {
            touched = mention.name();
        }
        byToken.put(at, mention);
        found.add(mention);
    }

    /** {@code before} is the token before the name and its owner. */
    private Mention.Role role(int at, int before, Mention call) {
        Token token = tokens.get(at);
        Token next = token(at + 1);
        if (isOneOf(token, OPERATORS)) {
            return Mention.Role.KEYWORD;
        } else if (next.is(".")) {
            return Mention.Role.OWNER;
        } else if (!calls.isEmpty()) {
            return token(before).is("(") || token(before).is(",") ? argument(call, next) : operand(next);
        } else if (zone == Zone.TRIGGER) {
            return grammar == Grammar.RULE || isOneOf(token, TRIGGERS) ? Mention.Role.KEYWORD : Mention.Role.EVENT;
        }
        return zone == Zone.ACTIONS ? inActions(at, before) : placing ? inPlacement(at) : operand(next);
    }

    private Mention.Role argument(Mention call, Token next) {
        boolean named = zone == Zone.TRIGGER || next.is("=");
        return switch (call.role()) {
            case EVENT -> named ? Mention.Role.EVENT_PARAMETER : operand(next);
            case COMMAND -> named ? Mention.Role.COMMAND_PARAMETER : operand(next);
            case KIND -> named ? Mention.Role.PROP : operand(next);
            default ->
                call.name().equals("call") && grammar == Grammar.RULE
                        ? Mention.Role.COMMAND
                        : next.is("(")
                                ? Mention.Role.FUNCTION
                                : OF_STATES.contains(call.name())
                                        ? Mention.Role.STATE
                                        : OF_KINDS.contains(call.name())
                                                ? Mention.Role.KIND
                                                : OF_KEYS.contains(call.name()) ? Mention.Role.KEY : Mention.Role.VALUE;
        };
    }

    private Mention.Role inActions(int at, int before) {
        Token token = tokens.get(at);
        String keyword = plays(before, Mention.Role.KEYWORD) ? token(before).text() : "";
        if (SENDERS.contains(keyword)) {
            return token.is("all") && token(at + 1).isName() ? Mention.Role.KEYWORD : Mention.Role.EVENT;
        } else if (keyword.equals("sound") || keyword.equals("let")) {
            return keyword.equals("let") ? Mention.Role.LOCAL : Mention.Role.SOUND;
        }
        boolean parted = at == actionsStart
                || isOneOf(token(before), Set.of(";", "{", "}", "else"))
                || (token.startsLine() && endsValue(before));
        placing = parted ? token.is("spawn") : placing;
        if (placing && !parted) {
            return inPlacement(at);
        } else if ((!parted && !endsValue(before)) || isOneOf(token(at + 1), ASSIGNMENTS)) {
            return operand(token(at + 1));
        }
        return grammar == Grammar.RULE || isOneOf(token, STATEMENTS) || token.is("after")
                ? Mention.Role.KEYWORD
                : Mention.Role.COMMAND;
    }

    private Mention.Role inPlacement(int at) {
        Token token = tokens.get(at);
        Token next = token(at + 1);
        if (token.is("attached")
                || (token.is("by") && at > 0 && endsValue(at - 1))
                || (token.is("in") && !next.is("("))) {
            return Mention.Role.KEYWORD;
        } else if (token(at - 1).is("in")) {
            return Mention.Role.STATE;
        }
        boolean last =
                next.kind() == Token.Kind.END || next.startsLine() || isOneOf(next, Set.of(";", "in", "attached"));
        boolean function = Builtin.named(token.text()).isPresent() || StagePlan.SENSORS.contains(token.text());
        return last || (next.is("(") && !function) ? Mention.Role.KIND : operand(next);
    }

    private static Mention.Role operand(Token next) {
        return next.is("(") ? Mention.Role.FUNCTION : Mention.Role.VALUE;
    }

    private boolean endsValue(int at) {
        Token token = token(at);
        return token.is(")")
                || token.is("true")
                || token.is("false")
                || (token.kind() != Token.Kind.SIGN && !plays(at, Mention.Role.KEYWORD));
    }

    private boolean plays(int at, Mention.Role role) {
        return byToken.getOrDefault(at, NO_CALL).role() == role;
    }

    private boolean isLabelled() {
        return grammar == Grammar.LABEL || grammar == Grammar.RULE;
    }

    /** Outside the text, its end. */
    private Token token(int at) {
        return tokens.get(at < 0 ? tokens.size() - 1 : Math.min(at, tokens.size() - 1));
    }

    private static boolean isOneOf(Token token, Set<String> spellings) {
        return token.kind() != Token.Kind.QUOTED && spellings.contains(token.text());
    }
}
