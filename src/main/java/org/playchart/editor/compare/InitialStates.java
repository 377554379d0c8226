package org.playchart.editor.compare;

import java.util.List;

/** Where the states of a {@link ProjectTree} start. */
public final class InitialStates {
    private InitialStates() {}

    /** The id of the child that a state starts in only because it is the first. Empty if the state says, or has none. */
    public static String implied(ProjectTree tree, List<String> state) {
        if (tree.field(state, "initial") != null || tree.field(state, "kind") != null) {
            return "";
        }
        return Nodes.texts(tree.field(state, ProjectTree.orderOf(ProjectTree.STATES))).stream()
                .filter(id -> canStart(tree, state, id))
                .findFirst()
                .orElse("");
    }

    public static boolean canStart(ProjectTree tree, List<String> state, String id) {
        List<String> child = ProjectTree.state(state.get(1), id);
        return !id.isEmpty()
                && tree.has(child)
                && tree.owner(child).equals(state)
                && tree.field(child, "overlay") == null
                && !List.of("history", "deepHistory").contains(tree.text(child, "kind"));
    }
}
