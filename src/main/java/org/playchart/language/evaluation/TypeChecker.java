package org.playchart.language.evaluation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.playchart.language.FormalParameter;
import org.playchart.language.Keyword;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Operator;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.syntax.Expr;

/** Turns expressions into terms: resolves their names in a scope, and checks their types. */
public final class TypeChecker<C extends TermContext> {
    private final TermScope<C> scope;
    private final List<Type> enums;

    public TypeChecker(TermScope<C> scope, List<Type> enums) {
        this.scope = scope;
        this.enums = enums;
    }

    public Term<C> term(Expr expression) {
        return hinted(expression, null);
    }

    /** A term whose value may be stored where {@code wanted} is. */
    public Term<C> term(Expr expression, Type wanted) {
        return checked(hinted(expression, wanted), wanted, expression.span());
    }

    /** A call's arguments, given by position or by name, in the order of the parameters. */
    public List<Term<C>> arguments(Expr.Call call, List<FormalParameter> formals) {
        String callee = call.function().name();
        List<String> names = formals.stream().map(FormalParameter::name).toList();
        Map<Integer, Term<C>> given = new HashMap<>();
        for (Expr.Argument argument : call.arguments()) {
            Expr.Name name = argument.name();
            int index = name == null ? given.size() : names.indexOf(name.name());
            if (name != null && index < 0) {
                throw new LabelException(Names.unknown(name.name(), "a parameter of " + callee, names), name.span());
            }
            if (index >= formals.size()) {
                throw new LabelException(
                        callee + " takes " + (names.isEmpty() ? "no values" : "only " + Names.listed(names, "and")),
                        argument.value().span());
            }
            if (given.put(index, term(argument.value(), formals.get(index).type())) != null) {
                throw new LabelException(
                        names.get(index) + " is given twice", argument.value().span());
            }
        }
        return IntStream.range(0, formals.size())
                .mapToObj(index ->
                        Objects.requireNonNullElseGet(given.get(index), () -> fallback(call, formals.get(index))))
                .toList();
    }

    private Term<C> fallback(Expr.Call call, FormalParameter formal) {
        Value fallback = formal.fallback();
        if (fallback == null) {
            throw new LabelException(call.function().name() + " needs a value for " + formal.name(), call.span());
        }
        return new Term.Constant<>(fallback);
    }

    /** The hint tells apart enums that share a value's name. */
    private Term<C> hinted(Expr expression, @Nullable Type hint) {
        if (expression instanceof Expr.Literal literal) {
            return new Term.Constant<>(literal.value());
        } else if (expression instanceof Expr.Template template) {
            return new Term.Join<>(template.parts().stream().map(this::term).toList());
        } else if (expression instanceof Expr.Fixed fixed) {
            return new Term.Fixed<>(term(fixed.value(), Type.NUM), fixed.decimals());
        } else if (expression instanceof Expr.Name name) {
            return scope.name(name)
                    .filter(found -> found.type().equals(hint) || !scope.yieldsToEnums(name))
                    .orElseGet(() -> enumValue(
                            name, hint != null && hint.values().contains(name.name()) ? List.of(hint) : enums));
        } else if (expression instanceof Expr.Member member) {
            return scope.member(member, this).orElseGet(() -> qualifiedEnumValue(member));
        } else if (expression instanceof Expr.Call call) {
            return call(call);
        } else if (expression instanceof Expr.Not not) {
            return new Term.Not<>(term(not.operand(), Type.BOOL));
        } else if (expression instanceof Expr.Negate negate) {
            return new Term.Negate<>(term(negate.operand(), Type.NUM));
        } else if (expression instanceof Expr.Conditional choice) {
            Term<C> condition = term(choice.condition(), Type.BOOL);
            Term<C> then = hinted(choice.then(), hint);
            Term<C> otherwise = alike(then, choice.otherwise());
            return new Term.Conditional<>(wider(then, otherwise), condition, then, otherwise);
        }
        return binary((Expr.Binary) expression);
    }

    private Term<C> binary(Expr.Binary binary) {
        return switch (binary.operator()) {
            case OR, AND ->
                operation(binary, Type.BOOL, term(binary.left(), Type.BOOL), term(binary.right(), Type.BOOL));
            case EQUAL, UNEQUAL -> equality(binary);
            case LESS, AT_MOST, GREATER, AT_LEAST ->
                operation(binary, Type.BOOL, term(binary.left(), Type.NUM), term(binary.right(), Type.NUM));
            case PLUS, MINUS, TIMES, DIVIDE, MODULO -> arithmetic(binary, term(binary.left()), term(binary.right()));
        };
    }

    private Term<C> equality(Expr.Binary binary) {
        Term<C> left = term(binary.left());
        Term<C> right = alike(left, binary.right());
        if (!left.type().isText()) {
            return operation(binary, Type.BOOL, left, right);
        }
        Term<C> same = new Term.SameText<>(left, right);
        return binary.operator() == Operator.EQUAL ? same : new Term.Not<>(same);
    }

    private Term<C> arithmetic(Expr.Binary binary, Term<C> left, Term<C> right) {
        if (binary.operator() == Operator.PLUS
                && (left.type().isText() || right.type().isText())) {
            return new Term.Join<>(List.of(left, right));
        }
        Type type = wider(
                checked(left, Type.NUM, binary.left().span()),
                checked(right, Type.NUM, binary.right().span()));
        return operation(binary, binary.operator() == Operator.DIVIDE ? Type.NUM : type, left, right);
    }

    private Term<C> operation(Expr.Binary binary, Type type, Term<C> left, Term<C> right) {
        return new Term.Binary<>(binary.operator(), type, left, right, binary.span());
    }

    private Term<C> call(Expr.Call call) {
        BuiltInFunction function = BuiltInFunction.named(call.function().name()).orElse(null);
        if (function == null) {
            return scope.call(call, this).orElseThrow(() -> {
                List<String> known = new ArrayList<>(scope.functions());
                known.addAll(Keyword.words(BuiltInFunction.values()));
                return new LabelException(
                        Names.unknown(call.function().name(), "a function", known),
                        call.function().span());
            });
        }
        if (call.arguments().size() != function.arity()
                || call.arguments().stream().anyMatch(argument -> argument.name() != null)) {
            throw new LabelException("Write " + function.usage(), call.span());
        }
        if (function.isRandom() && !scope.allowsRandom()) {
            throw new LabelException(
                    function.word()
                            + " is random, so it is allowed only in actions, starting values, delays and a choice's branches",
                    call.span());
        }
        Type wanted = function == BuiltInFunction.ROLL ? Type.INT : Type.NUM;
        List<Term<C>> operands = call.arguments().stream()
                .map(argument -> term(argument.value(), wanted))
                .toList();
        boolean whole = operands.stream().allMatch(operand -> operand.type().equals(Type.INT));
        return new Term.Call<>(function, function.result(whole), operands);
    }

    private Term<C> qualifiedEnumValue(Expr.Member member) {
        List<Type> owner = enums.stream()
                .filter(type -> type.name().equals(member.owner().span().text()))
                .toList();
        if (owner.isEmpty()) {
            throw new LabelException("\"" + member.span().text() + "\" is not known here", member.span());
        }
        return enumValue(member.member(), owner);
    }

    private Term<C> enumValue(Expr.Name name, List<Type> candidates) {
        List<Type> owners = candidates.stream()
                .filter(type -> type.values().contains(name.name()))
                .toList();
        if (owners.isEmpty()) {
            List<String> known = new ArrayList<>(scope.names());
            known.addAll(List.of("true", "false"));
            candidates.forEach(type -> known.addAll(type.values()));
            throw new LabelException(Names.unknown(name.name(), "a variable", known), name.span());
        }
        Type owner = owners.get(0);
        if (owners.size() > 1) {
            throw new LabelException(
                    "Several enums have a value " + name.name() + ". Say which, as in " + owner.name() + "."
                            + name.name(),
                    name.span());
        }
        return new Term.Constant<>(new Value(owner, owner.values().indexOf(name.name()), ""));
    }

    private Term<C> alike(Term<C> first, Expr second) {
        return term(second, first.type().isNumber() ? Type.NUM : first.type());
    }

    private Type wider(Term<C> one, Term<C> other) {
        return one.type().accepts(other.type()) ? one.type() : other.type();
    }

    private Term<C> checked(Term<C> term, Type wanted, Span span) {
        if (wanted.accepts(term.type())) {
            return term;
        }
        if (wanted.isNumber() && term.type().isNumber()) {
            throw new LabelException(
                    "A whole number is needed, and " + span.text() + " may have a fraction. Use round(…) or floor(…)",
                    span);
        }
        throw new LabelException(
                "Expected " + wanted.described() + ", but " + span.text() + " is "
                        + term.type().described(),
                span);
    }
}
