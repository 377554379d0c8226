package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Tells the format's own keys on a path from a designer's ids and names, which may be spelled just like them. */
public final class TreeKeys {
    /** Stands for any id. */
    public static final String ID = "*";

    /** What these hold goes by ids or names. */
    private static final Set<String> BY_ID = Set.of("""
            charts states transitions variables events inputs commands parameters enums values deleted moved with rename
            notes tests translations kinds props clips keys while tiles legend""".split("\\s"));

    private TreeKeys() {}

    /** The path with {@link #ID} in place of each id. */
    public static List<String> of(List<String> path) {
        List<String> keys = new ArrayList<>(path.size());
        for (String step : path) {
            // A language holds its lines by their ids.
            boolean isId = BY_ID.contains(Nodes.step(keys, 0))
                    || (keys.size() == 2 && keys.get(0).equals("translations"));
            keys.add(isId && !step.equals(ProjectTree.ORDER) ? ID : step);
        }
        return keys;
    }

    /** As {@link Nodes#step}, for comparing with a key. */
    public static String step(List<String> path, int back) {
        return Nodes.step(of(path), back);
    }
}
