package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.playchart.chart.Place;
import org.playchart.editor.model.Lists;
import org.playchart.project.Conflict;
import org.playchart.project.Project;
import org.playchart.project.generated.StageDeclarations;

/**
 * What has changed from one version of a project to another. A rename is one change, however many texts followed it.
 *
 * @param before the older version, in which arrows that had no ids have those of the newer
 */
public record Comparison(Project before, Project after, List<Change> changes) {
    public static Comparison of(Project before, Project after) {
        ProjectTree newer = ProjectTree.of(after);
        ProjectTree older = ProjectTree.of(before);
        UnstableIds.matchArrows(newer, older);
        Map<List<String>, String> moves = UnstableIds.moves(older, newer);
        UnstableIds.follow(older, moves);
        Referents names = new Referents(older);
        ProjectTree respelled = ProjectTree.of(new Respelling(newer).of(names));
        UnstableIds.follow(respelled, moves);
        List<Change> changes = new ArrayList<>(ChangeFinder.between(respelled, newer));
        Lists.without(after.conflicts(), Set.copyOf(before.conflicts())::contains)
                .forEach(conflict -> changes.add(conflict(Change.Type.ADDED, "Left a conflict open: ", conflict)));
        Lists.without(before.conflicts(), Set.copyOf(after.conflicts())::contains)
                .forEach(conflict -> changes.add(conflict(Change.Type.REMOVED, "Settled a conflict: ", conflict)));
        return new Comparison(
                StageDeclarations.updated(names.resolver().project()).withConflicts(before.conflicts()),
                after,
                List.copyOf(changes));
    }

    private static Change conflict(Change.Type type, String words, Conflict conflict) {
        return new Change(
                type,
                new Spot(
                        new Place.InProject(conflict.about()),
                        Spot.noteOn(conflict.parts().get(0).at()),
                        "",
                        List.of()),
                words + conflict.about(),
                "");
    }
}
