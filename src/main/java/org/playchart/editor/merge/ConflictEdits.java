package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.compare.CellGrids;
import org.playchart.editor.compare.ItemMatcher;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Referents;
import org.playchart.editor.compare.Respelling;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.editor.stage.KindEdits;
import org.playchart.json.JsonField;
import org.playchart.project.Conflict;
import org.playchart.project.Project;
import org.playchart.project.generated.StageDeclarations;
import org.playchart.stage.tiles.Cell;

/** Settles one of a project's conflicts. The version that the project already holds stays as it has been edited since. */
final class ConflictEdits {
    private ConflictEdits() {}

    static List<OpenConflict.Pick> choices(Conflict conflict, ProjectTree tree) {
        Conflict.Part first = conflict.parts().get(0);
        boolean both = switch (conflict.cause()) {
            case EDITS ->
                conflict.parts().size() == 1
                        && first.theirs() != null
                        && DoorConflict.of(conflict)
                                .filter(DoorConflict::leadsApart)
                                .isEmpty()
                        && BothVersions.canKeep(tree, located(tree, first));
            case DELETION, CELLS -> false;
            case RIVALS, ERROR -> true;
        };
        return Lists.without(
                List.of(OpenConflict.Pick.values()),
                choice -> choice == OpenConflict.Pick.BOTH
                        ? !both
                        : conflict.cause() == Conflict.Cause.ERROR
                                && conflict.parts().size() == 1
                                && side(choice).valueOf(first) != null);
    }

    static EditorState choose(EditorState editor, Conflict conflict, OpenConflict.Pick choice) {
        Project before =
                editor.project().withConflicts(Lists.without(editor.project().conflicts(), conflict::equals));
        try {
            Project after = choice == OpenConflict.Pick.BOTH
                    ? conflict.cause() == Conflict.Cause.EDITS
                            ? changed(
                                    before,
                                    tree -> BothVersions.keep(
                                            tree,
                                            located(tree, conflict.parts().get(0)),
                                            conflict.parts().get(0).theirs()))
                            : before
                    : chosen(before, conflict, side(choice));
            return editor.with(BoxSeparation.of(StageDeclarations.updated(after), List.of(before)));
        } catch (JsonField.Invalid impossible) {
            throw new EditRefusal("That version no longer fits the project. " + impossible.getMessage());
        }
    }

    private static MergeSide side(OpenConflict.Pick choice) {
        return choice == OpenConflict.Pick.MINE ? MergeSide.MINE : MergeSide.THEIRS;
    }

    private static Project chosen(Project project, Conflict conflict, MergeSide side) {
        Conflict.Part first = conflict.parts().get(0);
        List<Conflict.Part> rest = conflict.parts().subList(1, conflict.parts().size());
        return switch (conflict.cause()) {
            case EDITS -> {
                if (side == MergeSide.THEIRS && !hasHome(ProjectTree.of(project), first.at())) {
                    throw new EditRefusal(
                            "What this conflict is about has been deleted since. Choose mine, or undo the deletion");
                }
                Project chosen = side == MergeSide.MINE ? project : set(project, conflict.parts(), side);
                yield DoorConflict.of(conflict)
                        .map(door -> door.tidied(chosen, side))
                        .orElse(chosen);
            }
            // The editor notes a deleted state with no replacement, so the replacement is given afterwards.
            case DELETION ->
                side.valueOf(first) == null
                        ? set(
                                deleted(set(project, Lists.without(rest, ConflictEdits::isReplacement), side), first),
                                Lists.without(rest, part -> !isReplacement(part)),
                                side)
                        : project;
            case ERROR -> side.valueOf(first) == null ? deleted(project, first) : set(project, rest, side);
            case RIVALS -> without(project, side.rival(conflict), side.other().rival(conflict), side);
            case CELLS -> side == MergeSide.MINE ? project : changed(project, tree -> paint(tree, first));
        };
    }

    /** Whether what holds the value is still there. */
    private static boolean hasHome(ProjectTree tree, List<String> path) {
        // An empty list is left out of the file.
        return tree.has(Nodes.above(path, TreeKeys.step(path, 0).equals(ConflictFollower.GONE) ? 2 : 1));
    }

    private static boolean isReplacement(Conflict.Part part) {
        return TreeKeys.step(part.at(), 1).equals("deleted");
    }

    static Project set(Project project, List<Conflict.Part> parts, MergeSide side) {
        return parts.isEmpty()
                ? project
                : respelled(project, tree -> {
                    for (Conflict.Part part : parts) {
                        List<String> path = located(tree, part);
                        Object value = side.valueOf(part);
                        if (isReplacement(part) && tree.has(Nodes.above(path, 2))) {
                            tree.put(
                                    tree.orderAround(path),
                                    Lists.plus(Nodes.texts(tree.get(tree.orderAround(path))), Nodes.step(path, 0)));
                        } else if (!hasHome(tree, path)) {
                            continue;
                        }
                        put(tree, path, value == null ? null : Nodes.copy(value));
                    }
                });
    }

    /** The texts that named the loser name the winner. */
    private static Project without(Project project, Conflict.Part winner, Conflict.Part loser, MergeSide side) {
        if (ProjectTree.is(ProjectTree.ARROWS, winner.at())) {
            return deleted(project, loser);
        }
        return deleted(
                respelled(
                        project,
                        tree -> Stream.of(winner.at(), loser.at())
                                .filter(tree::has)
                                .forEach(thing -> tree.put(
                                        Nodes.within(thing, ProjectTree.NAME), Nodes.text(side.valueOf(winner))))),
                loser);
    }

    private static void paint(ProjectTree tree, Conflict.Part part) {
        Map<Cell, String> cells = CellMerge.cells(part.theirs());
        tree.put(
                part.at(),
                CellGrids.write(CellGrids.painted(
                                CellGrids.read(tree.get(part.at())),
                                cells.keySet(),
                                cell -> cells.getOrDefault(cell, ""))
                        .filter(unused -> tree.has(part.at()))
                        .orElseThrow(() -> new EditRefusal(
                                "That layer has been deleted or renamed since, or would be too large"))));
    }

    /** As the editor deletes it, with all that goes with it. */
    private static Project deleted(Project project, Conflict.Part part) {
        ProjectTree tree = ProjectTree.of(project);
        List<String> path = located(tree, part);
        if (!tree.has(path)) {
            return project;
        }
        String id = Nodes.step(path, 0);
        EditorState editor = EditorState.of(project, path.size() > 1 ? path.get(1) : "", Selection.NONE);
        if (ProjectTree.is(ProjectTree.STATES, path)) {
            return StateEdits.deleteSelection(editor.select(Selection.ofState(id)))
                    .project();
        } else if (ProjectTree.isKind(path)) {
            return KindEdits.remove(editor, tree.text(path, ProjectTree.NAME)).project();
        } else if (Nodes.above(path, 1).equals(List.of(ProjectTree.CHARTS))) {
            return ChartEdits.remove(editor).project();
        } else if (Nodes.above(path, 1).equals(List.of("stage", "tiles"))) {
            return StageEdits.changeStage(editor, stage -> stage.withoutTile(id))
                    .project();
        }
        return editor.with(changed(project, changing -> put(changing, path, null)))
                .withoutOrphans()
                .project();
    }

    /** Texts follow the names and the moves that the change makes. */
    private static Project respelled(Project project, Consumer<ProjectTree> change) {
        ProjectTree target = ProjectTree.of(project);
        change.accept(target);
        return changed(new Respelling(target).of(new Referents(project)), change);
    }

    private static Project changed(Project project, Consumer<ProjectTree> change) {
        ProjectTree tree = ProjectTree.of(project);
        change.accept(tree);
        return tree.project().withConflicts(project.conflicts());
    }

    static void put(ProjectTree tree, List<String> path, @Nullable Object value) {
        Object holder = tree.get(Nodes.above(path, 1));
        if (holder instanceof List || (holder == null && TreeKeys.step(path, 0).equals(ConflictFollower.GONE))) {
            List<Object> changed = new ArrayList<>(Nodes.list(holder));
            int index = tree.has(path) ? Integer.parseInt(Nodes.step(path, 0)) : changed.size();
            changed.subList(index, Math.min(index + 1, changed.size())).clear();
            changed.addAll(index, value == null ? List.of() : List.of(value));
            tree.put(Nodes.above(path, 1), changed);
        } else {
            tree.put(path, value);
        }
    }

    /** The part's path. An item with no id is looked for by what it holds, as its list may have changed. */
    static List<String> located(ProjectTree tree, Conflict.Part part) {
        List<String> list = Nodes.above(part.at(), 1);
        Object held = part.held();
        if (!(tree.get(list) instanceof List<?>)
                || held == null
                || TreeKeys.step(part.at(), 0).equals(ConflictFollower.GONE)
                || held.equals(tree.get(part.at()))) {
            return part.at();
        }
        List<Object> items = Nodes.list(tree.get(list));
        int index = ItemMatcher.alike(items, List.of(held))[0];
        return Nodes.within(list, String.valueOf(index == ItemMatcher.NEW ? items.size() : index));
    }
}
