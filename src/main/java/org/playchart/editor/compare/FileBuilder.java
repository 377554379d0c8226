package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.playchart.json.JsonField;

/** Makes a file's JSON from a {@link ProjectTree}. */
final class FileBuilder {
    /** For each kind of member and each state, the members in it by their keys. */
    private final Map<List<String>, Map<String, Object>> members = new HashMap<>();

    private final Map<String, Object> boxes = new HashMap<>();
    private final Map<String, Object> collapsed = new HashMap<>();
    private final Map<String, Object> routes = new HashMap<>();

    static Map<String, Object> file(Map<String, Object> tree) {
        Map<String, Object> file = Nodes.map(Nodes.copy(tree));
        Map<String, Object> layouts = new HashMap<>();
        Nodes.map(file.get(ProjectTree.CHARTS)).forEach((id, chart) -> {
            if (chart instanceof Map) {
                layouts.put(id, new FileBuilder().chart(Nodes.map(chart)));
            }
        });
        for (Object kind : Nodes.map(Nodes.map(file.get("stage")).get("kinds")).values()) {
            Nodes.map(kind)
                    .computeIfPresent(
                            "keys",
                            (key, keys) ->
                                    inOrder(Nodes.map(keys), Nodes.map(keys).remove(ProjectTree.ORDER)));
        }
        unkeyLists(file);
        file.put("layout", layouts);
        return file;
    }

    /** Returns the chart's layout. */
    private Map<String, Object> chart(Map<String, Object> chart) {
        for (String key : ProjectTree.MEMBERS) {
            Nodes.map(chart.remove(key)).forEach((id, member) -> {
                if (member instanceof Map) {
                    String owner = Nodes.text(Nodes.map(member).remove(ProjectTree.IN));
                    members.computeIfAbsent(List.of(key, owner), unused -> new LinkedHashMap<>())
                            .put(id, member);
                }
            });
        }
        state(chart, "");
        if (!members.isEmpty()) {
            throw JsonField.of(chart).invalid("A state would be inside itself, or in one that is gone");
        }
        Map<String, Object> layout = Nodes.map(chart.remove("layout"));
        layout.putAll(Map.of("states", boxes, "collapsed", collapsed, "arrows", routes));
        return layout;
    }

    private void state(Map<String, Object> state, String id) {
        Map<String, Object> link = Nodes.map(state.remove("runs"));
        Nodes.set(state, "runs", link.remove("type"));
        state.putAll(link);
        for (String key : ProjectTree.MEMBERS) {
            Map<String, Object> inside =
                    inOrder(Nodes.map(members.remove(List.of(key, id))), state.remove(ProjectTree.orderOf(key)));
            inside.forEach((own, item) -> {
                Map<String, Object> member = Nodes.map(item);
                member.putIfAbsent("id", own);
                if (key.equals(ProjectTree.ARROWS)) {
                    Nodes.set(routes, own, member.remove(ProjectTree.ROUTE));
                } else if (key.equals(ProjectTree.STATES)) {
                    box(member, own);
                    state(member, own);
                }
            });
            state.put(key, List.copyOf(inside.values()));
        }
    }

    private void box(Map<String, Object> state, String id) {
        List<Object> box = new ArrayList<>(Nodes.list(state.remove(ProjectTree.POSITION)));
        Object open = state.remove(ProjectTree.SIZE);
        Object shut = state.remove(ProjectTree.COLLAPSED);
        box.addAll(Nodes.list(shut == null ? open : shut));
        Nodes.set(boxes, id, box.size() == 4 ? box : null);
        Nodes.set(collapsed, id, shut == null ? null : open);
    }

    private static void unkeyLists(Object node) {
        Nodes.list(node).forEach(FileBuilder::unkeyLists);
        if (node instanceof Map) {
            Nodes.map(node).replaceAll((key, value) -> {
                Object plain = value instanceof Map<?, ?> things && things.get(ProjectTree.ORDER) instanceof List
                        ? unkeyed(Nodes.map(value))
                        : value;
                unkeyLists(plain);
                return plain;
            });
        }
    }

    private static List<Object> unkeyed(Map<String, Object> things) {
        Map<String, Object> ordered = inOrder(things, things.remove(ProjectTree.ORDER));
        ordered.forEach((id, item) -> {
            Map<String, Object> thing = Nodes.map(item);
            if (thing.containsKey(ProjectTree.CELLS)) {
                thing.putAll(Nodes.map(thing.remove(ProjectTree.CELLS)));
            } else if (!id.equals(thing.get(ProjectTree.NAME))) {
                thing.put("id", id);
            }
        });
        return List.copyOf(ordered.values());
    }

    private static Map<String, Object> inOrder(Map<String, Object> things, @Nullable Object order) {
        Map<String, Object> ordered = new LinkedHashMap<>();
        Nodes.texts(order).forEach(id -> Nodes.set(ordered, id, things.get(id)));
        ordered.putAll(things);
        return ordered;
    }
}
