package org.playchart.editor.merge;

import java.util.List;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Spot;
import org.playchart.editor.model.EditorState;
import org.playchart.project.Conflict;
import org.playchart.project.Project;

/**
 * A conflict of a project, as it is put to a designer.
 *
 * @param words its place, and what has happened there
 * @param mine my side's version in words
 * @param choices those that make sense, of which there is at least one
 */
public record OpenConflict(Conflict conflict, Spot spot, String words, String mine, String theirs, List<Pick> choices) {
    public enum Pick {
        MINE,
        THEIRS,
        BOTH
    }

    /** In the order of {@link Project#conflicts}. It takes as long as saving does, unless there are none. */
    public static List<OpenConflict> in(Project project) {
        if (project.conflicts().isEmpty()) {
            return List.of();
        }
        ProjectTree tree = ProjectTree.of(project);
        return project.conflicts().stream()
                .map(conflict -> new ConflictWording(conflict, tree).described())
                .toList();
    }

    /** An edit for {@code EditorSession.edit}. */
    public EditorState choose(EditorState editor, Pick choice) {
        return editor.project().conflicts().contains(conflict) && choices.contains(choice)
                ? ConflictEdits.choose(editor, conflict, choice)
                : editor;
    }
}
