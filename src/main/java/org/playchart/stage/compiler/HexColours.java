package org.playchart.stage.compiler;

import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.playchart.language.LabelException;
import org.playchart.language.Span;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.world.EvaluationContext;

/** Colours as a designer types them. */
public final class HexColours {
    private static final Pattern COLOUR = Pattern.compile("#(\\p{XDigit}{3}|\\p{XDigit}{6})");

    private HexColours() {}

    /** {@code #rgb} or {@code #rrggbb} as a number. */
    public static OptionalInt parse(String text) {
        if (!COLOUR.matcher(text).matches()) {
            return OptionalInt.empty();
        }
        int colour = Integer.parseInt(text.substring(1), 16);
        return OptionalInt.of(
                text.length() > 4 ? colour : ((colour & 0xf00) << 8 | (colour & 0xf0) << 4 | (colour & 0xf)) * 0x11);
    }

    static int checked(String text) {
        return parse(text)
                .orElseThrow(() -> new LabelException(
                        "\"" + text + "\" is not a colour such as #f80 or #3b82f6", Span.whole(text)));
    }

    /** Checks the colours that are written out in a term. */
    static Term<EvaluationContext> checked(Term<EvaluationContext> term) {
        if (term instanceof Term.Constant<EvaluationContext> constant) {
            checked(constant.value().text());
        } else if (term instanceof Term.Conditional<EvaluationContext> choice) {
            checked(choice.then());
            checked(choice.otherwise());
        }
        return term;
    }
}
