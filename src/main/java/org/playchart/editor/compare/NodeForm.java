package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How the versions of one value in a {@link ProjectTree} are compared. */
public enum NodeForm {
    /** As a whole. */
    VALUE,
    /** Key by key, where both versions have it. */
    RECORD,
    /** Key by key. The file leaves it out when it is empty. */
    GROUP,
    /** The ids of things, of which only the order counts. */
    ORDER,
    /** Texts, each of which is there or not. */
    SET,
    /** Items with no ids, which are told apart by what they hold. */
    SEQUENCE,
    CELLS;

    private static final Set<String> GROUPS = Set.of(
            "stage",
            "while",
            "inputs",
            "with",
            "rename",
            "moved",
            "layout",
            "notes",
            "translations",
            ProjectTree.ROUTE);
    private static final Set<String> SETS = Set.of("tags", "dismissed", "inside");
    private static final Set<String> WHOLE_LISTS = Set.of("to", "initial");

    /** {@code isThing} says that it is an item of a list with ids. Missing versions do not count. */
    public static NodeForm of(List<String> path, boolean isThing, @Nullable Object... versions) {
        List<Object> values = new ArrayList<>();
        for (Object version : versions) {
            if (version != null) {
                values.add(version);
            }
        }
        String key = TreeKeys.step(path, 0);
        if (values.stream().allMatch(Map.class::isInstance)) {
            if (isThing) {
                return RECORD;
            } else if (key.equals(ProjectTree.CELLS)) {
                return CELLS;
            } else if (GROUPS.contains(key)
                    || TreeKeys.step(path, 1).equals("while")
                    || values.stream().anyMatch(value -> Nodes.map(value).containsKey(ProjectTree.ORDER))) {
                return GROUP;
            }
            // The keys of a look, a move, a body or a link mean something only for its type.
            return values.stream()
                                    .map(value -> Nodes.text(Nodes.map(value).get("type")))
                                    .distinct()
                                    .count()
                            > 1
                    ? VALUE
                    : RECORD;
        }
        if (!values.stream()
                .allMatch(value -> value instanceof List<?> items
                        && items.stream().allMatch(item -> item instanceof String || item instanceof Map))) {
            return VALUE;
        } else if (key.equals(ProjectTree.ORDER) || key.startsWith("#")) {
            return ORDER;
        }
        return isThing || SETS.contains(key) ? SET : WHOLE_LISTS.contains(key) ? VALUE : SEQUENCE;
    }
}
