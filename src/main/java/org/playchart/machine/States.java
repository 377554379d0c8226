package org.playchart.machine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.State;
import org.playchart.language.Expr;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Quotes;

/** A chart's nodes in document order, found by id or by the name that a label uses. */
final class States {
    private final List<Node> all = new ArrayList<>();
    private final Map<String, Node> byId = new HashMap<>();
    private final Map<String, List<Node>> byLastName = new LinkedHashMap<>();

    States(State root) {
        add(root, null);
    }

    List<Node> all() {
        return Collections.unmodifiableList(all);
    }

    Optional<Node> withId(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    Node named(Expr.Name name) {
        String wanted = name.name();
        List<Node> candidates = byLastName.getOrDefault(lastName(wanted), List.of());
        List<Node> matches = candidates.stream()
                .filter(state -> !state.isRoot() && ("/" + state.path()).endsWith("/" + wanted))
                .toList();
        if (matches.size() == 1) {
            return matches.get(0);
        }
        // A whole path wins over paths that merely end alike, and the chart itself comes last.
        List<Node> exact = (matches.isEmpty() ? candidates : matches)
                .stream().filter(state -> state.path().equals(wanted)).toList();
        if (exact.size() == 1) {
            return exact.get(0);
        }
        throw new LabelException(
                matches.isEmpty()
                        ? Names.unknown(wanted, "a state", byLastName.keySet())
                        : "Several states are called \"" + wanted + "\". Give a path, such as "
                                + Quotes.quote(matches.get(0).path()),
                name.span());
    }

    private Node add(State state, @Nullable Node parent) {
        Node node = new Node(state, all.size(), parent);
        all.add(node);
        byId.put(state.id(), node);
        byLastName
                .computeIfAbsent(lastName(state.name()), name -> new ArrayList<>())
                .add(node);
        List<Node> inside = new ArrayList<>();
        state.children().forEach(child -> inside.add(add(child, node)));
        node.children =
                inside.stream().filter(child -> !child.kind().isHistory()).toList();
        node.histories =
                inside.stream().filter(child -> child.kind().isHistory()).toList();
        node.last = all.size() - 1;
        return node;
    }

    private static String lastName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
