package org.playchart.editor.stage;

import java.util.regex.Pattern;
import org.playchart.language.Numbers;
import org.playchart.language.Operator;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;

/** Changes a number that may be an expression, keeping what the designer wrote. */
public final class NumberTexts {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,12}(\\.\\d+)?");

    private NumberTexts() {}

    static boolean isNumber(String text) {
        return NUMBER.matcher(text.strip()).matches();
    }

    static String shifted(String text, double step) {
        if (step == 0) {
            return text;
        }
        if (isNumber(text)) {
            return shown(Double.parseDouble(text) + step);
        }
        Expr expression = ExpressionParser.parse(text);
        if (expression instanceof Expr.Binary sum
                && (sum.operator() == Operator.PLUS || sum.operator() == Operator.MINUS)
                && sum.right() instanceof Expr.Literal last
                && last.span().end() == text.length()) {
            return sum(
                    text.substring(0, last.span().start()).replaceFirst("\\s*[-+]\\s*$", ""),
                    step
                            + (sum.operator() == Operator.PLUS ? 1 : -1)
                                    * last.value().number());
        }
        return sum(expression instanceof Expr.Conditional ? "(" + text + ")" : text, step);
    }

    /** The fallback is for a formula. */
    public static double valueOr(String text, double fallback) {
        return isNumber(text) ? Double.parseDouble(text) : fallback;
    }

    public static String scaled(String text, double factor) {
        if (factor == 1) {
            return text;
        }
        if (isNumber(text)) {
            double value = Double.parseDouble(text) * factor;
            return shown(value < 4 ? value : Math.rint(value));
        }
        Expr expression = ExpressionParser.parse(text);
        if (expression instanceof Expr.Binary product
                && product.operator() == Operator.TIMES
                && product.right() instanceof Expr.Literal last
                && last.span().end() == text.length()) {
            return text.substring(0, last.span().start()) + shown(last.value().number() * factor);
        }
        return (expression instanceof Expr.Binary || expression instanceof Expr.Conditional ? "(" + text + ")" : text)
                + " * " + shown(factor);
    }

    private static String sum(String text, double step) {
        return step == 0 ? text : text + (step < 0 ? " - " : " + ") + shown(Math.abs(step));
    }

    private static String shown(double number) {
        return Numbers.format(Math.rint(number * 100) / 100);
    }
}
