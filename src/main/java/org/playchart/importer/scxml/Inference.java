package org.playchart.importer.scxml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.playchart.language.Expr;

/** Works out each variable's sort from the values that it is given. The first that can be translated decides its kind. */
final class Inference {
    private record Store(String variable, Expr value) {}

    private final EcmaSyntax syntax;
    private final Translator translator;
    private final Map<String, Sort> sorts;
    private final Deque<Store> pending = new ArrayDeque<>();
    private final Map<String, List<Store>> readers = new HashMap<>();
    /** Fills in {@code sorts}, which must be the map that the translator reads. */
    Inference(EcmaSyntax syntax, Translator translator, Map<String, Sort> sorts) {
        this.syntax = syntax;
        this.translator = translator;
        this.sorts = sorts;
    }
    /** Notes that the variable may be given this value, and says whether that could be parsed. */
    boolean add(String variable, String value) {
        try {
            Store store = new Store(variable, syntax.parse(value));
            Set.copyOf(syntax.tokens(value))
                    .forEach(token -> readers.computeIfAbsent(token, key -> new ArrayList<>())
                            .add(store));
            return pending.add(store);
        } catch (Untranslatable foreign) {
            return false;
        }
    }
    /** A sort only ever widens, so this ends. */
    void solve() {
        while (!pending.isEmpty()) {
            Store store = pending.remove();
            Sort before = sorts.get(store.variable());
            sortOf(store.value()).ifPresent(sort -> {
                if (sorts.merge(store.variable(), sort, Sort::widened) != before) {
                    pending.addAll(readers.getOrDefault(store.variable(), List.of()));
                }
            });
        }
    }

    private Optional<Sort> sortOf(Expr value) {
        try {
            return Optional.of(translator.value(value).sort());
        } catch (Untranslatable foreign) {
            return Optional.empty();
        }
    }
}
