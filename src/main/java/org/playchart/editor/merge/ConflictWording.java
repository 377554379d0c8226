package org.playchart.editor.merge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Spot;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.compare.Wording;
import org.playchart.project.Conflict;
import org.playchart.stage.tiles.Cell;

/** Puts a conflict in words, for the project as it is now. */
final class ConflictWording {
    private final Conflict conflict;
    private final ProjectTree tree;
    private final Wording wording;
    private final Conflict.Part first;
    private final List<String> path;

    ConflictWording(Conflict conflict, ProjectTree tree) {
        this.conflict = conflict;
        this.tree = tree;
        wording = new Wording(tree);
        first = conflict.parts().get(0);
        path = ConflictEdits.located(tree, first);
    }

    static String about(Conflict conflict, Wording wording) {
        Optional<DoorConflict> door = door(conflict);
        if (door.isPresent()) {
            return door.get().about(wording);
        }
        List<String> path = conflict.parts().get(0).at();
        List<List<String>> owners = conflict.parts().stream()
                .map(part -> Nodes.above(part.at(), 1))
                .distinct()
                .toList();
        return conflict.cause() == Conflict.Cause.EDITS && owners.size() > 1
                ? (TreeKeys.step(path, 0).equals(ProjectTree.POSITION) ? "The positions of " : "The nesting of ")
                        + wording.some(owners)
                : Wording.capitalised(
                        wording.subject(conflict.cause() == Conflict.Cause.CELLS ? Nodes.above(path, 1) : path));
    }

    private static Optional<DoorConflict> door(Conflict conflict) {
        return DoorConflict.of(conflict).filter(DoorConflict::leadsApart);
    }

    OpenConflict described() {
        String about = conflict.cause() == Conflict.Cause.ERROR
                        || !tree.has(Nodes.above(path, 1))
                        || (path.size() % 2 == 0 && !tree.has(path))
                ? conflict.about()
                : about(conflict, wording);
        Spot spot = Spot.of(tree, path, about);
        List<Cell> cells = conflict.cause() == Conflict.Cause.CELLS
                ? List.copyOf(CellMerge.cells(first.theirs()).keySet())
                : List.of();
        String words = switch (conflict.cause()) {
            case EDITS ->
                about
                        + (door(conflict).isPresent()
                                ? ": you and they lead it differently"
                                : ": your version and theirs differ");
            case DELETION -> about + ": " + deletion();
            case RIVALS ->
                about
                        + (ProjectTree.is(ProjectTree.ARROWS, path)
                                ? ": you and they each have an arrow for this, and only the first is ever taken"
                                : ": you and they each have one of this name");
            case CELLS -> about + ": you both painted " + (cells.isEmpty() ? "it" : Wording.cells(cells));
            case ERROR -> "Your changes and theirs make an error together. " + about;
        };
        return new OpenConflict(
                conflict,
                spot.withCells(cells),
                words,
                version(MergeSide.MINE),
                version(MergeSide.THEIRS),
                ConflictEdits.choices(conflict, tree));
    }

    private String deletion() {
        boolean isThing = Deletions.KEPT.equals(first.held());
        if (!isThing && conflict.detail().isEmpty()) {
            return first.mine() == null ? "only their version has it" : "only your version has it";
        }
        return (first.mine() == null ? "you deleted it, but they" : "they deleted it, but you")
                + (isThing ? " changed or used it" : " changed it");
    }

    private String version(MergeSide side) {
        Object value = side.valueOf(first);
        return switch (conflict.cause()) {
            case EDITS ->
                path.isEmpty()
                        ? (side == MergeSide.MINE ? "The project as it is shown" : "Their whole version")
                        : door(conflict)
                                .map(door -> door.version(side, tree))
                                .orElseGet(() -> values(conflict.parts(), side));
            case DELETION ->
                value == null
                        ? (conflict.detail().isEmpty() ? "Leave it out" : "Delete it")
                        : conflict.detail().isEmpty() || !value.equals(Deletions.KEPT)
                                ? held(path, value)
                                : "Keep it. " + conflict.detail();
            case RIVALS -> held(side.rival(conflict).at(), Deletions.KEPT);
            case CELLS -> wording.tiles(CellMerge.cells(value).values().stream());
            case ERROR ->
                value == null
                        ? "Leave it out"
                        : conflict.parts().size() == 1
                                ? held(path, value)
                                : values(
                                        conflict.parts()
                                                .subList(1, conflict.parts().size()),
                                        side);
        };
    }

    private String values(List<Conflict.Part> parts, MergeSide side) {
        if (parts.size() == 2 && MergeLog.lineOf(conflict).isPresent()) {
            return values(parts.subList(0, 1), side) + ", for " + values(parts.subList(1, 2), side);
        }
        return parts.stream()
                .filter(part -> TreeKeys.step(path, 0).equals(ProjectTree.POSITION)
                        || !TreeKeys.step(part.at(), 0).equals(ProjectTree.POSITION))
                .map(part -> {
                    // The project holds mine, which may have been edited since.
                    Object now = side == MergeSide.MINE && conflict.cause() == Conflict.Cause.EDITS
                            ? tree.get(ConflictEdits.located(tree, part))
                            : null;
                    String value = wording.value(part.at(), now == null ? side.valueOf(part) : now);
                    String key = TreeKeys.step(part.at(), 0);
                    if (conflict.cause() == Conflict.Cause.ERROR) {
                        return wording.field(part.at()) + " " + value;
                    }
                    return parts.size() == 1
                            ? value
                            : wording.name(Nodes.above(part.at(), 1))
                                    + (key.equals(ProjectTree.IN) ? " in " : " at ")
                                    + value;
                })
                .collect(Collectors.joining("; "));
    }

    /** What the project holds at the path, or else held. */
    private String held(List<String> at, Object stored) {
        Object value = tree.get(at);
        if (!stored.equals(Deletions.KEPT)) {
            return wording.value(at, value == null ? stored : value);
        }
        String holds = value == null ? "" : wording.contents(at);
        return value == null
                ? "It has been deleted since"
                : Wording.capitalised(wording.subject(at)) + (holds.isEmpty() ? "" : ": " + holds);
    }
}
