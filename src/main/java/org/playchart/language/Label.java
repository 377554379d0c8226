package org.playchart.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A transition's text, {@code triggers [guard] / actions}, any part of which may be missing. */
public record Label(List<Trigger> triggers, @Nullable Expr guard, List<Action> actions) {
    public static Label parse(String source) {
        return new LabelParser(new Tokens(source)).label();
    }
}
