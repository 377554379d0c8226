package org.playchart.exporter.source;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.playchart.exporter.program.Symbol;

/** Hands out names that differ from each other. */
final class Scope {
    private final Style style;
    private final Predicate<String> forbidden;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> counts = new HashMap<>();

    Scope(Style style, Predicate<String> forbidden) {
        this.style = style;
        this.forbidden = forbidden;
    }

    String take(Use use, Symbol symbol) {
        String first = style.name(use, symbol);
        String base = isBarred(use, first) ? style.instead(use, first) : first;
        boolean apart = base.contains("_")
                || base.equals(base.toUpperCase(Locale.ROOT))
                || Character.isDigit(base.charAt(base.length() - 1));
        String name = base;
        while (isBarred(use, name) || !taken.add(folded(use, name))) {
            name = base + (apart && use != Use.CLASS ? "_" : "") + (counts.merge(base, 1, Integer::sum) + 1);
        }
        return name;
    }

    void keep(Use use, String name) {
        taken.add(folded(use, name));
        taken.add(name);
    }

    boolean has(String name) {
        return taken.contains(name);
    }

    private boolean isBarred(Use use, String name) {
        return style.isReserved(use, name) || forbidden.test(name);
    }

    /** Types become files, whose names may not tell case apart. */
    private String folded(Use use, String name) {
        return (use == Use.CLASS || use == Use.TYPE) && style.scope(use) == Use.TYPE
                ? name.toLowerCase(Locale.ROOT)
                : name;
    }
}
