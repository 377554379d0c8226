package org.playchart.editor.merge;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.compare.ItemMatcher;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.model.EditorState;
import org.playchart.project.Conflict;
import org.playchart.project.Project;

/**
 * Keeps each conflict about an item with no id, such as a placement, with that item. One edit at a time it can be told
 * from its neighbours; later, one that was moved or deleted would be mistaken for another of its kind.
 */
public final class ConflictFollower {
    /** In a path, stands for the index of an item that has been deleted. */
    static final String GONE = "gone";

    private final ProjectTree before;
    private final ProjectTree after;

    private ConflictFollower(Project before, Project after) {
        this.before = ProjectTree.of(before);
        this.after = ProjectTree.of(after);
    }

    public static EditorState after(EditorState before, EditorState edited) {
        Project project = edited.project();
        if (project.stage().equals(before.project().stage())
                || items(project).findAny().isEmpty()) {
            return edited;
        }
        Set<Conflict.Part> earlier = items(before.project()).collect(Collectors.toSet());
        ConflictFollower follower = new ConflictFollower(before.project(), project);
        return edited.with(project.withConflicts(project.conflicts().stream()
                .map(conflict -> conflict.withParts(part -> earlier.contains(part) ? follower.followed(part) : part))
                .toList()));
    }

    private static Stream<Conflict.Part> items(Project project) {
        return project.conflicts().stream()
                .flatMap(conflict -> conflict.parts().stream())
                .filter(part -> TreeKeys.step(part.at(), 0).matches("\\d+"));
    }

    private Conflict.Part followed(Conflict.Part part) {
        List<String> list = Nodes.above(part.at(), 1);
        Object held = part.held();
        if (held == null || !(before.get(list) instanceof List) || held.equals(after.get(part.at()))) {
            return part;
        }
        String was = Nodes.step(ConflictEdits.located(before, part), 0);
        List<Object> items = Nodes.list(after.get(list));
        int[] origins = ItemMatcher.alike(Nodes.list(before.get(list)), items);
        for (int index = 0; index < origins.length; index++) {
            if (String.valueOf(origins[index]).equals(was)) {
                return new Conflict.Part(
                        Nodes.within(list, String.valueOf(index)),
                        held.equals(part.mine()) ? items.get(index) : part.mine(),
                        held.equals(part.theirs()) ? items.get(index) : part.theirs());
            }
        }
        return new Conflict.Part(Nodes.within(list, GONE), part.mine(), part.theirs());
    }
}
