package org.playchart.engine.choice;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledVariable;
import org.playchart.compiler.StateTerm;
import org.playchart.compiler.ValueSlot;
import org.playchart.language.Operator;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Expr;
import org.playchart.language.text.Captions;

/** Says what a guard still needs, in words that a player could read. {@code view} sees the event's arguments. */
record BlockedReason(
        CompiledChart chart, CompiledTransition transition, List<ValueSlot> parameters, ChartContext view) {
    private static final Pattern POSSESSION = Pattern.compile("(?:has|have|got) (.+)");

    String of(List<Requirement> unmet) {
        return Captions.capitalised(all(unmet));
    }

    private String all(List<Requirement> requirements) {
        return requirements.stream()
                .filter(each -> !each.isMet(view))
                .map(this::any)
                .distinct()
                .collect(Collectors.joining("; "));
    }

    private String any(Requirement requirement) {
        List<Requirement> alternatives = requirement.alternatives();
        return alternatives.size() == 1
                ? single(alternatives.get(0))
                : alternatives.stream().map(each -> all(each.all())).collect(Collectors.joining(", or "));
    }

    private String single(Requirement requirement) {
        Expr syntax = requirement.syntax();
        boolean wanted = requirement.wanted();
        if (requirement.term() instanceof StateTerm.IsActive in) {
            CompiledState parent = in.state().parent();
            return parent.isRegion() || parent.linked().isPresent()
                    ? condition(wanted, parent.name() + " is " + in.state().name())
                    : (wanted ? "only in " : "not in ") + in.state().name();
        } else if (syntax instanceof Expr.Call call && call.function().name().equals("has")) {
            return possession(wanted, item(call));
        } else if (syntax instanceof Expr.Name name) {
            String words = Captions.words(name.name());
            Matcher owned = POSSESSION.matcher(words);
            return owned.matches()
                    ? possession(wanted, owned.group(1))
                    : condition(wanted, words.replaceFirst("^is ", ""));
        } else if (syntax instanceof Expr.Binary binary) {
            return comparison(binary, requirement);
        }
        return condition(wanted, syntax.span().text());
    }

    private String comparison(Expr.Binary binary, Requirement requirement) {
        // Unequal texts are typed as the negation of equal ones.
        List<Term<ChartContext>> sides = (requirement.term() instanceof Term.Not<ChartContext> not
                        ? not.operand()
                        : requirement.term())
                .operands();
        boolean swapped = rank(binary.right(), sides.get(1)) > rank(binary.left(), sides.get(0));
        Expr subject = swapped ? binary.right() : binary.left();
        Term<ChartContext> measured = sides.get(swapped ? 1 : 0);
        Value now = measured.value(view);
        Value bound = sides.get(swapped ? 0 : 1).value(view);
        Operator operator = binary.operator();
        String name = name(subject, measured);
        // A clock's reading would change as it is read.
        String reading = measured instanceof StateTerm.Time ? "" : " (now " + now.described() + ")";
        if (operator == Operator.EQUAL || operator == Operator.UNEQUAL) {
            return (operator == Operator.EQUAL) == requirement.wanted()
                    ? condition(true, name + " is " + bound.described()) + reading
                    : condition(false, name + " is " + bound.described());
        }
        boolean more =
                ((operator == Operator.GREATER || operator == Operator.AT_LEAST) != swapped) == requirement.wanted();
        boolean strict = (operator == Operator.GREATER || operator == Operator.LESS) == requirement.wanted();
        if (more && strict && bound.number() == 0 && now.number() == 0) {
            return "no " + name;
        }
        return "needs " + (more ? (strict ? "more than " : "at least ") : (strict ? "less than " : "at most "))
                + bound.shown() + " " + name + reading;
    }

    /** How well a side serves as the subject: in {@code price <= gold} and {@code 5 <= gold}, it is gold. */
    private static int rank(Expr side, Term<ChartContext> term) {
        if (term instanceof ValueSlot slot) {
            return slot.role() == ValueSlot.Role.VARIABLE ? 3 : slot.role() == ValueSlot.Role.INPUT ? 2 : 1;
        }
        return term instanceof Term.Constant<ChartContext> ? 0 : side instanceof Expr.Call ? 2 : 1;
    }

    private String name(Expr subject, Term<ChartContext> term) {
        if (term instanceof StateTerm.Time time) {
            return "seconds in " + time.state().name();
        } else if (subject instanceof Expr.Call call && call.function().name().equals("amount")) {
            return item(call);
        }
        return subject instanceof Expr.Name name
                ? Captions.words(name.name())
                : subject.span().text();
    }

    /** The item that a bag's function asks about. */
    private String item(Expr.Call call) {
        Expr item = call.arguments().get(1).value();
        String name = item instanceof Expr.Member member
                ? member.member().name()
                : item.span().text();
        return parameters.stream()
                .filter(slot -> slot.name().equals(name))
                .<CompiledVariable>map(slot -> slot)
                .findFirst()
                .or(() -> chart.visible(name, transition.source(), transition.use()))
                .map(variable -> variable.term().text(view))
                .orElse(name);
    }

    private static String possession(boolean wanted, String thing) {
        return (wanted ? "needs " : "already have ") + thing;
    }

    private static String condition(boolean wanted, String fact) {
        return (wanted ? "only when " : "not when ") + fact;
    }
}
