package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.playchart.chart.Generated;

/** Rearranges a file's JSON as a {@link ProjectTree}. {@link FileBuilder} does the reverse. */
final class TreeBuilder {
    static final List<String> GRID_KEYS = List.of("origin", "legend", "rows");

    /** Lists whose items are told apart by what they hold, even if some have names. */
    private static final Set<String> UNKEYED = Set.of("show", "move");

    private final Map<String, Map<String, Object>> members = new LinkedHashMap<>();
    private final Map<String, Object> layout;

    private TreeBuilder(Map<String, Object> layout) {
        this.layout = layout;
    }

    /** Takes the file apart. */
    static Map<String, Object> tree(Map<String, Object> file) {
        Map<String, Object> layouts = Nodes.map(file.remove("layout"));
        for (Object chart : Nodes.list(file.get(ProjectTree.CHARTS))) {
            new TreeBuilder(Nodes.map(layouts.remove(id(chart)))).chart(Nodes.map(chart));
        }
        for (Object type : Nodes.list(file.get("enums"))) {
            Nodes.map(type)
                    .computeIfPresent(
                            "values",
                            (key, values) -> Nodes.list(values).stream()
                                    .map(value ->
                                            value instanceof Map ? value : Nodes.copy(Map.of(ProjectTree.NAME, value)))
                                    .toList());
        }
        for (Object kind : Nodes.list(Nodes.map(file.get("stage")).get("kinds"))) {
            Map<String, Object> keys = Nodes.map(Nodes.map(kind).get("keys"));
            keys.put(ProjectTree.ORDER, List.copyOf(keys.keySet()));
            groupCells(kind);
            Nodes.map(Nodes.map(kind).get("while")).values().forEach(TreeBuilder::groupCells);
        }
        keyLists(file);
        return file;
    }

    private void chart(Map<String, Object> chart) {
        ProjectTree.MEMBERS.forEach(key -> members(key).put(ProjectTree.ORDER, List.of()));
        state(chart, "");
        chart.putAll(members);
        layout.keySet().removeAll(List.of("states", "collapsed", "arrows"));
        chart.put("layout", layout);
    }

    private void state(Map<String, Object> state, String id) {
        if (state.containsKey("runs")) {
            Map<String, Object> link = grouped(state, List.of("with", "rename"));
            Nodes.set(link, "type", state.put("runs", link));
        }
        for (String key : ProjectTree.MEMBERS) {
            List<String> order = new ArrayList<>();
            for (Object item : Nodes.list(state.remove(key))) {
                Map<String, Object> member = Nodes.map(item);
                String own = id(member);
                if (key.equals(ProjectTree.ARROWS) && Generated.is(own)) {
                    continue;
                }
                // A variable's id is unique only in its state.
                String unique = key.equals(ProjectTree.VARIABLES) ? id + "." + own : own;
                Nodes.set(member, "id", key.equals(ProjectTree.VARIABLES) ? own : null);
                member.put(ProjectTree.IN, id);
                members(key).put(unique, member);
                order.add(unique);
                if (key.equals(ProjectTree.STATES)) {
                    box(member, own);
                    state(member, own);
                } else if (key.equals(ProjectTree.ARROWS)) {
                    Nodes.set(
                            member,
                            ProjectTree.ROUTE,
                            Nodes.map(layout.get("arrows")).get(own));
                }
            }
            Nodes.set(state, ProjectTree.orderOf(key), order.isEmpty() ? null : order);
        }
    }

    private void box(Map<String, Object> state, String id) {
        List<Object> box = Nodes.list(Nodes.map(layout.get("states")).get(id));
        Object open = Nodes.map(layout.get("collapsed")).get(id);
        if (!box.isEmpty()) {
            state.put(ProjectTree.POSITION, box.subList(0, 2));
            state.put(open == null ? ProjectTree.SIZE : ProjectTree.COLLAPSED, box.subList(2, 4));
        }
        if (open != null) {
            state.put(ProjectTree.SIZE, open);
            state.putIfAbsent(ProjectTree.COLLAPSED, open);
        }
    }

    private Map<String, Object> members(String key) {
        return members.computeIfAbsent(key, unused -> new LinkedHashMap<>());
    }

    private static void groupCells(Object scene) {
        for (Object layer : Nodes.list(Nodes.map(scene).get("tiles"))) {
            Nodes.map(layer).put(ProjectTree.CELLS, grouped(Nodes.map(layer), GRID_KEYS));
        }
    }

    private static Map<String, Object> grouped(Map<String, Object> node, List<String> keys) {
        Map<String, Object> group = new LinkedHashMap<>();
        keys.forEach(key -> Nodes.set(group, key, node.remove(key)));
        return group;
    }

    private static void keyLists(Map<String, Object> node) {
        node.replaceAll((key, value) -> {
            Object keyed = value instanceof List && !UNKEYED.contains(key) ? keyed(Nodes.list(value)) : value;
            if (keyed instanceof Map) {
                keyLists(Nodes.map(keyed));
            }
            return keyed;
        });
    }

    /** The list itself unless each item has an id of its own. */
    private static Object keyed(List<Object> items) {
        Map<String, Object> byId = new LinkedHashMap<>();
        for (Object item : items) {
            if (!(item instanceof Map) || id(item).isEmpty() || byId.put(id(item), item) != null) {
                return items;
            }
        }
        items.forEach(item -> Nodes.map(item).remove("id"));
        byId.put(ProjectTree.ORDER, List.copyOf(byId.keySet()));
        return items.isEmpty() ? items : byId;
    }

    private static String id(Object thing) {
        Map<String, Object> fields = Nodes.map(thing);
        return Nodes.text(fields.containsKey("id") ? fields.get("id") : fields.get(ProjectTree.NAME));
    }
}
