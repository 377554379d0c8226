package org.playchart.editor.merge;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.UnstableIds;

/** Gives things of a tree other ids, wherever those are used. */
record IdReplacer(Map<String, String> ids) {
    /** The editor's ids cannot be anything else, so they are replaced in any text. Others are only in these fields. */
    private static final Set<String> ID_FIELDS =
            Set.of("id", "to", "freezes", "chart", "replacement", "inside", "dismissed");

    private static final Pattern STEP = Pattern.compile("[^/ ]+");
    private static final Pattern RANDOM = Pattern.compile("[a-z]+-[0-9a-z]{7,}");

    /** Whether the editor made it up, so that two things with this id are surely one. */
    static boolean isRandom(String id) {
        return RANDOM.matcher(id).matches();
    }

    /** The map gives the new id of the thing at each path. */
    static ProjectTree replace(ProjectTree tree, Map<List<String>, String> things) {
        Map<String, Map<String, String>> byChart = new HashMap<>();
        things.forEach((path, id) -> {
            String old = Nodes.step(path, 0);
            if (ProjectTree.is(ProjectTree.VARIABLES, path)) {
                tree.put(Nodes.within(path, "id"), id);
            } else if (ProjectTree.is(ProjectTree.ARROWS, path) || path.get(0).equals("tests") || path.size() > 4) {
                UnstableIds.rekey(tree, Nodes.above(path, 1), tree.orderAround(path), Map.of(old, id));
            } else {
                boolean inChart = path.size() > 2 && path.get(0).equals(ProjectTree.CHARTS) && !isRandom(old);
                byChart.computeIfAbsent(inChart ? path.get(1) : "", unused -> new HashMap<>())
                        .put(old, id);
            }
        });
        Map<String, String> everywhere = Objects.requireNonNullElse(byChart.remove(""), Map.of());
        byChart.forEach((chart, ids) -> new IdReplacer(ids).inChart(tree, chart));
        // A variable's key holds its state's id, so the tree is made afresh.
        return ProjectTree.of(new ProjectTree(new IdReplacer(everywhere).replaced("", "", tree.root())).project());
    }

    private void inChart(ProjectTree tree, String chart) {
        Stream.concat(
                        Stream.of(List.of(ProjectTree.CHARTS, chart)),
                        tree.items(ProjectTree.KINDS).stream()
                                .filter(kind -> tree.text(kind, "chart").equals(chart)))
                .forEach(path -> tree.put(path, replaced("", "", Nodes.map(tree.get(path)))));
        for (List<String> language : tree.items(List.of("translations"))) {
            Map<String, Object> lines = new LinkedHashMap<>();
            Nodes.map(tree.get(language))
                    .forEach((id, line) -> lines.put(id.contains("/" + chart + "/") ? id(id) : id, line));
            tree.put(language, lines);
        }
    }

    private Object replaced(String outer, String key, Object value) {
        if (value instanceof Map) {
            Map<String, Object> replaced = new LinkedHashMap<>();
            Nodes.map(value)
                    .forEach((inner, node) -> replaced.put(
                            node instanceof Map || key.equals("keys") || key.equals("inputs") ? id(inner) : inner,
                            replaced(key, inner, node)));
            return replaced;
        } else if (value instanceof List<?> items) {
            return items.stream()
                    .map(item -> replaced(outer, key.equals("initial") ? "to" : key, item))
                    .toList();
        }
        boolean holdsId = ID_FIELDS.contains(key)
                || key.isEmpty()
                || key.startsWith("#")
                || outer.equals("legend")
                || (outer.equals("runs") && key.equals("type"));
        return value instanceof String text && (holdsId || isRandom(text)) ? id(text) : value;
    }

    /** An id may be made of others. */
    private String id(String text) {
        return ids.containsKey(text)
                ? ids.get(text)
                : STEP.matcher(text)
                        .replaceAll(step -> Matcher.quoteReplacement(ids.getOrDefault(step.group(), step.group())));
    }
}
