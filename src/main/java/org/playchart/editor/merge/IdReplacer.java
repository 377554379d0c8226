package org.playchart.editor.merge;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.compare.UnstableIds;

/** Gives the things of one list, such as a chart's states, other ids wherever those are used. */
record IdReplacer(String list, Map<String, String> ids) {
    /** For each key that holds ids, the list of their things. */
    private static final Map<String, String> LISTS = Map.of(
            "while",
            ProjectTree.STATES,
            "freezes",
            ProjectTree.STATES,
            "replacement",
            ProjectTree.STATES,
            "inside",
            ProjectTree.STATES,
            ProjectTree.IN,
            ProjectTree.STATES,
            "keys",
            "events",
            "chart",
            ProjectTree.CHARTS,
            "legend",
            "tiles");

    private static final Pattern WORD = Pattern.compile("[^/ ]+");
    private static final Pattern STEP = Pattern.compile("[^/]+");
    private static final Pattern LATER_STEP = Pattern.compile("(?<=/)[^/]+");
    private static final Pattern RANDOM = Pattern.compile("[a-z]+-[0-9a-z]{7,}");

    /** Whether the editor made it up, so that two things with this id are surely one. */
    static boolean isRandom(String id) {
        return RANDOM.matcher(id).matches();
    }

    /** The map gives the new id of the thing at each path. */
    static ProjectTree replace(ProjectTree tree, Map<List<String>, String> things) {
        Map<List<String>, Map<String, String>> byList = new LinkedHashMap<>();
        things.forEach((path, id) -> {
            String old = Nodes.step(path, 0);
            if (ProjectTree.is(ProjectTree.VARIABLES, path)) {
                tree.put(Nodes.within(path, "id"), id);
            } else if (ProjectTree.is(ProjectTree.ARROWS, path) || path.get(0).equals("tests") || path.size() > 4) {
                UnstableIds.rekey(tree, Nodes.above(path, 1), tree.orderAround(path), Map.of(old, id));
            } else {
                // A random id means one thing in the whole project.
                byList.computeIfAbsent(
                                isRandom(old) ? List.of(Nodes.step(path, 1)) : Nodes.above(path, 1),
                                unused -> new HashMap<>())
                        .put(old, id);
            }
        });
        // What is in a chart comes first, as the chart's own id may change.
        byList.forEach((list, ids) -> {
            if (list.size() > 2) {
                new IdReplacer(Nodes.step(list, 0), ids).inChart(tree, list.get(1));
            }
        });
        byList.forEach((list, ids) -> {
            if (list.size() <= 2) {
                tree.put(List.of(), new IdReplacer(Nodes.step(list, 0), ids).replaced(List.of(), tree.root()));
            }
        });
        // A variable's key holds its state's id, so the tree is made afresh.
        return ProjectTree.of(tree.project());
    }

    private void inChart(ProjectTree tree, String chart) {
        Stream.concat(
                        Stream.of(List.of(ProjectTree.CHARTS, chart)),
                        tree.items(ProjectTree.KINDS).stream()
                                .filter(kind -> tree.text(kind, "chart").equals(chart)))
                .forEach(path -> tree.put(path, replaced(path, Nodes.map(tree.get(path)))));
        for (List<String> language : tree.items(List.of("translations"))) {
            Map<String, Object> lines = new LinkedHashMap<>();
            Nodes.map(tree.get(language))
                    .forEach((id, line) -> lines.put(id.contains("/" + chart + "/") ? id(id, LATER_STEP) : id, line));
            tree.put(language, lines);
        }
    }

    private Object replaced(List<String> path, Object value) {
        if (value instanceof Map) {
            Map<String, Object> replaced = new LinkedHashMap<>();
            Nodes.map(value)
                    .forEach((key, node) -> replaced.put(key(path, key), replaced(Nodes.within(path, key), node)));
            return replaced;
        } else if (value instanceof List<?> items) {
            return items.stream().map(item -> replaced(path, item)).toList();
        } else if (value instanceof String text && path.equals(List.of("dismissed"))) {
            return id(text, WORD);
        }
        return value instanceof String text && (listNamedAt(path).equals(list) || isRandom(text))
                ? id(text, STEP)
                : value;
    }

    private String key(List<String> path, String key) {
        String holder = TreeKeys.step(path, 0);
        if (TreeKeys.step(path, 1).equals("translations")) {
            return id(key, LATER_STEP);
        }
        // A layer is in a list of tiles too, but only the stage's own has tiles in it.
        boolean isOurs = holder.matches("tiles|legend")
                ? (list.equals("tiles") && path.size() == 2)
                : LISTS.getOrDefault(holder, holder).equals(list);
        return isOurs || isRandom(key.substring(key.lastIndexOf('/') + 1)) ? id(key, STEP) : key;
    }

    /** The list of the things whose ids are the value at the path. Another word if it holds none. */
    private static String listNamedAt(List<String> path) {
        String key = TreeKeys.step(path, 0);
        String holder = TreeKeys.step(path, 1);
        if (key.equals(ProjectTree.ORDER) || holder.equals("legend")) {
            return holder.equals("tiles") && path.size() > 3 ? "" : LISTS.getOrDefault(holder, holder);
        } else if (key.equals("to") || key.equals("initial")) {
            List<String> owner = Nodes.above(path, 1);
            return ProjectTree.is(ProjectTree.ARROWS, owner)
                            || ProjectTree.is(ProjectTree.STATES, owner)
                            || Nodes.above(owner, 1).equals(List.of(ProjectTree.CHARTS))
                    ? ProjectTree.STATES
                    : "";
        } else if (holder.equals("runs") && key.equals("type")) {
            return ProjectTree.CHARTS;
        }
        return key.equals(ProjectTree.orderOf(ProjectTree.STATES)) ? ProjectTree.STATES : LISTS.getOrDefault(key, "");
    }

    /** An id may be made of others, which the pattern finds. */
    private String id(String text, Pattern steps) {
        return ids.containsKey(text)
                ? ids.get(text)
                : steps.matcher(text)
                        .replaceAll(step -> Matcher.quoteReplacement(ids.getOrDefault(step.group(), step.group())));
    }
}
