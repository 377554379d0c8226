package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.compare.Wording;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.editor.rooms.StageUpkeep;
import org.playchart.language.syntax.LabelParts;
import org.playchart.project.Conflict;
import org.playchart.project.Project;

/** Two versions of one door. To a designer its placement, which is the first part, and its arrow are one thing. */
record DoorConflict(Conflict conflict, DoorLine mine, DoorLine theirs) {
    static Optional<DoorConflict> of(Conflict conflict) {
        Conflict.Part first = conflict.parts().get(0);
        if (conflict.cause() != Conflict.Cause.EDITS
                || !TreeKeys.step(first.at(), 1).equals("place")
                || first.at().size() < 5) {
            return Optional.empty();
        }
        List<String> scene = Nodes.above(first.at(), 2);
        return DoorLine.of(scene, Nodes.text(first.mine()))
                .flatMap(mine -> DoorLine.of(scene, Nodes.text(first.theirs()))
                        .map(theirs -> new DoorConflict(conflict, mine, theirs)));
    }

    /** Makes the conflicts of each door's arrow parts of the door's own. */
    static List<Conflict> joined(List<Conflict> conflicts, ProjectTree merged) {
        List<Conflict> joined = new ArrayList<>(conflicts);
        for (DoorConflict door :
                conflicts.stream().flatMap(each -> of(each).stream()).toList()) {
            List<List<String>> arrows = door.mine.arrows(merged).toList();
            List<Conflict> ofArrow = joined.stream()
                    .filter(other -> other.cause() == Conflict.Cause.EDITS
                            && other.parts().stream()
                                    .allMatch(part -> arrows.contains(Nodes.above(part.at(), 1))
                                            && TreeKeys.step(part.at(), 0).matches("to|label")))
                    .toList();
            joined.removeAll(ofArrow);
            joined.set(
                    joined.indexOf(door.conflict),
                    new Conflict(
                            Conflict.Cause.EDITS,
                            door.conflict.about(),
                            Stream.concat(Stream.of(door.conflict), ofArrow.stream())
                                    .flatMap(each -> each.parts().stream())
                                    .toList()));
        }
        return joined;
    }

    /** Whether the two differ in more than the door's own placement. */
    boolean leadsApart() {
        return conflict.parts().size() > 1 || !mine.event().equals(theirs.event());
    }

    /** The version that a project has in which this is settled. Nothing if its door is neither. */
    Optional<OpenConflict.Pick> choiceIn(ProjectTree tree) {
        List<String> lines = Nodes.texts(tree.get(mine.list()));
        return lines.contains(mine.text()) == lines.contains(theirs.text())
                ? Optional.empty()
                : Optional.of(lines.contains(mine.text()) ? OpenConflict.Pick.MINE : OpenConflict.Pick.THEIRS);
    }

    String about(Wording wording) {
        return DoorLine.spot(mine.text()) + " in " + wording.sceneName(mine.scene());
    }

    /** Such as {@code Leads to Cellar if “hasKey”}. */
    String version(MergeSide side, ProjectTree tree) {
        DoorLine door = door(side);
        Wording wording = new Wording(tree);
        List<String> place = conflict.parts().get(0).at();
        List<String> arrow = conflict.parts().size() > 1
                ? Nodes.above(conflict.parts().get(1).at(), 1)
                : door.arrows(tree).findFirst().orElse(List.of());
        if (arrow.isEmpty() || !tree.has(arrow)) {
            return wording.value(place, door.text());
        }
        List<String> target = Nodes.within(arrow, "to");
        LabelParts label = LabelParts.of(Nodes.text(valueAt(Nodes.within(arrow, "label"), side, tree)));
        return "Leads to " + wording.value(target, valueAt(target, side, tree))
                + (label.guard().isBlank() ? "" : " if “" + label.guard().strip() + "”")
                + (label.actions().isBlank()
                        ? ""
                        : ", and does “" + label.actions().strip() + "”")
                + (mine.withoutWay().equals(theirs.withoutWay()) ? "" : ". " + wording.value(place, door.withoutWay()));
    }

    /** Takes out the arrow and the event that only the other version of the door needed. */
    Project tidied(Project chosen, MergeSide side) {
        DoorLine loser = door(side.other());
        ProjectTree tree = ProjectTree.of(chosen);
        List<String> place = ConflictEdits.located(
                tree, new Conflict.Part(conflict.parts().get(0).at(), door(side).text(), null));
        String chart = loser.chart(tree);
        if (!tree.has(place)
                || loser.event().equals(door(side).event())
                || chosen.chartWithId(chart).isEmpty()) {
            return chosen;
        }
        ConflictEdits.put(tree, place, loser.text());
        return TransitionEdits.withoutUnusedEvent(
                        StageUpkeep.after(
                                EditorState.of(tree.project(), chart, Selection.NONE),
                                EditorState.of(chosen, chart, Selection.NONE)),
                        loser.event())
                .project();
    }

    private DoorLine door(MergeSide side) {
        return side == MergeSide.MINE ? mine : theirs;
    }

    private @Nullable Object valueAt(List<String> path, MergeSide side, ProjectTree tree) {
        return conflict.parts().stream()
                .filter(part -> side == MergeSide.THEIRS && part.at().equals(path))
                .findFirst()
                .map(Conflict.Part::theirs)
                .orElse(tree.get(path));
    }
}
